"""Windows side by side, as tensors."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random

import torch
from torch import Tensor

from .geometry import Spans
from .vocabulary import MENTION_TYPES
from .window import Window


def padded(rows: list[list[int]], filler: int, multiple: int = 1) -> Tensor:
    width = -(-max(map(len, rows)) // multiple) * multiple
    return torch.tensor([row + [filler] * (width - len(row)) for row in rows])


def by_piece(rows: list[list[int]], filler: int = 0) -> Tensor:
    """Pads to a multiple of 8, because the matrix library prepares anew for each shape that it meets."""
    return padded(rows, filler, 8)


def spans_of(windows: list[Window]) -> tuple[Spans, list[int]]:
    """All the windows' mentions, and the index at which each window's begin."""
    fields = [
        (row, span.first, span.last, MENTION_TYPES.index(span.type), *window.sentence(span))
        for row, window in enumerate(windows)
        for span in window.spans
    ]
    return Spans(*torch.tensor(fields).T), [0, *accumulate(len(window.spans) for window in windows)]


def batches(windows: list[Window], pieces: int, random: Random) -> Iterator[list[Window]]:
    """Groups windows of like length, so that little is padding."""
    group: list[Window] = []
    for window in sorted(windows, key=lambda w: (len(w) + 7) // 8 + random.random()):
        if group and (len(group) + 1) * len(window) > pieces:
            yield group
            group = []
        group.append(window)
    if group:
        yield group
