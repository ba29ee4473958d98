"""Containers that a differentiated function makes, changes and returns."""

import numpy as np
import pytest
from numba import float64, from_dtype, njit, typed, types
from numba.experimental import jitclass

import ad_ir as ad
from support.containers import check_gradient, nothing_leaks

pytestmark = pytest.mark.slow

PAIR, VECTOR = types.UniTuple(types.intp, 2), float64[::1]
BODY = np.dtype([("tag", "i4"), ("mass", "f8")], align=True)
RECORD = from_dtype(BODY)


def check(function, size=6):
    check_gradient(function, lambda point: (point,), size)


@njit
def weigh(items):
    total = 0.0
    for index, item in enumerate(items):
        total += np.sin(item + index)
    return total


def test_a_typed_list_grows_shrinks_and_is_rearranged():
    def function(x):
        items = typed.List.empty_list(float64)
        for step in range(30):
            items.append(x[step % 6] * np.cos(items[-1]) if step else x[0])
        items.insert(2, items.pop(7) * items.pop())
        items[3] *= items[4]
        del items[5:9]
        del items[1::3]
        del items[-2:3:-4]
        del items[4:4]
        items.reverse()
        return weigh(items)

    check(function)


def test_arrays_in_a_typed_list_are_written_replaced_and_dropped():
    def function(x):
        arrays = typed.List([x[:2] * 2.0])
        for step in range(7):
            arrays.append(np.sin(arrays[-1] * x[step % 5 :][:2]))
        arrays[2][0] *= arrays[0][1]
        arrays[1] = x[4:]
        total = arrays.pop()[0] * arrays.pop(0)[1]
        del arrays[2::2]
        for array in arrays:
            total += array[0] * array[1]
        arrays.clear()
        return total

    check(function)


def test_items_mix_floats_integers_and_pointers():
    def function(x):
        items = typed.List([(x[0], 1, x[1:3], "first")])
        for index in range(5):
            scale, count, array, _ = items[-1]
            items.append((scale * array[0], count + index, array * x[index], "next"))
        del items[1]
        return sum([scale * count * array[1] * len(label) for scale, count, array, label in items])

    check(function)


def test_the_length_of_a_reflected_list_is_not_mistaken_for_one_of_its_items():
    def function(x):
        arrays = [x[index:] * x[index] for index in range(4)]
        sums = [0.0] * len(arrays)
        for index, array in enumerate(arrays):
            sums[index] = array[0] * array[-1]
        grid = [[a * b for a in sums] for b in x[:2]]
        return weigh(grid[0]) * grid[1].pop(1) / len(sums)

    check(function)


def test_a_dictionary_closes_its_gaps_as_it_grows():
    def function(x):
        table = {0: x[0]}
        for step in range(1, 60):
            table[step * 7 % 31] = np.cos(table.get(step * 7 % 31, 0.3) + x[step % 6] * table.get(step - 1, 1.0))
            if step % 4 == 0:
                table.pop(step * 3 % 31, 0.0)
            if step % 11 == 0:
                key, value = table.popitem()
                table[100 + key] = value * value
        return weigh(table.values()) * table[7]

    check(function)


def test_a_dictionary_of_arrays():
    def function(x):
        table = typed.Dict.empty(PAIR, VECTOR)
        for step in range(9):
            table[step % 7, 0] = x[step % 4 :][:2] * x[5]
        table[0, 0][1] *= table[1, 0][0]
        del table[2, 0]
        total = table.popitem()[1][0] ** 2
        for array in table.values():
            total += array[0] * array[1]
        return total

    check(function)


def test_floats_keep_their_derivatives_as_keys_and_as_members():
    def function(x):
        keyed, members, reflected = {x[0]: 1}, typed.Set.empty(float64), {x[0] * x[0]}
        for step in range(12):
            keyed[x[step % 6] * (1 + step)] = step
            members.add(x[step % 6] * x[step // 6])
            reflected.add(x[step % 6] ** 2)
            if step == 3:
                members.discard(x[1] * x[0])
                reflected.discard(x[1] ** 2)
        total = weigh(members)
        for key, count in keyed.items():
            total += key * count
        for member in reflected:
            total += member
        return total

    check(function)


def test_records_in_typed_containers():
    def function(x):
        bodies = np.zeros(3, BODY)
        items, table = typed.List.empty_list(RECORD), typed.Dict.empty(types.intp, RECORD)
        items.append(bodies[0])
        for index in range(6):
            bodies[1].tag, bodies[1].mass = index, x[index] * items[-1].mass + x[0]
            items.append(bodies[1])
            table[index] = bodies[1]
        total = items[5].mass * items[5].tag
        for body in table.values():
            total += body.mass**2
        return total * len(items)  # a record does not keep its list alive

    check(function)


@jitclass([("history", types.ListType(VECTOR)), ("gain", float64)])
class Recorder:
    def __init__(self, gain):
        self.history = typed.List.empty_list(VECTOR)
        self.gain = gain

    def record(self, state):
        self.history.append(state * self.gain)
        self.gain *= state[0]


def test_containers_nest_and_come_back_as_auxiliary_results():
    def function(x):
        recorder = Recorder(x[0])
        for _ in range(3):
            recorder.record(x)
        return recorder.history[2][1], (recorder, [x[1] * 2.0], {1: x})

    derivative, x = ad.grad(function, has_aux=True), np.array([2.0, 3.0])
    gradient, (recorder, doubled, table) = derivative(x)
    assert gradient.tolist() == [36.0, 8.0]  # of x1 x0^3
    assert (recorder.gain, recorder.history[1].tolist(), doubled, table[1].tolist()) == (16, [8, 12], [6], [2, 3])
    with nothing_leaks():
        derivative(x)


def test_the_errors_of_containers_propagate():
    def function(x, index, frozen):
        items, table = typed.List([x]), {0: x}
        if frozen:
            items._make_immutable()
        items.append(x * x)
        return items[index] * table[index - 1]

    derivative = ad.grad(function)
    assert derivative(2.0, 1, False) == 12.0
    for args, error in [((2, False), IndexError), ((0, False), KeyError), ((1, True), ValueError)]:
        with pytest.raises(error):
            derivative(2.0, *args)
