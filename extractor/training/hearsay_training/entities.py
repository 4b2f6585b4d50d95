"""Which of a passage's mentions are one entity, from the labelled links and from names that repeat."""

from .passage import Passage
from .vocabulary import NAME_TYPES


class Entities:
    def __init__(self, passage: Passage) -> None:
        mentions = passage.mentions
        self.of = list(range(len(mentions)))
        words = [set(passage.text[m.start : m.end].lower().split()) for m in mentions]
        for i, m in enumerate(mentions):
            same = [] if m.antecedent is None or m.also else [m.antecedent]
            if m.type in NAME_TYPES:
                earlier = (j for j in reversed(range(i)) if mentions[j].type == m.type)
                same += [j for j in earlier if words[i] == words[j] or _shortens(m.type, words[i], words[j])][:1]
            for j in same:
                old, new = self.of[i], self.of[j]
                self.of = [new if e == old else e for e in self.of]
        # A plural is an entity of its own, made of others.
        self.members = {
            self.of[i]: sorted({self.of[j] for j in (m.antecedent, *m.also)})
            for i, m in enumerate(mentions)
            if m.also and m.antecedent is not None
        }


def _shortens(kind: str, short: set[str], full: set[str]) -> bool:
    return kind in ("Person", "Organization") and short < full
