"""Derivatives of the functions of `np.linalg` that call LAPACK, which importing this overrides on the private target.

Each override runs numba's own routine on a `frozen` copy of its input, so that the values are those of a plain call.
It then builds a *model* of each result: a function that is linear in the input and has the result's derivative there,
made of matrix products whose other factors are frozen. Only the model's derivative is used, never its value.
Those factors get their own derivatives back in the next differentiation, as `higher_orders` explains.
"""

from ad_ir.frontends.numba.linalg import determinants, eigen, factors, singular, systems
from ad_ir.frontends.numba.linalg.lapack import MODELS
from ad_ir.frontends.numba.linalg.overriding import install

SUBSTITUTES = ""

__all__ = ["MODELS", "SUBSTITUTES"]

for _module in (systems, determinants, factors, eigen, singular):
    install(_module.OVERRIDES)
