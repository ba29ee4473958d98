"""The time of a gradient through each function of np.linalg, in plain calls of it."""

import time
import timeit

import numpy as np
from numba import njit

import ad_ir as ad

SIZE = 300

FUNCTIONS = {
    "solve": lambda a: np.linalg.solve(a, a[0])[0],
    "eigh": lambda a: np.linalg.eigh(a)[1][0, 1],
    "svd": lambda a: np.linalg.svd(a)[0][0, 1],
    "lstsq": lambda a: np.linalg.lstsq(a, a[0])[0][0],
    "inv": lambda a: np.linalg.inv(a)[0, 1],
    "eigvalsh": lambda a: np.linalg.eigvalsh(a)[0],
    "slogdet": lambda a: np.linalg.slogdet(a)[1],
    "qr": lambda a: np.linalg.qr(a)[0][0, 1],
    "cholesky": lambda a: np.linalg.cholesky(a)[-1, -1],
}


def best_time(function, a):
    return min(timeit.repeat(lambda: function(a), timer=time.process_time, number=1, repeat=20))


if __name__ == "__main__":
    root = np.random.default_rng(0).normal(size=(SIZE, SIZE))
    a = root @ root.T + np.eye(SIZE)
    for name, function in FUNCTIONS.items():
        plain = best_time(njit(function), a)
        print(f"{name:9} {plain * 1e3:6.2f} ms, gradient {best_time(ad.grad(function), a) / plain:5.1f} times that")
