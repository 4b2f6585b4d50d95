"""The heads on top of the encoder. Each has a twin file in extractor/model."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, embedding, gelu, relu

from . import geometry
from .encoder import WIDTH, Encoder
from .geometry import GAPS, SENTENCE_OFFSETS, SIDES, Spans
from .vocabulary import ACTS, ATTRIBUTION_PARTS, FINDINGS, MENTION_TYPES, NAME_TYPES, PHRASE_TYPES, STANCES

NAME_TAGS, PHRASE_TAGS = 1 + 2 * len(NAME_TYPES), 1 + 2 * len(PHRASE_TYPES)
MENTION, WORD, PAIR, CLAIM, GLANCES = 256, 128, 384, 192, 4
IMPOSSIBLE = -1e4
BEFORE, BETWEEN, AFTER = ZONES = range(3)
CHUNK = 96  # pairs of like length at a time: little padding, and it stays in the cache
POINTERS = ("by", "date", "place")


def table(rows: int, width: int) -> nn.Embedding:
    made = nn.Embedding(rows, width)
    nn.init.normal_(made.weight, std=0.15)
    return made


class MentionHead(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.ends, self.kind = nn.Linear(2 * WIDTH, 2 * MENTION), table(len(MENTION_TYPES), 2 * MENTION)
        self.vector = nn.Linear(2 * MENTION, WIDTH)

    def forward(self, h: Tensor, spans: Spans) -> Tensor:
        first, last = h[spans.row, spans.first], h[spans.row, spans.last]
        out: Tensor = self.vector(gelu(self.ends(torch.cat([first, last], -1)) + self.kind(spans.type)))
        return out + (first + last) / 2


class AntecedentHead(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.reference, self.candidate = nn.Linear(WIDTH, CLAIM), nn.Linear(WIDTH, CLAIM)
        self.distance, self.sentence, self.echo = table(SIDES, CLAIM), table(SENTENCE_OFFSETS, CLAIM), table(2, CLAIM)
        self.product, self.score, self.none = nn.Linear(CLAIM, CLAIM), nn.Linear(CLAIM, 1), nn.Linear(WIDTH, 1)

    def forward(self, m: Tensor, spans: Spans, references: Tensor, candidates: Tensor, echoes: Tensor) -> Tensor:
        """Scores [reference, none + candidate]. An echo is a candidate that holds the reference's last piece."""
        at = references[:, None]
        a, b = self.reference(m)[at], embedding(candidates, self.candidate(m))
        where = self.distance(geometry.side(candidates, at, at))
        where = where + self.sentence(geometry.sentence_offset(spans, at, candidates)) + self.echo(echoes)
        scores = self.score(gelu(a + b + self.product(a * b) + where))[..., 0]
        return torch.cat([self.none(m[references]), scores], 1).float()


@dataclass
class Surroundings:
    """The words around some pairs, as each pair sees them."""

    first: Tensor  # the piece at which each row starts
    words: Tensor  # [pair, piece, WORD]
    outside: Tensor
    zone: Tensor  # BEFORE, BETWEEN or AFTER the two ends, or none of these inside one

    def strongest(self, zone: int | Tensor) -> Tensor:
        return (self.words * (self.zone == zone)[..., None]).max(1).values


