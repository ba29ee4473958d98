"""Jacobians, by sweeps of a derivative in either mode."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from numba import njit
from numba.core import types

from ad_ir._calculus.flat import Flat
from ad_ir._calculus.outputs import with_vector
from ad_ir._calculus.products import pushforward, tangent_type, with_tangents
from ad_ir._calculus.source import OPTIONS, Source, as_tuple, check_plain, indented, is_array, leaves, number_in
from ad_ir._composition import Composition, Written
from ad_ir._specialisation import Specialisation
from ad_ir.frontends.numba.dup import Dup
from ad_ir.frontends.numba.operators import Sweeps, positions_of
from ad_ir.frontends.numba.primal import Primal

WIDTH = 4
"""The columns that one forward sweep gives."""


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

        is_wide = any(map(is_array, inputs.leaves.values()))
        width, forward = WIDTH if is_wide else min(WIDTH, len(inputs.leaves)) or 1, None
        if self.mode != "reverse":
            forward = pushforward(function, args, {i: tangent_type(args[i]) for i in positions}, width)
            forward = forward if forward.effects.is_repeatable else None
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
            source.jitted(
                "direction",
                ["x_shapes", "n", "k"],
                "basis = np.zeros(n)",
                "if k < n: basis[k] = 1.0",
                f"return {inputs.unpack('basis')}",
            )
            tangents = {position: as_tuple(f"d{k}[{i}]" for k in range(width)) for i, position in enumerate(positions)}
            sweep = [f"d{lane} = direction(x_shapes, n, k + {lane})" for lane in range(width)]
            sweep.append(f"y, rows = {source.name(forward.jitted)}({with_tangents(names, tangents)})")
            by_columns = [
                "matrix = np.empty((rows.shape[1], n))",
                "for k in range(n):",
                f"    if k and k % {width} == 0:",
                *indented(*indented(*sweep)),
                f"    for j in range(len(matrix)): matrix[j, k] = rows[k % {width}, j]",
            ]
            # The first forward sweep tells the size of the result. A reverse one costs about as much, for one row.
            choice = [
                f"if rows.shape[1] + 1 < (n - 1) // {width}:",
                *indented(*by_rows),
                "else:",
                *indented(*by_columns),
            ]
            lines += ["k = 0", *sweep, *(choice if reverse else by_columns)]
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
