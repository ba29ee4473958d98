"""Sets the remarks beside the source, and chooses the lines to show."""

import linecache
import os
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise

from ad_ir._diagnostics import Location
from ad_ir._explain.remarks import Remark, remarks_on, remarks_on_loops, summary
from ad_ir.passes.survey.facts import Facts, Kind, Note

_LONGEST_QUIET_RUN = 8
"""More lines than this with nothing to say are cut short."""

_CONTEXT = 2
_NOWHERE = Location("(no source line)", 0)


@dataclass(frozen=True)
class Row:
    number: int
    code: str
    is_active: bool
    remarks: list[Remark]

    follows_gap: bool


@dataclass(frozen=True)
class Listing:
    title: str
    summary: list[Remark]
    files: dict[str, list[Row]]


def make_listing(facts: Facts, title: str, texts: Mapping[str, str]) -> Listing:
    notes: dict[Location, list[Note]] = defaultdict(list)
    remarks: dict[Location, list[Remark]] = defaultdict(list)
    for line in dict.fromkeys(loop.location for loop in facts.loops):
        remarks[line or _NOWHERE] = remarks_on_loops([loop for loop in facts.loops if loop.location == line], facts)
    for note in facts.notes:
        if note.location or note.kind is not Kind.ACTIVE:
            notes[note.location or _NOWHERE].append(note)
    for location, listed in notes.items():
        remarks[location] += remarks_on(listed)
    active = {note.location for note in facts.notes if note.kind is Kind.ACTIVE}
    marked = [location for location, said in remarks.items() if said or location in active]

    files: dict[str, list[Row]] = {}
    for file in sorted(dict.fromkeys(location.file for location in marked), key=_NOWHERE.file.__eq__):
        source = texts[file].split("\n") if file in texts else _read(file)
        starts = [start.line for start in facts.functions if start.file == file]
        shown = _lines_to_show({location.line for location in marked if location.file == file}, starts, source)
        files[file] = [
            Row(
                line,
                source[line - 1].rstrip().expandtabs(4) if 0 < line <= len(source) else "",
                Location(file, line) in active,
                remarks.get(Location(file, line), []),
                follows_gap=index > 0 and shown[index - 1] < line - 1,
            )
            for index, line in enumerate(shown)
        ]
    return Listing(title, summary(facts), files)


def _read(file: str) -> list[str]:
    """Python's cache also has a notebook's cells. A device or a pipe, which might never end, is not read."""
    if os.path.exists(file) and not os.path.isfile(file):
        return []
    linecache.checkcache(file)
    return linecache.getlines(file)


def _lines_to_show(marked: set[int], starts: Iterable[int], source: list[str]) -> list[int]:
    """Each function that has a marked line, from its start to its end, but for long runs of unmarked ones."""
    if not source:
        return sorted(marked)
    functions: dict[int, list[int]] = defaultdict(list)
    for line in sorted(marked):
        functions[max((start for start in starts if start <= line), default=line)].append(line)
    shown = set(marked)
    for start, lines in functions.items():
        stops = [start, *lines, _end_of_function(source, start, lines[-1])]
        for first, last in pairwise(stops):
            between = range(first, last + 1)
            is_long = len(between) - 2 > _LONGEST_QUIET_RUN
            shown.update([*between[: _CONTEXT + 1], *between[-_CONTEXT - 1 :]] if is_long else between)
    return sorted(shown)


def _end_of_function(source: list[str], start: int, last_marked: int) -> int:
    """By indentation, which serves Python, C and IR alike."""
    if last_marked > len(source):
        return last_marked
    margin, end = _indentation(source[start - 1]), last_marked
    for number, line in enumerate(source[last_marked:], last_marked + 1):
        is_label = len(line.split()) == 1 and line.rstrip().endswith(":")
        if line.strip() and _indentation(line) <= margin and not is_label:
            return number if line.strip() == "}" else end
        end = number if line.strip() else end
    return end


def _indentation(line: str) -> int:
    return len(line) - len(line.lstrip())
