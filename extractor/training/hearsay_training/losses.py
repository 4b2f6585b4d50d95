"""The training loss of a batch, head by head. Each is a sum, so that every label weighs the same in any batch."""

from itertools import groupby

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from .batch import by_piece, padded, spans_of
from .geometry import Spans
from .network import IMPOSSIBLE, NAME_TAGS, POINTERS, Claims, Details, Network, Particulars, Surroundings
from .passage import Claim, Coverage
from .targets import act_targets, amount_target, antecedent_targets, pair_targets, pointer_targets
from .vocabulary import FINDINGS, PHRASE_TYPES, STANCES, STEP
from .window import UNLABELLED, Window, echoes, tagged

WEIGHTS = {
    "names": 0.6,
    "phrases": 0.3,
    "antecedent": 0.6,
    "pair": 1.0,
    "stance": 1.2,
    "pointers": 0.6,
    "extras": 0.25,
    "acts": 0.7,
    "amount": 3.0,
    "matter": 0.2,
    "attribution": 0.12,
}
HEARSAY_WEIGHT = 2.0  # news states far more than it reports, and the rare stances matter most
LOOSE_STATED_WEIGHT = 0.3  # single sentences were labelled without the speaker in the sentence before


def losses(network: Network, windows: list[Window]) -> dict[str, Tensor]:
    h = network.encoder(by_piece([w.pieces.ids for w in windows]), by_piece([w.pieces.shapes for w in windows]))
    tags = network.tags(h).float()
    names, phrases = tags[..., :NAME_TAGS], tags[..., NAME_TAGS:]
    found = {
        "names": _tag_loss(names, [w.name_tags() for w in windows]),
        "phrases": _tag_loss(phrases, [w.phrase_tags() for w in windows]),
        "attribution": _tag_loss(network.attribution(h).float(), [w.attribution_tags() for w in windows]),
    }
    if all(w.passage.coverage is Coverage.NAMES or not w.spans for w in windows):
        return found
    for window, logits in zip(windows, phrases.detach(), strict=True):
        if window.passage.coverage.has_links:
            window.add_unlabelled([s for s in tagged(logits[: len(window) - 1], PHRASE_TYPES, lean=1) if s.type == "Group"])
    spans, offsets = spans_of(windows)
    m = network.mention(h, spans)
    return found | _antecedent_loss(network, windows, m, spans, offsets) | _claim_losses(network, windows, h, m, spans, offsets)


def _tag_loss(logits: Tensor, tags: list[list[int]]) -> Tensor:
    return cross_entropy(logits.mT, by_piece(tags, UNLABELLED), reduction="sum")


def _any_of(logits: Tensor, allowed: Tensor, right: list[list[int] | None]) -> Tensor:
    """Each row's loss when any of several candidates is right. With none, column 0 is; with None, anything is."""
    wanted = torch.zeros_like(logits, dtype=torch.bool)
    for row, candidates in enumerate(right):
        wanted[row, slice(None) if candidates is None else [i + 1 for i in candidates] or [0]] = True
    logits = logits.masked_fill(torch.cat([torch.zeros_like(allowed[:, :1]), ~allowed], 1), IMPOSSIBLE)
    return logits.logsumexp(1) - logits.masked_fill(~wanted, IMPOSSIBLE).logsumexp(1)


def _antecedent_loss(network: Network, windows: list[Window], m: Tensor, spans: Spans, offsets: list[int]) -> dict[str, Tensor]:
    """A reference chooses among all the mentions of its passage, in whichever window."""
    asking, offered, echoed, weights = [], [], [], []
    right: list[list[int] | None] = []
    for _, rows in groupby(range(len(windows)), key=lambda row: id(windows[row].entities)):
        together = list(rows)
        first, ids = offsets[together[0]], [span for row in together for span in windows[row].span_ids()]
        for i, antecedents, weight in antecedent_targets([windows[row] for row in together]):
            asking.append(first + i)
            offered.append(list(range(first, first + len(ids))))
            echoed.append(echoes(ids[i], ids))
            right.append(antecedents)
            weights.append(weight)
    if not asking:
        return {}
    references, candidates = torch.tensor(asking), padded(offered, -1)
    logits = network.antecedent(m, spans, references, candidates.clamp(min=0), padded(echoed, 0))
    allowed = (candidates >= 0) & (candidates != references[:, None])
    return {"antecedent": (_any_of(logits, allowed, right) * torch.tensor(weights)).sum()}


