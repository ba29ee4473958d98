"""Containers as differentiated arguments, and as constant ones that meet differentiated values."""

import pickle
from collections import namedtuple

import numpy as np
import pytest
from numba import boolean, deferred_type, float32, float64, int64, njit, optional, typed, types
from numba.experimental import jitclass, structref

import ad_ir as ad
from support.containers import as_dict, check_gradient, differences, floats, nothing_leaks

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::numba.NumbaPendingDeprecationWarning")]

Layer = namedtuple("Layer", "weights bias repeats")
BODY = np.dtype([("tag", "i4"), ("mass", "f8"), ("speed", "f8", 2)], align=True)


@jitclass([("on", boolean), ("_rate", float64), ("state", float64[:]), ("order", int64[:]), ("label", types.string)])
class Cell:
    def __init__(self, rate, state):
        self.on, self._rate, self.state, self.order, self.label = True, rate, state, np.array([1, 0]), "cell"

    def step(self, drive):
        self.order = self.order[::-1].copy()
        self.state = np.sin(self.state * self._rate + drive * self.state[self.order[0]])
        self._rate *= self.state[0]


CELL = Cell.class_type.instance_type


@jitclass([("cells", types.ListType(CELL)), ("first", CELL), ("extra", optional(float64[::1]))])
class Tissue:
    def __init__(self, first, other, extra):
        self.cells, self.first, self.extra = typed.List([other]), first, extra


@jitclass([("scale", float64), ("items", types.ListType(float64))])
class Lazy:
    def __init__(self):
        self.scale = 2.0


@structref.register
class SpringType(types.StructRef):
    pass


class Spring(structref.StructRefProxy):
    def fields(self):
        return _fields_of_spring(self)


structref.define_proxy(Spring, SpringType, ["count", "stiffness", "ends"])
_fields_of_spring = njit(lambda spring: (spring.count, spring.stiffness, spring.ends))

LINK = deferred_type()


@jitclass([("value", float64), ("next", optional(LINK))])
class Link:
    def __init__(self, following):
        self.value, self.next = 1.0, following


LINK.define(Link.class_type.instance_type)


def test_a_reflected_list_gives_a_list_and_keeps_what_is_written():
    def function(values):
        values[0] *= values[2]
        for _ in range(12):
            values.append(values[-1] * values[1])
        return values.pop(0) * values[-1] / len(values)

    assert type(check_gradient(function, lambda point: (point.tolist(),), 3)) is list


def test_the_gradient_has_the_structure_that_the_list_had_on_entry():
    def function(arrays):
        last = arrays.pop()
        total = last[0] * last[1] * arrays[0][0]
        arrays[0], arrays[1] = arrays[1] * 2.0, arrays[0]
        for _ in range(9):
            arrays.append(np.cos(arrays[-1]))
        return total + arrays[0][1] * arrays[-1][0]

    gradient = check_gradient(function, lambda p: (typed.List([p[:1].copy(), p[1:4].copy(), p[4:].copy()]),), 6)
    assert isinstance(gradient, typed.List) and [len(array) for array in gradient] == [1, 3, 2]


def test_an_array_that_the_function_frees_is_not_read_again():
    def function(x, arrays, kept):
        total = 0.0
        while len(arrays):
            array = arrays.pop()
            for index in range(len(x)):
                total += x[index] * array[index]
            kept.append(np.full(len(x), np.nan))  # most likely in the memory that was just freed
        return total

    arrays = njit(lambda: typed.List([np.arange(50.0), np.ones(50)]))()
    assert ad.grad(function)(np.ones(50), arrays, arrays[:0]).tolist() == list(range(1, 51))


def test_lists_of_namedtuples_with_strided_arrays_inside_a_tuple():
    def function(model):
        layers, x = model
        for layer in layers:
            x = np.tanh(layer.weights[0] * x + layer.weights[1] * layer.bias) * layer.repeats
        return x

    def build(point):
        return (
            ([Layer(point[:2].repeat(2)[::2], point[2], 2), Layer(point[4:2:-1].copy()[::-1], point[5], 3)], point[6]),
        )

    layers, _ = check_gradient(function, build, 7)
    assert type(layers[1]) is Layer and layers[1].repeats is None and layers[1].weights.flags.c_contiguous


