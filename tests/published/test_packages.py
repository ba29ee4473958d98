"""Functions of published packages, as they stand, against finite differences of a plain call.

By default it runs a few from the packages in the `dev` extra. With `AD_IR_WHOLE_TABLE=1` it runs all, and then also
needs empymod, hapsira, interpolation, miepython and resampy.
"""

import inspect
import os
import pkgutil

import numpy as np
import pytest
from numba import njit

import ad_ir as ad
from support.differences import assert_matches_slopes, score

POINTS = np.array([-2.3, -0.4, 0.35, 1.7])
FRACTIONS = np.array([0.08, 0.45, 0.9])
INCOMES = np.array([3.1, 0.4, 7.7, 1.9, 5.2])
MATRIX = np.array([[0.6, 0.3, 0.1], [0.25, 0.4, 0.35], [0.15, 0.2, 0.65]])
PRISM = (0.3, -0.8, 2.1, -1.0, 1.5, -2.0, 0.7, -3.0, -0.5)
POSITION, VELOCITY = np.array([0.9, 0.4, 0.2]), np.array([-0.35, 0.95, 0.3])
GRID = ((0.0, 1.0, 3), (0.0, 2.0, 3))
WINDOW = np.sinc(np.linspace(0, 2, 17)) * np.linspace(1, 0, 17)


@njit
def excess(x, a):
    return x**3 + a * x - 2


@njit
def excess_slope(x, a):
    return 3 * x**2 + a


def as_it_is(function):
    """numba cannot pass `*args` to a function that it inlines."""
    names = ", ".join(inspect.signature(function).parameters)
    return eval(f"lambda {names}: function({names})", {"function": function})


def tauchen(fill):
    def use(x, rho, sigma):
        transitions = np.empty((4, 4))
        fill(x, transitions, 4, rho, sigma, 0.6)
        return transitions

    return use


def stationary(solve):
    def use(transitions):
        out = np.zeros(3)
        solve(transitions.copy(), out)
        return out

    return use


def resampled(resample):
    def use(signal, times):
        out = np.zeros(3)
        resample(signal, times, WINDOW, np.append(np.diff(WINDOW), 0.0), 8, 1.0, out)
        return out

    return use


def layered_earth(wavenumber):
    def use(conductivity, depth, receiver):
        eta, zeta = (conductivity + 0.01j).reshape(1, 3), np.full((1, 3), 0.8j)
        depths = np.array([-np.inf, depth[0], depth[1]])
        wavenumbers = np.array([[0.3, 1.1]])
        fields = wavenumber(0.4, receiver, 1, 1, depths, eta, eta, zeta, zeta, wavenumbers, 11, False, False, False)
        return np.sum(fields[0]) + np.sum(fields[1]) + np.sum(fields[2])

    return use


