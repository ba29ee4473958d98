"""Source locations, and the errors that carry them to the user."""

from collections.abc import Sequence
from typing import NamedTuple


class Location(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class DifferentiationError(Exception):
    """The function cannot be differentiated. The message gives the place, the reason and a way forward."""

    __module__ = "ad_ir"


class HiddenDependenceWarning(UserWarning):
    """A differentiated input reaches the result only through comparisons, so its derivative is zero."""

    __module__ = "ad_ir"


class InternalError(Exception):
    """A pass broke an invariant: a fault of ad-ir, never of its input."""


def refusal(
    problem: str, *, at: Location | str | None, fix: str, because: Sequence[Location] = ()
) -> DifferentiationError:
    """`because` is the path from a differentiated input to the value at fault."""
    lines = [f"{at}: {problem}" if at else problem]
    if because:
        lines.append("  it depends on a differentiated input through " + " -> ".join(map(str, because)))
    lines.append(f"  to go on: {fix}")
    return DifferentiationError("\n".join(lines))