def test_narrow_and_complex_items():
    gradient = ad.grad(lambda narrow, waves: narrow[0] * narrow[2] + (waves[0] * waves[1]).real, (0, 1))
    narrow, waves = gradient(typed.List(np.float32([2, 3, 5])), [1 + 2j, 3 - 4j])
    assert (narrow._dtype, list(narrow), waves) == (float32, [5, 0, 2], [3 + 4j, 1 - 2j])


def test_a_dictionary_with_gaps_that_the_function_changes():
    def function(table):
        total = table["rate"] * table.pop("decay")
        for key in ("a", "b", "c", "d", "e", "f", "g", "h", "i", "j"):
            table[key] = total = np.cos(total) * table["rate"]
        table["rate"] = total
        return table["rate"] * table["scale"]

    def build(point):
        table = as_dict({"gone": 9.0, "rate": point[0], "decay": point[1], "unused": point[2], "scale": point[3]})
        del table["gone"]
        return (table,)

    gradient = check_gradient(function, build, 4)
    assert isinstance(gradient, typed.Dict) and list(gradient) == ["rate", "decay", "unused", "scale"]


def test_a_dictionary_of_lists_of_arrays():
    def function(table):
        table[3][0][0] *= table[8][1][0]
        return table[3][0][0] * table[8][0][1]

    def build(p):
        return (as_dict({3: typed.List([p[:1].copy()]), 8: typed.List([p[1:3].copy(), p[3:].copy()])}),)

    check_gradient(function, build, 4)


def test_an_object_gives_a_namedtuple_of_its_fields():
    def function(cell):
        for step in range(3):
            cell.step(0.1 * step)
        return cell.state[1] * cell._rate * len(cell.label)

    gradient = check_gradient(function, lambda point: (Cell(point[0], point[1:]),), 3)
    assert gradient._fields == ("on", "_rate", "state", "order", "label")
    assert (gradient.on, gradient._rate, gradient.order, gradient.label) == (None, gradient[1], None, None)
    assert repr(pickle.loads(pickle.dumps(gradient))) == repr(gradient)


def test_objects_that_hold_objects_lists_and_optional_values():
    def function(tissue):
        tissue.cells[0].step(tissue.first._rate)
        total = tissue.cells[0].state[0] * tissue.first.state[1]
        return total if tissue.extra is None else total * tissue.extra[0]

    def build(p):
        return (Tissue(Cell(p[3], p[4:6].copy()), Cell(p[0], p[1:3].copy()), p[6:].copy() if len(p) > 6 else None),)

    function = njit(function)
    assert check_gradient(function, build, 7).extra.shape == (1,)
    assert check_gradient(function, build, 6).extra is None


def test_a_structref_differentiated_and_as_a_workspace():
    @njit
    def function(spring, x):
        spring.stiffness *= x
        spring.ends[0] *= spring.stiffness
        return spring.count * (spring.ends[1] - spring.ends[0]) ** 2 * spring.stiffness

    gradient, _ = check_gradient(function, lambda p: (Spring(2, p[0], p[1:3].copy()), p[3]), 4, (0, 1))
    assert gradient._fields == ("count", "stiffness", "ends")
    check_gradient(function, lambda p: (Spring(2, 0.5, np.array([1.0, 3.0])), p[0]), 1, 1)


def test_records_alone_and_in_a_list():
    def function(body, others):
        body.mass *= others[1].speed[0]
        return body.tag * body.mass * body.speed[1] * others[0].mass

    def build(point):
        bodies = np.zeros(3, BODY)
        bodies["tag"], bodies["mass"], bodies["speed"] = 2, point[::3], point.reshape(3, 3)[:, 1:]
        return bodies[0], typed.List([bodies[1], bodies[2]])

    body, _ = check_gradient(function, build, 9, (0, 1))
    assert (body.dtype, body.shape) == (BODY, ())


def test_constant_containers_serve_as_workspaces():
    def function(x, cell, log, table, members):
        for value in x:
            cell.step(value)
            log.append(cell.state * 2.0)
            table[len(log) % 3] = cell._rate
            members.add(value * value)
        return log[2][0] * log[0][1] * table[1] + table[7] * max(members)

    def build(point):
        return point, Cell(0.7, np.array([0.2, 0.9])), [np.ones(2)], as_dict({7: 2.0}), {0.1}

    check_gradient(function, build, 4)


