"""Calls the functions of a module of IR, compiled by LLVM alone."""

import ctypes

import numpy as np

from ad_ir.ir import llvm
from ad_ir.targets import cpu


def call(address: int, *arguments: object, returns: type | None = ctypes.c_double):
    """Arrays pass as pointers, integers as `i64` and floats as `double`; anything else is a ctypes value."""
    words = [_word(argument) for argument in arguments]
    return ctypes.CFUNCTYPE(returns, *map(type, words))(address)(*words)


def _word(argument: object):
    if isinstance(argument, np.ndarray):
        return ctypes.c_void_p(argument.ctypes.data)
    if isinstance(argument, int):
        return ctypes.c_int64(argument)
    return ctypes.c_double(argument) if isinstance(argument, float) else argument


class Compiled:
    def __init__(self, ir: str) -> None:
        module = llvm.parse(ir)
        cpu.describe_target(module, "")
        self.address = cpu.load(module).address

    def __call__(self, name: str, *arguments: object, returns: type | None = ctypes.c_double):
        return call(self.address(name), *arguments, returns=returns)
