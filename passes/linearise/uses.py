"""Tells the caller what the function does to each kind of object that the request describes."""

from ad_ir.passes.analysis.activity import ActivityAnalysis
from ad_ir.passes.analysis.memory import Place
from ad_ir.passes.analysis.shapes import Cell
from ad_ir.passes.linearise.demand import ShadowDemand
from ad_ir.passes.request import Layout, Use


def find_uses(activity: ActivityAnalysis, demand: ShadowDemand) -> dict[Layout, Use]:
    """Errs towards true."""
    memory, described = activity.memory, activity.memory.points_to.described
    written = memory.places_written_for_caller()
    written_regions = {place.region for place in written}
    shadowed_regions = {place.region for place in (*activity.varied, *demand.mirrored) if isinstance(place, Place)}
    replaced = {
        target
        for layout, cell in described.items()
        for offset, target in layout.pointers.items()
        if _place_at(cell.moved(offset)) in written
    }
    uses = {}
    for layout, cell in described.items():
        regions = {cell.find().region}
        if not (layout.floats or layout.pointers or layout.part):
            regions |= {place.region for place in memory.reachable([cell])}
        uses[layout] = Use(
            written=not regions.isdisjoint(written_regions),
            shadowed=not regions.isdisjoint(shadowed_regions),
            replaced=layout in replaced,
        )
    return uses


def _place_at(cell: Cell) -> Place:
    region, shape, offset = cell.find()
    return Place(region, shape.fields[offset].content.find())
