"""Emits a walk through the blocks of memory of a container argument, which can build a twin of them as it goes."""

from collections.abc import Callable
from typing import NamedTuple

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.cgutils import int32_t, intp_t, voidptr_t

from ad_ir.frontends.numba.containers.addresses import VOID, call, load, moved, spilled, store
from ad_ir.frontends.numba.containers.contents import holds_floats
from ad_ir.frontends.numba.containers.nodes import Node
from ad_ir.frontends.numba.containers.pool import Pool, Rows, repeat_while
from ad_ir.frontends.numba.containers.storage import Fields, Unknown
from ad_ir.frontends.numba.strided import View, any_of
from ad_ir.passes import Layout

_ALIGNMENT_BITS = 4


class _Class(NamedTuple):
    """The objects of one class that may be met more than once."""

    node: Node
    pending: Rows
    """The addresses of a reference and of its twin."""

    seen: ir.Value
    """A variable with a C dictionary of the objects' addresses, in the order of `twins`."""

    twins: Rows


class Walk:
    """`visit` is given each block whose layout is `wanted`, and returns the address of its twin, or null.

    An object is visited once, however many references lead to it, so cycles end and twins share what primals do. But
    in a `differentiated` argument each occurrence of an object with floats is a variable of its own.
    """

    def __init__(
        self,
        pool: Pool,
        wanted: Callable[[Layout], bool],
        visit: Callable[[Layout, View], ir.Value | None],
        *,
        differentiated: bool,
    ) -> None:
        self._pool, self._frame, self._builder = pool, pool.frame, pool.frame.builder
        self._wanted, self._visit, self._differentiated = wanted, visit, differentiated
        self._classes: dict[types.Type, _Class] = {}

    def run(self, root: Node, address: ir.Value, twin: ir.Value | None) -> None:
        """`address` is that of the value. With a `twin` of that variable, the twins of the blocks are linked to it."""
        self._links_twins = twin is not None
        for node in root.descendants():
            is_shared = node is not root and not (self._differentiated and holds_floats(node.type))
            if isinstance(node.storage, Fields) and is_shared and self._matters(node):
                self._classes[node.type] = self._classes.get(node.type) or self._new_class(node)
        self._value(root, address, voidptr_t(None) if twin is None else twin)
        if not self._classes:
            return
        builder = self._builder
        with repeat_while(builder) as go_on:
            go_on(any_of(builder, [cgutils.is_not_null(builder, c.pending.length()) for c in self._classes.values()]))
            for objects in self._classes.values():
                with builder.if_then(cgutils.is_not_null(builder, objects.pending.length())):
                    self._object(objects, *objects.pending.pop())

    def _matters(self, node: Node) -> bool:
        if node.storage is None:
            return any(map(self._matters, node.members))
        return not isinstance(node.storage, Unknown) and self._wanted(node.layouts[0])

    def _value(self, node: Node, owner: ir.Value, twin_owner: ir.Value) -> None:
        if not self._matters(node):
            return
        builder = self._builder
        address, twin = moved(builder, owner, node.offset), moved(builder, twin_owner, node.offset)
        if node.storage is None:
            for member in node.members:
                self._value(member, address, twin)
            return
        with builder.if_then(node.storage.is_set(builder, address)):
            if node.type in self._classes:
                self._classes[node.type].pending.append(address, twin)
            else:
                self._contents(node, address, twin)

    def _contents(self, node: Node, address: ir.Value, twin: ir.Value) -> None:
        builder, storage = self._builder, node.storage
        assert storage
        chain = storage.chain(builder, address)
        blocks = storage.blocks(self._frame.context, builder, chain)
        for layout, link, block in zip(node.layouts, storage.links, blocks, strict=True):
            if not self._wanted(layout):
                return
            if (made := self._visit(layout, block)) is not None:
                store(builder, twin, link, made)
                twin = made
        if any(map(self._matters, node.members)):
            items, twin = (storage.origin(builder, chain, block) for block in (chain[-1], twin))
            with storage.each_item(builder, chain) as offset:
                for member in node.members:
                    self._value(member, moved(builder, items, offset), moved(builder, twin, offset))

    def _new_class(self, node: Node) -> _Class:
        frame, builder = self._frame, self._builder
        seen = cgutils.alloca_once(builder, voidptr_t)
        status = call(builder, "numba_dict_new_sized", int32_t, seen, intp_t(0), intp_t(8), intp_t(0))
        frame.raise_if(cgutils.is_not_null(builder, status), MemoryError("no memory is left to search an argument"))

        def release() -> None:
            with builder.if_then(cgutils.is_not_null(builder, builder.load(seen))):
                call(builder, "numba_dict_free", VOID, builder.load(seen))

        frame.at_exit(release)
        return _Class(node, Rows(self._pool, [voidptr_t, voidptr_t]), seen, Rows(self._pool, [voidptr_t]))

    def _object(self, objects: _Class, address: ir.Value, twin: ir.Value) -> None:
        builder, storage, seen = self._builder, objects.node.storage, self._builder.load(objects.seen)
        assert storage
        link = storage.links[0]
        identity = load(builder, address, link)
        key, hashed = (
            spilled(builder, identity),
            builder.lshr(builder.ptrtoint(identity, intp_t), intp_t(_ALIGNMENT_BITS)),
        )
        index = call(builder, "numba_dict_lookup", intp_t, seen, key, hashed, key)
        with builder.if_else(builder.icmp_signed("<", index, intp_t(0))) as (is_new, is_known):
            with is_new:
                status = call(builder, "numba_dict_insert", int32_t, seen, key, hashed, key, key)
                error = MemoryError("no memory is left to search an argument")
                self._frame.raise_if(cgutils.is_not_null(builder, status), error)
                self._contents(objects.node, address, twin)
                if self._links_twins:
                    objects.twins.append(load(builder, twin, link))
            with is_known:
                if self._links_twins:
                    store(builder, twin, link, *objects.twins.row(index))
