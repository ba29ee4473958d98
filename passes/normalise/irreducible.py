"""Gives each cycle a single entry, so that every loop is natural."""

from ad_ir.ir.builder import Builder, selector_type
from ad_ir.ir.cfg import ControlFlow, remove_unreachable_blocks
from ad_ir.ir.module import Function, Module
from ad_ir.ir.values import Block, Value, integer, undefined


def make_reducible(function: Function, module: Module) -> None:
    remove_unreachable_blocks(function)
    while entries := _entries_of_a_tangled_cycle(ControlFlow(function)):
        _route_through_a_hub(entries, function, module)


def _entries_of_a_tangled_cycle(flow: ControlFlow) -> list[Block]:
    """Strongly connected components, and within each natural one those that remain without its header."""
    pending = [flow.order]
    while pending:
        blocks = pending.pop()
        for component in _components(blocks, flow):
            members = [block for block in blocks if block in component]
            entries = [block for block in members if not component.issuperset(flow.predecessors[block])]
            if len(entries) > 1:
                return entries
            pending.append(members[1:])
    return []


def _components(blocks: list[Block], flow: ControlFlow) -> list[set[Block]]:
    """Those of several blocks, by Kosaraju's second pass: `blocks` are in reverse postorder."""
    unassigned, components = set(blocks), []
    for start in blocks:
        component, pending = set(), [start]
        while pending:
            if (block := pending.pop()) in unassigned:
                unassigned.remove(block)
                component.add(block)
                pending += flow.predecessors[block]
        if len(component) > 1:
            components.append(component)
    return components


def _route_through_a_hub(entries: list[Block], function: Function, module: Module) -> None:
    """Only the entries' phis must move: whatever dominates one entry dominates them all."""
    predecessors = ControlFlow(function).predecessors
    hub = Builder(module, function.add_block("hub"))
    selector = hub.phi(selector_type(len(entries)), "entry")
    moved = {phi: (entry, hub.phi(phi.type, phi.name)) for entry in entries for phi in entry.phis()}
    hub.choose(selector, entries)
    for number, entry in enumerate(entries):
        for source in predecessors[entry]:
            edge = function.add_block("to.hub")
            Builder(module, edge).jump(hub.block)
            source.terminator.targets = [edge if target is entry else target for target in source.successors]
            selector.add_incoming(integer(number, selector.type), edge)
            for phi, (owner, merged) in moved.items():
                value: Value = phi.incoming(source) if owner is entry else undefined(phi.type)
                merged.add_incoming(value, edge)
    # Each stays a phi of its own block, as another entry's edge may pass the hub while its value is still in use.
    for phi, (_, merged) in moved.items():
        phi.operands, phi.targets = [merged], [hub.block]
