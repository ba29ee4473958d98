"""Random draws: the stream of a plain call, pathwise derivatives, and refusals where those would be biased."""

import random

import numpy as np
import pytest
from numba import njit, types
from numba.core.registry import cpu_target
from numpy_coverage.table import implemented

import ad_ir as ad
from support.differences import assert_matches_slopes, score

SHARED = {
    "beta": "2.5, 0.7",
    "binomial": "9, a / 4",
    "chisquare": "3.0",
    "exponential": "a",
    "f": "3.0, 5.0",
    "gamma": "0.6, a",
    "geometric": "a / 4",
    "laplace": "a, b",
    "logistic": "a, b",
    "lognormal": "a / 4, b / 4",
    "logseries": "a / 4",
    "negative_binomial": "3, a / 4",
    "noncentral_chisquare": "3.0, 2.0",
    "normal": "a, b, 3",
    "pareto": "a",
    "permutation": "np.array([a, b, a * b])",
    "poisson": "8 * b",
    "power": "a",
    "random": "",
    "rayleigh": "a",
    "standard_cauchy": "",
    "standard_exponential": "",
    "standard_gamma": "2.5",
    "standard_normal": "",
    "standard_t": "4.0",
    "triangular": "0.0, a, b",
    "uniform": "a, b",
    "wald": "1.0, 2.0",
    "weibull": "a",
    "zipf": "b",
}
PATHWISE = {
    "np.random": SHARED
    | {
        "choice": "np.array([a, b, a * b]), 2",
        "dirichlet": "np.array([1.5, 0.5])",
        "gumbel": "a, b",
        "hypergeometric": "5, 6, 4",
        "multinomial": "5, np.array([a / 4, 1 - a / 4])",
        "rand": "2",
        "randint": "5",
        "randn": "2",
        "random_sample": "",
        "ranf": "",
        "sample": "",
        "vonmises": "a, 9.0",
    },
    "generator": SHARED | {"integers": "0, 5", "noncentral_f": "3.0, 5.0, 2.0"},
    "random": {
        "betavariate": "2.5, 0.7",
        "expovariate": "a",
        "gammavariate": "2.5, a",
        "gauss": "a, b",
        "getrandbits": "3",
        "lognormvariate": "a / 4, b / 4",
        "normalvariate": "a, b",
        "paretovariate": "a",
        "randint": "0, 5",
        "random": "",
        "randrange": "5",
        "triangular": "0.0, b, a",
        "uniform": "a, b",
        "vonmisesvariate": "a, 9.0",
        "weibullvariate": "a, b",
    },
}
"""The arguments of every sampler. Each parameter that can be differentiated depends on `a` or `b`."""

_SHARED_REFUSALS = [
    ("beta(a, 2.0)", "a"),
    ("beta(0.5, a)", "b"),
    ("chisquare(a, 3)", "df"),
    ("f(a, 2.0)", "dfnum"),
    ("f(2.0, a)", "dfden"),
    ("gamma(scale=2.0, shape=a)", "shape"),
    ("noncentral_chisquare(a, 2.0)", "df"),
    ("noncentral_chisquare(0.5, a)", "nonc"),
    ("standard_gamma(np.float32(a))", "shape"),
    ("standard_t(a)", "df"),
    ("wald(a, 2.0)", "mean"),
    ("wald(2.0, a)", "scale"),
]
REFUSED = [
    *((f"{owner}.{call}", name) for owner in ("np.random", "generator") for call, name in _SHARED_REFUSALS),
    ("np.random.dirichlet(np.array([a, 2.0]))", "shape"),
    ("np.random.vonmises(0.0, a)", "kappa"),
    ("generator.noncentral_f(0.5, 2.0, a)", "nonc"),
    ("random.betavariate(2.0, a)", "beta"),
    ("random.gammavariate(a, 2.0)", "alpha"),
    ("random.vonmisesvariate(0.0, a)", "kappa"),
]


@njit
def seed(number):
    np.random.seed(number)
    random.seed(number)


@njit
def next_draws(generator):
    return np.random.normal(), random.gauss(0.0, 1.0), generator.random()


def jitted(result):
    code = compile(f"\n\nlambda a, b, generator: {result}", "model.py", "eval")
    return njit(eval(code, {"np": np, "random": random, "score": score, "__name__": "model"}))


def test_every_sampler_is_listed():
    cpu_target.target_context.refresh()
    generator = types.NumPyRandomGeneratorType("generator")
    methods = {name for name in dir(np.random.Generator) if cpu_target.typing_context.resolve_getattr(generator, name)}
    assert methods - {"bit_generator", "shuffle", "__hash__"} == set(PATHWISE["generator"])
    assert implemented(np.random) - {"seed", "shuffle"} == set(PATHWISE["np.random"])
    assert implemented(random) - {"seed", "shuffle"} == set(PATHWISE["random"])


@pytest.mark.slow
@pytest.mark.parametrize("owner", PATHWISE)
def test_pathwise_derivatives_on_the_stream_of_a_plain_call(owner):
    draws = " + ".join(f"np.arctan(score({owner}.{name}({args})) / 5)" for name, args in PATHWISE[owner].items())
    function = jitted(f"a * b * ({draws})")

    def seeded(call, *args):
        seed(3)
        generator = np.random.default_rng(3)
        return call(*args, generator), next_draws(generator)

    (value, gradients), after = seeded(ad.value_and_grad(function, (0, 1)), 1.3, 2.1)
    assert (value, after) == seeded(function, 1.3, 2.1)
    for position, gradient in enumerate(gradients):
        assert_matches_slopes(gradient, lambda *args: seeded(function, *args)[0], (1.3, 2.1), position, step=1e-5)


@pytest.mark.slow
@pytest.mark.parametrize("owner", ["np.random", "random", "generator"])
def test_a_shuffle_moves_the_derivatives_with_the_values(owner):
    function = jitted(f"({owner}.shuffle(a), np.sum(a * b))[1]")
    values, weights = np.arange(6.0), 2.0 ** np.arange(6)
    gradient = ad.grad(function)(values, weights, np.random.default_rng(0))
    np.testing.assert_array_equal(gradient[values.astype(int)], weights)


def test_every_call_draws_afresh():
    gradient = ad.grad(lambda scale: np.random.normal(0.0, scale))
    assert len({gradient(1.0) for _ in range(5)}) == 5


@pytest.mark.slow
@pytest.mark.parametrize(("call", "parameter"), REFUSED)
def test_a_parameter_that_steers_rejection_is_refused(call, parameter):
    sampler = call.partition("(")[0].rpartition(".")[2]
    with pytest.raises(
        ad.DifferentiationError, match=rf"model.py:3: the sampler .*\b{sampler}\b.* parameter {parameter},"
    ):
        ad.grad(jitted(f"score({call})"))(1.5, 0.0, np.random.default_rng(0))
