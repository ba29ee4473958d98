import itertools
import random

import pytest

from ad_ir.passes.residuals.min_cut import SINK, SOURCE, Network


@pytest.mark.parametrize("seed", range(30))
def test_the_cut_is_as_small_as_any(seed):
    rng, network = random.Random(seed), Network()
    inner = [network.add_node() for _ in range(7)]
    edges = [(*rng.sample([SOURCE, SINK, *inner], 2), rng.randint(1, 9)) for _ in range(25)]
    for edge in edges:
        network.connect(*edge)

    def size(side):
        return sum(capacity for tail, head, capacity in edges if tail in side and head not in side)

    sides = [{SOURCE, *chosen} for count in range(8) for chosen in itertools.combinations(inner, count)]
    assert size(network.source_side()) == min(map(size, sides))
