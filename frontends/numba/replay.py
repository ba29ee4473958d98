"""Lets a function be called many times on the same random numbers."""

import contextlib
import ctypes
from collections.abc import Callable, Iterator

from numba import _helperlib
from numba.core.registry import cpu_target
from numba.cpython.randomimpl import rnd_state_t


@contextlib.contextmanager
def replaying_random_streams() -> Iterator[Callable[[], None]]:
    """Yields a function that rewinds this thread's `np.random` and `random` streams to here, as leaving does too."""
    # As bytes, because numba's own `rnd_get_state` leaves out the spare normal deviate.
    size = cpu_target.target_context.get_abi_sizeof(rnd_state_t)
    addresses = (_helperlib.rnd_get_np_state_ptr(), _helperlib.rnd_get_py_state_ptr())
    saved = {address: ctypes.string_at(address, size) for address in addresses}

    def rewind() -> None:
        for address, state in saved.items():
            ctypes.memmove(address, state, size)

    try:
        yield rewind
    finally:
        rewind()
