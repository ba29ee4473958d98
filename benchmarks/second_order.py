"""Times each kernel's Hessian-vector product against its gradient: `python benchmarks/second_order.py`."""

import numpy as np
from gradients import best_times
from kernels import KERNELS

import ad_ir as ad


def main():
    print(f"{'kernel':16}{'gradient, ms':>14}{'hvp, ms':>10}{'ratio':>8}")
    for name, (function, make_arguments) in KERNELS.items():
        rng, gradient, product = np.random.default_rng(0), ad.grad(function), ad.hvp(function)
        x, *rest = make_arguments(rng, 1)
        v = rng.normal(size=x.shape)
        difference = (gradient(x + 1e-7 * v, *rest) - gradient(x - 1e-7 * v, *rest)) / 2e-7
        np.testing.assert_allclose(product(x, v, *rest), difference, atol=1e-4 * np.abs(difference).max())
        first, second = best_times([gradient, lambda x, *rest, v=v, f=product: f(x, v, *rest)], [x, *rest])
        print(f"{name:16}{first * 1e3:14.3f}{second * 1e3:10.3f}{second / first:8.2f}")


if __name__ == "__main__":
    main()
