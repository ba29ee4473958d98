"""Fits the four rates of a predator-prey model to noisy counts, by gradient descent through its ODE solver."""

import numpy as np
from numba import njit

import ad_ir as ad

STEP, STEPS_PER_SAMPLE, SAMPLES = 0.01, 25, 40


@njit
def velocity(rates, prey, predators):
    return prey * (rates[0] - rates[1] * predators), predators * (rates[2] * prey - rates[3])


@njit
def simulate(rates):
    """The midpoint method, written as anyone would: loops, and writes into an array."""
    counts = np.empty((SAMPLES, 2))
    prey, predators = 2.0, 1.0
    for sample in range(SAMPLES):
        for _ in range(STEPS_PER_SAMPLE):
            u, v = velocity(rates, prey, predators)
            u, v = velocity(rates, prey + STEP / 2 * u, predators + STEP / 2 * v)
            prey, predators = prey + STEP * u, predators + STEP * v
        counts[sample] = prey, predators
    return counts


@njit
def loss(rates, observed):
    return np.mean((simulate(rates) - observed) ** 2)


def main():
    true_rates = np.array([1.1, 0.9, 0.5, 0.8])
    observed = simulate(true_rates) + np.random.default_rng(0).normal(0, 0.02, (SAMPLES, 2))

    loss_and_gradient = ad.value_and_grad(loss)
    rates, momentum = np.array([0.9, 0.7, 0.6, 1.0]), np.zeros(4)
    for step in range(10_001):
        value, gradient = loss_and_gradient(rates, observed)
        if step % 2000 == 0:
            print(f"step {step:5}  loss {value:.5f}  rates {rates.round(3)}")
        momentum = 0.9 * momentum - 0.005 * gradient
        rates += momentum
    print(f"{'true':>31} {true_rates}")


if __name__ == "__main__":
    main()
