"""Products of a derivative and a direction: `jvp` and `hvp`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from inspect import Parameter, Signature
from typing import Any, NamedTuple

from numba.core import types

from ad_ir._calculus.flat import Flat
from ad_ir._calculus.leafwise import assign, matching_paths
from ad_ir._calculus.outputs import with_rows, with_vector
from ad_ir._calculus.source import Source, as_tuple, is_array, leaves, number_in, with_leaves
from ad_ir._composition import Composition, Written
from ad_ir._specialisation import Specialisation
from ad_ir.frontends.numba.containers import holds_floats
from ad_ir.frontends.numba.dup import Dup
from ad_ir.frontends.numba.operators import IntoShadows
from ad_ir.frontends.numba.primal import Primal
from ad_ir.frontends.numba.strided import dense_type


def tangent_type(kind: types.Type) -> types.Type:
    return with_leaves(
        kind, lambda leaf: types.none if not number_in(leaf) else dense_type(leaf) if is_array(leaf) else leaf
    )


def _is_plain(kind: types.Type) -> bool:
    return all(number_in(leaf) or not holds_floats(leaf) for leaf, _ in leaves(kind))


def pushforward(
    function: Callable[..., Any], args: Sequence[types.Type], shadows: dict[int, types.Type], width: int | None
) -> Specialisation:
    """It returns the result, and its tangent as one vector; with a width, as a row for each tangent."""
    wide = {i: types.UniTuple(kind, width) if width else kind for i, kind in shadows.items()}
    kinds = [types.BaseTuple.from_types([kind, wide[i]], Dup) if i in wide else kind for i, kind in enumerate(args)]
    primal = Primal(function, finish=with_rows(width) if width else with_vector)
    return Specialisation(primal, IntoShadows(forward=True, width=width), kinds)


def with_tangents(values: Sequence[str], tangents: dict[int, str]) -> str:
    return ", ".join(f"Dup({value}, {tangents[i]})" if i in tangents else value for i, value in enumerate(values))


@dataclass(frozen=True)
class TangentProduct(Composition):
    """Takes a tuple of arguments and a tuple of tangents."""

    width: int | None = None
    name = "jvp"

    def parameters(self, signature: Signature) -> Signature:
        return Signature([Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in ("primals", "tangents")])

    def write(self, function: Callable[..., Any], args: Sequence[types.Type]) -> Written:
        *bound, primals, tangents = args
        if not (isinstance(primals, types.BaseTuple) and isinstance(tangents, types.BaseTuple)):
            raise TypeError(f"jvp takes its primals and its tangents as tuples, not as {primals} and {tangents}")
        if len(primals) != len(tangents):
            raise ValueError(f"jvp got {len(primals)} primals and {len(tangents)} tangents: pass None for a constant")
        names = [f"bound{index}" for index in range(len(bound))]
        given = (_Argument(f"primals[{i}]", kind, f"tangents[{i}]", tangents[i]) for i, kind in enumerate(primals))
        source, lines, spec = _push(function, [*map(_Argument, names, bound), *given], self.width)
        return Written(source.jitted("jvp", [*names, "primals", "tangents"], *lines, "return y, dy"), spec)


@dataclass(frozen=True)
class HessianProduct(Composition):
    """Applied to a gradient. Its second parameter is the direction."""

    name = "hvp"

    def parameters(self, signature: Signature) -> Signature:
        first, *rest = signature.parameters.values()
        direction = "v" + "_" * max((len(name) for name in signature.parameters if name.startswith("v")), default=0)
        if first.kind is Parameter.VAR_POSITIONAL:
            first, rest = Parameter(direction + "x", Parameter.POSITIONAL_OR_KEYWORD), [first]
        return Signature([first.replace(default=Parameter.empty), Parameter(direction, first.kind), *rest])

    def write(self, function: Callable[..., Any], args: Sequence[types.Type]) -> Written:
        rest = [_Argument(f"a{position}", kind) for position, kind in enumerate(args[2:])]
        source, lines, spec = _push(function, [_Argument("x", args[0], "v", args[1]), *rest], None)
        return Written(source.jitted("hvp", ["x", "v", *(item.value for item in rest)], *lines, "return dy"), spec)


class _Argument(NamedTuple):
    """Expressions, with their types."""

    value: str
    kind: types.Type
    tangent: str = "None"
    tangent_kind: types.Type = types.none


def _push(
    function: Callable[..., Any], arguments: Sequence[_Argument], width: int | None
) -> tuple[Source, list[str], Specialisation]:
    """Statements that set `y` and `dy`."""
    source, lines = Source(Dup=Dup), list[str]()
    shadows: dict[int, types.Type] = {}
    tangents: dict[int, str] = {}
    for position, (value, kind, tangent, given) in enumerate(arguments):
        if given == types.none or not (holds_floats(kind) or holds_floats(given)):
            continue
        if width and not (isinstance(given, types.BaseTuple) and len(given) == width):
            raise TypeError(f"{tangent} is {given}, but with a width it must be a tuple of {width} tangents")
        if not (holds_floats(kind) and _is_plain(kind)):
            shadows[position], tangents[position] = given[0] if width else given, tangent
            continue
        lanes = [(f"{tangent}[{k}]", item) for k, item in enumerate(given)] if width else [(tangent, given)]
        copies = [_copy_of(source, _Argument(value, kind, *lane), lines) for lane in lanes]
        shadows[position], tangents[position] = tangent_type(kind), as_tuple(copies) if width else copies[0]
    spec = pushforward(function, [argument.kind for argument in arguments], shadows, width)
    result = Flat(source, spec.signature.return_type[0], "y_shapes")
    lines += [
        f"y, vector = {source.name(spec.jitted)}({with_tangents([item.value for item in arguments], tangents)})",
        f"y_shapes = {result.shapes_of('y')}",
        f"dy = {as_tuple(result.unpack(f'vector[{k}]') for k in range(width)) if width else result.unpack('vector')}",
    ]
    return source, lines, spec


def _copy_of(source: Source, argument: _Argument, lines: list[str]) -> str:
    """The derivative writes a tangent wherever the function writes its argument. Adds its checks to `lines`."""
    value, kind, tangent, given = argument
    paths = matching_paths(given, kind, tangent)

    def leaf(item: types.Type, path: str) -> str:
        if not is_array(item) or not number_in(item):
            return f"np.{item}({tangent + path if path in paths else 0})" if number_in(item) else "None"
        if path not in paths:
            return f"np.zeros_like({value}{path})"
        message = f"{tangent}{path} must have the shape of {value}{path}"
        lines.append(f"if {tangent}{path}.shape != {value}{path}.shape: raise ValueError({message!r})")
        return f"{source.name(assign)}(np.empty_like({value}{path}), {tangent}{path})"

    return source.rebuilt(kind, leaf)
