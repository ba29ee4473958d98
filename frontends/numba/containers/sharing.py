"""Emits the checks that what containers hold shares no memory that the derivative takes to be separate."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from llvmlite import ir
from numba.core import types

from ad_ir._diagnostics import Location, refusal
from ad_ir.frontends.numba.containers.census import Census
from ad_ir.frontends.numba.containers.contents import holds_arrays, holds_floats
from ad_ir.frontends.numba.containers.nodes import Node
from ad_ir.frontends.numba.containers.pool import Pool
from ad_ir.frontends.numba.containers.storage import Unknown
from ad_ir.frontends.numba.containers.walk import Walk
from ad_ir.frontends.numba.frame import Frame
from ad_ir.frontends.numba.overlap import overlap
from ad_ir.frontends.numba.strided import View
from ad_ir.passes import Layout, Use


@dataclass(frozen=True, eq=False)
class Party:
    """An array, or the blocks of one layout in a container."""

    owner: str
    name: str
    written: bool
    shadowed: bool
    """Whether its owner has a shadow."""

    is_shadow: bool = False


class Searched(NamedTuple):
    """A container, or the caller's shadow of one."""

    root: Node
    address: ir.Value
    differentiated: bool
    parties: Mapping[Layout, Party]

    @staticmethod
    def primal(
        root: Node, address: ir.Value, uses: Mapping[Layout, Use], *, active: bool, shadowed: bool
    ) -> "Searched":
        parties: dict[Layout, Party] = {}
        for node in root.descendants():
            if not isinstance(node.storage, Unknown) or holds_arrays(node.type):
                for layout in node.layouts:
                    parties.setdefault(layout, Party(root.name, node.name, uses[layout].written, shadowed))
        return Searched(root, address, active, parties)

    @staticmethod
    def shadow(root: Node, address: ir.Value, *, written: bool) -> "Searched":
        nodes = (node for node in root.descendants() if holds_floats(node.type))
        parties = {
            layout: Party(root.name, node.name, written, True, True) for node in nodes for layout in node.layouts
        }
        return Searched(root, address, True, parties)


class _Clash(NamedTuple):
    problem: str
    fix: str


def check_sharing(frame: Frame, arrays: Mapping[Party, View], containers: Sequence[Searched], at: Location) -> None:
    """The arrays are not checked against each other."""
    held = [party for container in containers for party in container.parties.values()]
    for container in containers:
        _refuse_what_cannot_be_searched(container, [*arrays, *held], at)
    sorted_parties = [party for party in held if any(_clash(party, other) for other in held)]
    relevant = {*sorted_parties, *(party for party in held if any(_clash(array, party) for array in arrays))}
    if not relevant:
        return
    pool, kinds = Pool(frame), {party: kind for kind, party in enumerate(sorted_parties)}
    nodes = (node for container in containers for node in container.root.descendants())
    census = Census(pool, rank=max([1, *(node.type.ndim for node in nodes if isinstance(node.type, types.Buffer))]))

    def search(container: Searched) -> None:
        def visit(layout: Layout, block: View) -> None:
            if (party := container.parties.get(layout)) is None:
                return
            for array, view in arrays.items():
                if clash := _clash(array, party):
                    frame.raise_if(overlap(view, block), refusal(clash.problem, at=at, fix=clash.fix))
            if party in kinds:
                census.add(kinds[party], block)

        ends = {layout for layout, party in container.parties.items() if party in relevant}
        ways = {
            layout
            for node in container.root.descendants()
            if any(not ends.isdisjoint(part.layouts) for part in node.descendants())
            for layout in node.layouts
        }
        walk = Walk(pool, ways.__contains__, visit, differentiated=container.differentiated)
        walk.run(container.root, container.address, None)

    for container in containers:
        search(container)
    if sorted_parties:
        _raise_for_overlaps(frame, census, sorted_parties, at)


def _raise_for_overlaps(frame: Frame, census: Census, parties: Sequence[Party], at: Location) -> None:
    verdicts, numbers = [[0] * len(parties) for _ in parties], dict[_Clash, int]()
    for first, second in itertools.combinations_with_replacement(range(len(parties)), 2):
        if clash := _clash(parties[first], parties[second]):
            verdicts[first][second] = verdicts[second][first] = numbers.setdefault(clash, len(numbers) + 1)
    verdict = census.find_clash(verdicts)
    for clash, number in numbers.items():
        found = frame.builder.icmp_signed("==", verdict, verdict.type(number))
        frame.raise_if(found, refusal(clash.problem, at=at, fix=clash.fix))


def _refuse_what_cannot_be_searched(container: Searched, everyone: Sequence[Party], at: Location) -> None:
    for node in container.root.descendants():
        party = container.parties.get(node.layouts[0]) if isinstance(node.storage, Unknown) else None
        for other in everyone if party else ():
            if party and other is not party and not other.is_shadow and _clash(party, other):
                raise refusal(
                    f"{other.name} and {node.name} may share memory, which cannot be checked for a {node.type}, "
                    f"and the function writes {(other if other.written else party).name}",
                    at=at,
                    fix=f"pass the arrays in {node.name} directly, or in a tuple or a list",
                )


def _clash(first: Party, second: Party) -> _Clash | None:
    """What to report if the two overlap."""
    if first.is_shadow != second.is_shadow:
        shadow, primal = (first, second) if first.is_shadow else (second, first)
        return _Clash(f"the shadow of {shadow.owner} overlaps the argument {primal.owner}", "give it memory of its own")
    if not ((first.written or second.written) and (first.shadowed or second.shadowed)):
        return None
    names = f"parts of {first.owner}" if first.owner == second.owner else f"{first.owner} and {second.owner}"
    written = first if first.written else second
    if first.is_shadow:
        return _Clash(f"the shadows of {names} overlap, and the function writes {written.owner}", "pass separate ones")
    return _Clash(f"{names} share memory, and the function writes {written.name}", "pass a copy of one of them")
