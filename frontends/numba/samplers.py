"""Refuses to differentiate a random draw by a parameter that decides which candidates the sampler accepts.

The derivative of the path that ran misses the change in what is accepted, so its mean is not the derivative of the
mean. Such a parameter passes through an identity that has no derivative, which costs nothing where it is constant.
"""

import random
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import types

from ad_ir.frontends.numba.identities import call_identity
from ad_ir.passes import CallModel

_NUMPY = {
    "chisquare": ("df",),
    "standard_t": ("df",),
    "f": ("dfnum", "dfden"),
    "gamma": ("shape",),
    "standard_gamma": ("shape",),
    "beta": ("a", "b"),
    "noncentral_chisquare": ("df", "nonc"),
    "wald": ("mean", "scale"),
}
_LEGACY = _NUMPY | {"vonmises": (None, "kappa")}
_GENERATOR = _NUMPY | {"noncentral_f": ("dfnum", "dfden", "nonc")}
_PYTHON = {"gammavariate": ("alpha",), "betavariate": ("alpha", "beta"), "vonmisesvariate": (None, "kappa")}

_SAMPLERS: dict[object, tuple[str, tuple[str | None, ...]]] = {
    **{getattr(np.random, name): (name, parameters) for name, parameters in _LEGACY.items()},
    **{getattr(random, name): (name, parameters) for name, parameters in _PYTHON.items()},
    **{(types.NumPyRandomGeneratorType, name): (name, (None, *parameters)) for name, parameters in _GENERATOR.items()},
}
"""By typing key: the name, and the leading parameters, of which those that are safe are `None`.

Dirichlet's parameters are in an array. It is refused as the gamma variates that it draws.
"""


def _symbol(sampler: str, parameter: str) -> str:
    return f"ad.sampler.{sampler}.{parameter}."


PATTERNS = {
    _symbol(sampler, parameter).replace(".", r"\."): CallModel(
        refusal=(
            f"the sampler {sampler}{' (or dirichlet)' if sampler == 'gamma' else ''} accepts or rejects its candidates "
            f"by its parameter {parameter}, so the derivative of a draw with respect to that would be biased",
            "keep that parameter constant, or draw by applying the inverse distribution function to a uniform variate",
        )
    )
    for sampler, parameters in _SAMPLERS.values()
    for parameter in parameters
    if parameter
}
MODELS: dict[str, CallModel] = {}
SUBSTITUTES = ""

Lowering = Callable[[ir.IRBuilder, Sequence[ir.Value]], ir.Value]


def guard_sampler(key: Any, lower: Lowering) -> Lowering:
    """`lower` itself, unless `key` is the typing key of a rejection sampler."""
    if key not in _SAMPLERS:
        return lower
    sampler, parameters = _SAMPLERS[key]

    def guarded(builder: ir.IRBuilder, args: Sequence[ir.Value], loc: object = None) -> ir.Value:
        values = list(args)
        for index, (parameter, value) in enumerate(zip(parameters, args, strict=False)):
            if parameter and isinstance(value.type, ir.FloatType | ir.DoubleType):
                values[index] = call_identity(builder, _symbol(sampler, parameter), value)
        return lower(builder, values)

    return guarded
