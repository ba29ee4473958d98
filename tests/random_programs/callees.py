"""Functions that random programs call. numba compiles each once a process, so they add variety at little cost."""

import math

import numpy as np


def weigh(p):
    total = 0.0
    for i in range(p.size):
        total += (0.25 + 0.375 * i) * p[i]
    return total


def dot(p, q):
    total = 0.0
    for i in range(p.size):
        total += p[i] * q[i]
    return total


def first_above(p, level):
    for i in range(p.size):
        if p[i] > level:
            return p[i] * level
    return level - p[0]


def horner(p, s, k):
    if k >= p.size:
        return 0.5
    return p[k] + math.tanh(s) * horner(p, s, k + 1)


def tree(s, k):
    if k <= 0:
        return math.sin(s)
    return tree(s * 0.75, k - 1) * tree(s + 0.5, k - 2)


def take(p, k):
    """Both a result and an effect."""
    old = p[k]
    p[k] = old * p[0] - 0.5
    return old


def axpy(p, q, s):
    for i in range(p.size):
        p[i] += s * q[i]


def smooth(p, q, s):
    for i in range(p.size):
        p[i] = q[i - 1] * q[i] * 0.5 + s


def exchange(p, q, s):
    for i in range(p.size):
        p[i], q[i] = q[i] * s, p[i]


def ripple(p, q, s):
    """Overwrites its argument on the way down and on the way up."""
    if p.size > 1:
        p[0] = p[0] * q[-1] + s
        ripple(p[1:], q[1:], math.cos(p[0]))
        p[-1] *= math.sin(p[0])


def scaled(p, s):
    result = np.empty(p.size)
    for i in range(p.size):
        result[i] = p[i] * s
    return result


def larger(p, q):
    return p if p[0] > q[0] else q
