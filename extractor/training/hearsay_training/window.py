"""A passage in word pieces: its tags, its mentions, and which of them are one entity."""

from bisect import bisect_right
from dataclasses import dataclass

from torch import Tensor

from .geometry import FARTHEST_PAIR
from .passage import Coverage, Passage
from .pieces import Tokenizer
from .sentences import sentence_starts
from .vocabulary import ATTRIBUTION_PARTS, NAME_TYPES, PHRASE_TYPES

UNLABELLED = -100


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
    def __init__(self, passage: Passage, tokenizer: Tokenizer) -> None:
        self.passage, self.pieces = passage, tokenizer(passage.text)
        entities = _entities(passage)
        self.span_of: dict[int, Span] = {}
        for i, m in enumerate(passage.mentions):
            if found := self.pieces.span(m.start, m.end):
                self.span_of[i] = Span(*found, m.type, entities[i], m.antecedent is not None)
        self.spans = sorted(self.span_of.values(), key=_text_order)
        self.sentence_firsts = self._sentence_firsts()

    def __len__(self) -> int:
        return len(self.pieces.ids)

    def _sentence_firsts(self) -> list[int]:
        """A break inside a labelled name or claim is the splitter's mistake."""
        firsts = {bisect_right(self.pieces.ends, start) + 1 for start in sentence_starts(self.passage.text)}
        whole = [(span, span) for span in self.spans]
        whole += [(self.span_of[c.s], self.span_of[c.o]) for c in self.passage.claims if {c.s, c.o} <= self.span_of.keys()]
        return sorted(at for at in firsts if not any(min(a.first, b.first) < at <= max(a.last, b.last) for a, b in whole))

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
        claimed = {self.span_of.get(end) for c in self.passage.claims for end in (c.s, c.o)}
        ends = [
            (i, span, self.sentence(span)[0])
            for i, span in enumerate(self.spans)
            if span.type != "Date" and (span.type != "Pronoun" or span.linked or span in claimed)
        ]
        alone = self.passage.coverage is Coverage.ALL
        return [
            (i, j)
            for i, a, a_sentence in ends
            for j, b, b_sentence in ends
            if a_sentence == b_sentence and abs(i - j) <= FARTHEST_PAIR and (alone if i == j else not a.overlaps(b))
        ]

    def echoes(self, reference: int) -> list[int]:
        ids = self.pieces.ids
        return [int(ids[self.spans[reference].last] in ids[span.first : span.last + 1]) for span in self.spans]

    def name_tags(self) -> list[int]:
        return self._tags(NAME_TYPES, self.passage.coverage in (Coverage.NAMES, Coverage.ALL))

    def phrase_tags(self) -> list[int]:
        return self._tags(PHRASE_TYPES, self.passage.coverage is Coverage.ALL)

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


def _entities(passage: Passage) -> list[int]:
    """An entity's number for each mention, from the labelled links and from names that repeat."""
    entity = list(range(len(passage.mentions)))
    words = [set(passage.text[m.start : m.end].lower().split()) for m in passage.mentions]
    for i, m in enumerate(passage.mentions):
        same = [] if m.antecedent is None else [m.antecedent]
        if m.type in NAME_TYPES:
            earlier = (j for j in reversed(range(i)) if passage.mentions[j].type == m.type)
            same += [j for j in earlier if words[i] == words[j] or (m.type == "Person" and words[i] < words[j])][:1]
        for j in same:
            old, new = entity[i], entity[j]
            entity = [new if e == old else e for e in entity]
    return entity
