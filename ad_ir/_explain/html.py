"""A listing as HTML. Its styles are inline, as notebooks drop style sheets, and translucent, to suit any theme."""

from html import escape

from ad_ir._explain.listing import Listing, Row
from ad_ir._explain.remarks import Remark

_BLUE, _ORANGE, _GREEN, _RED, _GREY = "66,133,244", "245,150,20", "52,168,83", "234,67,53", "128,128,128"
_COLOURS = {
    "active": _BLUE,
    **dict.fromkeys(["tape", "stored", "held"], _ORANGE),
    **dict.fromkeys(["kept", "recomputed", "reloaded"], _GREEN),
    **dict.fromkeys(["fallback", "equality", "warning"], _RED),
}
_CELL = "padding:1px 8px;border:0;vertical-align:top;text-align:"


def as_html(listing: Listing) -> str:
    parts = [f"<div><b>{escape(listing.title)}</b></div>", *map(_remark, listing.summary)]
    for file, rows in listing.files.items():
        parts.append(f'<div style="margin-top:1em"><b>{escape(file)}</b></div>')
        parts += ['<table style="border-collapse:collapse;margin:0;font:inherit;table-layout:auto">']
        parts += [*map(_row, rows), "</table>"]
    opening = '<div class="tex2jax_ignore mathjax_ignore" style="font-family:monospace;line-height:1.5">'
    return "\n".join([opening, *parts, "</div>"])


def _row(row: Row) -> str:
    gap = f'<tr style="background:none"><td style="{_CELL}right;color:gray">&vellip;</td></tr>' * row.follows_gap
    return (
        f'{gap}<tr style="background:{f"rgba({_BLUE},.1)" if row.is_active else "none"};'
        f'border-top:1px solid rgba({_GREY},.15)">'
        f'<td style="{_CELL}right;color:gray">{row.number or ""}</td>'
        f'<td style="{_CELL}left;white-space:pre"><code style="background:none">{escape(row.code)}</code></td>'
        f'<td style="{_CELL}left">{"".join(map(_remark, row.remarks))}</td></tr>'
    )


def _remark(remark: Remark) -> str:
    badge = f"background:rgba({_COLOURS.get(remark.label, _GREY)},.3);border-radius:3px;padding:0 4px"
    return f'<div><span style="{badge}">{escape(remark.label)}</span> {escape(remark.text)}</div>'
