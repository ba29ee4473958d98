"""Adds a derivative to a module of LLVM IR: the work of `ad-opt` and `ad.differentiate`. It does not import numba."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from ad_ir import _pipeline
from ad_ir._diagnostics import DifferentiationError, Location
from ad_ir._explain.comparisons import warn_of_hidden_dependence
from ad_ir.frontends.native import signatures
from ad_ir.frontends.native.excerpt import excerpt
from ad_ir.frontends.native.input_lines import InputLines, without_lines
from ad_ir.frontends.native.runtime import runtime_beside
from ad_ir.frontends.native.screening import screen
from ad_ir.frontends.native.sources import InputError, Source, link, names_of
from ad_ir.frontends.native.splice import exposed, name_symbols, with_shared_addresses
from ad_ir.ir import llvm
from ad_ir.ir.debug_info import escape
from ad_ir.ir.llvm import ModuleRef
from ad_ir.ir.module import Module
from ad_ir.ir.parser import parse_module
from ad_ir.ir.printer import print_module
from ad_ir.passes import Derived, Mode, Request
from ad_ir.passes.survey.facts import Facts
from ad_ir.passes.survey.wording import parameter_name
from ad_ir.targets import cpu

NAME_SUFFIXES = {"reverse": "_grad", "forward": "_tangent"}


@dataclass(frozen=True)
class Options:
    function: str
    activities: Sequence[str] | None = None
    mode: str = "reverse"
    width: int = 1
    name: str | None = None
    level: int = 2
    cpu: str = ""
    passes: Sequence[str] | None = None
    watch: _pipeline.Watch | None = None

    check_finite: bool = False
    warn: Callable[[str, Location], None] = warn_of_hidden_dependence
    """Called with each input that reaches the result only through comparisons, and the place of one."""

    whole_module: bool = False
    """Whether the level and the CPU apply to the functions of the input too."""


def differentiate(
    module: str | bytes | os.PathLike[str] | ModuleRef,
    function: str,
    activity: str | Sequence[str] | None = None,
    *,
    mode: Literal["reverse", "forward"] = "reverse",
) -> str:
    """The text of `module` with the derivative of `function` added, as `FUNCTION_grad` or `FUNCTION_tangent`.

    `module` is IR text, bitcode, a path, or an llvmlite module, which is left as it is. `activity` gives each parameter
    as "const", "dup" or "out", in a sequence or between commas; by default floats are "out" and pointers "dup".
    Raises `ValueError` for input that is unreadable or does not fit, and `DifferentiationError` for a refusal.
    """
    if mode not in NAME_SUFFIXES:
        raise ValueError(f"mode must be 'reverse' or 'forward', not {mode!r}")
    activities = split_list(activity) if isinstance(activity, str) else activity
    source = _source(module)
    screen(source)
    return str(add_derivative([source], Options(function, activities, mode)))


def split_list(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")] if text.strip() else []


def _source(module: object) -> Source:
    if isinstance(module, bytes | bytearray | memoryview):
        return Source.from_bytes("<module>", bytes(module))
    if isinstance(module, os.PathLike):
        return Source.from_file(Path(module))
    if isinstance(module, str) and module and not {"\n", "{"} & set(module):
        return Source.from_file(Path(module))
    if not isinstance(module, str) and not type(module).__module__.startswith("llvmlite."):
        raise TypeError(f"module must be IR text, bitcode, a path or an llvmlite module, not {type(module).__name__}")
    return Source.from_text("<module>", str(module))


def add_derivative(sources: Sequence[Source], options: Options) -> ModuleRef:
    program = _read(sources, options)
    part, request = _request(program, sources, options)
    derived = _derive(part, request, sources, options)
    derivative = cpu.compile_module(
        derived.ir,
        exported=[request.name],
        cpu=options.cpu,
        level=options.level,
        failures=derived.failures,
        watch=options.watch,
    )
    ir, borrowed = with_shared_addresses(str(derivative), part)
    if options.whole_module and options.cpu:
        program = cpu.retargeted(program, options.cpu)
    with exposed(program, borrowed):
        if options.whole_module:  # before linking, since the derivative is optimised already
            cpu.optimise(program, options.cpu, options.level)
        program.link_in(llvm.parse_beside(program, ir))
    return program


def intermediate_form(sources: Sequence[Source], options: Options) -> str:
    """What the passes leave when they stop short of a derivative. LLVM may not accept it."""
    return _derive(*_request(_read(sources, options), sources, options), sources, options).ir


def survey(sources: Sequence[Source], options: Options) -> Facts:
    """Of the derivative that `add_derivative` would add."""
    part, request = _request(_read(sources, options), sources, options)

    def optimise(ir: str) -> str:
        return str(cpu.compile_module(ir, exported=[request.name], cpu=options.cpu, level=options.level))

    with _placing_refusals(sources):
        return _pipeline.survey(_with_lines(part, sources), request, optimise, options.passes)


def _read(sources: Sequence[Source], options: Options) -> ModuleRef:
    program = link(sources)
    try:
        cpu.describe_target(program, options.cpu)
    except cpu.TargetError as error:
        raise InputError(f"{names_of(sources)}: {error}") from None
    name_symbols(program)
    return program


def _request(program: ModuleRef, sources: Sequence[Source], options: Options) -> tuple[Module, Request]:
    """What the function reaches of the program, and what to ask of it."""
    module, mode = parse_module(str(program)), Mode(options.mode)
    function = signatures.find_function(module, options.function, names_of(sources))
    place = str(function.location or InputLines(sources).definition(function.name) or names_of(sources))
    activities = signatures.fit_activities(function, options.activities, mode, place)
    name = function.name + NAME_SUFFIXES[options.mode] if options.name is None else escape(options.name)
    signatures.check_name(module, name, function, activities, mode, options.width, place)
    part = excerpt(module, function)
    if name in part.symbols:
        raise InputError(f"{place}: {function.name} calls {name}, its own derivative")
    defined = {body.name for body in signatures.defined_functions(part) if "available_externally" not in body.prefix}
    runtime = runtime_beside(defined)
    return part, Request(
        function.name, activities, name, runtime, mode, options.width, check_finite=options.check_finite
    )


def _derive(part: Module, request: Request, sources: Sequence[Source], options: Options) -> Derived:
    text = _with_lines(part, sources)
    if options.watch:
        options.watch("read", lambda: text)
    with _placing_refusals(sources):
        derived = _pipeline.derive(text, request, passes=options.passes, watch=options.watch)
    function = part.function(request.function)
    for position, location in derived.only_compared.items():
        place = location or function.location or Location(names_of(sources), 1)
        options.warn(parameter_name(function.parameters[position]), place)
    return derived if _has_lines(part) else replace(derived, ir=without_lines(derived.ir))


def _has_lines(part: Module) -> bool:
    return "!llvm.dbg.cu" in part.metadata


def _with_lines(part: Module, sources: Sequence[Source]) -> str:
    if not _has_lines(part):
        lines = InputLines(sources)
        for function in signatures.defined_functions(part):
            lines.annotate(function)
    return print_module(part)


@contextmanager
def _placing_refusals(sources: Sequence[Source]) -> Iterator[None]:
    try:
        yield
    except DifferentiationError as error:
        if re.match(r".+:\d+: ", str(error)):
            raise
        raise DifferentiationError(f"{names_of(sources)}: {error}") from None  # bitcode has no lines to stand in
