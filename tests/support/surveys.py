"""Surveys small modules of IR, whose own lines stand in for a source."""

from ad_ir._differentiate import Options, survey
from ad_ir._explain import explanation
from ad_ir.frontends.native.sources import Source


def facts_of(text, activities=None, **options):
    words = activities and activities.split()
    return survey([Source.from_text("f.ll", text)], Options("f", words, **options))


def explained(text, activities=None, **options):
    return explanation(facts_of(text, activities, **options), "f", {"f.ll": text})


def line_of(fragment, text):
    (number,) = (number for number, line in enumerate(text.split("\n"), 1) if fragment in line)
    return number


def noted(facts, kind):
    """Each subject, with its line."""
    return {(note.subject, note.location.line) for note in facts.notes if note.kind is kind and note.subject}
