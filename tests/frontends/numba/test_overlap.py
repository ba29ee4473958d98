"""The emitted overlap tests, against NumPy's exact one."""

import numpy as np
from numba import njit, types
from numba.extending import intrinsic
from numpy.lib.stride_tricks import as_strided

from ad_ir.frontends.numba.overlap import overlap, overlaps_itself
from ad_ir.frontends.numba.strided import View


@intrinsic
def _overlaps(typing_context, first, second):
    def emit(context, builder, signature, args):
        views = [View.of(context, builder, *pair) for pair in zip(signature.args, args, strict=True)]
        return context.make_tuple(builder, signature.return_type, [overlap(*views), overlaps_itself(views[0])])

    return types.UniTuple(types.boolean, 2)(first, second), emit


@njit("UniTuple(b1, 2)(f8[:, :], u1[:, :])")
def overlaps(first, second):
    return _overlaps(first, second)


def random_view(memory, rng):
    """Any shape and strides, zero and negative ones included, well inside `memory`."""
    start = memory.size // 2 + rng.integers(-6, 7)
    strides = rng.integers(-7, 8, 2) * memory.itemsize * (3 if memory.itemsize == 1 else 1)
    return as_strided(memory[start:], rng.integers(0, 5, 2), strides)


def test_overlap_is_exact():
    rng, memory, seen = np.random.default_rng(0), np.zeros(200), set()
    for _ in range(5000):
        first, second = random_view(memory, rng), random_view(memory.view(np.uint8), rng)
        expected = np.shares_memory(first, second)
        assert overlaps(first, second)[0] == expected
        seen.add((expected, np.may_share_memory(first, second)))
    assert len(seen) == 3  # interleaved views were among them


def test_an_array_that_repeats_an_item_overlaps_itself():
    rng, indices = np.random.default_rng(1), np.arange(200.0)
    for _ in range(2000):
        view = random_view(indices, rng)
        assert overlaps(view, np.zeros((1, 1), np.uint8))[1] or np.unique(view).size == view.size


def test_slices_and_transposes_do_not():
    matrix = np.zeros((6, 7))
    for view in (matrix, matrix.T, matrix[::-2, ::3], matrix[:, None, 2], matrix[:0]):
        assert not overlaps(view, np.zeros((1, 1), np.uint8))[1]
