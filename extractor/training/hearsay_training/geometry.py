"""Where things stand in a window, as small integers. extractor/model/geometry.go gives the same."""

from dataclasses import dataclass

import torch
from torch import Tensor

SIDES, GAPS, SENTENCE_OFFSETS = 13, 70, 7
CONTEXT = 16  # pieces that a pair sees beyond its ends
SINGLE_CONTEXT = 64  # and a mention by itself, whose verb may follow a long list
LIST_GAP = 3  # from one name of a list to the next, over ", and"
FARTHEST_PAIR = 10  # in mentions


@dataclass
class Spans:
    """The mentions of a batch of windows, in text order. Every field has one entry a mention."""

    row: Tensor
    first: Tensor
    last: Tensor
    type: Tensor
    sentence: Tensor
    sentence_first: Tensor
    sentence_last: Tensor


def bucket(distance: Tensor) -> Tensor:
    """0, 1, 2-3, 4-7 and so on, up to 6."""
    return torch.bucketize(distance.contiguous(), torch.tensor([1, 2, 4, 8, 16, 32]), right=True)


def side(at: Tensor, first: Tensor, last: Tensor) -> Tensor:
    """0 inside a span, 1 to 6 before it, and 7 to 12 after it."""
    return bucket(first - at) + bucket(at - last) + 6 * (at > last)


def gap(spans: Spans, s: Tensor, o: Tensor) -> Tensor:
    pieces = torch.maximum(spans.first[s], spans.first[o]) - torch.minimum(spans.last[s], spans.last[o])
    return (bucket(pieces) * 5 + (s - o).abs().clamp(max=4)) * 2 + (s > o)


def sentence_offset(spans: Spans, origin: Tensor, other: Tensor) -> Tensor:
    return (spans.sentence[other] - spans.sentence[origin]).clamp(-4, 2) + 4


def surroundings(spans: Spans, s: Tensor, o: Tensor) -> tuple[Tensor, Tensor]:
    """The first and last piece that each pair sees."""
    reach = torch.where(s == o, SINGLE_CONTEXT, CONTEXT)
    first = torch.minimum(spans.first[s], spans.first[o]) - reach
    last = torch.maximum(spans.last[s], spans.last[o]) + reach
    return torch.maximum(first, spans.sentence_first[s]), torch.minimum(last, spans.sentence_last[s])
