"""Compiles C and C++ with the clang whose LLVM is ours. Without it, a test that calls here is skipped."""

import shutil
import subprocess
from functools import cache

import pytest

VERSION = 22


@cache
def _find() -> str | None:
    for path in filter(None, map(shutil.which, [f"clang-{VERSION}", "clang"])):
        if subprocess.run([path, "-dumpversion"], capture_output=True, text=True).stdout.startswith(f"{VERSION}."):
            return path
    return None


def clang(*arguments: object, source: str = "") -> bytes:
    """What clang writes to standard output, given `source` on standard input."""
    path = _find()
    if path is None:
        pytest.skip(f"needs clang {VERSION}")
    result = subprocess.run([path, *map(str, arguments)], input=source.encode(), capture_output=True)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout


def compile_to_ir(source: str, *flags: str, language: str = "c") -> str:
    return clang("-x", language, *flags, "-S", "-emit-llvm", "-o", "-", "-", source=source).decode()
