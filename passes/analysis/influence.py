"""What can change the result at all: by a value, an address or a branch. Activity follows only the first.

Errs towards inclusion. A test that only guards an abandoning path has no influence.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from ad_ir._diagnostics import Location
from ad_ir.ir.cfg import ControlFlow
from ad_ir.ir.module import Function
from ad_ir.ir.types import VOID, FloatType
from ad_ir.ir.values import Argument, Block, Instruction
from ad_ir.passes.analysis.activity import ActivityAnalysis, Node
from ad_ir.passes.analysis.memory import Place
from ad_ir.passes.program import Body
from ad_ir.passes.request import Activity

Cause = Node | Block
"""A block stands for whether it runs."""


def only_compared(activity: ActivityAnalysis) -> dict[int, Location | None]:
    """The differentiated parameters that reach the result only through comparisons: by position, the first of those."""
    suspects = {
        position: nodes
        for position, (parameter, role) in enumerate(activity.program.parameters)
        if (nodes := _input_nodes(activity, parameter, role))
        and not any(item in activity.active for node in nodes for item in activity.neighbours(node))
        and parameter not in activity.active
    }
    if not suspects:  # as in nearly every program, which then pays for no graph
        return {}
    influence = Influence(activity)
    found = {position: influence.hiding_comparison(nodes) for position, nodes in suspects.items()}
    return {position: comparison.location for position, comparison in found.items() if comparison}


def _input_nodes(activity: ActivityAnalysis, parameter: Argument, role: Activity) -> list[Node]:
    if role is Activity.DUP:
        return [place for place in activity.memory.reached_from[parameter] if place in activity.varied]
    return [parameter] if role is Activity.OUT else []


class Influence:
    def __init__(self, activity: ActivityAnalysis) -> None:
        self._activity, self._program, self._memory = activity, activity.program, activity.memory
        self._causes: dict[Cause, list[Cause]] = defaultdict(list)
        self._effects: dict[Cause, list[Cause]] = defaultdict(list)
        for body in self._program.bodies.values():
            self._connect(body)
        results = self._results()
        influential = _reach(results, self._causes, lambda _: True)
        self._past_no_comparison = _reach(results, self._causes, lambda cause: not _compares_floats(cause))
        self.comparisons = [
            item
            for item in self._program.instructions()
            if item.op == "fcmp" and item in influential and any(x in activity.varied for x in item.operands)
        ]
        """Those of floats that depend on a differentiated input."""

    def hiding_comparison(self, nodes: list[Node]) -> Instruction | None:
        """The first comparison by which `nodes` reach the result, if they reach it in no other way."""
        if not self._past_no_comparison.isdisjoint(nodes):
            return None
        dependent = _reach(nodes, self._effects, self._activity.varied.__contains__)
        return next((item for item in self.comparisons if not dependent.isdisjoint(item.operands)), None)

    def _results(self) -> list[Cause]:
        memory, exit_ = self._memory, self._program.root.exit
        returned = exit_.terminator.operands if exit_ else []
        return [
            *(value for value in returned if isinstance(value.type, FloatType)),
            *(place for place in memory.places_written_for_caller() if memory.is_differentiated(place.region)),
            *(node for node in self._activity.active if isinstance(node, Instruction)),
            *(place for item in self._program.instructions() for place in self._read_by_linear_map(item)),
        ]

    def _read_by_linear_map(self, item: Instruction) -> list[Place]:
        """That is how a result other than one float leaves the function."""
        model = self._program.effects.of(item) if item.op == "call" else None
        positions = model.linear.read if model and model.linear else ()
        return [place for position in positions for place in self._memory.array_at(item.operands[position])]

    def _connect(self, body: Body) -> None:
        forks = _controlled_blocks(body)
        for fork, controlled in forks.items():
            for block in controlled:
                self._depend(block, [fork.terminator])
        for block in body.blocks:
            for item in block.instructions:
                self._depend(item, [*item.operands, *self._memory.reads.get(item, ())])
                if item.op == "phi":
                    self._depend(item, [source.terminator if source in forks else source for source in item.targets])
                elif item.type is VOID or item.op == "call":
                    self._depend(item, [block])
                for place in self._memory.writes.get(item, ()):
                    self._depend(place, [item])
                if callee := self._program.callee_of(item):
                    for parameter, argument in zip(callee.function.parameters, item.arguments, strict=True):
                        self._depend(parameter, [argument])
                    for inner in callee.blocks:
                        self._depend(inner, [block])

    def _depend(self, effect: Cause, causes: Iterable[Cause]) -> None:
        for cause in causes:
            self._causes[effect].append(cause)
            self._effects[cause].append(effect)


def _compares_floats(cause: Cause) -> bool:
    return isinstance(cause, Instruction) and cause.op == "fcmp"


def _reach(starts: Iterable[Cause], edges: Mapping[Cause, list[Cause]], admits: Callable[[Cause], bool]) -> set[Cause]:
    reached = set(starts)
    pending = list(reached)
    while pending:
        for following in edges.get(pending.pop(), ()):
            if following not in reached and admits(following):
                reached.add(following)
                pending.append(following)
    return reached


def _controlled_blocks(body: Body) -> dict[Block, list[Block]]:
    """For each block that chooses between ways to the return: the blocks that run on only some of those ways."""
    after = _post_dominators(body)
    forks: dict[Block, list[Block]] = {}
    for block in body.blocks:
        if len(ways := [item for item in dict.fromkeys(block.successors) if item in after]) > 1:
            forks[block] = []
            for way in ways:
                while way is not after[block]:
                    forks[block].append(way)
                    way = after[way]
    return forks


def _post_dominators(body: Body) -> dict[Block, Block]:
    """The dominators of the graph with its edges turned round."""
    if body.exit is None:
        return {}
    mirror = {block: Block() for block in body.blocks}
    for block, image in mirror.items():
        image.instructions.append(Instruction("br", VOID, []))
        image.terminator.targets = [mirror[source] for source in body.flow.predecessors[block]]
    backwards = Function("", VOID, [])
    backwards.blocks = [mirror[body.exit]]
    original = {image: block for block, image in mirror.items()}
    return {original[image]: original[nearest] for image, nearest in ControlFlow(backwards).dominator.items()}
