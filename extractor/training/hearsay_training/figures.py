"""Finds sums of money and percentages, with the pattern that the reader itself uses."""

import re
from pathlib import Path

_LINES = (Path(__file__).resolve().parents[2] / "internal/figures/pattern.txt").read_text(encoding="utf-8").splitlines()
_PARTS = dict(line.split(" ", 1) for line in _LINES if line and not line.startswith("#"))


def _expanded(name: str) -> str:
    return re.sub(r"<([A-Z]+)>", lambda part: f"(?:{_expanded(part[1])})", _PARTS[name])


_FIGURE = re.compile(_expanded("FIGURE"), re.ASCII)


def figures(text: str) -> list[tuple[int, int]]:
    return [found.span() for found in _FIGURE.finditer(text)]
