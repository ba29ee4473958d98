"""The warning about an input that reaches the result only through comparisons."""

import warnings

from ad_ir._diagnostics import HiddenDependenceWarning, Location


def hidden_dependence(name: str) -> str:
    return f"{name} reaches the result only through comparisons, so its derivative is zero"


def warn_of_hidden_dependence(name: str, at: Location) -> None:
    message = (
        f"{hidden_dependence(name)} (see {at})\n"
        "  to go on: give the search or the step a derivative rule, or do not differentiate with respect to it"
    )
    warnings.warn_explicit(message, HiddenDependenceWarning, at.file, at.line)
