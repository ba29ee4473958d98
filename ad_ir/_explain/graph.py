"""The blocks of a derivative as a Graphviz picture. Blocks in which nothing of note happens are passed over."""

import os
import textwrap
from collections import defaultdict
from collections.abc import Iterator

from ad_ir._explain.remarks import Remark, remarks_on, summary, trips_of
from ad_ir.passes.survey.facts import Facts, FlowBlock, Kind, Note

_FORWARD, _REVERSE, _TAPE = "#dce8fc", "#dcf2e0", "#fde8c8"
_WIDTH = 56


def as_dot(facts: Facts, title: str) -> str:
    heading = _label([title, *(f"{label}: {text}" for label, text in summary(facts))], width=100)
    lines = [
        f'graph [label={heading}, labelloc=t, labeljust=l, fontname="monospace", fontsize=11]',
        'node [shape=box, style="filled,rounded", fontname="monospace", fontsize=10]',
        *_Graph(facts).statements(),
    ]
    return "digraph derivative {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


class _Graph:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._notes: dict[int, list[Note]] = defaultdict(list)
        self._stored: dict[int, list[Note]] = defaultdict(list)
        for note in facts.notes:
            if note.block is not None:
                (self._stored if note.kind is Kind.STORED else self._notes)[note.block].append(note)
        noted = {*self._notes, *self._stored, *(reader for note in facts.notes for reader in note.readers)}
        self._shown = {
            number: block
            for number, block in enumerate(facts.blocks)
            if number in noted or block.is_landmark or block.adjoints or (block.is_reverse and block.lines)
        }

    def statements(self) -> Iterator[str]:
        for is_reverse in (False, True):
            yield from self._within(None, is_reverse)
        for number in self._shown:
            for following in self._successors(number):
                yield f"b{number} -> b{following}" + " [constraint=false]" * (following < number)
        for number, notes in self._stored.items():
            label = _label(["tape", *(remark.text for remark in remarks_on(notes))])
            yield f't{number} [label={label}, shape=note, style=filled, fillcolor="{_TAPE}"]'
            yield f"b{number} -> t{number} [style=dashed, color=darkorange]"
            for reader in dict.fromkeys(reader for note in notes for reader in note.readers):
                yield f"t{number} -> b{reader} [style=dashed, color=darkorange]"

    def _within(self, symbol: str | None, is_reverse: bool) -> Iterator[str]:
        """The blocks of one sweep of a loop, with a frame around each inner loop."""
        for number, block in self._shown.items():
            if block.loop == symbol and block.is_reverse == is_reverse:
                colour = _REVERSE if is_reverse else _FORWARD
                yield f'b{number} [label={_label(self._contents(number, block))}, fillcolor="{colour}"]'
        for loop in self._facts.loops:
            if loop.parent == symbol and (loop.is_reversed or not is_reverse):
                lanes = self._facts.lanes.get((loop.symbol, is_reverse))
                heading = f"{'reverse ' * is_reverse}loop: {trips_of(loop)}" + (f", {lanes} lanes" if lanes else "")
                yield f"subgraph cluster_{loop.symbol}{'_reverse' * is_reverse} {{"
                yield f"  graph [label={_label([heading])}, color=gray, fontsize=10]"
                yield from ("  " + line for line in self._within(loop.symbol, is_reverse))
                yield "}"

    def _contents(self, number: int, block: FlowBlock) -> list[str]:
        by_file: dict[str, list[str]] = defaultdict(list)
        for file, line in block.lines:
            by_file[os.path.basename(file)].append(str(line))
        remarks = list(remarks_on(self._notes.get(number, [])))
        remarks += [Remark("adds to", ", ".join(block.adjoints))] * bool(block.adjoints)
        return [
            block.name,
            *(f"{file}:{', '.join(lines)}" for file, lines in by_file.items()),
            *(f"{label}: {text}" for label, text in remarks),
        ]

    def _successors(self, number: int) -> list[int]:
        """The nearest that are shown."""
        reached = list(self._facts.blocks[number].successors)
        for item in reached:
            if item not in self._shown:
                reached += [following for following in self._facts.blocks[item].successors if following not in reached]
        return [item for item in reached if item in self._shown]


def _label(lines: list[str], width: int = _WIDTH) -> str:
    wrapped = (part for line in lines for part in textwrap.wrap(line, width, subsequent_indent="  "))
    escaped = (part.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for part in wrapped)
    return '"' + "".join(part + "\\l" for part in escaped) + '"'
