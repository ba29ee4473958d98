"""Runs a finished module in this process."""

import llvmlite.binding as binding

from ad_ir.ir.llvm import ModuleRef
from ad_ir.targets.cpu.machine import TargetError, host_triple, target_machine


class LoadedModule:
    """Its code and data live as long as this object."""

    def __init__(self, module: ModuleRef) -> None:
        machine = target_machine(host_triple(), "native", jit=True)
        self._engine = binding.create_mcjit_compiler(module.clone(), machine)
        # LLVM ends the process if it meets such a symbol. It searches the process only once there is an engine.
        missing = [
            symbol.name
            for symbol in (*module.functions, *module.global_variables)
            if symbol.is_declaration
            and not symbol.name.startswith("llvm.")
            and not binding.address_of_symbol(symbol.name)
        ]
        if missing:
            raise TargetError(f"nothing in this process defines {', '.join(missing)}")
        self._engine.finalize_object()

    def address(self, name: str) -> int:
        """Of an exported function or a global variable."""
        address = int(self._engine.get_global_value_address(name))
        if not address:
            raise TargetError(f"the module exports nothing named {name}")
        return address


def load(module: ModuleRef) -> LoadedModule:
    return LoadedModule(module)
