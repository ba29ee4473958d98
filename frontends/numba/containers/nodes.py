"""The structure of a container argument: a tree of its parts, and the layouts that describe its memory."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from numba.core import types

from ad_ir.frontends.numba.containers.storage import (
    Elements,
    Fields,
    Member,
    Storage,
    Table,
    members_of,
    size_of,
    storage_of,
)
from ad_ir.frontends.numba.strided import float_runs
from ad_ir.passes import Layout

_LLVM_NAMES = {2: "half", 4: "float", 8: "double"}


@dataclass(frozen=True, eq=False)
class Node:
    """Objects of one class share their members and layouts, so the tree has cycles if the class refers to itself."""

    name: str
    type: types.Type
    offset: int
    """From the start of the item or the tuple that holds it."""

    storage: Storage | None
    members: list["Node"] = field(default_factory=list)
    """Those of each item if it has storage; else its own."""

    layouts: list[Layout] = field(default_factory=list)
    """One for each block of its storage."""

    def descendants(self) -> Iterator["Node"]:
        """Itself too."""
        reached, pending = {self}, [self]
        while pending:
            yield (node := pending.pop())
            fresh = [member for member in node.members if member not in reached]
            reached.update(fresh)
            pending += reversed(fresh)


def describe(name: str, kind: types.Type) -> tuple[Node, Layout]:
    """The node of a value, and the layout of a variable that holds it."""
    layout = Layout()
    return _node(name, Member("", kind, 0, False), layout, 0, {}), layout


def _node(owner: str, member: Member, holder: Layout, start: int, objects: dict[types.Type, Node]) -> Node:
    """`start` is where the member's owner lies in `holder`."""
    name, place = owner + member.suffix, start + member.offset
    kind = member.type.get() if isinstance(member.type, types.DeferredType) else member.type
    storage = storage_of(kind, member.as_data)
    if storage is None:
        _note_floats(holder, place, kind)
        members = [_node(name, part, holder, place, objects) for part in members_of(kind, member.as_data)]
        return Node(name, kind, member.offset, None, members)

    if kind in objects:
        node = replace(objects[kind], name=name, offset=member.offset)
    else:
        node = Node(name, kind, member.offset, storage, layouts=[Layout() for _ in storage.links])
        if isinstance(storage, Fields):
            objects[kind] = node
        for block, link, following in zip(node.layouts, storage.links[1:], node.layouts[1:], strict=False):
            block.pointers[link] = following
        items = node.layouts[-1]
        if isinstance(storage, Table):
            items.part = Layout()
            items = items.part
        items.period = storage.stride
        if isinstance(storage, Elements):
            _note_floats(items, 0, storage.element)
        node.members.extend(_node(name, part, items, 0, objects) for part in storage.members)
    holder.pointers[place + storage.links[0]] = node.layouts[0]
    return node


def _note_floats(layout: Layout, start: int, kind: types.Type) -> None:
    for run in float_runs(kind):
        width = size_of(run.scalar)
        layout.floats |= {start + run.offset + index * width: _LLVM_NAMES[width] for index in range(run.length)}
