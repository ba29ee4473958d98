"""Models of the C library, and of C++'s allocation functions."""

from collections.abc import Container
from dataclasses import replace
from importlib.resources import files

from ad_ir.frontends import libm
from ad_ir.passes import Allocation, CallModel, Runtime, Transfer


def _each(names: str, model: CallModel) -> dict[str, CallModel]:
    return dict.fromkeys(names.split(), model)


_MEMORY = {
    "malloc": CallModel(allocates=Allocation(size=(0,))),
    "calloc": CallModel(allocates=Allocation(size=(0, 1))),
    **_each("aligned_alloc memalign", CallModel(allocates=Allocation(size=(1,)))),
    "free": CallModel(frees=0),
    **_each(
        "memcpy memmove __memcpy_chk __memmove_chk",
        CallModel(reads=(1,), writes=(0,), transfer=Transfer(0, 1, 2), returns_argument=0),
    ),
    **_each("memset __memset_chk", CallModel(writes=(0,), transfer=Transfer(0, None, 2), returns_argument=0)),
}

# What an inert call reads reaches no derivative, so `reads` may be left empty: it could not list variadic arguments.
_INERT = {
    **_each(
        """
        printf fprintf dprintf vprintf vfprintf __printf_chk __fprintf_chk puts fputs putchar putc fputc fwrite fflush
        perror strlen strnlen strcmp strncmp memcmp bcmp abs labs llabs rand srand random srandom drand48 lrand48
        mrand48 srand48 clock abort exit _Exit __assert_fail __stack_chk_fail
        """,
        CallModel(inert=True),
    ),
    **_each("rand_r erand48 nrand48 jrand48", CallModel(reads=(0,), writes=(0,), inert=True)),
    "time": CallModel(writes=(0,), inert=True),
    "clock_gettime": CallModel(writes=(1,), inert=True),
    **_each("__errno_location __error", CallModel(returns_state="errno")),
}

# Not inert: a number that is printed to memory and parsed again must be refused, not taken for a constant.
_TEXT = {
    "sprintf": CallModel(reads=(1,), writes=(0,)),
    "snprintf": CallModel(reads=(2,), writes=(0,)),
    **_each("atof atoi atol", CallModel(reads=(0,))),
}

# In the Itanium mangling; placement forms, which take a plain pointer, must not match.
_CXX = {
    r"_Zn[wa]m(St11align_val_t)?(RKSt9nothrow_t)?$": CallModel(allocates=Allocation(size=(0,))),
    r"_Zd[la]Pvm?(St11align_val_t)?(RKSt9nothrow_t)?$": CallModel(frees=0),
    r"_ZSt\d+__throw_": CallModel(inert=True),
}

RUNTIME = Runtime(
    models=libm.MODELS | _MEMORY | _INERT | _TEXT,
    patterns=_CXX,
    substitutes=libm.SUBSTITUTES + files(__package__).joinpath("libc.ll").read_text(),
    advice="pass the module that defines it as another input, or keep differentiated values away from it",
)


def runtime_beside(defined: Container[str]) -> Runtime:
    """The runtime of a program that defines these functions: its own `y1` or `round` is not the library's."""
    models = {name: model for name, model in RUNTIME.models.items() if name not in defined or name in _MEMORY}
    return replace(RUNTIME, models=models)
