import mpmath as mp
import pytest

from ad_ir.ir.types import FLOAT_TYPES
from ad_ir.passes.rules import constants

EXACT = {
    "PI": lambda: +mp.pi,
    "TWO_OVER_ROOT_PI": lambda: 2 / mp.sqrt(mp.pi),
    "LN2": lambda: mp.log(2),
    "LN10": lambda: mp.log(10),
    "DIGAMMA_ROOT": lambda: mp.findroot(mp.digamma, 1.5),
}


@pytest.mark.parametrize("name", EXACT)
def test_constant_has_forty_digits(name):
    value = getattr(constants, name)
    with mp.workdps(60):
        assert abs(mp.mpf(value.numerator) / value.denominator - EXACT[name]()) < 1e-40


def test_bernoulli_numbers():
    assert all(constants.bernoulli(n).as_integer_ratio() == mp.bernfrac(n) for n in range(24))


def test_extended_literal_keeps_all_64_bits():
    assert constants.literal(-constants.PI, FLOAT_TYPES["x86_fp80"]).text == "0xKC000C90FDAA22168C235"
