"""Machine code, as the contents of a file. Code generation alters a module, so each function works on a copy."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from ad_ir.ir import llvm
from ad_ir.ir.llvm import ModuleRef
from ad_ir.ir.parser import parse_module
from ad_ir.targets.cpu.machine import TargetError, target_machine


def emit_assembly(module: ModuleRef, cpu: str = "native", level: int = 3) -> str:
    return str(target_machine(module.triple, cpu, level).emit_assembly(module.clone()))


def emit_object(module: ModuleRef, cpu: str = "native", level: int = 3) -> bytes:
    """Position-independent, so that it links into programs and libraries alike."""
    return bytes(target_machine(module.triple, cpu, level).emit_object(module.clone()))


def emit_shared_library(module: ModuleRef, cpu: str = "native", level: int = 3) -> bytes:
    """Linked against libm by the system's compiler driver: `$CC`, or the first usual one that is installed."""
    candidates = [shlex.split(os.environ["CC"])] if os.environ.get("CC") else [["cc"], ["gcc"], ["clang"]]
    driver = next((words for words in candidates if words and shutil.which(words[0])), None)
    if driver is None:
        raise TargetError("a shared library needs a linker: install cc or name one in $CC, or emit an object file")
    with tempfile.TemporaryDirectory() as folder:
        code, library = Path(folder, "module.o"), Path(folder, "module.so")
        code.write_bytes(emit_object(_for_a_library(module), cpu, level))
        command = [*driver, "-shared", str(code), "-o", str(library), "-lm"]
        linked = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if linked.returncode:
            raise TargetError(f"the linker failed: {linked.stderr.strip()}")
        return library.read_bytes()


def _for_a_library(module: ModuleRef) -> ModuleRef:
    """Without `-fPIC`, clang assumes that the code goes into a program, where every symbol is at a known distance."""
    editable = parse_module(str(module))
    for symbol in editable.symbols.values():
        symbol.prefix = [word for word in symbol.prefix if word != "dso_local"]
    for name, node in editable.metadata.items():
        editable.metadata[name] = re.sub(r'(?<=!"PIE Level", i32 )\d', "0", node)
    return llvm.to_llvm(editable)
