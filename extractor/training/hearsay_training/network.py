"""The heads on top of the encoder. Each has a twin file in extractor/model."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, embedding, gelu, relu

from . import geometry
from .encoder import WIDTH, Encoder
from .geometry import GAPS, SENTENCE_OFFSETS, SIDES, Spans
from .vocabulary import MENTION_TYPES, NAME_TYPES, PHRASE_TYPES, PREDICATES, STANCES

NAME_TAGS, PHRASE_TAGS = 1 + 2 * len(NAME_TYPES), 1 + 2 * len(PHRASE_TYPES)
MENTION, WORD, PAIR, CLAIM, GLANCES = 256, 128, 384, 192, 4
IMPOSSIBLE = -1e4
POINTERS = ("by", "date", "place")


def table(rows: int, width: int) -> nn.Embedding:
    made = nn.Embedding(rows, width)
    nn.init.normal_(made.weight, std=0.15)
    return made


class MentionHead(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.ends, self.type = nn.Linear(2 * WIDTH, 2 * MENTION), table(len(MENTION_TYPES), 2 * MENTION)
        self.vector = nn.Linear(2 * MENTION, WIDTH)

    def forward(self, h: Tensor, spans: Spans) -> Tensor:
        first, last = h[spans.row, spans.first], h[spans.row, spans.last]
        out: Tensor = self.vector(gelu(self.ends(torch.cat([first, last], -1)) + self.type(spans.type)))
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
class Pairs:
    s: Tensor
    o: Tensor
    first: Tensor  # the piece at which each row of words starts
    words: Tensor  # [pair, piece, WORD]: the surroundings as the pair sees them
    outside: Tensor
    vector: Tensor
    logits: Tensor


class PairHead(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.subject, self.object, self.gap = nn.Linear(WIDTH, MENTION), nn.Linear(WIDTH, MENTION), table(GAPS, MENTION)
        self.word, self.query = nn.Linear(WIDTH, WORD), nn.Linear(MENTION, GLANCES * WORD)
        self.place_parts = nn.Parameter(torch.randn(2 * SIDES + 9, WORD) * 0.15)
        self.mix = nn.Linear(2 * MENTION + (1 + GLANCES) * WORD, PAIR)
        self.predicates = nn.Linear(PAIR, len(PREDICATES))
        nn.init.constant_(self.predicates.bias, -5.5)

    def places(self) -> Tensor:
        """One row for each side of the subject and side of the object."""
        s, o = torch.arange(SIDES).repeat_interleave(SIDES), torch.arange(SIDES).repeat(SIDES)
        zone = (s + 5) // 6 * 3 + (o + 5) // 6
        return self.place_parts[s] + self.place_parts[SIDES + o] + self.place_parts[2 * SIDES + zone]

    def forward(self, h: Tensor, m: Tensor, spans: Spans, s: Tensor, o: Tensor) -> Pairs:
        a, b = embedding(s, self.subject(m)), embedding(o, self.object(m))
        ends = gelu(a + b + self.gap(geometry.gap(spans, s, o)))
        first, last = geometry.surroundings(spans, s, o)
        at = first[:, None] + torch.arange(int((last - first).max()) // 16 * 16 + 16)
        outside, at = at > last[:, None], torch.minimum(at, last[:, None])
        s_side, o_side = (geometry.side(at, spans.first[i, None], spans.last[i, None]) for i in (s, o))
        own = self.word(h).flatten(0, 1)
        place = embedding(s_side * SIDES + o_side, self.places().to(own.dtype))
        words = relu(embedding(spans.row[s, None] * h.shape[1] + at, own) + place)
        between = (s_side > 0) & (o_side > 0) & ((s_side > 6) != (o_side > 6))
        strongest = (words * between[..., None]).max(1).values
        looks = self.query(ends).view(-1, GLANCES, WORD) @ words.mT * WORD**-0.5
        glances = looks.masked_fill(outside[:, None], IMPOSSIBLE).softmax(-1) @ words
        features = torch.cat([ends.to(own.dtype), a * b, strongest, glances.flatten(1)], -1)
        vector = dropout(gelu(self.mix(features)), 0.1, self.training)
        return Pairs(s, o, first, words, outside, vector, self.predicates(vector).float())


@dataclass
class Details:
    """Logits, one row a claim. In pointers and post, column 0 stands for none."""

    stance: Tensor
    former: Tensor
    event: Tensor
    pointers: Tensor  # [claim, POINTERS, none + candidate]
    post: Tensor  # [claim, first or last, none + piece]


class DetailHead(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.pair, self.predicate = nn.Linear(PAIR, CLAIM), table(len(PREDICATES), CLAIM)
        self.verdicts = nn.Linear(CLAIM, len(STANCES) + 2 + len(POINTERS) + 1)
        self.post, self.claim, self.candidate = nn.Linear(CLAIM, 2 * WORD), nn.Linear(CLAIM, CLAIM), nn.Linear(WIDTH, CLAIM)
        self.subject_side, self.object_side = table(SIDES, CLAIM), table(SIDES, CLAIM)
        self.sentence, self.pointers = table(SENTENCE_OFFSETS, CLAIM), nn.Linear(CLAIM, len(POINTERS))

    def forward(self, m: Tensor, spans: Spans, pairs: Pairs, claims: Tensor, candidates: Tensor) -> Details:
        """A claim is a pair's index and a predicate's; candidates holds a row of mentions for each."""
        pair, predicate = claims.T
        claim = gelu(self.pair(pairs.vector[pair]) + self.predicate(predicate))
        stance, former, event, nobody, no_post = self.verdicts(claim).float().split([len(STANCES), 1, 1, len(POINTERS), 1], -1)
        s, o, at = pairs.s[pair, None], pairs.o[pair, None], spans.first[candidates]
        where = self.subject_side(geometry.side(at, spans.first[s], spans.last[s]))
        where = where + self.object_side(geometry.side(at, spans.first[o], spans.last[o]))
        where = where + self.sentence(geometry.sentence_offset(spans, s, candidates))
        pointers = self.pointers(gelu(self.claim(claim)[:, None] + embedding(candidates, self.candidate(m)) + where))
        post = (self.post(claim).view(-1, 2, WORD) @ pairs.words[pair].mT).float()
        post = post.masked_fill(pairs.outside[pair, None], IMPOSSIBLE)
        return Details(
            stance,
            former[:, 0],
            event[:, 0],
            torch.cat([nobody[..., None], pointers.mT.float()], -1),
            torch.cat([no_post[:, None].expand(-1, 2, 1), post], -1),
        )


class Network(nn.Module):
    def __init__(self, base: Path) -> None:
        super().__init__()
        self.encoder, self.tags = Encoder(base), nn.Linear(WIDTH, NAME_TAGS + PHRASE_TAGS)
        self.mention, self.antecedent = MentionHead(), AntecedentHead()
        self.pair, self.detail = PairHead(), DetailHead()
