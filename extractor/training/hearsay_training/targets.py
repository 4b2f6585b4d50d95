"""What the heads should say. Mentions are indices into a window's spans."""

import re
from collections import defaultdict
from dataclasses import dataclass

import torch
from torch import Tensor

from .passage import Claim, Coverage
from .vocabulary import ACTS, ACTS_OF, BACKGROUND, FINDINGS, NAME_TYPES, PREDICATES, SYMMETRIC
from .window import Span, Window

CLAIM_WEIGHT = 2.0  # a claim against a pair without one; calibration takes the bias out again
# Deeds are rarer and harder than posts, places and steps, and would get too little of a small network.
FINDING_WEIGHTS = torch.tensor([2.0 if finding in PREDICATES and finding not in BACKGROUND else 1.0 for finding in FINDINGS])
CASE_FINDINGS = [i for i, finding in enumerate(FINDINGS) if finding == "DEFRAUDED" or finding not in PREDICATES]
# A set that does not label cases still shows that a sentence without any of these words has none.
CASE_CUE = re.compile(
    r"accus|alleg|suspect|investigat|inquir|prob(e|ing)|raid|question|arrest|detain|deten|custody|held|extradit|charg|indict|trial|tried"
    r"|\bsu(e|ing|it)|lawsuit|prosecut|court|\bden(y|i)|reject|dismiss|false|untrue|\blie|plea|guilt|convict|sentenc|jail|prison|fine"
    r"|settle|acquit|clear|fraud|stole|steal|embezzl|extort|wrong|\bno\b|not\b|never|n['’]t|captur|blam|truth",
    re.IGNORECASE,
)


@dataclass
class PairTargets:
    pairs: list[tuple[int, int]]
    want: Tensor
    weight: Tensor
    unknown: Tensor  # what the labels do not cover
    claims: list[tuple[int, Claim]]  # with the index of the pair that carries each


def pair_targets(window: Window) -> PairTargets:
    """An optional claim counts neither way, and nor does a claim on other mentions of the same two entities."""
    pairs, spans = window.pairs(), window.spans
    want, weight = torch.zeros(len(pairs), len(FINDINGS)), torch.ones(len(pairs), len(FINDINGS))
    weight[[k for k, (i, j) in enumerate(pairs) if i != j], len(PREDICATES) :] = 0
    if window.passage.coverage is not Coverage.ALL:
        cued = [bool(CASE_CUE.search(window.sentence_text(span))) for span in spans]
        weight[torch.tensor([k for k, (i, _) in enumerate(pairs) if cued[i]], dtype=torch.long)[:, None], CASE_FINDINGS] = 0
    unknown, alike = weight == 0, defaultdict(list)
    for k, (i, j) in enumerate(pairs):
        alike[spans[i].entity, spans[j].entity, window.sentence(spans[i]), i == j].append(k)
    claims = []
    for claim in window.claims:
        s, o, finding = window.span_of[claim.s], window.span_of[claim.o], FINDINGS.index(claim.finding)
        for a, b in [(s, o), (o, s)] if claim.p in SYMMETRIC else [(s, o)]:
            for k in alike[a.entity, b.entity, window.sentence(a), a is b]:
                weight[k, finding] = 0
                if spans[pairs[k][0]] is a and spans[pairs[k][1]] is b:
                    claims.append((k, claim))
                    if not claim.optional:
                        want[k, finding] = 1
    return PairTargets(pairs, want, torch.maximum(weight, want * CLAIM_WEIGHT) * FINDING_WEIGHTS, unknown, claims)


def antecedent_targets(windows: list[Window]) -> list[tuple[int, list[int], float]]:
    """Each reference of a passage, with the mentions that would be a right antecedent: none, for one that stands alone.

    A plural has a target for each of its members, and they share its weight. Indices run on from one window to the next.
    """
    if not windows[0].passage.coverage.has_links:
        return []
    spans, targets = [span for window in windows for span in window.spans], []
    for i, span in enumerate(spans):
        if span.type in NAME_TYPES:
            continue
        members = windows[0].entities.members.get(span.entity, [span.entity]) if span.linked else [None]
        for member in members:
            same = [j for j, other in enumerate(spans) if span.linked and j != i and other.entity in (member, span.entity)]
            targets.append((i, [j for j in same if j < i or spans[j].type in NAME_TYPES], 1 / len(members)))
    return targets


def pointer_targets(window: Window, mention: int | None) -> list[int] | None:
    """Any mention of the labelled entity is right. None, where the window holds no such mention."""
    if mention is None:
        return []
    return [i for i, other in enumerate(window.spans) if other.entity == window.entities.of[mention]] or None


def act_targets(window: Window, claim: Claim) -> tuple[list[float], list[float]]:
    """What each act should be, and its weight. One pair can have several: "arrested and charged"."""
    twins = [c for c in window.claims if (c.s, c.p, c.o) == (claim.s, claim.p, claim.o)]
    given = {c.act for c in twins if claim.optional or not c.optional}
    doubtful = {c.act for c in twins} - given
    possible = ACTS_OF.get(claim.p, []) if window.passage.coverage is Coverage.ALL else []
    return [float(act in given) for act in ACTS], [(act in possible and act not in doubtful) / len(twins) for act in ACTS]


def amount_target(window: Window, claim: Claim, sentence_of: Span) -> tuple[list[int], int | None]:
    """The first piece of each figure in a claim's sentence, and of its own: 0 for none, None if the pattern misses it."""
    _, first, last = window.sentence(sentence_of)
    found = [(a, b) for a, b in window.figures if first <= a <= last]
    if not claim.amount:
        return [a for a, _ in found], 0
    span = window.pieces.span(*claim.amount)
    return [a for a, _ in found], next((a for a, b in found if span and a <= span[1] and span[0] <= b), None)
