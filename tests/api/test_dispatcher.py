"""A derivative is a jitted function like any other."""

import os
import pickle
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numba import njit
from numba.extending import is_jitted

import ad_ir as ad


def run_python(source, *, stdin=b"", **environment):
    command = [sys.executable, "-c", textwrap.dedent(source)]
    return subprocess.run(command, input=stdin, env=os.environ | environment, stdout=subprocess.PIPE, check=True).stdout


@njit
def power(x, n):
    return x**n


def test_it_compiles_on_first_call_and_once_for_all_shapes():
    @ad.grad
    def gradient(x):
        return x[0] * x[-1]

    assert is_jitted(gradient)
    assert not gradient.signatures
    assert gradient(np.array([2.0, 3.0])).tolist() == [3.0, 2.0]
    assert gradient(np.array([2.0, 0.0, 3.0])).tolist() == [3.0, 0.0, 2.0]
    assert len(gradient.signatures) == 1


def test_jitted_code_can_call_it():
    slope = ad.grad(power)

    @njit
    def climb():
        x, total = 1, 0.0  # an integer, until inference widens it
        for _ in range(2):
            total += slope(x, 2) + slope(x, n=1)
            x += 0.5
        return total

    assert climb() == 7.0
    assert len(slope.signatures) == 1


def test_a_caller_shares_numpy_functions_with_the_function():
    gradient = ad.grad(lambda x: np.sum(x) * x.mean())
    assert njit(lambda x: np.sum(x) + x.mean() + gradient(x)[0])(np.ones(2)) == 5.0


def test_it_can_be_differentiated_again():
    assert ad.grad(ad.grad(power))(2.0, 4) == 48.0
    gradient = ad.grad(lambda x: x[0] ** 2 * x[1])
    assert ad.grad(lambda x: gradient(x)[0])(np.array([3.0, 5.0])).tolist() == [10.0, 6.0]


def test_threads_can_share_it():
    slope = ad.grad(power)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(slope, np.arange(50.0), [2] * 50)) == list(range(0, 100, 2))


def test_it_can_be_pickled_to_another_process():
    gradient = ad.grad(lambda x: 3 * x * x)
    assert pickle.loads(pickle.dumps(gradient)) is gradient
    source = "import pickle, sys; print(pickle.load(sys.stdin.buffer)(2.0))"
    assert float(run_python(source, stdin=pickle.dumps(gradient))) == 12.0


def test_inspection_does_not_run_it():
    def function(x):
        x[0] = 7.0
        return x[1] * x[1]

    gradient, x = ad.grad(function), np.zeros(2)
    assert "@grad_function" in gradient.inspect_llvm(x)
    assert "grad_function" in gradient.inspect_asm(x)
    assert not x.any()


def test_nothing_leaks_even_when_the_call_fails():
    source = """
        import contextlib
        import numpy as np
        from numba.core.runtime import rtsys
        import ad_ir as ad

        def function(x, y, n):
            x[0] *= y[0]
            return x[0] / n

        gradient, adjoint, a = ad.grad(function, (0, 1)), ad.adjoint(function), np.ones((3, 3))
        for y, n in (a[:, 1], 1), (a[:, 1], 0), (a[:, 0], 1):
            with contextlib.suppress(ZeroDivisionError, ad.DifferentiationError):
                gradient(a[:, 0], y, n)
            with contextlib.suppress(ZeroDivisionError, ad.DifferentiationError):
                adjoint(ad.Dup(a[:, 0], np.ones(3)), y, n)
        counts = rtsys.get_allocation_stats()
        print(counts.mi_alloc, counts.mi_free)
    """
    allocated, freed = map(int, run_python(source, NUMBA_NRT_STATS="1").split())
    assert allocated == freed > 0


def test_numba_is_imported_only_when_needed():
    source = "import sys, ad_ir as ad; ad.DifferentiationError, ad.Dup, ad.differentiate; print('numba' in sys.modules)"
    assert run_python(source).split() == [b"False"]
