"""Reads input files, and links them into one module."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ad_ir.ir import llvm
from ad_ir.ir.llvm import ModuleRef

_BITCODE_MAGIC = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
_PARSER_MESSAGE = re.compile(r"<string>:(\d+):\d+: error: (.*)")
_NOT_IR = "this is neither LLVM IR nor bitcode; `clang -S -emit-llvm` writes the one and `-c -emit-llvm` the other"


class InputError(ValueError):
    """The input cannot be read, or does not fit what is asked of it. The message starts with the place."""


@dataclass(frozen=True)
class Source:
    name: str
    content: str | bytes
    """Text, or bitcode."""

    @classmethod
    def from_file(cls, path: Path) -> "Source":
        try:
            return cls.from_bytes(str(path), path.read_bytes())
        except OSError as error:
            raise InputError(f"{path}: cannot read it: {error.strerror}") from None

    @classmethod
    def from_stdin(cls) -> "Source":
        try:
            with open(0, "rb", closefd=False) as stream:
                return cls.from_bytes("<stdin>", stream.read())
        except OSError as error:
            raise InputError(f"<stdin>: cannot read it: {error.strerror}") from None

    @classmethod
    def from_bytes(cls, name: str, data: bytes) -> "Source":
        if data.startswith(_BITCODE_MAGIC):
            return cls(name, data)
        # Windows tools write a byte-order mark or UTF-16. LLVM itself writes ASCII, so only comments can be misread.
        return cls.from_text(name, data.decode(json.detect_encoding(data), "replace"))

    @classmethod
    def from_text(cls, name: str, text: str) -> "Source":
        text = re.sub("\r\n?", "\n", text.removeprefix("\ufeff"))
        if not text.strip():
            raise InputError(f"{name}: the input is empty")
        if "\0" in text:
            raise InputError(f"{name}: {_NOT_IR}")
        return cls(name, text)


def names_of(sources: Sequence[Source]) -> str:
    """The place of a problem that no single line is to blame for."""
    return ", ".join(source.name for source in sources)


def link(sources: Sequence[Source]) -> ModuleRef:
    module = _parse(sources[0], None)
    for source in sources[1:]:
        other = _parse(source, module)
        if module.triple and other.triple and module.triple.split("-")[0] != other.triple.split("-")[0]:
            raise InputError(f"{source.name}: it is for {other.triple}, but {sources[0].name} is for {module.triple}")
        other.triple = module.triple = module.triple or other.triple
        other.data_layout = module.data_layout = module.data_layout or other.data_layout
        try:
            module.link_in(other)
        except RuntimeError as error:
            raise InputError(f"{source.name}: cannot link it: {one_line(error)}") from None
    return module


def _parse(source: Source, beside: ModuleRef | None) -> ModuleRef:
    try:
        module = llvm.parse_unverified(source.content, beside)
    except RuntimeError as error:
        if isinstance(source.content, bytes):
            reason = one_line(error).removeprefix("LLVM bitcode parsing error").lstrip("; ")
            raise InputError(f"{source.name}: the bitcode is damaged, or from an LLVM after 22: {reason}") from None
        place = _PARSER_MESSAGE.search(str(error))
        line, reason = place.groups() if place else ("1", one_line(error))
        if reason == "expected top-level entity" and not re.search(r"^(define|declare) ", source.content, re.MULTILINE):
            reason = _NOT_IR
        raise InputError(f"{source.name}:{line}: {reason}") from None
    try:
        module.verify()
    except RuntimeError as error:
        raise InputError(f"{source.name}: the IR is not valid: {one_line(error)}") from None
    return module


def one_line(error: object) -> str:
    """The start of a message from LLVM or a linker."""
    return "; ".join(line.strip() for line in str(error).strip().splitlines()[:3] if line.strip())
