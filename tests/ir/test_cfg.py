"""Dominance and reachability against their definitions, on seeded graphs, irreducible ones among them."""

import random

import pytest

from ad_ir.ir import llvm
from ad_ir.ir.builder import Builder
from ad_ir.ir.cfg import ControlFlow, remove_unreachable_blocks, retarget_phis
from ad_ir.ir.module import Function, Module
from ad_ir.ir.types import I32, VOID
from ad_ir.ir.values import Argument


def function_with_edges(successors):
    """A block with no successors returns if its number is even."""
    function = Function("f", VOID, [Argument(I32)])
    blocks = [function.add_block(f"b{number}") for number in range(len(successors))]
    for number, targets in enumerate(successors):
        builder = Builder(Module(), blocks[number])
        if targets:
            builder.choose(function.parameters[0], [blocks[target] for target in targets])
        else:
            builder.emit("unreachable" if number % 2 else "ret", VOID)
    return function


def reached_from(start, avoiding=None):
    found = [] if start is avoiding else [start]
    for block in found:
        found += [item for item in dict.fromkeys(block.successors) if item is not avoiding and item not in found]
    return set(found)


@pytest.mark.parametrize("seed", range(40))
def test_random_graphs(seed):
    generator = random.Random(seed)
    size = generator.randrange(2, 25)
    degrees = [2, *generator.choices([0, 1, 2, 3], [1, 3, 4, 1], k=size - 1)]
    function = function_with_edges([generator.choices(range(1, size), k=degree) for degree in degrees])
    flow, entry = ControlFlow(function), function.blocks[0]
    live = reached_from(entry)
    assert sorted(flow.order, key=id) == sorted(live, key=id)

    dominated = {block: live - reached_from(entry, avoiding=block) for block in live}
    for block in live:
        assert {other for other in live if flow.dominates(block, other)} == dominated[block]
        assert all(flow.rank[block] <= flow.rank[other] for other in dominated[block])
        assert flow.predecessors[block] == [other for other in flow.order if block in other.successors]
        strict = [other for other in live if block in dominated[other] and other is not block]
        assert flow.dominator[block] is min(strict, key=lambda other: len(dominated[other]), default=entry)

    returning = [block for block in flow.order if any(end.terminator.op == "ret" for end in reached_from(block))]
    assert flow.returning() == returning


def test_a_chain_far_deeper_than_pythons_stack():
    function = function_with_edges([[number + 1] for number in range(20_000)] + [[]])
    flow = ControlFlow(function)
    assert flow.order == function.blocks
    assert flow.dominates(function.blocks[1], function.blocks[-1])


JOIN = """
define i8 @f(i1 %c) {
entry:
  br i1 %c, label %side, label %join
side:
  br label %join
dead:
  br label %join
join:
  %v = phi i8 [ 1, %entry ], [ 2, %side ], [ 3, %dead ]
  ret i8 %v
}
"""


def test_removing_blocks_prunes_phis_of_dead_blocks_and_of_dead_edges():
    function = llvm.read(JOIN).function("f")
    entry, side, _, join = function.blocks
    entry.terminator.operands, entry.terminator.targets = [], [side]
    remove_unreachable_blocks(function)
    (phi,) = join.phis()
    assert function.blocks == [entry, side, join]
    assert ([operand.value for operand in phi.operands], phi.targets) == ([2], [side])


def test_retargeting_moves_one_edge():
    function = llvm.read(JOIN).function("f")
    entry, side, dead, join = function.blocks
    new = function.add_block("new")
    retarget_phis(join, side, new)
    assert join.instructions[0].targets == [entry, new, dead]
