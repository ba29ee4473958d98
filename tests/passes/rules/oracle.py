"""Derivatives by central differences in mpmath, which owe nothing to the rules' formulas."""

import random
from functools import cache
from itertools import product

import mpmath as mp

_STEP_BITS = 110  # the truncation error is the square of the step


def points(case, regions, width, count):
    """So many operands from each region, the same on every run."""
    rng = random.Random(case.name)
    return [
        tuple(float(width.sampled_as(sampler(rng, width))) for sampler in region)
        for region in regions
        for _ in range(count)
    ]


@cache
def derivative(case, point, *positions):
    """The partial derivative in each of those operands in turn."""
    if set(positions) & set(case.integers):
        return mp.mpf(0)
    with mp.workprec(case.bits):
        steps = [mp.ldexp(abs(point[position]), -_STEP_BITS) for position in positions]
        terms = []
        for signs in product((1, -1), repeat=len(positions)):
            moved = [mp.mpf(operand) for operand in point]
            for position, step, sign in zip(positions, steps, signs, strict=True):
                moved[position] += sign * step
            terms.append(mp.fprod(signs) * case.oracle(*moved))
        difference = mp.fsum(terms)
        # What is left of a derivative that is exactly zero is the oracle's own rounding.
        if abs(difference) <= mp.ldexp(abs(terms[0]), 16 - case.bits):
            return mp.mpf(0)
        return difference / mp.fprod(2 * step for step in steps)