class PairHead(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.subject, self.object, self.gap = nn.Linear(WIDTH, MENTION), nn.Linear(WIDTH, MENTION), table(GAPS, MENTION)
        self.word, self.query = nn.Linear(WIDTH, WORD), nn.Linear(MENTION, GLANCES * WORD)
        self.place_parts = nn.Parameter(torch.randn(2 * SIDES + 9, WORD) * 0.15)
        self.mix = nn.Linear(2 * MENTION + (1 + GLANCES) * WORD, PAIR)
        self.predicates = nn.Linear(PAIR, len(FINDINGS))
        nn.init.constant_(self.predicates.bias, -5.5)

    def places(self) -> Tensor:
        """One row for each side of the subject and side of the object."""
        s, o = torch.arange(SIDES).repeat_interleave(SIDES), torch.arange(SIDES).repeat(SIDES)
        zone = (s + 5) // 6 * 3 + (o + 5) // 6
        return self.place_parts[s] + self.place_parts[SIDES + o] + self.place_parts[2 * SIDES + zone]

    def surroundings(self, words: Tensor, spans: Spans, s: Tensor, o: Tensor, whole_sentence: bool = False) -> Surroundings:
        first, last = (spans.sentence_first[s], spans.sentence_last[s]) if whole_sentence else geometry.surroundings(spans, s, o)
        at = first[:, None] + torch.arange(int((last - first).max()) // 16 * 16 + 16)
        outside, at = at > last[:, None], torch.minimum(at, last[:, None])
        s_side, o_side = (geometry.side(at, spans.first[i, None], spans.last[i, None]) for i in (s, o))
        place = embedding(s_side * SIDES + o_side, self.places())
        seen = relu(embedding(spans.row[s, None] * words.shape[1] + at, words.flatten(0, 1)) + place, inplace=True)
        zone = torch.where((s_side > 0) & (o_side > 0), (s_side > 6).long() + (o_side > 6), -1)
        return Surroundings(first, seen, outside, zone)

    def forward(self, words: Tensor, m: Tensor, spans: Spans, s: Tensor, o: Tensor) -> Tensor:
        """One vector a pair, from its two ends, the strongest words between them, and a few glances around."""
        a, b = embedding(s, self.subject(m)), embedding(o, self.object(m))
        ends = gelu(a + b + self.gap(geometry.gap(spans, s, o)))
        queries = self.query(ends).view(-1, GLANCES, WORD).float() * WORD**-0.5
        first, last = geometry.surroundings(spans, s, o)
        order, context = (last - first).argsort(), []
        with torch.autocast("cpu", enabled=False):
            for chunk in torch.split(order, CHUNK):
                around = self.surroundings(words, spans, s[chunk], o[chunk])
                looks = (queries[chunk] @ around.words.mT).masked_fill(around.outside[:, None], IMPOSSIBLE)
                # Nothing stands between a mention and itself, so it takes what follows.
                strongest = around.strongest(torch.where(s[chunk] == o[chunk], AFTER, BETWEEN)[:, None])
                context.append(torch.cat([strongest, (looks.softmax(-1) @ around.words).flatten(1)], -1))
        features = torch.cat([ends.float(), (a * b).float(), torch.cat(context)[order.argsort()]], -1)
        return dropout(gelu(self.mix(features)), 0.1, self.training)


@dataclass
class Claims:
    """One row a claim."""

    s: Tensor
    o: Tensor
    predicate: Tensor
    pair: Tensor
    around: Surroundings


@dataclass
class Details:
    """Logits, one row a claim. In pointers and post, column 0 stands for none."""

    state: Tensor  # what the other fields were read from
    stance: Tensor
    former: Tensor
    event: Tensor
    pointers: Tensor  # [claim, POINTERS, none + candidate]
    post: Tensor  # [claim, first or last, none + piece]


class DetailHead(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.pair, self.predicate = nn.Linear(PAIR, CLAIM), table(len(FINDINGS), CLAIM)
        self.cues = nn.Linear(2 * WIDTH + len(ZONES) * WORD, CLAIM)
        self.verdicts = nn.Linear(CLAIM, len(STANCES) + 2 + len(POINTERS) + 1)
        self.post, self.claim, self.candidate = nn.Linear(CLAIM, 2 * WORD), nn.Linear(CLAIM, CLAIM), nn.Linear(WIDTH, CLAIM)
        self.subject_side, self.object_side = table(SIDES, CLAIM), table(SIDES, CLAIM)
        self.sentence, self.pointers = table(SENTENCE_OFFSETS, CLAIM), nn.Linear(CLAIM, len(POINTERS))

    def forward(self, m: Tensor, spans: Spans, claims: Claims, candidates: Tensor) -> Details:
        """Candidates holds, for each claim, a row of the mentions that it may point at."""
        # "Denied" and "former" mostly stand outside the two ends, where the pair's vector only glances.
        cues = torch.cat([m[claims.s].float(), m[claims.o].float(), *(claims.around.strongest(zone) for zone in ZONES)], -1)
        claim = gelu(self.pair(claims.pair) + self.cues(cues) + self.predicate(claims.predicate))
        stance, former, event, nobody, no_post = self.verdicts(claim).float().split([len(STANCES), 1, 1, len(POINTERS), 1], -1)
        s, o, at = claims.s[:, None], claims.o[:, None], spans.first[candidates]
        where = self.subject_side(geometry.side(at, spans.first[s], spans.last[s]))
        where = where + self.object_side(geometry.side(at, spans.first[o], spans.last[o]))
        where = where + self.sentence(geometry.sentence_offset(spans, s, candidates))
        pointers = self.pointers(gelu(self.claim(claim)[:, None] + embedding(candidates, self.candidate(m)) + where))
        post = (self.post(claim).view(-1, 2, WORD) @ claims.around.words.mT).float()
        post = post.masked_fill(claims.around.outside[:, None], IMPOSSIBLE)
        return Details(
            claim,
            stance,
            former[:, 0],
            event[:, 0],
            torch.cat([nobody[..., None], pointers.mT.float()], -1),
            torch.cat([no_post[:, None].expand(-1, 2, 1), post], -1),
        )


@dataclass
class Particulars:
    """Logits, one row a claim. In amount and matter, column 0 stands for none, and the rest are the sentence's pieces."""

    acts: Tensor
    amount: Tensor
    matter: Tensor  # [claim, first or last, none + piece]


class DeedHead(nn.Module):
    """A second look at a deed or step, over its whole sentence."""

    def __init__(self) -> None:
        super().__init__()
        self.word, self.state = nn.Linear(WIDTH, WORD), nn.Linear(CLAIM + len(ZONES) * WORD, CLAIM)
        self.verdicts, self.queries = nn.Linear(CLAIM, len(ACTS) + 2), nn.Linear(CLAIM, 3 * WORD)

    def forward(self, claim: Tensor, sentence: Surroundings) -> Particulars:
        state = gelu(self.state(torch.cat([claim, *(sentence.strongest(zone) for zone in ZONES)], -1)))
        acts, no_amount, no_matter = self.verdicts(state).float().split([len(ACTS), 1, 1], -1)
        scores = (
            (self.queries(state).view(-1, 3, WORD) @ sentence.words.mT).float().masked_fill(sentence.outside[:, None], IMPOSSIBLE)
        )
        matter = torch.cat([no_matter[:, None].expand(-1, 2, 1), scores[:, 1:]], -1)
        return Particulars(acts, torch.cat([no_amount, scores[:, 0]], -1), matter)


class Network(nn.Module):
    def __init__(self, base: Path) -> None:
        super().__init__()
        self.encoder, self.tags = Encoder(base), nn.Linear(WIDTH, NAME_TAGS + PHRASE_TAGS)
        self.mention, self.antecedent = MentionHead(), AntecedentHead()
        self.pair, self.detail, self.deed = PairHead(), DetailHead(), DeedHead()
        self.attribution = nn.Linear(WIDTH, 1 + len(ATTRIBUTION_PARTS))
