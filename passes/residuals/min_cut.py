"""A minimum cut, by Dinic's algorithm."""

from collections import deque

SOURCE, SINK = 0, 1


class Network:
    def __init__(self) -> None:
        self._edges_of: list[list[int]] = [[], []]
        self._head: list[int] = []  # an edge's opposite is its number with the last bit flipped
        self._capacity: list[float] = []

    def add_node(self) -> int:
        self._edges_of.append([])
        return len(self._edges_of) - 1

    def connect(self, tail: int, head: int, capacity: float) -> None:
        for start, end, room in ((tail, head, capacity), (head, tail, 0)):
            self._edges_of[start].append(len(self._head))
            self._head.append(end)
            self._capacity.append(room)

    def source_side(self) -> set[int]:
        """The smallest such side of a minimum cut."""
        while SINK in (level := self._levels()):
            self._saturate(level)
        return set(level)

    def _levels(self) -> dict[int, int]:
        level, pending = {SOURCE: 0}, deque([SOURCE])
        while pending:
            node = pending.popleft()
            for edge in self._edges_of[node]:
                if self._capacity[edge] and self._head[edge] not in level:
                    level[self._head[edge]] = level[node] + 1
                    pending.append(self._head[edge])
        return level

    def _saturate(self, level: dict[int, int]) -> None:
        head, capacity = self._head, self._capacity
        untried = {
            node: [edge for edge in self._edges_of[node] if level.get(head[edge]) == depth + 1]
            for node, depth in level.items()
        }
        path: list[int] = []
        while True:
            node = head[path[-1]] if path else SOURCE
            if node == SINK:
                flow = min(capacity[edge] for edge in path)
                for edge in path:
                    capacity[edge] -= flow
                    capacity[edge ^ 1] += flow
                path.clear()
            elif not untried[node]:
                if not path:
                    return
                untried[head[path.pop() ^ 1]].pop()
            elif capacity[untried[node][-1]]:
                path.append(untried[node][-1])
            else:
                untried[node].pop()
