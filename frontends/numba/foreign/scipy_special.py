"""Recognises the functions of `scipy.special.cython_special` by their addresses, and models them.

One with a rule is called as `ad.special.NAME`, any other as `scipy.special.NAME`. If its parameters are not all
doubles, a suffix spells their types. Each takes a last parameter of Cython's, which it ignores.
"""

import ctypes
import functools
import importlib
import re
import sys
from collections.abc import Callable
from typing import NamedTuple

import llvmlite.binding as llvm
from llvmlite import ir
from numba import cfunc, types
from numba.core import cgutils
from numba.extending import get_cython_function_address

from ad_ir.frontends.numba.foreign import incomplete, voigt
from ad_ir.passes import CallModel

_MODULE = "scipy.special.cython_special"

_NAMED_AS_THEIR_RULES = """
    beta betainc betaincc betainccinv betaincinv betaln binom cbrt erf erfc erfcx exp10 exp2 expm1 gammainc gammaincc
    gammainccinv gammaincinv i0 i0e i1 i1e iv ive j0 j1 jv k0 k0e k1 k1e kn kv kve log1p log_ndtr ndtr ndtri poch rgamma
    stdtr stdtrit voigt_profile xlog1py xlogy y0 y1 yv
"""
_RULES = {name: name for name in _NAMED_AS_THEIR_RULES.split()} | {
    "gamma": "tgamma",
    "gammaln": "lgamma",
    "gammasgn": "trunc",  # a staircase too
    "jve": "jv",
    "loggamma": "lgamma",
    "psi": "digamma",
    "round": "round",
    "yn": "truncated_yv",
    "yve": "yv",
}

_D = types.float64
_OUR_OWN: dict[str, tuple[Callable[..., float], types.Type]] = {
    "betainc_slope": (incomplete.beta_slope, _D(_D, _D, _D, types.int32)),
    "gammainc_slope": (incomplete.gamma_slope, _D(_D, _D)),
    "voigt_derivative": (voigt.derivative, _D(_D, _D, _D, types.int32, types.int32)),
}
"""What the rules call and SciPy lacks, each compiled when it is first needed."""

_NEEDED_BY = {
    "betainc": "betainc_slope",
    "gammainc": "gammainc_slope",
    "stdtr": "betainc_slope",
    "voigt_profile": "voigt_derivative",
}
"""By the start of a function's name."""

_IN_A_SHAPE_PARAMETER = (
    "the derivative of an incomplete gamma or beta function in a shape parameter cannot be differentiated again",
    "take second derivatives in the other arguments only",
)

MODELS = {
    "ad.special.betainc_slope": CallModel(refusal=_IN_A_SHAPE_PARAMETER),
    "ad.special.gammainc_slope": CallModel(refusal=_IN_A_SHAPE_PARAMETER),
    "ad.special.voigt_derivative": CallModel(rule="voigt_derivative"),
} | {f"ad.special.{name}": CallModel(rule=rule) for name, rule in _RULES.items()}
MODELS |= {f"ad.special.{name}.fff": MODELS[f"ad.special.{name}"] for name in _RULES if name.startswith("betainc")}
MODELS |= {f"ad.special.{name}.ff": MODELS[f"ad.special.{name}"] for name in ("stdtr", "stdtrit")}
MODELS |= {f"ad.special.{name}.ld": MODELS[f"ad.special.{name}"] for name in ("kn", "yn")}

PATTERNS = {r"scipy\.special\.\w+(\.[dfl]+)?$": CallModel()}
"""Those that take real numbers alone touch none of the program's memory."""

_TYPES = {"d": ir.DoubleType(), "f": ir.FloatType(), "l": cgutils.intp_t}
_LETTERS = {"double": "d", "float": "f", "long": "l", "Py_ssize_t": "l"}


class _Function(NamedTuple):
    name: str
    parameters: str
    """A letter for each, which is x for a pointer or a complex number."""

    @property
    def symbol(self) -> str:
        name = self.name if set(self.parameters) == {"d"} else f"{self.name}.{self.parameters}"
        return f"ad.special.{name}" if f"ad.special.{name}" in MODELS else f"scipy.special.{name}"

    def is_declared_as(self, declared: ir.FunctionType) -> bool:
        types_ = [_TYPES.get(letter) for letter in self.parameters]
        result = _TYPES["f" if "f" in self.parameters else "d"]
        return bool(declared.return_type == result and list(declared.args[: len(types_)]) == types_)


def function_at(address: int | None, module: ir.Module, declared: ir.FunctionType) -> ir.Function | None:
    """A function of the declared type that calls SciPy's by its name, if SciPy has one of that type at `address`."""
    found = _find(address)
    if found is None or not found.is_declared_as(declared):
        return None
    provide_for(found.name)
    exact = ir.FunctionType(declared.return_type, declared.args[: len(found.parameters)])
    function = cgutils.get_or_insert_function(module, exact, found.symbol)
    return function if exact == declared else _ignoring_the_rest(function, declared)


def name_at(address: int) -> str | None:
    found = _find(address)
    return f"scipy.special.{found.name}" if found else None


def _find(address: int | None) -> _Function | None:
    """Nobody can hold one of its addresses until the module is imported, so this never imports it."""
    return _functions().get(address) if address and _MODULE in sys.modules else None


def provide_for(name: str) -> None:
    """Tells LLVM where to find whatever the rule for that function calls."""
    _functions()
    for start, helper in _NEEDED_BY.items():
        if name.startswith(start):
            _compile(helper)


def _ignoring_the_rest(function: ir.Function, declared: ir.FunctionType) -> ir.Function:
    wrapper = ir.Function(function.module, declared, function.module.get_unique_name("ad.forward"))
    wrapper.linkage = "internal"
    builder = ir.IRBuilder(wrapper.append_basic_block("entry"))
    builder.ret(builder.call(function, wrapper.args[: len(function.args)]))
    return wrapper


@functools.cache
def _functions() -> dict[int, _Function]:
    """Also tells LLVM where each symbol is."""
    capsule_name = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", ctypes.pythonapi))
    functions = {}
    for exported, capsule in importlib.import_module(_MODULE).__pyx_capi__.items():
        parameters = capsule_name(capsule).decode().partition("(")[2].removesuffix(")").split(", ")
        letters = "".join(_LETTERS.get(item, "x") for item in parameters if item != "int __pyx_skip_dispatch")
        address = get_cython_function_address(_MODULE, exported)
        functions[address] = _Function(re.sub(r"^__pyx_fuse_[\d_]+", "", exported), letters)
        llvm.add_symbol(functions[address].symbol, address)
    return functions


@functools.cache
def _compile(name: str) -> object:
    """The result owns the machine code."""
    source, signature = _OUR_OWN[name]
    compiled = cfunc(signature, error_model="numpy", fastmath=False)(source)
    llvm.add_symbol(f"ad.special.{name}", compiled.address)
    return compiled
