"""Times each kernel's value and gradient against its value alone: `python benchmarks/gradients.py [NAME ...]`."""

import argparse
import time
from statistics import geometric_mean

import numpy as np
from kernels import KERNELS

import ad_ir as ad

ROUNDS = 15


def best_times(functions, arguments):
    """The rounds are interleaved, so that a busy moment does not favour one of them."""
    best = [np.inf] * len(functions)
    for _ in range(ROUNDS):
        for index, function in enumerate(functions):
            start = time.perf_counter()
            function(*arguments)
            best[index] = min(best[index], time.perf_counter() - start)
    return best


def check(function, derivative, arguments, rng):
    first, *rest = arguments
    step = rng.normal(size=first.shape) * 1e-6
    difference = (function(first + step, *rest) - function(first - step, *rest)) / 2
    np.testing.assert_allclose(np.vdot(derivative(*arguments)[1], step), difference, rtol=1e-4)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(KERNELS)}; default: all")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the work")
    options = parser.parse_args()
    if unknown := set(options.names) - set(KERNELS):
        parser.error(f"there is no kernel {', '.join(sorted(unknown))}")

    print(f"{'kernel':16}{'value, ms':>12}{'gradient, ms':>14}{'ratio':>8}")
    ratios = []
    for name in options.names or KERNELS:
        function, make_arguments = KERNELS[name]
        rng, derivative = np.random.default_rng(0), ad.value_and_grad(function)
        arguments = make_arguments(rng, options.scale)
        check(function, derivative, arguments, rng)
        value, gradient = best_times([function, derivative], arguments)
        ratios.append(gradient / value)
        print(f"{name:16}{value * 1e3:12.3f}{gradient * 1e3:14.3f}{ratios[-1]:8.2f}")
    print(f"{'geometric mean':42}{geometric_mean(ratios):8.2f}")


if __name__ == "__main__":
    main()
