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
from .vocabulary import ACTS, ACTS_OF, FINDINGS, MENTION_TYPES, NAME_TYPES, PREDICATES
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
    for pair, finding in (probabilities > LIKELY).nonzero().tolist():
        details, (s, o) = run.details(pair, finding), window.pairs()[pair]
        particulars, (predicate, _, step) = run.particulars(pair, details), FINDINGS[finding].partition(":")
        if s != o and predicate not in PREDICATES:
            continue
        numbers = [
            probabilities[pair, finding, None],
            details.stance[0].softmax(0),
            details.former.sigmoid(),
            details.event.sigmoid(),
        ]
        numbers += list(details.pointers[0].softmax(1)[:, 1:])
        _, first, last = window.sentence(window.spans[s])
        amount = particulars.amount[0]
        figures = [amount[1 + at - first] if first <= at <= last else torch.tensor(-torch.inf) for at, _ in window.figures]
        numbers.append(torch.stack([amount[0], *figures]).softmax(0)[1:])
        acts = dict(zip(ACTS, _rounded(particulars.acts.sigmoid()), strict=True))
        claim = {"subject": s, "object": o, "predicate": predicate, "step": step, "numbers": _rounded(torch.cat(numbers))}
        claims.append(claim | {"acts": {act: acts[act] for act in ACTS_OF.get(predicate, [])}})
    return {
        "text": passage.text,
        "ids": window.pieces.ids,
        "shapes": window.pieces.shapes[1:-1],
        "sentences": [first - 1 for first in window.sentence_firsts],
        "figures": [first - 1 for first, _ in window.figures],
        "tags": _rounded(run.tags),
        "spans": [[span.first, span.last, MENTION_TYPES.index(span.type)] for span in window.spans],
        "antecedents": [
            [] if span.type in NAME_TYPES else _rounded(run.antecedent(i)[1:]) for i, span in enumerate(window.spans)
        ],
        "claims": claims,
    }