# By name: what makes a function of the differentiated arguments out of it, and those arguments.
USES = {
    "quantecon.gini_coefficient": (as_it_is, INCOMES),
    "quantecon.lorenz_curve": (as_it_is, INCOMES),
    "quantecon.optimize.newton": (lambda f: lambda a: f(excess, 1.0, excess_slope, (a,), 1e-13).root, 0.7),
    "quantecon.optimize.newton_secant": (lambda f: lambda a: f(excess, 1.0, (a,), 1e-13).root, 0.7),
    "quantecon.optimize.brentq": (lambda f: lambda a: f(excess, 0.0, 2.0, (a,)).root, 0.7),
    "quantecon.optimize:linprog_simplex": (lambda f: lambda c, a, b: f(c, a, b)[:3], FRACTIONS, MATRIX, INCOMES[:3]),
    "quantecon.optimize:lcp_lemke": (lambda f: lambda m, q: f(m, q).z, MATRIX, POINTS[:3]),
    "quantecon.optimize:minmax": (lambda f: lambda payoffs: f(payoffs), MATRIX),
    "quantecon.quad._qnwlege1": (lambda f: lambda a, b: f(4, a, b), -0.5, 2.0),
    "quantecon.quad._qnwbeta1": (lambda f: lambda a, b: f(4, a, b), 1.5, 2.5),
    "quantecon.quad._qnwgamma1": (lambda f: lambda a, b: f(3, a, b), 1.5, 2.5),
    "quantecon.markov.approximation._fill_tauchen": (tauchen, POINTS, 0.8, 0.9),
    "quantecon.markov.gth_solve:_gth_solve_jit": (stationary, MATRIX),
    "quantecon._lss.simulate_linear_model": (lambda f: lambda a, x, v: f(a, x, v, 4), MATRIX, FRACTIONS, MATRIX + 1),
    "numba_stats.norm.logpdf": (as_it_is, POINTS, 0.2, 1.3),
    "numba_stats.norm.ppf": (as_it_is, FRACTIONS, 0.2, 1.3),
    "numba_stats.truncnorm.cdf": (as_it_is, POINTS, -3.0, 2.0, 0.2, 1.3),
    "numba_stats.crystalball.pdf": (as_it_is, POINTS, 1.1, 2.5, 0.2, 1.3),
    "numba_stats.crystalball_ex.cdf": (as_it_is, POINTS, 1.1, 2.5, 1.3, 0.9, 3.5, 0.8, 0.2),
    "numba_stats.voigt.pdf": (as_it_is, POINTS, 0.6, 0.2, 1.3),
    "numba_stats.t.logpdf": (as_it_is, POINTS, 4.5, 0.2, 1.3),
    "numba_stats.t.cdf": (as_it_is, POINTS, 4.5, 0.2, 1.3),
    "numba_stats.qgaussian.pdf": (as_it_is, POINTS, 1.4, 0.2, 1.3),
    "numba_stats.bernstein.integral": (as_it_is, POINTS, FRACTIONS, -3.0, 2.0),
    "numba_stats.poisson.logpmf": (lambda f: lambda mu: f(np.arange(4.0), mu), 1.7),
    "numba_stats.poisson.cdf": (lambda f: lambda mu: f(np.arange(4.0), mu), 1.7),
    "numba_stats.gamma.cdf": (as_it_is, INCOMES, 2.5, 0.2, 1.3),
    "numba_stats.cruijff.density": (as_it_is, POINTS, 0.1, 0.2, 0.3, 1.1, 0.9),
    "choclo.prism.gravity_u": (as_it_is, *PRISM, 2e10),
    "choclo.prism.gravity_en": (as_it_is, *PRISM, 2e10),
    "choclo.prism.magnetic_field": (lambda f: lambda *args: f(*args, 1e7, 2e7, -3e7), *PRISM),
    "choclo.dipole.magnetic_field": (lambda f: lambda *args: f(*args, 1e7, 2e7, -3e7), *PRISM[:6]),
    "hapsira.core.angles.M_to_E": (as_it_is, 1.1, 0.4),
    "hapsira.core.elements.rv2coe": (lambda f: lambda k, r, v: f(k, r, v), 1.0, POSITION, VELOCITY),
    "hapsira.core.elements.coe2rv": (as_it_is, 1.0, 1.2, 0.3, 0.5, 0.8, 1.9, 2.4),
    "hapsira.core.propagation:farnocchia": (as_it_is, 1.0, POSITION, VELOCITY, 2.5),
    "hapsira.core.propagation:markley": (as_it_is, 1.0, POSITION, VELOCITY, 2.5),
    "hapsira.core.iod.izzo": (
        lambda f: lambda start, end, time: f(1.0, start, end, time, 0, True, True, 35, 1e-12),
        POSITION,
        VELOCITY,
        2.5,
    ),
    "miepython.mie_jit._single_sphere_nb": (lambda f: lambda m, x: f(m, x, 0, True), 1.5 - 0.1j, 2.3),
    "miepython.mie_jit._S1_S2_nb": (lambda f: lambda m, x, mu: f(m, x, mu, 0), 1.5 - 0.1j, 2.3, FRACTIONS),
    "empymod.kernel.wavenumber": (layered_earth, FRACTIONS, np.array([0.0, 1.5]), 0.9),
    "interpolation.interp": (lambda f: lambda grid, values, x: f(grid, values, x), POINTS, INCOMES[:4], FRACTIONS),
    "interpolation.splines.eval_linear": (lambda f: lambda c, x: f(GRID, c, x), MATRIX, FRACTIONS[1:]),
    "interpolation.splines:eval_cubic": (
        lambda f: lambda c, x: f(GRID, c, x),
        np.outer(INCOMES, INCOMES[::-1]),
        FRACTIONS[1:],
    ),
    "resampy.interpn._resample_loop_p": (resampled, INCOMES, np.array([0.33, 1.71, 3.05])),
}

FEW = [
    "quantecon.gini_coefficient",
    "quantecon.optimize.newton",
    "quantecon.optimize:linprog_simplex",
    "numba_stats.norm.ppf",
    "numba_stats.voigt.pdf",
    "choclo.prism.gravity_u",
]


@pytest.mark.slow
@pytest.mark.parametrize("name", USES if os.environ.get("AD_IR_WHOLE_TABLE") else FEW)
def test_function(name):
    make, *args = USES[name]
    use = njit(make(pkgutil.resolve_name(name)))
    value, gradients = ad.value_and_grad(lambda args: score(use(*args)))(tuple(args))

    def plain(*args):
        return score(use(*args))

    assert value == pytest.approx(plain(*args), rel=1e-13)
    for position, gradient in enumerate(gradients):
        step = 2.0**-12 * max(1.0, np.abs(args[position]).max())
        assert_matches_slopes(gradient, plain, args, position, step=step)
