"""Links the parts of a library of IR that a module needs."""

import copy
from functools import cache, lru_cache

from ad_ir.ir import llvm
from ad_ir.ir.llvm import ModuleRef
from ad_ir.ir.module import Module, set_linkage
from ad_ir.ir.printer import print_module


def link_definitions(module: ModuleRef, library: str) -> ModuleRef:
    """`module`, with the bodies that `library` has for the functions that it only declares."""
    declared = {function.name for function in module.functions if function.is_declaration}
    offered = (function.name for function in _read(library).functions() if not function.is_declaration)
    if wanted := tuple(name for name in offered if name in declared):
        module.link_in(llvm.parse_beside(module, _excerpt(library, wanted)))
    return module


@cache
def _read(library: str) -> Module:
    module = llvm.read(library)
    for function in module.functions():
        if not function.is_declaration and "internal" not in function.prefix:
            set_linkage(function, "linkonce_odr")  # a body that the module already has wins
    return module


@lru_cache(maxsize=64)
def _excerpt(library: str, wanted: tuple[str, ...]) -> str:
    part = copy.copy(_read(library))
    part.symbols = {symbol.name: symbol for symbol in part.reachable(wanted)}
    return print_module(part)
