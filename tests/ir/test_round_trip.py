"""Parsing and printing changes nothing, as LLVM judges it, but for what the body parser says that it drops."""

import re
from pathlib import Path

import numpy as np
import pytest

from ad_ir.ir import llvm
from ad_ir.ir.parser import parse_module
from ad_ir.ir.printer import print_module
from ad_ir.ir.verifier import verify
from support.clang import compile_to_ir
from support.machine_code import Compiled
from support.random_c import random_c

LEVELS = ["-O0", "-O1 -fno-discard-value-names", "-O2", "-O3 -ffast-math"]
DROPPED = re.compile(r"\b(no|must)?tail (?=call)|, !llvm\.loop !\d+")
CONSTANT_EXPRESSION = re.compile(r"\b(getelementptr[a-z ]*(inrange\([^)]*\) )?|ptrtoint |inttoptr )\(")

CXX = """
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>
struct Shape { virtual ~Shape() = default; virtual double area() const = 0; };
struct Disc : Shape { double r; explicit Disc(double r) : r(r) {} double area() const override { return 3 * r * r; } };
thread_local int depth;
double f(const std::vector<double> &radii) {
  static std::map<std::string, double> seen;
  std::vector<std::shared_ptr<Shape>> shapes;
  try {
    for (double r : radii) {
      if (r < 0) throw std::domain_error("negative");
      shapes.push_back(std::make_shared<Disc>(r));
    }
  } catch (const std::exception &error) { return seen[error.what()]++; }
  double total = ++depth;
  for (auto &shape : shapes) total += shape->area();
  return total;
}
"""


def rebuilt(ir: str) -> str:
    """With every body parsed, verified and printed from its instructions."""
    module = llvm.read(ir)
    for function in module.functions():
        if not function.is_declaration:
            verify(function)
    return print_module(module)


def anonymous_functions(ir: str) -> dict[str, str]:
    """As LLVM prints them once local names are gone."""
    module = llvm.parse(ir)
    for function in module.functions:
        for value in (*function.arguments, *function.blocks, *(i for b in function.blocks for i in b.instructions)):
            value.name = ""
    definitions = re.findall(r"^(define [^@]*(@[^(]*)\(.*?^})", str(module), re.MULTILINE | re.DOTALL)
    return {name: re.sub(r" +; preds = .*", "", text) for text, name in definitions}


def assert_same_instructions(ir: str) -> None:
    expected, actual = anonymous_functions(DROPPED.sub("", ir)), anonymous_functions(rebuilt(ir))
    assert list(actual) == list(expected)
    comparable = [name for name, text in expected.items() if not CONSTANT_EXPRESSION.search(text)]
    assert comparable
    for name in comparable:
        assert actual[name].splitlines() == expected[name].splitlines()


def assert_passes_through(ir: str) -> None:
    printed = str(llvm.parse(ir))
    assert str(llvm.parse(print_module(parse_module(printed)))) == str(llvm.parse(printed))


@pytest.mark.parametrize("flags", LEVELS)
@pytest.mark.parametrize("seed", range(5))
def test_random_c_keeps_its_instructions_and_its_results(seed, flags):
    ir = compile_to_ir(random_c(seed), *flags.split())
    assert_passes_through(ir)
    assert_same_instructions(ir)
    before, after = (np.random.default_rng(seed).normal(size=9) for _ in range(2))
    expected = Compiled(ir)("f", before, 9)
    assert np.isfinite(expected)
    assert Compiled(rebuilt(ir))("f", after, 9) == expected
    assert after.tolist() == before.tolist()


@pytest.mark.parametrize("seed", range(5, 8))
def test_random_c_keeps_its_lines(seed):
    def lines(text):
        return [item.location for item in llvm.read(text).function("f").instructions()]

    ir = compile_to_ir(random_c(seed), "-O2", "-g")
    assert_passes_through(ir)
    assert len(set(lines(ir))) > 5
    assert lines(rebuilt(ir)) == lines(ir)


@pytest.mark.parametrize("target", ["x86_64-linux-gnu -march=skylake-avx512", "aarch64-linux-gnu", "arm64-apple-macos"])
def test_vectorised_code_for_other_processors(target):
    source = """
    void f(double *restrict y, const float *x, const int *index, long n) {
      for (long i = 0; i < n; i++) if (x[i] > 0) y[i] += x[index[i]];
    }
    float g(const float *x, long n) { float s = 0; for (long i = 0; i < n; i++) s += x[i] * x[i]; return s; }
    """
    ir = compile_to_ir(source, "-O3", "-ffast-math", "-target", *target.split())
    assert "llvm.vector.reduce.fadd" in ir
    assert_passes_through(ir)
    assert_same_instructions(ir)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_cxx_with_exceptions_templates_and_virtual_calls(level):
    ir = compile_to_ir(CXX, level, language="c++")
    assert "landingpad" in ir
    assert_passes_through(ir)
    assert_same_instructions(ir)


def test_forms_that_clang_seldom_writes():
    ir = Path(__file__).with_name("rare_forms.ll").read_text()
    assert_passes_through(ir)
    assert_same_instructions(ir)
