"""LLVM contexts that are sure to outlive their modules.

Python finalises the objects of a garbage cycle, such as the frames of a stored exception, in any order, and LLVM
crashes if a context goes before its module. So every context is held here until nothing else refers to it.
"""

import sys
import threading

import llvmlite.binding as binding

_held: list[binding.ContextRef] = []
_lock = threading.Lock()


def new_context() -> binding.ContextRef:
    with _lock:
        _held.append(binding.create_context())
        *counts, unused = map(sys.getrefcount, _held)
        _held[:-1] = [context for context, count in zip(_held, counts, strict=False) if count > unused]
        return _held[-1]
