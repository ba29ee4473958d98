"""Calls from jitted code into C, through ctypes, cffi, `WrapperAddressProtocol` or `ExternalFunction`."""

from ad_ir.frontends.numba.foreign.scipy_special import MODELS, PATTERNS

SUBSTITUTES = ""

__all__ = ["MODELS", "PATTERNS", "SUBSTITUTES"]
