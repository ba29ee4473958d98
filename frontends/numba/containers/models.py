"""Models of the C code behind typed containers. What it does to items is made visible where it is called."""

from importlib.resources import files

from ad_ir.passes import Allocation, CallModel, Transfer

SUBSTITUTES = files(__package__).joinpath("runtime.ll").read_text()

_TABLE_FUNCTIONS = ("new_sized", "set_method_table", "free", "length", "iter", "iter_next")
_BOOKKEEPING = {
    "list": ("new", "set_method_table", "free", "allocated", "is_mutable"),
    "dict": (*_TABLE_FUNCTIONS, "lookup", "insert", "delitem", "popitem"),
    "set": (*_TABLE_FUNCTIONS, "contains", "add", "discard"),
}
_INERT = CallModel(inert=True)
_MOVABLE = Allocation(size=(1,), transient=True)

MODELS = {f"numba_{kind}_{name}": _INERT for kind, names in _BOOKKEEPING.items() for name in names}

PATTERNS = {
    r"ad\.container\.adopt\b": CallModel(allocates=_MOVABLE),
    r"ad\.container\.moves\b": CallModel(transfer=Transfer(0, 1, 2)),
    r"ad\.container\.count\b": _INERT,
    r"ad\.container\.part\b": CallModel(returns_part=(0, 1)),
    r"ad\.container\.grow\b": CallModel(allocates=_MOVABLE, transfer=Transfer(None, 0, 2)),
    r"ad\.pool\.allocate\b": CallModel(allocates=_MOVABLE),
    r"ad\.pool\.release\b": _INERT,
    r"ad\.census\.": _INERT,
}
"""A derivative has private copies of these, which get numbers when it is linked into code that has its own."""
