"""Records what the Python network says of a few passages, for the Go test to compare with."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from . import notation
from .inference import Pass
from .network import Network
from .passage import Passage
from .pieces import Tokenizer
from .vocabulary import MENTION_TYPES, NAME_TYPES, PREDICATES
from .window import Window

LIKELY = 0.3


def record(network: Network, tokenizer: Tokenizer, sheet: Path) -> list[dict[str, Any]]:
    passages = [notation.example(lines) for _, lines in notation.blocks(sheet.read_text(encoding="utf-8"))]
    with torch.no_grad():
        return [_outputs(network, tokenizer, passage) for passage in passages]


def _rounded(values: Tensor) -> list[float]:
    return [round(value, 3) for value in values.flatten().tolist()]


def _outputs(network: Network, tokenizer: Tokenizer, passage: Passage) -> dict[str, Any]:
    window = Window(passage, tokenizer)
    run = Pass(network, window)
    probabilities, claims = run.relate().sigmoid(), []
    for pair, predicate in (probabilities > LIKELY).nonzero().tolist():
        details, (s, o) = run.details(pair, predicate), window.pairs()[pair]
        numbers = [
            probabilities[pair, predicate, None],
            details.stance[0].softmax(0),
            details.former.sigmoid(),
            details.event.sigmoid(),
        ]
        numbers += list(details.pointers[0].softmax(1)[:, 1:])
        claims.append({"subject": s, "object": o, "predicate": PREDICATES[predicate], "numbers": _rounded(torch.cat(numbers))})
    return {
        "text": passage.text,
        "ids": window.pieces.ids,
        "shapes": window.pieces.shapes[1:-1],
        "sentences": [first - 1 for first in window.sentence_firsts],
        "tags": _rounded(run.tags),
        "spans": [[span.first, span.last, MENTION_TYPES.index(span.type)] for span in window.spans],
        "antecedents": [
            [] if span.type in NAME_TYPES else _rounded(run.antecedent(i)[1:]) for i, span in enumerate(window.spans)
        ],
        "claims": claims,
    }
