"""Differentiates every spelling of every case with the real pipeline, all in one function for each width and mode."""

import ctypes
import re
from functools import cache

import llvmlite.binding as binding
import numpy as np

from ad_ir._pipeline import derive
from ad_ir.frontends import libm
from ad_ir.frontends.numba.foreign import scipy_special
from ad_ir.passes import Activity, Mode, Request, Runtime
from ad_ir.targets import cpu

from . import cases, scipy_cases

CASES = cases.CASES + scipy_cases.CASES
RUNTIME = Runtime(models=libm.MODELS | scipy_special.MODELS, substitutes=libm.SUBSTITUTES)
OPERANDS = "abc"

_CALL = re.compile(r"call (\{.*?\}|\S+) (@[\w.]+)\((.*)\)")
_ABORT_LLVM = re.compile(r"@llvm\.(maximum|minimum)\.f80")  # its x86 back end cannot compile these at all

binding.load_library_permanently("libgcc_s.so.1")  # llvm.powi becomes a call into it
for _name in ("betainc", "gammainc", "voigt_profile"):
    scipy_special.provide_for(_name)


@cache
def rows(width):
    """Each case with each of its spellings at that width."""
    spelled = [(case, width.spell(spelling)) for case in CASES if width in case.widths for spelling in case.spellings]
    return [(case, spelling) for case, spelling in spelled if not _ABORT_LLVM.search(spelling)]


def with_declarations(function):
    declarations = {
        name: f"declare {result} {name}({', '.join(argument.split()[0] for argument in arguments.split(', '))})"
        for result, name, arguments in _CALL.findall(function)
    }
    return "\n".join([function, *declarations.values()])


def differentiate(ir, function, pointers, mode):
    """`function` takes so many pointers, all active. Returns the IR and the name of its derivative."""
    name = f"{function}.{mode.value}"
    return derive(ir, Request(function, (Activity.DUP,) * pointers, name, RUNTIME, mode)).ir, name


class Native:
    """A compiled function that takes the addresses of arrays."""

    def __init__(self, ir, name):
        self._loaded = cpu.load(cpu.compile_module(ir, exported=[name]))
        self._address = self._loaded.address(name)

    def __call__(self, *arrays):
        ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * len(arrays))(self._address)(*(a.ctypes.data for a in arrays))


def _row(index, case, spelling):
    lines = []
    for position, name in enumerate(OPERANDS[: case.arity]):
        lines += [f"%{name}.at = getelementptr $T, ptr %in, i64 {index * len(OPERANDS) + position}"]
        lines += [f"%{name} = load $T, ptr %{name}.at"]
        lines += [f"%n = fptosi $T %{name} to i32"] * (position in case.integers)
    lines += [spelling, f"%z.at = getelementptr $T, ptr %out, i64 {index}", "store $T %z, ptr %z.at"]
    return re.sub(r"%(?!in\b|out\b)", f"%r{index}.", "\n".join(lines))


@cache
def _derived(width, modes, order):
    if modes:
        return differentiate(*_derived(width, modes[:-1], order), 2 ** len(modes), modes[-1])
    body = "\n".join(_row(index, *row) for index, row in enumerate(rows(width)) if row[0].order >= order)
    return with_declarations(width.spell(f"define void @all(ptr %in, ptr %out) {{\n{body}\nret void\n}}")), "all"


@cache
def _compiled(width, modes):
    return Native(*_derived(width, modes, len(modes)))


class Evaluation:
    """One case at one point. Each result has an entry for each of the case's spellings."""

    def __init__(self, case, width, point):
        self._width, self._arity = width, case.arity
        self._rows = [index for index, row in enumerate(rows(width)) if row[0] is case]
        self._inputs = np.ones((len(rows(width)), len(OPERANDS)), width.dtype)
        self._inputs[self._rows, : case.arity] = point

    def value(self):
        out = self._out()
        _compiled(self._width, (Mode.FORWARD,))(self._inputs, self._in(), out, self._out())
        return out[self._rows]

    def gradient(self, mode, seed=1):
        function = _compiled(self._width, (mode,))
        if mode is Mode.REVERSE:
            adjoints = self._in()
            function(self._inputs, adjoints, self._out(), self._out(seed))
            return adjoints[self._rows, : self._arity]
        tangents = [self._out() for _ in range(self._arity)]
        for position, tangent in enumerate(tangents):
            function(self._inputs, self._in(position, seed), self._out(), tangent)
        return np.transpose(tangents)[self._rows]

    def hessian(self, inner, outer):
        columns = [self._hessian_column(inner, outer, position) for position in range(self._arity)]
        return np.stack(columns, axis=-1)[self._rows, : self._arity]

    def _hessian_column(self, inner, outer, position):
        """The inner derivative takes (in, d_in, out, d_out), and the outer one a shadow after each."""
        function, column = _compiled(self._width, (inner, outer)), self._in()
        x, direction, zeros, out = self._inputs, self._in(position), self._in, self._out
        if (inner, outer) == (Mode.REVERSE, Mode.FORWARD):
            function(x, direction, zeros(), column, out(), out(), out(1), out())
        elif (inner, outer) == (Mode.REVERSE, Mode.REVERSE):
            function(x, column, zeros(), direction, out(), out(), out(1), out())
        elif (inner, outer) == (Mode.FORWARD, Mode.REVERSE):
            function(x, column, direction, zeros(), out(), out(), out(), out(1))
        else:
            for other in range(self._arity):
                entries = out()
                function(x, self._in(other), direction, zeros(), out(), out(), out(), entries)
                column[:, other] = entries
        return column

    def _in(self, position=None, seed=1):
        array = np.zeros_like(self._inputs)
        if position is not None:
            array[:, position] = seed
        return array

    def _out(self, fill=0):
        return np.full(len(self._inputs), fill, self._width.dtype)
