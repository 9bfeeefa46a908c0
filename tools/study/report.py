"""Markdown tables and SVG pictures."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

PAPER, INK, LINE, RED, BLUE, GREEN = "#fbf5e6", "#2b2118", "#b9a888", "#b23a26", "#27628f", "#d5e4c0"
WIDTH = 720


@dataclass(frozen=True)
class Finding:
    text: str
    picture: str


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in (heads, *rows)]
    return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])


def label(x: float, y: float, words: str, anchor: str = "middle", size: int = 15, colour: str = INK) -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}" font-size="{size}" fill="{colour}">{escape(words)}</text>'


def picture(title: str, height: int, shapes: Iterable[str]) -> str:
    """It has its own background, so that it reads the same on light and dark pages."""
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" '
        'font-family="sans-serif" role="img">',
        f"<title>{escape(title)}</title>",
        f'<rect width="{WIDTH}" height="{height}" rx="10" fill="{PAPER}"/>',
        label(WIDTH / 2, 32, title, size=18),
        *shapes,
        "</svg>\n",
    ])


def bar_chart(title: str, bars: Sequence[tuple[str, float]], value_format: str) -> str:
    """Bars from a common zero: blue to the right, red to the left."""
    left, right, top, pitch = 290, WIDTH - 70, 54, 30
    least, most = min(0, *(value for _, value in bars)), max(0, *(value for _, value in bars))
    scale = (right - left) / ((most - least) or 1)
    zero = left - least * scale
    bottom = top + pitch * len(bars)
    shapes = [f'<path d="M{zero:.1f} {top - 4}V{bottom - 4}" stroke="{LINE}"/>']
    for index, (name, value) in enumerate(bars):
        y = top + pitch * index
        shapes += [
            label(left - 14, y + 16, name, "end"),
            f'<rect x="{zero + min(value, 0) * scale:.1f}" y="{y}" width="{abs(value) * scale:.1f}" height="22" '
            f'fill="{RED if value < 0 else BLUE}"/>',
            label(round(zero + max(value, 0) * scale + 8), y + 16, value_format.format(value), "start"),
        ]
    return picture(title, bottom + 14, shapes)
