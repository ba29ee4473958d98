"""Griewank's binomial schedule, which reverses a loop with few snapshots and the fewest repeated steps."""

from numba import njit

from ad_ir._calculus.source import OPTIONS


@njit(**OPTIONS)
def steps_to_next_snapshot(steps: int, snapshots: int) -> int:
    """With `steps` left to reverse from one of `snapshots` snapshots. With no other, all but the last step."""
    if snapshots == 1:
        return steps - 1
    # With s snapshots, and no step repeated more than r times, (s + r choose r) steps can be reversed.
    repeats, reach, reach_with_fewer = 0, 1, 1
    while reach * (snapshots + repeats + 1) // (repeats + 1) < steps:
        repeats += 1
        reach = reach * (snapshots + repeats) // repeats
        reach_with_fewer = reach_with_fewer * (snapshots - 1 + repeats) // repeats
    return min(reach, steps - reach_with_fewer)