def _claim_losses(
    network: Network, windows: list[Window], h: Tensor, m: Tensor, spans: Spans, offsets: list[int]
) -> dict[str, Tensor]:
    targets = [pair_targets(window) for window in windows]
    ends: list[tuple[int, int]] = []
    claims: list[tuple[int, int, Claim]] = []
    for row, target in enumerate(targets):
        claims += [(row, len(ends) + pair, claim) for pair, claim in target.claims]
        ends += [(offsets[row] + i, offsets[row] + j) for i, j in target.pairs]
    if not ends:
        return {}
    words, (s, o) = network.pair.word(h).float(), torch.tensor(ends).T
    pairs = network.pair(words, m, spans, s, o)
    want, weight = torch.cat([t.want for t in targets]), torch.cat([t.weight for t in targets])
    found = {"pair": binary_cross_entropy_with_logits(network.pair.predicates(pairs).float(), want, weight, reduction="sum")}
    if claims:
        candidates = padded([list(range(offsets[row], offsets[row + 1])) for row, _, _ in claims], -1)
        pair, predicate = torch.tensor([(pair, FINDINGS.index(claim.finding)) for _, pair, claim in claims]).T
        around = network.pair.surroundings(words, spans, s[pair], o[pair])
        details = network.detail(m, spans, Claims(s[pair], o[pair], predicate, pairs[pair], around), candidates.clamp(min=0))
        labels = [(windows[row], claim) for row, _, claim in claims]
        found |= _detail_losses(details, around, labels, candidates >= 0)
        if full := [i for i, (window, _) in enumerate(labels) if window.passage.coverage is Coverage.ALL]:
            sentence = network.pair.surroundings(
                network.deed.word(h).float(), spans, s[pair[full]], o[pair[full]], whole_sentence=True
            )
            found |= _deed_losses(network.deed(details.state[full], sentence), sentence, [labels[i] for i in full])
    return found


def _detail_losses(
    details: Details, around: Surroundings, labels: list[tuple[Window, Claim]], allowed: Tensor
) -> dict[str, Tensor]:
    def flag_loss(logits: Tensor, flag: str) -> Tensor:
        want = torch.tensor([float(getattr(claim, flag)) for _, claim in labels])
        return binary_cross_entropy_with_logits(logits, want, reduction="none")

    complete = torch.tensor([window.passage.coverage.has_links for window, _ in labels])
    by, date, place = (
        _any_of(details.pointers[:, k], allowed, [pointer_targets(window, getattr(claim, name)) for window, claim in labels])
        for k, name in enumerate(POINTERS)
    )
    posts = torch.tensor([_columns(window, claim.post, around, row) for row, (window, claim) in enumerate(labels)])
    post = cross_entropy(details.post.mT, posts, reduction="none").sum(1)
    stances = torch.tensor([STANCES.index(claim.stance) for _, claim in labels])
    weights = torch.where(stances > 0, HEARSAY_WEIGHT, torch.where(complete, 1.0, LOOSE_STATED_WEIGHT))
    return {
        "stance": (cross_entropy(details.stance, stances, reduction="none") * weights).sum(),
        "pointers": (by + (date + place) * complete).sum(),
        "extras": (2 * flag_loss(details.former, "former") + (2 * flag_loss(details.event, "event") + post) * complete).sum(),
    }


def _deed_losses(particulars: Particulars, sentence: Surroundings, labels: list[tuple[Window, Claim]]) -> dict[str, Tensor]:
    want, weight = torch.tensor([act_targets(window, claim) for window, claim in labels]).unbind(1)
    figures = torch.zeros_like(sentence.outside)
    amounts: list[list[int] | None] = []
    for row, (window, claim) in enumerate(labels):
        first = int(sentence.first[row])
        offered, own = amount_target(window, claim, window.span_of[claim.s])
        figures[row, [piece - first for piece in offered]] = True
        amounts.append(None if own is None else [own - first] if own else [])
    matters = [
        _columns(w, claim.matter, sentence, row) if claim.p == STEP else (UNLABELLED,) * 2
        for row, (w, claim) in enumerate(labels)
    ]
    return {
        "acts": binary_cross_entropy_with_logits(particulars.acts, want, weight, reduction="sum"),
        "amount": _any_of(particulars.amount, figures, amounts).sum(),
        "matter": cross_entropy(particulars.matter.mT, torch.tensor(matters), reduction="sum"),
    }


def _columns(window: Window, stretch: tuple[int, int] | None, around: Surroundings, row: int) -> tuple[int, int]:
    """The first and last column of a post or matter among a pair's words."""
    if not stretch:
        return 0, 0
    first, last = (piece - int(around.first[row]) + 1 for piece in window.pieces.span(*stretch) or (0, 0))
    return (first, last) if first > 0 and last <= int((~around.outside[row]).sum()) else (UNLABELLED, UNLABELLED)
