"""Models of numba's C wrappers around BLAS, which take the element type as a letter."""

from ad_ir.frontends import blas
from ad_ir.passes import CallModel

_PARAMETERS = {
    "gemm": "i8 %transa, i8 %transb, i64 %m, i64 %n, i64 %k, "
    "ptr %alpha, ptr %a, i64 %lda, ptr %b, i64 %ldb, ptr %beta, ptr %c, i64 %ldc",
    "gemv": "i8 %trans, i64 %m, i64 %n, ptr %alpha, ptr %a, i64 %lda, ptr %x, ptr %beta, ptr %y",
    "dot": "i8 %conjugate, i64 %n, ptr %x, ptr %y, ptr %result",
    # For a reversed view numba passes its first element, where BLAS expects the lowest: a plain call reads past it.
    "nrm2": "i64 %n, ptr %x, i64 %step, ptr %result",
}
"""Of each wrapper, after the letter."""

# A wrapper fails if it cannot import SciPy's routine, and numba then ends the process too.
_CHECK = """
define linkonce_odr void @ad.blas.check(i32 %status) alwaysinline {
  %failed = icmp ne i32 %status, 0
  br i1 %failed, label %fail, label %done
fail:
  call i32 @numba_fatal_error()
  unreachable
done:
  ret void
}
declare i32 @numba_fatal_error()
"""


def _call(routine: str, arguments: str) -> str:
    status = f"%{routine}.status"
    call = f"{status} = call i32 @ad.original.numba_xx{routine}(i8 $CODE, {arguments})"
    return f"{call}\n  call void @ad.blas.check(i32 {status})"


_ONE = "ptr @ad.blas.one.$K"
_LIBRARY = blas.Library(
    gemm=_call(
        "gemm",
        f"i8 %transa, i8 %transb, i64 %m, i64 %n, i64 %k, {_ONE}, ptr %a, i64 %lda, ptr %b, i64 %ldb, "
        f"{_ONE}, ptr %c, i64 %ldc",
    ),
    gemv=_call("gemv", f"i8 %transa, i64 %rows, i64 %columns, {_ONE}, ptr %a, i64 %lda, ptr %b, {_ONE}, ptr %c"),
    dot=_call("dot", "i8 %conjugate, i64 %k, ptr %a, ptr %b, ptr %sum"),
    nrm2=_call("nrm2", "i64 %n, ptr %lowest, i64 %incx, ptr %norm"),
)


def _wrapper(routine: str, parameters: str) -> str:
    """The letter is a constant at every call, so only one arm outlives inlining."""
    cases = " ".join(f"i8 {ord(kind.letter)}, label %kind.{kind.letter}" for kind in blas.KINDS)
    arms = "".join(
        f"kind.{kind.letter}:\n  call void @ad.blas.{routine}.{kind.letter}({parameters})\n  ret i32 0\n"
        for kind in blas.KINDS
    )
    return f"""
define linkonce_odr i32 @numba_xx{routine}(i8 %kind, {parameters}) {{
  switch i8 %kind, label %invalid [ {cases} ]
{arms}invalid:
  ret i32 -1
}}
declare i32 @ad.original.numba_xx{routine}(i8 %kind, {parameters})
"""


# The norm's substitute calls the real routine in plain sight, and attaches a derivative to what that stores.
MODELS: dict[str, CallModel] = blas.MODELS | {"numba_xxnrm2": CallModel(reads=(2,), writes=(4,))}

SUBSTITUTES = "".join([blas.definitions(_LIBRARY), _CHECK, *map(_wrapper, _PARAMETERS, _PARAMETERS.values())])
