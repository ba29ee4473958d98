"""Lists, dictionaries, sets, objects and records: inside a differentiated function, and as its arguments."""

from ad_ir.frontends.numba.containers.contents import holds_arrays, holds_floats, is_container
from ad_ir.frontends.numba.containers.models import MODELS, PATTERNS, SUBSTITUTES

__all__ = ["MODELS", "PATTERNS", "SUBSTITUTES", "holds_arrays", "holds_floats", "is_container"]
