"""A cursor over one line of LLVM's printed IR, which reads the pieces common to all lines: types and attributes."""

import re
from collections.abc import Mapping

from ad_ir.ir import types
from ad_ir.ir.types import StructType, Type

_TOKEN = re.compile(r'[%@!$c]?"[^"]*"|[%@!$#]?[-+\w$.]+|\S')
_CLOSING = {"(": ")", "[": "]", "{": "}", "<": ">"}
_SIMPLE_TYPES = frozenset(["void", "label", "metadata", "token", "x86_amx"])
_TYPE_WORDS = _SIMPLE_TYPES | {"ptr", "target", "[", "{", "<", *types.FLOAT_TYPES}
_VALUE_WORDS = frozenset(
    ["true", "false", "null", "none", "undef", "poison", "zeroinitializer", "splat", "asm", "blockaddress", "no_cfi"]
) | {"getelementptr", "bitcast", "inttoptr", "ptrtoint", "ptrtoaddr", "addrspacecast", "trunc", "add", "sub", "xor"}


class UnreadableIR(Exception):
    """Valid IR that has no form here."""


def unquoted(token: str) -> str:
    """The name in a token such as `%x` or `@"a b"`."""
    return token[2:-1] if token[1:2] == '"' else token[1:]


class Tokens:
    __slots__ = ("_structs", "position", "words")

    def __init__(self, line: str, structs: Mapping[str, StructType]) -> None:
        self.words: list[str] = [*_TOKEN.findall(line), "", ""]
        self.position = 0
        self._structs = structs

    def peek(self, ahead: int = 0) -> str:
        return self.words[self.position + ahead]

    def take(self) -> str:
        word = self.words[self.position]
        if not word:
            raise UnreadableIR("the line ends early")
        self.position += 1
        return word

    def accept(self, word: str) -> bool:
        found = self.words[self.position] == word
        self.position += found
        return found

    def expect(self, word: str) -> None:
        if not self.accept(word):
            raise UnreadableIR(f"expected {word!r}, not {self.peek()!r}")

    def text_since(self, start: int) -> str:
        return re.sub(
            r' (?=[,():=])|(?<=[(=]) |(?<=!) (?={)|("[^"]*")', r"\1", " ".join(self.words[start : self.position])
        )

    def skip_group(self) -> None:
        """Skip one word, or from an opening bracket past its partner."""
        closing = _CLOSING.get(self.take())
        while closing and not self.accept(closing):
            self.skip_group()

    def at_type(self) -> bool:
        word = self.words[self.position]
        return word in _TYPE_WORDS or word[:1] == "%" or (word[:1] == "i" and word[1:].isdigit())

    def attribute(self) -> str:
        start, word = self.position, self.take()
        if self.peek() == "(":
            self.skip_group()
        elif self.accept("=") or word in ("align", "cc"):
            self.take()
        else:
            return word
        return self.text_since(start)

    def words_before_type(self) -> tuple[str, ...]:
        words = []
        while not self.at_type():
            words.append(self.attribute())
        return tuple(words)

    def words_before_value(self) -> tuple[str, ...]:
        words = []
        while (
            (word := self.peek()) not in _VALUE_WORDS and (word[:1].isalpha() or word[:1] == '"') and word[1:2] != '"'
        ):
            words.append(self.attribute())
        return tuple(words)

    def type(self) -> Type:
        start, word = self.position, self.take()
        if word in types.FLOAT_TYPES:
            return types.FLOAT_TYPES[word]
        if word == "ptr":
            return types.pointer_type(int(self.attribute()[10:-1]) if self.peek() == "addrspace" else 0)
        if word[0] == "i":
            return types.int_type(int(word[1:]))
        if word[0] == "%":
            return self._structs[word]
        if word == "{" or (word == "<" and self.accept("{")):
            return types.struct_type(self.struct_members(packed=word == "<"), word == "<")
        if word in "[<" and self.peek().isdigit():
            count = int(self.take())
            self.expect("x")
            element = self.type()
            self.expect(_CLOSING[word])
            return types.sequence_type(element, count, word == "<")
        if word not in _SIMPLE_TYPES:  # a scalable vector, or a target's own type
            self.position -= word == "<"
            self.skip_group()
        return types.simple_type(self.text_since(start))

    def struct_members(self, packed: bool) -> tuple[Type, ...]:
        """Read up to the end of a struct whose opening has been taken."""
        members = []
        while not self.accept("}"):
            members.append(self.type())
            self.accept(",")
        if packed:
            self.expect(">")
        return tuple(members)
