"""Searches an array for an entry whose derivative disagrees with finite differences."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_Floats = NDArray[np.float64]
_Indices = NDArray[np.intp]

_MOST_ENTRIES_ONE_BY_ONE = 64
_RANDOM_DIRECTIONS = 4
_ROUNDINGS = 16  # of the function's value, in units of its last place


@dataclass(frozen=True)
class Tolerance:
    epsilon: float
    rtol: float | None
    atol: float

    @property
    def is_single(self) -> bool:
        return self.epsilon > 1e-10

    @property
    def steps(self) -> tuple[float, float]:
        """The longest and the shortest, as fractions of what is moved."""
        return (2.0**-5, 2.0**-11) if self.is_single else (2.0**-10, 2.0**-22)

    def of(self, size: float) -> float:
        default = 1e-2 if self.is_single else 1e-6
        return (default if self.rtol is None else self.rtol) * size + self.atol


class Disagreement(NamedTuple):
    entry: int
    derivative: float
    difference: float
    settled: bool
    """Whether two steps gave that same difference."""

    def __str__(self) -> str:
        doubt = "" if self.settled else ", and change with the step as they do near a kink or a jump"
        return f"is {self.derivative:.9g}, but finite differences give {self.difference:.9g}{doubt}"


class _Estimate(NamedTuple):
    slope: float
    noise: float


@dataclass(frozen=True)
class Comparison:
    function: Callable[[_Floats], float]
    point: _Floats
    gradient: _Floats
    tolerance: Tolerance

    def first_disagreement(self) -> Disagreement | None:
        """An entry that is not finite cannot be moved, and is left out."""
        entries = np.flatnonzero(np.isfinite(self.point))
        few = entries.size <= _MOST_ENTRIES_ONE_BY_ONE
        groups = list(entries[:, np.newaxis]) if few else [entries] * _RANDOM_DIRECTIONS
        rng = np.random.default_rng(0)
        while groups:
            group = groups.pop(0)
            direction = rng.choice([-1.0, 1.0], group.size) if group.size > 1 else np.ones(1)
            if found := self._compare(group, direction):
                if group.size == 1:
                    return found
                groups[:0] = np.array_split(group, 2)
        return None

    def _compare(self, group: _Indices, direction: _Floats) -> Disagreement | None:
        """Shortens the step until the difference agrees with the derivative, or with the difference before it."""
        derivative = float(self.gradient[group] @ direction)
        slope = math.nan
        for estimate in self._estimates(group, direction, derivative):
            allowed = self.tolerance.of(abs(estimate.slope)) + estimate.noise
            if abs(estimate.slope - derivative) <= allowed:
                return None
            if abs(estimate.slope - slope) <= allowed:
                return Disagreement(int(group[0]), derivative, slope, settled=True)
            slope = estimate.slope
        return Disagreement(int(group[0]), derivative, slope, settled=False)

    def _estimates(self, group: _Indices, direction: _Floats, derivative: float) -> Iterator[_Estimate]:
        longest, shortest = self.tolerance.steps
        size = 2.0 ** math.frexp(np.abs(self.point[group]).max() or 1)[1] / 2
        step = size * longest
        estimate = self._estimate(group, direction, step)
        # A small entry may be in small units, or just happen to be near zero: then its own size moves nothing.
        if size < 1 and estimate.noise > self.tolerance.of(abs(derivative)):
            step = longest
            estimate = self._estimate(group, direction, step)
        while True:
            if math.isfinite(estimate.slope):
                yield estimate
            step /= 8
            if step < size * shortest or step == 0:
                return
            estimate = self._estimate(group, direction, step)

    def _estimate(self, group: _Indices, direction: _Floats, step: float) -> _Estimate:
        """A central difference of the fourth order."""
        values = [self._value(group, direction * (step * multiple)) for multiple in (2, 1, -1, -2)]
        slope = (8 * (values[1] - values[2]) - (values[0] - values[3])) / (12 * step)
        rounded = max(map(abs, values)) + abs(slope) * float(np.abs(self.point[group]).max())
        return _Estimate(slope, _ROUNDINGS * self.tolerance.epsilon * rounded / step)

    def _value(self, group: _Indices, offsets: _Floats) -> float:
        moved = self.point.copy()
        moved[group] += offsets
        try:
            return self.function(moved)
        except Exception:  # the step has left the function's domain, and a shorter one may not
            return math.nan
