"""Windows side by side, as tensors."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random

import torch
from torch import Tensor

from .geometry import Spans
from .vocabulary import MENTION_TYPES
from .window import WINDOW_LENGTH, Window


def padded(rows: list[list[int]], filler: int, multiple: int = 1) -> Tensor:
    width = -(-max(map(len, rows)) // multiple) * multiple
    return torch.tensor([row + [filler] * (width - len(row)) for row in rows])


def by_piece(rows: list[list[int]], filler: int = 0) -> Tensor:
    """Pads to a multiple of 8, because the matrix library prepares anew for each shape that it meets."""
    return padded(rows, filler, 8)


def spans_of(windows: list[Window]) -> tuple[Spans, list[int]]:
    """All the windows' mentions, and the index at which each window's begin. Sentences are numbered across windows."""
    fields = []
    for row, (window, before) in enumerate(
        zip(windows, accumulate((len(w.sentence_firsts) for w in windows), initial=0), strict=False)
    ):
        for span in window.spans:
            number, first, last = window.sentence(span)
            fields.append((row, span.first, span.last, MENTION_TYPES.index(span.type), before + number, first, last))
    return Spans(*torch.tensor(fields).T), [0, *accumulate(len(window.spans) for window in windows)]


def batches(passages: list[list[Window]], pieces: int, random: Random) -> Iterator[list[Window]]:
    """Groups passages of like length. A passage's windows stay together and in order, since references reach across them."""
    group: list[Window] = []
    for windows in sorted(passages, key=lambda windows: min(sum(map(len, windows)), WINDOW_LENGTH) // 32 + random.random()):
        group += windows
        if sum(map(len, group)) >= pieces:
            yield group
            group = []
    if group:
        yield group
