"""Models of the mathematical functions in numba's C helper library. For the rest, numba calls libm."""

from ad_ir.passes import CallModel

_RULES = {
    "erf": "erf",
    "erfc": "erfc",
    "fixed_fmod": "fmod",
    "gamma": "tgamma",
    "ldexp": "ldexp",
    "lgamma": "lgamma",
    "nextafter": "nextafter",
}
_CLASSIFIERS = ("fptoui",)

MODELS: dict[str, CallModel] = {
    **{f"numba_{name}{suffix}": CallModel(rule=rule) for name, rule in _RULES.items() for suffix in ("", "f")},
    **{f"numba_{name}{suffix}": CallModel(inert=True) for name in _CLASSIFIERS for suffix in ("", "f")},
    # `shortcuts` gives a complex power its derivative.
    **{f"numba_cpow{suffix}": CallModel(reads=(0, 1), writes=(2,)) for suffix in ("", "f")},
}

_FREXP = """
define linkonce_odr {type} @numba_frexp{suffix}({type} %x, ptr %exponent) {{
  %fraction = call {type} @frexp{suffix}({type} %x, ptr %exponent)
  ret {type} %fraction
}}
"""

SUBSTITUTES = _FREXP.format(type="double", suffix="") + _FREXP.format(type="float", suffix="f")
"""IR that defines the helpers with two results. It calls `libm.SUBSTITUTES`, and must be joined to that text."""
