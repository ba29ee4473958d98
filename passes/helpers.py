"""IR for the functions that derivative code calls, other than the primitives and those of the rules."""

from importlib.resources import files
from string import Template

from ad_ir.ir.primitives import Failure
from ad_ir.ir.types import F32, F64, FLOAT_TYPES

_ADD_FLOAT = """%before = load $T, ptr %sum.at, align 1
  %sum = fadd $T %before, %taken
  store $T %sum, ptr %sum.at, align 1"""

# Bytes of unknown floats cannot be added.
_ADD_BYTE = f"""%nothing = icmp eq i8 %taken, 0
  call void @ad.require(i1 %nothing, i32 {Failure.FLOAT_BITS_ALTERED.value})"""


def _read(name: str) -> str:
    return files(__package__).joinpath(name).read_text()


def _copies(type_: str, suffix: str, addition: str) -> str:
    return Template(Template(_read("copies.ll")).safe_substitute(ADD=addition)).substitute(T=type_, S=suffix)


HELPERS = "\n".join(
    [
        _read("helpers.ll"),
        Template(_read("slots.ll")).substitute(FLOAT_BITS_ALTERED=Failure.FLOAT_BITS_ALTERED.value),
        _copies("i8", "i8", _ADD_BYTE),
        *(_copies(type_.text, type_.suffix, _ADD_FLOAT) for type_ in FLOAT_TYPES.values()),
        *(Template(_read("checks.ll")).substitute(T=type_.text, S=type_.suffix) for type_ in (F32, F64)),
    ]
)
