"""A request may describe the caller's linked structures, and then learns what happens to each kind of object."""

from ad_ir import _pipeline
from ad_ir.frontends.native.runtime import RUNTIME
from ad_ir.passes import Activity, Layout, Request, Use

# struct { double *scratch, *table; long *counts, *old_counts; }
WORKSPACE = """
define double @f(ptr %work, double %x) {
  %table.at = getelementptr ptr, ptr %work, i64 1
  %counts.at = getelementptr ptr, ptr %work, i64 2
  %old.at = getelementptr ptr, ptr %work, i64 3
  %scratch = load ptr, ptr %work
  %table = load ptr, ptr %table.at
  %old = load ptr, ptr %old.at
  %count = load i64, ptr %old
  %next = getelementptr i64, ptr %old, i64 1
  store i64 %count, ptr %next
  store ptr null, ptr %counts.at
  store double %x, ptr %scratch
  %weight = load double, ptr %table
  %again.at = getelementptr double, ptr %scratch, i64 %count
  %again = load double, ptr %again.at
  %product = fmul double %weight, %again
  ret double %product
}
"""


def uses(activity):
    scratch, table, counts, old = Layout(8, {0: "double"}), Layout(8, {0: "double"}), Layout(8), Layout(8)
    work = Layout(pointers={0: scratch, 8: table, 16: counts, 24: old})
    request = Request("f", (activity, Activity.OUT), "d", RUNTIME, layouts={0: work})
    found = _pipeline.derive(WORKSPACE, request).uses
    return [found[layout] for layout in (work, scratch, table, counts, old)]


def test_only_the_objects_that_meet_differentiated_values_need_shadows():
    assert uses(Activity.LENT) == [
        Use(written=True, shadowed=True, replaced=False),
        Use(written=True, shadowed=True, replaced=False),
        Use(written=False, shadowed=False, replaced=False),
        Use(written=False, shadowed=False, replaced=True),
        Use(written=True, shadowed=False, replaced=False),
    ]


def test_integers_that_are_only_copied_are_not_taken_for_floats():
    assert [use.shadowed for use in uses(Activity.DUP)] == [True, True, True, False, False]
