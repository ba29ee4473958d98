"""A rule, and the way that a module of rules lists them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ad_ir.passes.rules.algebra import Tangent

Formula = Callable[..., Tangent]


@dataclass(frozen=True)
class Rule:
    differentiable: frozenset[int]
    """The positions of the operands that carry a derivative."""

    formula: Formula
    """Takes the result `z`, every operand, then the tangent of each differentiable operand."""


class RuleSet:
    """A decorator that gathers formulas under the names of what they differentiate."""

    def __init__(self) -> None:
        self.rules: dict[str, Rule] = {}

    def __call__(self, *names: str, wrt: Iterable[int] = (0,)) -> Callable[[Formula], Formula]:
        def register(formula: Formula) -> Formula:
            self.rules |= dict.fromkeys(names, Rule(frozenset(wrt), formula))
            return formula

        return register
