"""The table of all rules, and how to find and apply one."""

import re
from collections.abc import Mapping, Sequence

from ad_ir.ir.builder import Builder
from ad_ir.ir.values import FAST_MATH, Instruction, Value
from ad_ir.passes.rules import arithmetic, bessel, distributions, elementary, special
from ad_ir.passes.rules.algebra import Primal, Tangent
from ad_ir.passes.rules.rule import Rule as Rule

RULES: Mapping[str, Rule] = {
    name: rule
    for module in (arithmetic, elementary, special, distributions, bessel)
    for name, rule in module.rule.rules.items()
}
"""By opcode, or for a call by the function's mathematical name."""

_OVERLOADED = re.compile(r"(llvm|ad)\.(.+?)\.(?:v\d+)?(f32|f64|f80|f16|bf16|f128|ppcf128)(?:\.(?:v\d+)?i\d+)?")
_RENAMED = {
    "arithmetic.fence": "identity",
    "canonicalize": "identity",
    "fmuladd": "fma",
    "maximumnum": "fmax",
    "maxnum": "fmax",
    "minimumnum": "fmin",
    "minnum": "fmin",
}


def intrinsic_rule(name: str) -> str | None:
    """The rule for an LLVM intrinsic, a primitive or a support function, if it has one."""
    match = _OVERLOADED.fullmatch(name)
    if not match:
        return None
    rule = _RENAMED.get(match[2], match[2])
    # The other rules need constants, libm or support functions, which come in three widths only.
    table = RULES if match[3] in ("f32", "f64", "f80") else arithmetic.rule.rules
    return rule if rule in table else None


def tangent_of(
    rule_name: str,
    builder: Builder,
    instruction: Instruction,
    operands: Sequence[Value],
    tangents: Sequence[Value | None],
) -> Value | None:
    """Emit the tangent of `instruction`, which stands before the builder's position. `None` stands for zero.

    It may leave unused partials behind, all free of effects.
    """
    rule = RULES[rule_name]
    linear = [Tangent(builder, tangents[position]) for position in sorted(rule.differentiable)]
    if not any(linear):
        return None
    flags = [flag for flag in instruction.flags if flag in FAST_MATH]
    tangent = rule.formula(*(Primal(builder, value, flags) for value in (instruction, *operands)), *linear).value
    # The tangent of a sum that may be reordered, as an adjoint's may, must not keep its loop from vectorising.
    if isinstance(tangent, Instruction) and tangent.op == "lin.add" and tangent not in tangents:
        tangent.flags = tuple(flag for flag in ("reassoc", "nsz", "contract") if flag in flags or "fast" in flags)
    return tangent
