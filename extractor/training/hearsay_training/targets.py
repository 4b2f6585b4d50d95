"""What the heads should say of one window. Mentions are indices into the window's spans."""

from dataclasses import dataclass

import torch
from torch import Tensor

from .passage import Claim, Coverage
from .vocabulary import NAME_TYPES, PREDICATES, SYMMETRIC
from .window import Window

CLAIM_WEIGHT = 2.0  # a claim against a pair without one; calibration takes the bias out again


@dataclass
class PairTargets:
    pairs: list[tuple[int, int]]
    want: Tensor
    weight: Tensor
    claims: list[tuple[int, Claim]]  # with the index of the pair that carries each


def pair_targets(window: Window) -> PairTargets:
    """An optional claim counts neither way, and nor does a claim on other mentions of the same two entities."""
    pairs, spans = window.pairs(), window.spans
    want, weight = torch.zeros(len(pairs), len(PREDICATES)), torch.ones(len(pairs), len(PREDICATES))
    claims = []
    for claim in window.passage.claims:
        s, o, p = window.span_of.get(claim.s), window.span_of.get(claim.o), PREDICATES.index(claim.p)
        if s is None or o is None:
            continue
        for a, b in [(s, o), (o, s)] if claim.p in SYMMETRIC else [(s, o)]:
            for k, (i, j) in enumerate(pairs):
                if spans[i] is a and spans[j] is b:
                    claims.append((k, claim))
                    if not claim.optional:
                        want[k, p] = 1
                same_ends = (spans[i].entity, spans[j].entity) == (a.entity, b.entity)
                if same_ends and window.sentence(spans[i]) == window.sentence(a):
                    weight[k, p] = 0
    return PairTargets(pairs, want, torch.maximum(weight, want * CLAIM_WEIGHT), claims)


def antecedent_targets(window: Window) -> list[tuple[int, list[int]]]:
    """Each reference, with the mentions that would be a right antecedent: none, for one that stands alone."""
    if window.passage.coverage is not Coverage.ALL:
        return []
    spans, targets = window.spans, []
    for i, span in enumerate(spans):
        if span.type not in NAME_TYPES:
            same = [j for j, other in enumerate(spans) if other.entity == span.entity and j != i]
            right = [j for j in same if j < i or spans[j].type in NAME_TYPES]
            targets.append((i, right if span.linked else []))
    return targets


def pointer_targets(window: Window, mention: int | None) -> list[int]:
    """Any mention of the labelled entity is right."""
    span = None if mention is None else window.span_of.get(mention)
    return [i for i, other in enumerate(window.spans) if span and other.entity == span.entity]
