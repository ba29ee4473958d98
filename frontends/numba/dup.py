"""The pair that marks an argument as differentiated. Importing it does not import numba."""

from typing import Any, NamedTuple


class Dup(NamedTuple):
    """An argument of `adjoint(f)` or `tangent(f)`, with the buffer that holds its derivative.

    The two have the same structure, shapes and dtypes. Within a tuple, a shadow of `None` leaves that item constant.
    """

    primal: Any
    shadow: Any
