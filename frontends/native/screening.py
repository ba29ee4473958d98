"""Keeps LLVM's readers from ending the caller's process.

They abort on an invalid module that has debug information, and may crash on damaged bitcode.
"""

import subprocess
import sys

from ad_ir.frontends.native.sources import InputError, Source, one_line

_READER = """
import sys
sys.path[:] = sys.argv[2:]
import llvmlite.binding as binding
data = sys.stdin.buffer.read()
try:
    binding.parse_assembly(data.decode()) if sys.argv[1] == "str" else binding.parse_bitcode(data)
except RuntimeError:
    pass
"""


def screen(source: Source) -> None:
    """Raise `InputError` if reading `source` ends a process of its own. Errors that LLVM reports are left to `link`."""
    content = source.content
    if isinstance(content, str) and "Debug Info Version" not in content:
        return
    command = [sys.executable, "-c", _READER, type(content).__name__, *sys.path]
    data = content.encode() if isinstance(content, str) else content
    reader = subprocess.run(command, input=data, capture_output=True)
    if reader.returncode:
        reason = one_line(reader.stderr.decode(errors="replace")) or "LLVM crashes on reading it"
        raise InputError(f"{source.name}: the IR is not valid: {reason}")
