"""Reduces whatever a function gives to one float, in jitted code, so that one gradient tests all of its derivative."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numba.core import imputils, types
from numba.extending import intrinsic, overload, register_jitable

from ad_ir.frontends.numba.containers import holds_floats

_GOLDEN_RATIO = (1 + math.sqrt(5)) / 2


def weighed(value: Any, count: int) -> tuple[float, int]:
    """The sum of the floats in `value`, each with a weight of its own, and `count` plus their number."""
    raise TypeError("only jitted code can call weighed")


def _weight(count: int) -> float:
    """No two are equal, and none is small."""
    return (0.5 + count * _GOLDEN_RATIO % 1) * (-1 if count % 3 == 1 else 1)


def _weighed_items(items: Any, count: int) -> tuple[float, int]:
    total = 0.0
    for item in items:
        term, count = weighed(item, count)
        total += term
    return total, count


def _weighed_pair(first: Any, second: Any, count: int) -> tuple[float, int]:
    one, count = weighed(first, count)
    other, count = weighed(second, count)
    return one + other, count


def _implement(value, count):  # type: ignore[no-untyped-def]  # numba wants the lambdas' signatures to equal this
    if isinstance(value, types.Optional):
        return lambda value, count: (0.0, count) if value is None else weighed(_present(value), count)
    if not holds_floats(value):
        return lambda value, count: (0.0, count)
    if isinstance(value, types.Float):
        return lambda value, count: (_weight(count) * np.float64(value), count + 1)
    if isinstance(value, types.Complex):
        return lambda value, count: _weighed_pair(value.real, value.imag, count)
    if isinstance(value, types.Array):
        return lambda value, count: _weighed_items(value.flat, count)
    if isinstance(value, types.List | types.ListType):
        return lambda value, count: _weighed_items(value, count)
    if isinstance(value, types.DictType):
        return lambda value, count: _weighed_items(value.values(), count)
    if isinstance(value, types.BaseTuple):
        return _by_parts([f"value[{index}]" for index in range(len(value))])
    if isinstance(value, types.Record):
        return _by_parts([f"value[{name!r}]" for name in value.fields])
    if isinstance(value, types.ClassInstanceType):
        return _by_parts([f"value.{name}" for name in value.struct])
    raise TypeError(f"cannot find the floats in {value}: return them as scalars, arrays or tuples")


def _by_parts(parts: list[str]) -> Callable[..., Any]:
    lines = ["def by_parts(value, count):", "total = 0.0"]
    lines += [f"term, count = weighed({part}, count); total += term" for part in parts]
    scope: dict[str, Any] = {"weighed": weighed, "__name__": __name__}
    exec("\n    ".join([*lines, "return total, count"]), scope)
    function: Callable[..., Any] = scope["by_parts"]
    return function


def _type_present(typing_context: Any, value: types.Optional) -> Any:
    return value.type(value.type), lambda context, builder, signature, args: imputils.impl_ret_borrowed(
        context, builder, value.type, args[0]
    )


_present = intrinsic(_type_present)
for _helper in (_weight, _weighed_items, _weighed_pair):
    register_jitable(_helper)
overload(weighed)(_implement)
