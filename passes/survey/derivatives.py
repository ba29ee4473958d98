"""Notes where derivatives flow, where they take the fallback, and where comparisons may hide them."""

from collections.abc import Iterator, Mapping

from ad_ir.ir.types import PTR, VOID
from ad_ir.ir.values import Block, Instruction
from ad_ir.passes.analysis.influence import Influence, only_compared
from ad_ir.passes.linearise import Linearised
from ad_ir.passes.survey.facts import Kind, Note
from ad_ir.passes.survey.wording import Wording, parameter_name

_EQUALITIES = ("oeq", "ueq", "one", "une")


def note_derivatives(linearised: Linearised, wording: Wording, numbers: Mapping[Block, int]) -> Iterator[Note]:
    """Call it while the functions still have their linear parts."""
    activity, program = linearised.activity, linearised.program
    equalities = {item for item in Influence(activity).comparisons if item.predicate in _EQUALITIES}
    causes = set(linearised.slotting.causes)
    for block in (block for body in program.bodies.values() for block in body.blocks):
        for item in block.instructions:
            for name in _active_names(item, linearised, wording):
                yield Note(Kind.ACTIVE, item.location, name, numbers[block])
            if item in equalities:
                yield Note(Kind.EQUALITY, item.location, wording.comparison(item), numbers[block])
            if item in causes:
                yield Note(Kind.FALLBACK, item.location, _reason_for_slots(item, linearised), numbers[block])
    for position, location in only_compared(activity).items():
        yield Note(Kind.ONLY_COMPARED, location, parameter_name(program.parameters[position][0]))


def _active_names(item: Instruction, linearised: Linearised, wording: Wording) -> list[str]:
    """What it reads or defines that is active. An empty name stands for a value that the source does not name."""
    active, memory = linearised.activity.active, linearised.memory
    if pieces := memory.pieces.get(item):
        destination, source, _ = memory.transferred(item)
        moves = source and any(piece.source in active and piece.destination in active for piece in pieces)
        return [wording.array(end) + "[...]" for end in (source, destination) if end and moves]
    if item not in active or item.op == "phi":
        return []
    used = [value for value in item.operands if value in active]
    names = [wording.name(value) or "" for value in (*used, item)]
    if item.op == "store":
        names.append(wording.array(item.operands[1]) + "[...]")
    elif item.op == "call" and item.type is VOID:
        arrays = (x for x in item.arguments if x.type is PTR and not active.isdisjoint(memory.array_at(x)))
        names += [wording.array(array) + "[...]" for array in arrays]
    return names


def _reason_for_slots(cause: Instruction, linearised: Linearised) -> str:
    written = linearised.memory.writes.get(cause, ())
    if any(place.content.floats and place.content.pointee for place in written):
        return "this memory holds both doubles and pointers"
    if cause in linearised.memory.pieces:
        return "this copy may move parts of doubles"
    if cause.op == "load":
        return f"doubles are read as {cause.type}"
    return "the bits of a double are split or joined"
