"""Loads finished derivatives into the engine that runs numba's own code."""

import functools
from collections.abc import Sequence

import llvmlite.binding as llvm
from numba.core.registry import cpu_target
from numba.core.runtime import nrtdynmod

from ad_ir._diagnostics import Location, refusal


@functools.cache
def reference_counting_ir() -> str:
    """Bodies for the parts of numba's runtime that are worth inlining into a finished derivative."""
    module, _ = nrtdynmod.create_nrt_module(cpu_target.target_context)
    for function in module.functions:
        function.attributes.discard("noinline")
    return str(module)


def load(module: llvm.ModuleRef, functions: Sequence[str], *, at: Location) -> dict[str, int]:
    """The addresses of `functions`, whose names must be unique in the process. The engine takes the module over."""
    engine = cpu_target.target_context.codegen()._engine
    # LLVM ends the process if it meets such a symbol.
    missing = [
        symbol.name
        for symbol in (*module.functions, *module.global_variables)
        if symbol.is_declaration
        and not symbol.name.startswith("llvm.")
        and not engine.is_symbol_defined(symbol.name)
        and not llvm.address_of_symbol(symbol.name)
    ]
    if missing:
        raise refusal(
            f"nothing in this process defines {', '.join(missing)}",
            at=at,
            fix="load the library that does, with llvmlite.binding.load_library_permanently",
        )
    engine.add_module(module)
    engine.finalize_object()
    return {name: int(engine.get_function_address(name)) for name in functions}
