"""Derivatives that are jitted code around other derivatives: `jvp`, `hvp` and Jacobians."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from inspect import Parameter, Signature
from typing import Any

from numba import njit
from numba.core import types

from ad_ir._calculus.flat import Flat
from ad_ir._calculus.leafwise import matching_paths
from ad_ir._calculus.outputs import with_vector
from ad_ir._calculus.source import OPTIONS, Source, as_tuple, check_plain, indented, is_array, leaves, number_in
from ad_ir._composition import Composition, Written
from ad_ir._specialisation import Specialisation
from ad_ir.frontends.numba.containers import holds_floats
from ad_ir.frontends.numba.dup import Dup
from ad_ir.frontends.numba.operators import IntoShadows, Sweeps, positions_of
from ad_ir.frontends.numba.primal import Primal
from ad_ir.frontends.numba.strided import dense_type


def _tangent_type(kind: types.Type) -> types.Type:
    if isinstance(kind, types.BaseTuple):
        return types.BaseTuple.from_types([_tangent_type(item) for item in kind], getattr(kind, "instance_class", None))
    return types.none if not number_in(kind) else dense_type(kind) if is_array(kind) else kind


def _is_plain(kind: types.Type) -> bool:
    return all(number_in(leaf) or not holds_floats(leaf) for leaf, _ in leaves(kind))


def _pushforward(primal: Primal, args: Sequence[types.Type], shadows: dict[int, types.Type]) -> Specialisation:
    """It returns the result, and its tangent as one vector."""
    kinds = [
        types.BaseTuple.from_types([kind, shadows[i]], Dup) if i in shadows else kind for i, kind in enumerate(args)
    ]
    return Specialisation(primal, IntoShadows(forward=True), kinds)


def _with_tangents(values: Sequence[str], tangents: dict[int, str]) -> str:
    return ", ".join(f"Dup({value}, {tangents[i]})" if i in tangents else value for i, value in enumerate(values))


@dataclass(frozen=True)
class TangentProduct(Composition):
    """Takes a tuple of arguments and a tuple of tangents."""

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
        pairs = [(kind, f"primals[{i}]", tangents[i], f"tangents[{i}]") for i, kind in enumerate(primals)]
        source, lines, spec = _push(function, list(zip(names, bound, strict=True)), pairs)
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
        pairs = [(args[0], "x", args[1], "v"), *((kind, f"a{i}", types.none, "") for i, kind in enumerate(args[2:]))]
        source, lines, spec = _push(function, [], pairs)
        return Written(source.jitted("hvp", ["x", "v", *(pair[1] for pair in pairs[1:])], *lines, "return dy"), spec)


def _push(
    function: Callable[..., Any], bound: list[tuple[str, types.Type]], pairs: list[tuple[Any, str, Any, str]]
) -> tuple[Source, list[str], Specialisation]:
    """Statements that set `y` and `dy`. A pair has the type and expression of an argument, then of its tangent."""
    source, lines = Source(Dup=Dup), []
    shadows: dict[int, types.Type] = {}
    tangents: dict[int, str] = {}
    for position, (kind, value, given, tangent) in enumerate(pairs, len(bound)):
        if given == types.none or not (holds_floats(kind) or holds_floats(given)):
            continue
        if not (holds_floats(kind) and _is_plain(kind)):
            shadows[position], tangents[position] = given, tangent
            continue
        # A copy, since the derivative writes a tangent wherever the function writes its argument.
        flat, vector = Flat(source, kind, f"shapes{position}"), f"vector{position}"
        lines += [f"shapes{position} = {flat.shapes_of(value)}", f"{vector} = np.zeros({flat.size})"]
        for path in matching_paths(given, kind, tangent):
            if is_array(flat.leaves[path]):
                message = f"{tangent}{path} must have the shape of {value}{path}"
                lines.append(f"if {tangent}{path}.shape != {flat.shape(path)}: raise ValueError({message!r})")
            lines += flat.add(vector, path, tangent + path)
        shadows[position], tangents[position] = _tangent_type(kind), flat.unpack(vector)
    names, kinds = (
        [*(name for name, _ in bound), *(pair[1] for pair in pairs)],
        [*(kind for _, kind in bound), *(pair[0] for pair in pairs)],
    )
    spec = _pushforward(Primal(function, finish=with_vector), kinds, shadows)
    result = Flat(source, spec.signature.return_type[0], "y_shapes")
    lines += [
        f"y, vector = {source.name(spec.jitted)}({_with_tangents(names, tangents)})",
        f"y_shapes = {result.shapes_of('y')}",
        f"dy = {result.unpack('vector')}",
    ]
    return source, lines, spec


@njit(**OPTIONS)
def _block(matrix: Any, row: Any, rows: Any, column: Any, columns: Any, target: Any) -> Any:
    for i in range(rows):
        for j in range(columns):
            target.flat[i * columns + j] = matrix[row + i, column + j]
    return target


@dataclass(frozen=True)
class Jacobian(Composition):
    """Reverse mode runs the function once. Forward mode runs it for each input, so only if nobody can tell."""

    argnums: int | tuple[int, ...]
    mode: str
    with_value: bool = False

    @property
    def name(self) -> str:  # type: ignore[override]
        return "value_and_jacobian" if self.with_value else "jacobian"

    def check_count(self, count: int) -> None:
        positions_of(self.argnums, count)

    def write(self, function: Callable[..., Any], args: Sequence[types.Type]) -> Written:
        primal, source = Primal(function, finish=with_vector), Source(Dup=Dup, block=_block)
        names, bound = [f"a{position}" for position in range(len(args))], len(primal.pinned)
        positions = [bound + position for position in positions_of(self.argnums, len(args) - bound)]
        for position in positions:
            _check_real(args[position], primal.argument_names(len(args))[position])
        inputs_type = types.BaseTuple.from_types([args[position] for position in positions])
        inputs = Flat(source, inputs_type, "x_shapes")

        forward = None
        if self.mode != "reverse":
            forward = _pushforward(primal, args, {position: _tangent_type(args[position]) for position in positions})
            forward = forward if forward.effects.is_repeatable else None
        is_wide = any(map(is_array, inputs.leaves.values()))
        reverse = None
        if forward is None or (self.mode == "auto" and is_wide):
            reverse = Specialisation(primal, Sweeps(tuple(position - bound for position in positions)), args)
        main = reverse or forward
        assert main
        result = main.signature.return_type[0][0] if reverse else main.signature.return_type[0]
        _check_real(result, "the result")
        outputs = Flat(source, result, "y_shapes")

        lines = [
            f"x_shapes = {inputs.shapes_of(as_tuple(names[position] for position in positions))}",
            f"n = {inputs.size}",
        ]
        by_rows = self._by_rows(source, reverse, names, inputs) if reverse else []
        if forward:
            tangents = {position: f"direction[{index}]" for index, position in enumerate(positions)}
            call = f"{source.name(forward.jitted)}({_with_tangents(names, tangents)})"
            column = [
                "basis = np.zeros(n)",
                "basis[k : k + 1] = 1.0",
                f"direction = {inputs.unpack('basis')}",
                f"y, vector = {call}",
            ]
            by_columns = [
                "matrix = np.empty((len(vector), n))",
                "for k in range(n):",
                "    if k:",
                *indented(*indented(*column)),
            ]
            by_columns += ["    for j in range(len(vector)):", "        matrix[j, k] = vector[j]"]
            # A reverse sweep costs about as much as two forward ones.
            choice = ["if 2 * len(vector) < n:", *indented(*by_rows), "else:", *indented(*by_columns)]
            lines += ["k = 0", *column, *(choice if reverse else by_columns)]
        else:
            lines += by_rows
        blocks = source.rebuilt(result, lambda _, path: self._row_of_blocks(source, outputs, path, inputs, inputs_type))
        lines += [
            f"y_shapes = {outputs.shapes_of('y')}",
            f"return y, {blocks}" if self.with_value else f"return {blocks}",
        ]
        return Written(source.jitted("jacobian", names, *lines), main)

    def _by_rows(self, source: Source, reverse: Specialisation, names: list[str], inputs: Flat) -> list[str]:
        return [
            f"(y, seeds), state = {source.name(reverse.jitted)}({', '.join(names)})",
            "matrix = np.zeros((len(seeds), n))",
            "for j in range(len(seeds)):",
            "    seeds[j] = 1.0",
            f"    gradient = {source.name(reverse.pullback)}(state)",
            "    seeds[j] = 0.0",
            *indented(*inputs.add_all("matrix[j]", "gradient")),
        ]

    def _row_of_blocks(
        self, source: Source, outputs: Flat, row: str, inputs: Flat, inputs_type: types.BaseTuple
    ) -> str:
        def block(kind: types.Type, column: str) -> str:
            if column not in inputs.leaves:
                return "None"
            is_single = number_in(kind) == number_in(outputs.leaves[row]) == types.float32
            number = "np.float32" if is_single else "np.float64"
            if not (is_array(kind) or is_array(outputs.leaves[row])):
                return f"{number}(matrix[{outputs.offset(row)}, {inputs.offset(column)}])"
            place = f"{outputs.offset(row)}, {outputs.length(row)}, {inputs.offset(column)}, {inputs.length(column)}"
            return f"block(matrix, {place}, np.empty({outputs.shape(row)} + {inputs.shape(column)}, {number}))"

        if row not in outputs.leaves:
            return "None"
        return (
            source.rebuilt(inputs_type, block)
            if isinstance(self.argnums, tuple)
            else source.rebuilt(inputs_type[0], block, "[0]")
        )


def _check_real(kind: types.Type, what: str) -> None:
    check_plain(kind, what)
    if any(isinstance(number_in(leaf), types.Complex) for leaf, _ in leaves(kind)):
        raise TypeError(
            f"{what} is complex, but a Jacobian is real: pass or return the two parts, or use ad.jvp or ad.vjp"
        )
