"""Lists, dictionaries, sets, objects and records: inside a differentiated function, and as its arguments."""

from ad_ir.frontends.numba.containers.contents import can_be_searched, each_array, holds_arrays, holds_floats
from ad_ir.frontends.numba.containers.models import MODELS, SUBSTITUTES

__all__ = ["MODELS", "SUBSTITUTES", "can_be_searched", "each_array", "holds_arrays", "holds_floats"]