def test_a_constant_array_in_a_container_is_mixed_with_a_differentiated_one():
    def function(x, arrays, choice):
        total = 0.0
        for index in range(3):
            chosen = x if index == choice else arrays[index % 2]
            total += chosen[0] * chosen[1] * x[1]
        arrays[0] = x
        return total

    check_gradient(function, lambda point: (point, typed.List([np.ones(2), np.array([2.0, 3.0])]), 1), 2)


def test_a_constant_structure_may_share_objects_and_have_cycles():
    def function(x, link, steps):
        for step in range(steps):
            link.value = np.cos(link.value * x[step % 2] + link.next.value)
            link = link.next
        return link.value

    ring = [Link(None) for _ in range(3)]

    @njit
    def reset(first, second, third):
        first.next, second.next, third.next = second, third, first
        first.value = second.value = third.value = 0.5

    derivative, function, x = ad.grad(function), njit(function), np.array([0.7, 1.2])
    expected = differences(lambda point: reset(*ring) or function(point, ring[0], 8), x)
    reset(*ring)
    np.testing.assert_allclose(derivative(x, ring[0], 8), expected, rtol=1e-9)
    with nothing_leaks():
        derivative(x, ring[0], 8)


def test_a_derivative_of_containers_is_called_from_jitted_code():
    slope = ad.grad(lambda arrays, cell: arrays[0][0] * arrays[1][0] * cell._rate, (0, 1))

    @njit
    def caller(x):
        arrays, cell = slope([x, x * 2.0], Cell(5.0, x))
        return arrays[0][0], arrays[1][0], cell[1]

    x = np.array([3.0])
    assert caller(x) == (30.0, 15.0, 18.0)
    with nothing_leaks():
        caller(x)


def test_a_derivative_of_containers_is_differentiated_again():
    def function(table, workspace):
        workspace["square"] = table[0] ** 2
        workspace["cube"] = table[1] ** 3
        return workspace["square"] * workspace["cube"]

    slope = ad.grad(function)
    curvature = ad.grad(lambda table, workspace: slope(table, workspace)[0])
    assert dict(curvature(as_dict({0: 2.0, 1: 3.0}), as_dict({"cube": 0.0}))) == {0: 54.0, 1: 108.0}


def test_an_exception_frees_the_twin_and_the_gradient():
    def function(arrays, divisor):
        return arrays[0][0] / divisor

    derivative, arrays = ad.grad(function), typed.List([np.ones(4)[::2]])
    assert floats(derivative(arrays, 2.0)).tolist() == [0.5, 0.0]
    with nothing_leaks(), pytest.raises(ZeroDivisionError):
        derivative(arrays, 0.0)


def test_empty_containers():
    derivative = ad.grad(lambda items, table: float(len(items) + len(table)), (0, 1))
    items, table = derivative(typed.List.empty_list(float64), typed.Dict.empty(int64, float64))
    assert len(items) == len(table) == 0


@pytest.mark.parametrize(
    ("make", "problem"),
    [
        (lambda: {1.0}, "held, which is a reflected set"),
        (lambda: Link(None), r"held\.next, which refers to its own class"),
    ],
)
def test_what_has_no_gradient_structure_is_refused_with_the_functions_line(make, problem):
    def function(held):
        return 1.0

    with pytest.raises(ad.DifferentiationError, match=f"py:{function.__code__.co_firstlineno}: .*{problem}"):
        ad.grad(function)(make())


def test_a_field_that_was_never_assigned_is_refused_only_if_it_is_differentiated():
    def function(lazy, x):
        lazy.scale *= x
        return lazy.scale

    assert ad.grad(function, 1)(Lazy(), 3.0) == 2.0
    with pytest.raises(ad.DifferentiationError, match=r"lazy\.items has never been assigned"):
        ad.grad(function)(Lazy(), 3.0)


def test_memory_behind_a_raw_pointer_has_no_shadow():
    def function(x, pointers, index):
        pointers[0][0] = x
        return pointers[0][index]

    derivative = ad.grad(function)
    with pytest.raises(ad.DifferentiationError, match=r"pointers\[i\] may hold differentiated values"):
        derivative.compile((float64, types.ListType(types.CPointer(float64)), int64))


def test_a_container_without_floats_is_the_wrong_type():
    with pytest.raises(TypeError, match="pass floats"):
        ad.grad(lambda items: 1.0 * items[0])([1, 2])
