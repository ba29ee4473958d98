"""The tangent rules: the calculus, once, for every mode and float width. docs/rules.md lists what they give."""

from ad_ir.passes.rules.support import SUPPORT
from ad_ir.passes.rules.table import RULES, Rule, intrinsic_rule, tangent_of

__all__ = ["RULES", "SUPPORT", "Rule", "intrinsic_rule", "tangent_of"]
