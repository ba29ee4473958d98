"""Renders the facts of a survey: as an annotated listing in text and HTML, and as a graph."""

from collections.abc import Mapping

from ad_ir._explain.graph import as_dot
from ad_ir._explain.html import as_html
from ad_ir._explain.listing import make_listing
from ad_ir._explain.text import as_text
from ad_ir.passes.survey.facts import Facts

__all__ = ["Explanation", "as_dot", "explanation"]


class Explanation(str):
    """Text that a prompt shows as it is, and a notebook as HTML."""

    _html: str

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return self._html


def explanation(facts: Facts, title: str, texts: Mapping[str, str] | None = None) -> Explanation:
    """`texts` are the contents of source files, by name. Others are read from the disk, or from Python's cache."""
    listing = make_listing(facts, title, texts or {})
    result = Explanation(as_text(listing))
    result._html = as_html(listing)
    return result
