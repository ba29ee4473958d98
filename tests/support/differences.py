"""Derivatives by finite differences, and a way to reduce any numerical result to one float, jitted or not."""

import math

import numpy as np
from numba import types
from numba.extending import overload, register_jitable


@register_jitable
def _weight(count):
    return 1.5 + math.cos(count)


def score(value, count=0):
    """The sum of the numbers in `value`, each with a positive weight of its own. Only finite ones count."""
    if isinstance(value, tuple | list):
        return sum(score(item, count + 17 * index) for index, item in enumerate(value))
    total = 0.0
    for index, number in enumerate(np.asarray(value).flat):
        if np.isfinite(number):
            total += _weight(count + index) * (float(number.real) + 0.6 * float(number.imag))
    return total


@overload(score)
def _jitted_score(value, count=0):
    def of_number(value, count=0):
        return _weight(count) * (value.real + 0.6 * value.imag) if np.isfinite(value) else 0.0

    def of_array(value, count=0):
        total = 0.0
        for index, number in enumerate(value.flat):
            total += score(number, count + index)
        return total

    def of_sequence(value, count=0):
        total = 0.0
        for index, item in enumerate(value):
            total += score(item, count + 17 * index)
        return total

    def of_mixed_tuple(value, count=0):
        return score(value[0], count) + score(value[1:], count + 17)

    if isinstance(value, types.Boolean):
        return lambda value, count=0: _weight(count) * value
    if isinstance(value, types.Number):
        return of_number
    if isinstance(value, types.Array):
        return of_array
    return of_sequence if isinstance(value, types.List | types.UniTuple) else of_mixed_tuple


def one_sided_slopes(function, args, position, step=2.0**-10):
    """The partial derivatives by one argument from the left and from the right, each of fourth order in the step.

    Those of a complex argument are `d/dre + i d/dim`. The function gets fresh copies of the arguments on every call.
    """
    point = np.asarray(args[position])

    def moved(index, distance):
        values = [np.copy(value) if isinstance(value, np.ndarray) else value for value in args]
        values[position] = point.copy()
        if distance:  # adding 0 could change the sign of a zero
            values[position][index] += distance
        if not isinstance(args[position], np.ndarray):
            values[position] = values[position][()]
        return function(*values)

    def slope(index, direction, h):
        samples = [moved(index, k * h * direction) for k in range(5)]
        return np.dot([-25, 48, -36, 16, -3], np.subtract(samples, samples[0])) / (12 * h)

    directions = (1, 1j) if np.iscomplexobj(point) else (1,)
    sides = np.zeros((2, *point.shape), np.result_type(point, float))
    for index in np.ndindex(point.shape):
        for side, h in enumerate((-step, step)):
            sides[side, *index] = sum(direction * slope(index, direction, h) for direction in directions)
    return sides


def assert_matches_slopes(gradient, function, args, position, *, tolerance=1e-7, step=2.0**-10):
    """The function must be smooth there."""
    slopes = one_sided_slopes(function, args, position, step).mean(axis=0)
    np.testing.assert_allclose(gradient, slopes, rtol=tolerance, atol=tolerance * abs(slopes).max(initial=0) + 1e-10)


def assert_between_slopes(gradient, function, args, position, *, tolerance=1e-7, step=2.0**-10):
    """At a kink the gradient lies between the two slopes. A side with a jump or an infinite slope does not count."""
    coarse, fine = (one_sided_slopes(function, args, position, h) for h in (2 * step, step))
    for part in (np.real, np.imag):
        slopes = np.where(np.isclose(part(coarse), part(fine), rtol=1e-2, atol=1e-4), part(fine), np.nan)
        low, high, found = np.fmin(*slopes), np.fmax(*slopes), part(gradient)
        slack = tolerance * (1 + abs(low) + abs(high))
        valid = np.isnan(low) | ((low - slack <= found) & (found <= high + slack))
        assert np.all(valid), f"argument {position}: {gradient} is not between {fine[0]} and {fine[1]}"
