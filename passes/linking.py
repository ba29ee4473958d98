"""Links the parts of a library of IR that a module needs."""

from functools import cache

from ad_ir.ir import llvm
from ad_ir.ir.llvm import ModuleRef
from ad_ir.ir.module import set_linkage
from ad_ir.ir.parser import parse_module
from ad_ir.ir.printer import print_module


@cache
def _as_llvm_prints_it(library: str) -> str:
    return str(llvm.parse(library))


def link_definitions(module: ModuleRef, library: str) -> ModuleRef:
    """`module`, with the bodies that `library` has for the functions that it only declares."""
    declared = {function.name for function in module.functions if function.is_declaration}
    parts = parse_module(_as_llvm_prints_it(library))
    wanted = [
        function.name for function in parts.functions() if function.name in declared and not function.is_declaration
    ]
    if not wanted:
        return module
    parts.symbols = {symbol.name: symbol for symbol in parts.reachable(wanted)}
    for function in parts.functions():
        if not function.is_declaration and "internal" not in function.prefix:
            set_linkage(function, "linkonce_odr")  # a body that the module already has wins
    module.link_in(llvm.parse_beside(module, print_module(parts)))
    return module
