"""What the values of a numba type may hold, however deep inside."""

from collections.abc import Iterator

from numba.core import types
from numba.core.datamodel import default_manager, models

from ad_ir.frontends.numba.strided import float_runs

_COLLECTIONS = types.List | types.ListType | types.Set
_OBJECTS = types.ClassInstanceType | types.StructRef


def holds_floats(container: types.Type) -> bool:
    """The keys of a dictionary do not count: they are not variables."""
    parts = _reachable(container, keys=False)
    return any(float_runs(part.dtype if isinstance(part, types.Buffer) else part) for part in parts)


def holds_arrays(container: types.Type) -> bool:
    """A record counts, being a view of an array."""
    return any(isinstance(part, types.Buffer | types.Record) for part in _reachable(container, keys=True))


def is_container(kind: types.Type) -> bool:
    """Whether it leads to memory that a function could write."""
    mutable = types.Buffer | types.Record | types.DictType | types.SetType | _COLLECTIONS | _OBJECTS
    return any(isinstance(part, mutable) for part in _reachable(kind, keys=True))


def _reachable(root: types.Type, *, keys: bool) -> Iterator[types.Type]:
    reached, pending = {root}, [root]
    while pending:
        yield (container := pending.pop())
        for part in _parts(container, keys):
            if part not in reached:
                reached.add(part)
                pending.append(part)


def _parts(container: types.Type, keys: bool) -> list[types.Type]:
    if isinstance(container, types.Buffer | types.Record | types.Number):
        return []
    if isinstance(container, types.SetType):
        return [container.key_type]
    if isinstance(container, _COLLECTIONS):
        return [container.dtype]
    if isinstance(container, types.DictType):
        return [container.value_type, container.key_type] if keys else [container.value_type]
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
