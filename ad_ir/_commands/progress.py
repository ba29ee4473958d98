"""Reports on standard error as the passes go by."""

import sys
import time
from collections.abc import Callable, Container


class Progress:
    def __init__(self, print_after: Container[str]) -> None:
        self._print_after = print_after
        self._seconds: dict[str, float] = {}
        self._started = time.perf_counter()

    def after(self, step: str, print_ir: Callable[[], str] | None = None) -> None:
        self._seconds[step] = self._seconds.get(step, 0.0) + time.perf_counter() - self._started
        if print_ir and step in self._print_after:
            print(f"; *** IR after {step} ***\n{print_ir()}", file=sys.stderr)
        self._started = time.perf_counter()

    def print_times(self) -> None:
        total = sum(self._seconds.values())
        for step, seconds in [*self._seconds.items(), ("total", total)]:
            print(f"{seconds:9.4f} s {seconds / total:7.1%}  {step}", file=sys.stderr)
