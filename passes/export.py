"""Turns the differentiated functions into a module that stands alone."""

import re

from ad_ir.ir import llvm, primitives
from ad_ir.ir.builder import Builder
from ad_ir.ir.module import Function, Module
from ad_ir.ir.types import VOID
from ad_ir.ir.values import Value, zero
from ad_ir.passes.helpers import HELPERS
from ad_ir.passes.linking import link_definitions
from ad_ir.passes.program import Program
from ad_ir.passes.request import Mode
from ad_ir.passes.rules import SUPPORT

_ABI_OR_PROMISE = re.compile(r"(signext|zeroext|inreg|noalias|byval|sret|align|fastcc|coldcc|internal)\b")
"""The attributes that are not conclusions about the primal, and so still hold."""


def export(program: Program, exported: list[Function]) -> str:
    module, request = program.module, program.request
    for function in program.bodies:
        _drop_conclusions(function)
    _return_where_abandoned(program.root.function, module)
    for function in module.functions():
        _detach_models(function, module)
    suffixes = [".forward", ".reverse", ".drop"] if request.mode is Mode.SPLIT else [""]
    names = [request.name + suffix for suffix in suffixes]
    for function, name in zip(exported, names, strict=True):
        del module.symbols[function.name]
        function.rename(name)
        module.add(function).attributes.append("noinline")
    _keep_reachable(module, names)

    linked = llvm.to_llvm(module)
    for library in (request.runtime.substitutes, SUPPORT, HELPERS):
        linked = link_definitions(linked, library)
    for function in linked.functions:
        if not function.is_declaration and function.name not in names:
            if primitives.ORIGINAL + function.name in module.symbols:
                function.name += ".substitute"
            function.linkage = "internal"
    return str(linked)


def _drop_conclusions(function: Function) -> None:
    function.attributes = [word for word in function.attributes if word.startswith(('"', "uwtable"))]
    function.prefix = list(filter(_ABI_OR_PROMISE.match, function.prefix))
    for parameter in function.parameters:
        parameter.attributes = tuple(filter(_ABI_OR_PROMISE.match, parameter.attributes))


def _return_where_abandoned(root: Function, module: Module) -> None:
    for block in root.blocks:
        for position, instruction in enumerate(block.instructions):
            if instruction.calls(primitives.ABANDON):
                del block.instructions[position:]
                Builder(module, block).ret(*([] if root.return_type is VOID else [zero(root.return_type)]))
                break


def _detach_models(function: Function, module: Module) -> None:
    """An attached model gives first derivatives only, so the value must not keep it."""
    if function.is_declaration or not any(name.startswith(primitives.ATTACH) for name in function.referenced_names()):
        return
    values: dict[Value, Value] = {}
    for block in function.blocks:
        values |= {item: item.operands[0] for item in block.instructions if item.calls(primitives.ATTACH)}
        block.instructions = [item for item in block.instructions if item not in values]
    function.replace(values)


def _keep_reachable(module: Module, names: list[str]) -> None:
    module.symbols = {symbol.name: symbol for symbol in module.reachable(names)}
