"""Checks the invariants that passes rely on, and that LLVM cannot check while a function holds linear operations.

1. Each block ends with its only terminator, and its phis come first.
2. A phi has an operand for each predecessor, and for no other block.
3. A definition dominates its uses, except for a `residual`, which asks for a value from the forward sweep.
4. The operands of arithmetic, phis and direct calls have the types that these need.
5. A tangent is used only as a linear operand, and a linear operand is a tangent or zero.
"""

from ad_ir._diagnostics import InternalError
from ad_ir.ir.cfg import ControlFlow
from ad_ir.ir.linear import is_linear, linear_operands
from ad_ir.ir.module import Function
from ad_ir.ir.values import BINARY, TERMINATORS, Block, Constant, Instruction, Value, zero


def verify(function: Function) -> None:
    def require(condition: object, problem: str, culprit: object) -> None:
        if not condition:
            raise InternalError(f"in {function.text}: {problem}: {culprit!r}")

    for block in function.blocks:
        ends = [item for item in block.instructions if item.op in TERMINATORS]
        require(ends and ends == block.instructions[-1:], "a block must end with its only terminator", block)
        phis = sum(item.op.endswith("phi") for item in block.instructions)
        require(phis == len(list(block.phis())), "phis must come first", block)

    flow = ControlFlow(function)
    place: dict[Value, tuple[Block, int]] = dict.fromkeys(function.parameters, (flow.order[0], -1))
    place |= {item: (block, index) for block in flow.order for index, item in enumerate(block.instructions)}
    for block in flow.order:
        for index, user in enumerate(block.instructions):
            is_phi = user.op.endswith("phi")
            if is_phi:
                sources = {source for source in user.targets if source in flow.rank}
                require(sources == set(flow.predecessors[block]), "a phi must match the predecessors", user)
            require(_well_typed(user), "operand types do not fit", user)
            linear = len(linear_operands(user))
            for position, operand in enumerate(user.operands):
                tangent_fits = is_linear(operand) or operand is zero(operand.type)
                require(tangent_fits if position < linear else not is_linear(operand), "not linear", user)
                at = user.targets[position] if is_phi else block
                if not isinstance(operand, Constant) and at in flow.rank and user.op != "residual":
                    require(operand in place, f"{operand!r} is not defined", user)
                    home, order = place[operand]
                    before = (is_phi or order < index) if home is at else flow.dominates(home, at)
                    require(before, f"{operand!r} does not dominate its use", user)


def _well_typed(instruction: Instruction) -> bool:
    if instruction.op in BINARY or instruction.op in ("phi", "lin.phi", "lin.add", "lin.scale"):
        return all(operand.type is instruction.type for operand in instruction.operands)
    if instruction.op == "call" and isinstance(callee := instruction.callee, Function) and not callee.variadic:
        return [item.type for item in instruction.arguments] == [item.type for item in callee.parameters]
    return True
