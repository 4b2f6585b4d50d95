"""A stretch of a passage in word pieces: its tags, its mentions, and which of them are one entity."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise
from random import Random

from torch import Tensor

from .entities import Entities
from .figures import figures
from .geometry import FARTHEST_PAIR, LIST_GAP
from .passage import Claim, Coverage, Passage
from .pieces import Tokenizer
from .sentences import sentence_starts
from .vocabulary import ATTRIBUTION_PARTS, NAME_TYPES, PHRASE_TYPES, STEP

UNLABELLED = -100
WINDOW_LENGTH = 200  # pieces: about what the reader takes at once


@dataclass(eq=False)
class Span:
    first: int
    last: int
    type: str
    entity: int = -1
    linked: bool = False

    def overlaps(self, other: "Span") -> bool:
        return self.first <= other.last and other.first <= self.last


class Window:
    def __init__(
        self, passage: Passage, tokenizer: Tokenizer, part: range | None = None, entities: Entities | None = None
    ) -> None:
        part = part or range(len(passage.text))
        self.passage, self.entities = passage, entities or Entities(passage)
        self.text, self.start = passage.text[part.start : part.stop], part.start
        self.pieces = tokenizer(self.text, self.start)
        self.span_of: dict[int, Span] = {}
        for i, m in enumerate(passage.mentions):
            if found := self.pieces.span(m.start, m.end):
                self.span_of[i] = Span(*found, m.type, self.entities.of[i], m.antecedent is not None)
        self.spans = sorted(self.span_of.values(), key=_text_order)
        self.claims = [_as_step(c) for c in passage.claims if {c.s, c.o} <= self.span_of.keys()]
        self.sentence_firsts = self._sentence_firsts()

    def __len__(self) -> int:
        return len(self.pieces.ids)

    def _sentence_firsts(self) -> list[int]:
        """A break inside a labelled name or claim is the splitter's mistake."""
        firsts = {bisect_right(self.pieces.ends, self.start + start) + 1 for start in sentence_starts(self.text)}
        whole = [(span, span) for span in self.spans] + [(self.span_of[c.s], self.span_of[c.o]) for c in self.claims]
        return sorted(at for at in firsts if not any(min(a.first, b.first) < at <= max(a.last, b.last) for a, b in whole))

    @cached_property
    def figures(self) -> list[tuple[int, int]]:
        """The first and last piece of each sum or percentage."""
        spans = (self.pieces.span(self.start + start, self.start + end) for start, end in figures(self.text))
        return [span for span in spans if span]

    def sentence_text(self, span: Span) -> str:
        _, first, last = self.sentence(span)
        return self.passage.text[self.pieces.starts[first - 1] : self.pieces.ends[last - 1]]

    def sentence(self, span: Span) -> tuple[int, int, int]:
        """The number, first piece and last piece of a span's sentence."""
        number = bisect_right(self.sentence_firsts, span.first) - 1
        return number, self.sentence_firsts[number], [*self.sentence_firsts, len(self) - 1][number + 1] - 1

    def add_unlabelled(self, spans: list[Span]) -> None:
        """Adds phrases that the tagger finds and the label lacks: in use, the heads meet such phrases too."""
        phrases = [span for span in self.spans if span.type not in NAME_TYPES]
        for i, span in enumerate(spans):
            if not any(span.overlaps(known) for known in phrases) and span.last <= self.sentence(span)[2]:
                self.spans.append(Span(span.first, span.last, span.type, entity=-1 - i))
        self.spans.sort(key=_text_order)

    def pairs(self) -> list[tuple[int, int]]:
        """Ordered pairs within a sentence. A mention pairs with itself for a happening with no doer."""
        claimed = {self.span_of.get(end) for c in self.claims for end in (c.s, c.o)}
        ends = [
            (i, span, self.sentence(span)[0])
            for i, span in enumerate(self.spans)
            if span.type != "Date" and (span.type != "Pronoun" or span.linked or span in claimed)
        ]
        # The names of a list share a rank, so that no list is too long to pair across.
        listed = (a.type == b.type and a.type in NAME_TYPES[:3] and b.first - a.last <= LIST_GAP for a, b in pairwise(self.spans))
        rank = list(accumulate((not same for same in listed), initial=0))
        alone = self.passage.coverage.has_links
        return [
            (i, j)
            for i, a, a_sentence in ends
            for j, b, b_sentence in ends
            if a_sentence == b_sentence and abs(rank[i] - rank[j]) <= FARTHEST_PAIR and (alone if i == j else not a.overlaps(b))
        ]

    def span_ids(self) -> list[list[int]]:
        return [self.pieces.ids[span.first : span.last + 1] for span in self.spans]

    def name_tags(self) -> list[int]:
        return self._tags(NAME_TYPES, self.passage.coverage is Coverage.NAMES or self.passage.coverage.has_links)

    def phrase_tags(self) -> list[int]:
        return self._tags(PHRASE_TYPES, self.passage.coverage.has_links)

    def attribution_tags(self) -> list[int]:
        tags = self._blank_tags(self.passage.coverage is Coverage.ATTRIBUTION)
        for part in self.passage.attribution:
            first, last = self.pieces.span(part.start, part.end) or (0, -1)
            tags[first : last + 1] = [1 + ATTRIBUTION_PARTS.index(part.type)] * (last + 1 - first)
        return tags

    def _blank_tags(self, complete: bool) -> list[int]:
        return [UNLABELLED, *[0 if complete else UNLABELLED] * (len(self) - 2), UNLABELLED]

    def _tags(self, types: list[str], complete: bool) -> list[int]:
        tags = self._blank_tags(complete)
        for span in self.spans:
            if complete and span.type in types:
                begin = 1 + 2 * types.index(span.type)
                tags[span.first : span.last + 1] = [begin] + [begin + 1] * (span.last - span.first)
        return tags


