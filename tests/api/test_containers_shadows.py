"""Containers with the caller's own shadows, and containers whose memory is shared."""

import numpy as np
import pytest
from numba import float64, int64, njit
from numba.experimental import jitclass

import ad_ir as ad
from support.containers import as_dict, floats, nothing_leaks

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::numba.NumbaPendingDeprecationWarning")]


@jitclass([("calls", int64), ("gain", float64), ("inputs", float64[:]), ("outputs", float64[:])])
class Amplifier:
    def __init__(self, gain, inputs, outputs):
        self.calls, self.gain, self.inputs, self.outputs = 0, gain, inputs, outputs


def amplifier(gain, inputs, outputs):
    return Amplifier(gain, np.array(inputs, float), np.array(outputs, float))


@njit
def amplify(device):
    device.calls += 1
    for index in range(len(device.inputs)):
        device.outputs[index] = device.gain * device.inputs[index] ** 2
    device.gain *= 3.0
    return device.outputs[0]


@njit
def first_times_last(arrays):
    return arrays[0][0] * arrays[-1][0] ** 2


def test_adjoints_go_from_an_objects_final_fields_to_its_first():
    device, shadow, adjoint = amplifier(2, [3, 5], [0, 0]), amplifier(1, [100, 100], [0, 10]), ad.adjoint(amplify)
    shadow.inputs = shadow.inputs.repeat(2)[::2]
    assert adjoint(ad.Dup(device, shadow)) == 18.0
    assert floats(device).tolist() == [6, 3, 5, 18, 50]
    assert floats(shadow).tolist() == [3 + 9 + 250, 100 + 12, 100 + 200, 0, 0]
    with nothing_leaks():
        adjoint(ad.Dup(device, shadow))
    with pytest.raises(ad.DifferentiationError, match="the shadow of device overlaps the argument device"):
        adjoint(ad.Dup(device, Amplifier(0.0, device.inputs, np.zeros(2))))
    with pytest.raises(ValueError, match=r"the shadow of device\.inputs has the wrong shape"):
        adjoint(ad.Dup(device, amplifier(0, [0], [0, 0])))


def test_tangents_go_from_an_objects_first_fields_to_its_final():
    device, shadow = amplifier(2, [3, 5], [0, 0]), amplifier(1, [0, 1], [7, 7])
    assert ad.tangent(amplify)(ad.Dup(device, shadow)) == (18.0, 9.0)
    assert floats(shadow).tolist() == [3, 0, 1, 9, 25 + 20]


def test_tangents_may_come_in_the_structure_of_a_gradient():
    def function(device, scales):
        return device.gain * device.inputs[0] * scales[1]

    device, direction = amplifier(2, [3], []), (None, 1.0, np.array([10.0]), np.zeros(0))
    assert ad.tangent(function)(ad.Dup(device, direction), ad.Dup([0.0, 5.0], [0.0, 100.0])) == (30.0, 15 + 100 + 600)


def test_the_shadow_of_a_dictionary_is_matched_by_key():
    adjoint, table = ad.adjoint(lambda table: table[1] * table[2] ** 2), as_dict({1: 2.0, 2: 3.0})
    shadow = as_dict({2: 100.0, 1: 0.0})
    assert adjoint(ad.Dup(table, shadow)) == 18.0
    assert dict(shadow) == {1: 9.0, 2: 112.0}
    with pytest.raises(ValueError, match="table and its shadow differ in keys"):
        adjoint(ad.Dup(table, as_dict({1: 0.0, 3: 0.0})))


def test_the_shadows_in_a_list_may_coincide():
    adjoint, arrays, total = ad.adjoint(first_times_last), [np.array([2.0]), np.array([3.0])], np.zeros(1)
    adjoint(ad.Dup(arrays, [total, total]))
    assert total == [9 + 12]
    with pytest.raises(ValueError, match="arrays and its shadow differ in length"):
        adjoint(ad.Dup(arrays, [total]))


@pytest.mark.parametrize(
    ("function", "primal", "shadow", "error", "message"),
    [
        (first_times_last, [np.ones(1)], [1.0], TypeError, r"the shadow of arrays\[i\] is float64"),
        (lambda values: values[0], [1.0], [0.0], TypeError, r"the shadow of values\[i\] cannot be written"),
        (lambda values: values.pop(), [1.0], [0.0], TypeError, "pass a typed List"),
    ],
)
def test_a_shadow_that_cannot_take_the_adjoints(function, primal, shadow, error, message):
    with pytest.raises(error, match=message):
        ad.adjoint(function)(ad.Dup(primal, shadow))


def test_a_shadow_cannot_follow_a_field_that_is_replaced():
    def function(device):
        device.outputs = device.inputs

    with pytest.raises(ad.DifferentiationError, match=r"may replace or rearrange device\.outputs"):
        ad.adjoint(function)(ad.Dup(amplifier(1, [1], [1]), amplifier(0, [0], [0])))


def test_each_occurrence_that_is_only_read_is_a_variable_of_its_own():
    x = np.array([3.0])
    assert floats(ad.grad(first_times_last)([x, x])).tolist() == [9.0, 18.0]


def test_parts_that_share_written_memory_are_refused_before_anything_runs():
    derivative, memory = ad.grad(amplify), np.array([3.0, 5.0, 7.0])
    assert floats(derivative(Amplifier(2.0, memory[:1], memory[1:2]))).tolist() == [9, 12, 0]
    device = Amplifier(2.0, memory[:2], memory[1:])
    message = r"parts of device share memory, and the function writes device\.outputs"
    with nothing_leaks(), pytest.raises(ad.DifferentiationError, match=message):
        derivative(device)
    assert device.calls == 0


def test_interleaved_views_in_a_container_share_nothing():
    derivative, matrix = ad.grad(amplify), np.array([[3.0, 0.0], [5.0, 0.0]])
    assert floats(derivative(Amplifier(2.0, matrix[:, 0], matrix[:, 1]))).tolist() == [9, 12, 0, 0, 0]
    assert matrix.tolist() == [[3, 18], [5, 50]]
    with pytest.raises(ad.DifferentiationError, match="parts of device share memory"):
        derivative(Amplifier(2.0, matrix[:, 0], matrix[1, ::-1]))


def test_writing_one_field_does_not_forbid_sharing_another():
    def function(x, device, other):
        device.gain *= x[0]
        return device.gain * device.inputs[0] * other.gain

    derivative, x = ad.grad(function), np.array([3.0])
    device = Amplifier(2.0, x, x)
    assert derivative(x, device, Amplifier(5.0, x, x)) == [30.0]
    with pytest.raises(ad.DifferentiationError, match="device and other share memory, and the function writes device"):
        derivative(x, device, device)


def test_a_differentiated_array_in_a_container_must_not_overlap_itself():
    repeated = np.lib.stride_tricks.as_strided(np.ones(1), (2,), (0,))
    with pytest.raises(ad.DifferentiationError, match=r"arrays\[i\] overlaps itself"):
        ad.grad(first_times_last)([repeated])
