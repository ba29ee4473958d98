"""A listing as plain text."""

import textwrap

from ad_ir._explain.listing import Listing

_WIDTH = 120


def as_text(listing: Listing) -> str:
    lines = [listing.title, *(line for label, text in listing.summary for line in _wrapped(f"  {label:8}", text))]
    for file, rows in listing.files.items():
        lines += ["", file]
        digits = len(str(rows[-1].number))
        for row in rows:
            lines += [f"  {':':>{digits}}"] * row.follows_gap
            lines.append(f"  {row.number or '':>{digits}} {'*' if row.is_active else ' '} {row.code}".rstrip())
            margin = " " * (digits + 5 + len(row.code) - len(row.code.lstrip()))
            for label, text in row.remarks:
                lines += _wrapped(f"{margin}| {label:11}", text)
    return "\n".join(lines) + "\n"


def _wrapped(opening: str, text: str) -> list[str]:
    width = max(_WIDTH, len(opening) + 40)
    continued = "".join(character if character == "|" else " " for character in opening)
    return textwrap.wrap(text, width, initial_indent=opening, subsequent_indent=continued, break_on_hyphens=False)
