"""The worst error of a rule against the oracle. Run as a module, it prints a table of them."""

import sys
from itertools import product

from ad_ir.passes import Mode

from .harness import CASES, Evaluation
from .oracle import derivative, points
from .widths import WIDTHS

MODES = [Mode.REVERSE, Mode.FORWARD]


def first_order(case, width, count):
    """The largest error in ulps of any partial in any mode, and where it was."""
    return max(
        (width.ulps(found, derivative(case, point, position), case.floor(*point)), point, mode.value)
        for point in points(case, case.ordinary + case.extreme, width, count)
        for mode in MODES
        for gradient in Evaluation(case, width, point).gradient(mode)
        for position, found in enumerate(gradient)
    )


def second_order(case, width, count):
    """The same for Hessians, in ulps of the largest first or second partial: these are sums of terms of that size."""
    errors, positions = [], range(case.arity)
    for point in points(case, case.ordinary, width, count):
        exact = {pair: derivative(case, point, *sorted(pair)) for pair in product(positions, repeat=2)}
        sizes = [*exact.values(), *(derivative(case, point, position) for position in positions), case.floor(*point)]
        floor = max(map(abs, sizes))
        for inner, outer in product(MODES, repeat=2):
            for hessian in Evaluation(case, width, point).hessian(inner, outer):
                worst = max(width.ulps(hessian[pair], entry, floor) for pair, entry in exact.items())
                errors.append((worst, point, f"{outer.value} over {inner.value}"))
    return max(errors)


def print_table(count):
    print("| rule | " + " | ".join(width.type for width in WIDTHS) + " | bound | second order | bound |")
    print("|---" * (len(WIDTHS) + 4) + "|")
    for case in CASES:
        first = [f"{first_order(case, width, count)[0]:.1f}" if width in case.widths else "" for width in WIDTHS]
        second = ["refused", ""]
        if case.order > 1:
            second = [f"{max(second_order(case, width, count)[0] for width in case.widths):.1f}", case.second_ulps]
        print("|", " | ".join(map(str, [f"`{case.name}`", *first, case.ulps, *second])), "|", flush=True)


if __name__ == "__main__":
    print_table(int(sys.argv[1]))