def windows_of(passage: Passage, tokenizer: Tokenizer, random: Random) -> list[Window]:
    """Cuts a passage between sentences, at other places each time, and never through a claim."""
    ends = [(passage.mentions[c.s], passage.mentions[c.o]) for c in passage.claims] + [(m, m) for m in passage.mentions]
    whole = [(min(a.start, b.start), max(a.end, b.end)) for a, b in ends]
    starts = [at for at in sentence_starts(passage.text) if not any(start < at < end for start, end in whole)]
    lengths = [tokenizer.count(passage.text[a:b]) for a, b in zip(starts, [*starts[1:], None], strict=True)]
    cuts, filled = [0], random.randrange(WINDOW_LENGTH // 2) if sum(lengths) > WINDOW_LENGTH else 0
    for start, length in zip(starts, lengths, strict=True):
        if start and length and filled + length > WINDOW_LENGTH:
            cuts, filled = [*cuts, start], 0
        filled += length
    entities = Entities(passage)
    return [Window(passage, tokenizer, range(a, b), entities) for a, b in zip(cuts, [*cuts[1:], len(passage.text)], strict=True)]


def echoes(reference: list[int], candidates: list[list[int]]) -> list[int]:
    """Which candidates hold a reference's last piece."""
    return [int(reference[-1] in ids) for ids in candidates]


def _as_step(claim: Claim) -> Claim:
    """The sets without steps give an arrest by nobody as PROSECUTES with one end."""
    return replace(claim, p=STEP, act="arrested") if claim.p == "PROSECUTES" and claim.s == claim.o else claim


def tagged(logits: Tensor, types: list[str], lean: float = 0) -> list[Span]:
    """The spans that one layer's best tags spell out. Lean favours finding one."""
    leaning = logits.clone()
    leaning[:, 0] -= lean
    spans: list[Span] = []
    for at, tag in enumerate(leaning.argmax(-1).tolist()[1:], 1):
        if tag % 2:
            spans.append(Span(at, at, types[tag // 2]))
        elif tag and spans and spans[-1].last == at - 1:
            spans[-1].last = at
    return spans


def _text_order(span: Span) -> tuple[int, int]:
    return span.first, -span.last
