"""Looks inside lists, dictionaries, objects and records for the floats and the arrays that they hold."""

from collections.abc import Callable, Iterator
from typing import Any

from llvmlite import ir
from numba.core import cgutils, imputils, types
from numba.core.datamodel import default_manager, models
from numba.experimental.structref import _Utils as StructRefUtils

from ad_ir.frontends.numba.strided import View, float_runs


def holds_floats(container: types.Type) -> bool:
    return any(float_runs(part.dtype if isinstance(part, types.Buffer) else part) for part in _reachable(container))


def holds_arrays(container: types.Type) -> bool:
    """A record counts, being a view of an array."""
    return any(isinstance(part, types.Buffer | types.Record) for part in _reachable(container))


def can_be_searched(container: types.Type) -> bool:
    """Not so a generator, whose state is private, or a linked structure, which may have cycles."""
    return not any(
        isinstance(part, types.Generator | types.DeferredType) and holds_arrays(part) for part in _reachable(container)
    )


def each_array(
    context: Any, builder: ir.IRBuilder, container: types.Type, value: ir.Value, visit: Callable[[View], None]
) -> None:
    """Emits a search of `value`, which `can_be_searched`, with `visit`'s code for every array that it finds."""

    def search(part: types.Type, value: ir.Value) -> None:
        if not holds_arrays(part):
            return
        if isinstance(part, types.Buffer):
            visit(View.of(context, builder, part, value))
        elif isinstance(part, types.Record):
            data, null = builder.bitcast(value, cgutils.voidptr_t), cgutils.voidptr_t(None)
            visit(View(context, builder, types.Array(part, 0, "C"), data, (), (), null, null))
        elif isinstance(part, types.List | types.ListType | types.DictType | types.ClassInstanceType | types.StructRef):
            # A field that was never assigned is null, and so is the payload of a `None`.
            with builder.if_then(cgutils.is_not_null(builder, context.make_helper(builder, part, value).meminfo)):
                search_contents(part, value)
        else:
            for member, get in default_manager[part].traverse(builder):
                search(member, get(value))

    def search_contents(part: types.Type, value: ir.Value) -> None:
        if isinstance(part, types.ClassInstanceType):
            for name, field in part.struct.items():
                if holds_arrays(field):
                    search_and_release(field, context.get_getattr(part, name)(context, builder, part, value, name))
        elif isinstance(part, types.StructRef):
            fields = StructRefUtils(context, builder, part).get_data_struct(value)
            for name, field in part.field_dict.items():
                search(field, getattr(fields, name))
        elif isinstance(part, types.DictType):
            values = context.make_helper(builder, types.DictValuesIterableType(part))
            values.parent = value
            search_items(types.DictValuesIterableType(part), values._getvalue())
        else:
            search_items(part, value)

    def search_items(iterable: types.IterableType, value: ir.Value) -> None:
        iterator = imputils.call_getiter(context, builder, iterable, value)
        advance, body, done = (builder.append_basic_block(name) for name in ("search.next", "search", "search.done"))
        builder.branch(advance)
        builder.position_at_end(advance)
        item = imputils.call_iternext(context, builder, iterable.iterator_type, iterator)
        builder.cbranch(item.is_valid(), body, done)
        builder.position_at_end(body)
        search_and_release(iterable.iterator_type.yield_type, item.yielded_value())
        builder.branch(advance)
        builder.position_at_end(done)
        context.nrt.decref(builder, iterable.iterator_type, iterator)

    def search_and_release(part: types.Type, value: ir.Value) -> None:
        search(part, value)
        context.nrt.decref(builder, part, value)

    search(container, value)


def _reachable(root: types.Type) -> Iterator[types.Type]:
    reached, pending = {root}, [root]
    while pending:
        yield (container := pending.pop())
        for part in _parts(container):
            if part not in reached:
                reached.add(part)
                pending.append(part)


def _parts(container: types.Type) -> list[types.Type]:
    if isinstance(container, types.Buffer | types.Record | types.Number):
        return []
    if isinstance(container, types.List | types.ListType | types.Set):
        return [container.dtype]
    if isinstance(container, types.DictType):
        return [container.value_type]
    if isinstance(container, types.ClassInstanceType):
        return list(container.struct.values())
    if isinstance(container, types.StructRef):
        return list(container.field_dict.values())
    if isinstance(container, types.DeferredType):
        return [container.get()]
    if isinstance(container, types.Generator):
        return [*container.arg_types, *container.state_types]
    if isinstance(container, types.BaseTuple):
        return list(container)
    model = default_manager[container]
    return list(model._members) if isinstance(model, models.StructModel) else []
