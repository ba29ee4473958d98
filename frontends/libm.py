"""Models of C's mathematical library, which the runtime of every language includes."""

from importlib.resources import files
from string import Template

from ad_ir.passes import CallModel

_WIDTHS = (("f", "float", "f32"), ("", "double", "f64"), ("l", "x86_fp80", "f80"))

_NAMED_AS_THEIR_RULES = """
    acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp10 exp2 expm1 fabs fdim floor fma
    fmax fmin fmod hypot j0 j1 jn ldexp lgamma log log10 log1p log2 logb nearbyint nextafter pow remainder rint round
    roundeven sin sinh sqrt tan tanh tgamma trunc y0 y1 yn
"""
_RULES = {name: name for name in _NAMED_AS_THEIR_RULES.split()} | {
    "drem": "remainder",
    "fmaximum": "maximum",
    "fmaximum_num": "fmax",
    "fminimum": "minimum",
    "fminimum_num": "fmin",
    "nextdown": "identity",
    "nexttoward": "nextafter",
    "nextup": "identity",
    "scalbln": "ldexp",
    "scalbn": "ldexp",
}
_CLASSIFIERS = """
    __finite __fpclassify __isinf __isnan __issignaling __signbit finite ilogb isinf isnan llogb llrint llround lrint
    lround
"""


def _models(suffix: str) -> dict[str, CallModel]:
    models = {name + suffix: CallModel(rule=rule) for name, rule in _RULES.items()}
    models |= {name + suffix: CallModel(inert=True) for name in _CLASSIFIERS.split()}
    return models | {"nan" + suffix: CallModel(reads=(0,), inert=True)}


MODELS: dict[str, CallModel] = {name: model for suffix, _, _ in _WIDTHS for name, model in _models(suffix).items()}

_TEMPLATE = Template(files(__package__).joinpath("libm.ll").read_text())

SUBSTITUTES = "\n".join(
    _TEMPLATE.substitute(
        LIBM=suffix,
        T=type_,
        S=intrinsic_suffix,
        ZERO="zeroinitializer",
        ONE="0xK3FFF8000000000000000" if suffix == "l" else "1.0",
        INFINITY="0xK7FFF8000000000000000" if suffix == "l" else "0x7FF0000000000000",
    )
    for suffix, type_, intrinsic_suffix in _WIDTHS
)
"""IR that defines the functions with two results. No IR can define an intrinsic, so `ad.llvm.X` does `llvm.X`."""
