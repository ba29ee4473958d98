"""Runs the passes in order: from the IR of a function and a request, to the IR of its derivative."""

from collections.abc import Callable, Collection

from ad_ir._diagnostics import refusal
from ad_ir.ir.printer import print_module
from ad_ir.ir.tokens import UnreadableIR
from ad_ir.ir.values import Value
from ad_ir.passes import Derived, Layout, Mode, Request, Use
from ad_ir.passes.alias_tags import AliasTags, tag_aliases
from ad_ir.passes.export import export
from ad_ir.passes.forward_mode import lower_tangents
from ad_ir.passes.linearise import linearise
from ad_ir.passes.normalise import normalise
from ad_ir.passes.residuals import Means, store_residuals
from ad_ir.passes.residuals.reloads import Reloads
from ad_ir.passes.transpose import transpose

Watch = Callable[[str, Callable[[], str]], None]
"""Called after each pass, with its name and a function that prints the IR."""

OPTIONAL_PASSES = ("tag-aliases", "reload", "recompute")
"""They make the derivative faster, and never change it."""

PASSES = ("normalise", "linearise", "tag-aliases", "transpose", "reload", "recompute", "store", "export")


def derive(
    text: str, request: Request, *, passes: Collection[str] | None = None, watch: Watch | None = None
) -> Derived:
    """Runs the named passes, and the indispensable ones before the last of them."""
    chosen = PASSES if passes is None else passes
    run = _Run(text, request)
    try:
        for name in PASSES[: max(map(PASSES.index, chosen)) + 1]:
            if name in chosen or name not in OPTIONAL_PASSES:
                getattr(run, name.replace("-", "_"))()
                if watch:
                    watch(name, run.printed)
    except UnreadableIR as error:
        raise refusal(str(error), at=None, fix="move that code into an external function") from None
    return Derived(run.printed(), run.written, run.shadowed, len(run.stored), run.uses)


class _Run:
    """Each pass is the method of its name. In forward mode, `transpose` lowers the tangents and there is no tape."""

    def __init__(self, text: str, request: Request) -> None:
        self.text, self.request = text, request
        self.has_tape = request.mode is not Mode.FORWARD
        self.written = self.shadowed = frozenset[int]()
        self.uses: dict[Layout, Use] = {}
        self.tags: AliasTags | None = None
        self.reloads: Reloads | None = None
        self.may_recompute = False
        self.stored: list[Value] = []
        self.result: str | None = None

    def printed(self) -> str:
        return self.result or print_module(self.program.module)

    def normalise(self) -> None:
        self.program = normalise(self.text, self.request)
        self.exported = [self.program.root.function]

    def linearise(self) -> None:
        self.linearised = linearise(self.program)
        positions = {parameter: position for position, (parameter, _) in enumerate(self.program.parameters)}
        self.written = frozenset(map(positions.__getitem__, self.linearised.memory.written_parameters()))
        self.shadowed = frozenset(map(positions.__getitem__, self.linearised.shadowed))
        self.uses = self.linearised.uses

    def tag_aliases(self) -> None:
        self.tags = tag_aliases(self.linearised)

    def transpose(self) -> None:
        if self.has_tape:
            self.sweeps = transpose(self.linearised)
        else:
            lower_tangents(self.linearised)

    def reload(self) -> None:
        self.reloads = Reloads(self.linearised) if self.has_tape else None

    def recompute(self) -> None:
        self.may_recompute = True

    def store(self) -> None:
        if self.has_tape:
            taped = store_residuals(self.program, self.sweeps, Means(self.reloads, self.may_recompute, self.tags))
            self.exported, self.stored = taped.exported, taped.stored

    def export(self) -> None:
        self.result = export(self.program, self.exported)
