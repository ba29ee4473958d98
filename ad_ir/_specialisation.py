"""A derivative for one list of argument types: joins the numba front end to the pipeline and the CPU target."""

import functools
from collections.abc import Sequence
from typing import Any

import llvmlite.binding as llvm
from llvmlite import ir
from numba.core import cgutils, types

from ad_ir import _pipeline
from ad_ir.frontends.numba import engine
from ad_ir.frontends.numba.call import emit_call
from ad_ir.frontends.numba.entry import FAILURE_SLOT, build_entry
from ad_ir.frontends.numba.library import internalise
from ad_ir.frontends.numba.operators import Operator
from ad_ir.frontends.numba.primal import Primal
from ad_ir.frontends.numba.target import UnoptimisedContext
from ad_ir.targets import cpu


class Specialisation:
    """Differentiates at once, but makes machine code only when it is needed. Use it under numba's compiler lock."""

    def __init__(self, primal: Primal, operator: Operator, args: Sequence[types.Type]) -> None:
        self._entry, module = build_entry(primal, operator, args)
        self._derived = _pipeline.derive(module, self._entry.request)
        self._name = self._entry.request.name
        self._library: Any = None
        self.signature = self._entry.output_type(types.StarArgTuple.from_types(args))

    def optimised(self) -> llvm.ModuleRef:
        return cpu.compile_module(
            self._derived.ir,
            exported=[self._name],
            cpu="native",
            level=3,
            failure_slot=FAILURE_SLOT,
            link=[engine.reference_counting_ir()],
        )

    def emit(self, context: Any, builder: ir.IRBuilder, signature: Any, packed: Sequence[ir.Value]) -> ir.Value:
        """The code generator of the intrinsic that calls it."""
        args = list(
            zip(signature.args[0], cgutils.unpack_tuple(builder, packed[0], len(signature.args[0])), strict=True)
        )
        callee = self._as_ir if isinstance(context, UnoptimisedContext) else self._as_machine_code
        return emit_call(
            context, builder, self._entry, self._derived, functools.partial(callee, context, builder), args
        )

    @functools.cached_property
    def _address(self) -> int:
        return engine.load(self.optimised(), self._name, at=self._entry.location)

    def _as_machine_code(self, context: Any, builder: ir.IRBuilder, function_type: ir.FunctionType) -> ir.Value:
        """By address, so that numba neither optimises it again nor copies it into every caller."""
        address = context.add_dynamic_addr(builder, self._address, info=self._name)
        return builder.bitcast(address, function_type.as_pointer())

    def _as_ir(self, context: Any, builder: ir.IRBuilder, function_type: ir.FunctionType) -> ir.Value:
        """For a caller that is itself being differentiated."""
        if self._library is None:
            module = llvm.parse_assembly(self._derived.ir)
            internalise(module, exported=self._name)
            self._library = context.codegen().create_library(self._name)
            self._library.add_llvm_module(module)
        context.add_linking_libs([self._library])
        return cgutils.get_or_insert_function(builder.module, function_type, self._name)
