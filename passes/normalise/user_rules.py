"""Resolves the markers that depend on the mode, and on whether a user's rule is being applied already.

It does so in copies. A function that is only referred to by address keeps its markers, for a later differentiation.
"""

from ad_ir.ir import markers, primitives
from ad_ir.ir.builder import NO_EFFECTS, Builder
from ad_ir.ir.module import Function, Module, set_linkage
from ad_ir.ir.types import I1, FloatType
from ad_ir.ir.values import Argument, Instruction, Value, integer, zero
from ad_ir.passes.request import Mode

_RESOLVED = (
    markers.NESTED,
    markers.REVERSING,
    markers.CUT,
    markers.MODEL,
    markers.DUE,
    primitives.KEEP,
    primitives.DROP,
    primitives.SCOPE,
)


def resolve_markers(root: Function, module: Module, mode: Mode) -> None:
    if not any(name.startswith(_RESOLVED) for name in module.symbols):
        return
    resolver = _Resolver(module, mode)
    resolver.pending.append((root, False))
    while resolver.pending:
        resolver.resolve(*resolver.pending.pop())
    for function in resolver.asking:  # inlining would move the border between a rule and its caller
        set_linkage(function, "weak")
        function.attributes.append("noinline")
    # An inner derivative's tape is now part of the outer one's, and goes with it.
    for function in module.functions():
        if primitives.DROP in function.referenced_names():
            for block in function.blocks:
                block.instructions = [item for item in block.instructions if not item.calls(primitives.DROP)]


class _Resolver:
    def __init__(self, module: Module, mode: Mode) -> None:
        self._module, self._mode = module, mode
        self._copies: dict[tuple[Function, bool], Function] = {}
        self.pending: list[tuple[Function, bool]] = []
        referrers = module.referrers()
        self.asking = referrers[markers.NESTED]
        self._marked: set[Function] = set()
        names = [name for name in module.symbols if name.startswith(_RESOLVED)]
        while names:
            found = [function for function in referrers[names.pop()] if function not in self._marked]
            self._marked.update(found)
            names += (function.name for function in found)

    def resolve(self, function: Function, nested: bool) -> None:
        callees_are_nested = nested or markers.NESTED in function.referenced_names()
        values: dict[Value, Value] = {}
        for block in function.blocks:
            instructions, block.instructions = block.instructions, []
            for item in instructions:
                builder = Builder(self._module, block, item.location)
                if item.calls(primitives.SCOPE):
                    item.operands, item.argument_attributes = [*item.operands[1:-1], _function(item.operands[0])], ()
                if item.calls(markers.NESTED) or item.calls(markers.REVERSING):
                    values[item] = integer(nested if item.calls(markers.NESTED) else self._mode is not Mode.FORWARD, I1)
                elif item.calls(primitives.KEEP):
                    values[item] = zero(item.type)
                elif item.calls(markers.DUE):
                    builder.call(self._copy(item.operands[0], callees_are_nested), item.operands[1])
                elif item.calls(markers.CUT) and not nested:
                    assert isinstance(item.type, FloatType)
                    kept, name = builder.insert(item.copy(item.operands)), f"{primitives.ATTACH}.{item.type.suffix}"
                    values[item] = builder.call_named(name, item.type, kept, zero(item.type), attributes=NO_EFFECTS)
                else:
                    builder.insert(item)
                    if item.calls(markers.MODEL) and not nested:
                        builder.call(self._copy(item.operands[0], nested=True), item.operands[1])
                    elif item.op in ("call", "invoke") and item.callee in self._marked:
                        item.operands[-1] = self._copy(item.callee, callees_are_nested)
        function.replace(values)

    def _copy(self, pointer: Value, nested: bool) -> Function:
        original = _function(pointer)
        if (original, nested) not in self._copies:
            self._copies[original, nested] = copy = self._module.add(_clone(original))
            self.pending.append((copy, nested))
        return self._copies[original, nested]


def _function(pointer: Value) -> Function:
    while isinstance(pointer, Instruction) and pointer.op == "bitcast":
        pointer = pointer.operands[0]
    assert isinstance(pointer, Function)
    return pointer


def _clone(original: Function) -> Function:
    parameters = [Argument(item.type, item.name, item.attributes) for item in original.parameters]
    copy = Function(original.name, original.return_type, parameters, original.prefix)
    copy.attributes, copy.suffix, copy.variadic = [*original.attributes], original.suffix, original.variadic
    copy.copy_body(original, dict(zip(original.parameters, parameters, strict=True)))
    return copy
