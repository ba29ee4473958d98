"""The listing as text and HTML, and the graph."""

import re
from xml.etree import ElementTree

from ad_ir._diagnostics import Location
from ad_ir._explain import as_dot, explanation
from ad_ir.passes import Mode
from ad_ir.passes.survey.facts import Facts, Kind, Note, SourceLoop
from support.modules import SUM_OF_SINES
from support.surveys import facts_of

PRODUCT = SUM_OF_SINES.replace("fadd", "fmul")


def listing(source, *lines):
    notes = [Note(Kind.ACTIVE, Location("f.py", line), "<x>") for line in lines]
    facts = Facts(Mode.REVERSE, ["x"], notes, functions=[Location("f.py", 1)])
    return explanation(facts, "f", {} if source is None else {"f.py": source})


def numbers_shown(text):
    return [int(number) for number in re.findall(r"^ +(\d+)\b", text, re.MULTILINE)]


def test_a_function_is_shown_to_its_end_with_long_quiet_runs_cut():
    source = "def f(x):\n" + "    x += 1\n" * 29 + "\ndef g():\n    pass\n"
    assert numbers_shown(listing(source, 4, 25)) == [1, 2, 3, 4, 5, 6, 23, 24, 25, 26, 27, 28, 29, 30]


def test_a_source_that_is_missing_or_has_shrunk_leaves_the_numbers():
    assert numbers_shown(listing(None, 4, 25)) == [4, 25]
    assert numbers_shown(listing("def f(x):\n", 4))[-1] == 4


def test_many_loops_on_one_line_are_grouped():
    loops = [SourceLoop(f"N{number}", Location("f.py", 1), None, "n", True) for number in range(1, 5)]
    text = explanation(Facts(Mode.REVERSE, ["x"], loops=loops, lanes={("N2", True): 8}), "f")
    assert re.findall(r"loop +(.*)", text) == [
        "N1, N3, N4 trips; forward not vectorised, reverse not vectorised",
        "N2 trips; forward not vectorised, reverse vectorised (8 lanes)",
    ]


def test_the_html_is_well_formed_and_escapes_the_source():
    code = "    return x if a < b & c else '<script>'"
    page = ElementTree.fromstring(listing(f"def f(x):\n{code}\n", 2)._repr_html_())
    assert [["".join(cell.itertext()) for cell in row] for row in page.iter("tr")] == [
        ["1", "def f(x):", ""],
        ["2", code, "active <x>"],
    ]


def test_the_graph_leads_from_the_forward_loop_through_the_tape_to_the_reverse_one():
    dot = as_dot(facts_of(PRODUCT), 'a "title"')
    labels = dict(re.findall(r'^ *(\w+) \[label="(.*?)",', dot, re.MULTILINE))
    edges = re.findall(r"(\w+) -> (\w+)", dot)
    assert {end for edge in edges for end in edge} == set(labels) - {"graph"}
    (tape,) = (node for node in labels if node.startswith("t"))
    assert r"sum: 8*N1 bytes\l" in labels[tape]
    (writer,), (reader,) = [a for a, b in edges if b == tape], [b for a, b in edges if a == tape]
    assert labels[writer].startswith("loop") and "active: " in labels[writer]
    assert labels[reader].startswith("undo.loop") and "adds to: x[...]" in labels[reader]
    assert r"a \"title\"" in dot and dot.count("{") == dot.count("}") == 3
