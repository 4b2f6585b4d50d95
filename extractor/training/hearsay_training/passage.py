"""A labelled stretch of text. Offsets count code points, and claims point at mentions by index."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto


@dataclass
class Mention:
    start: int
    end: int
    type: str
    antecedent: int | None = None

    def overlaps(self, other: "Mention") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass
class Claim:
    """A happening whose doer is unknown has its victim at both ends."""

    s: int
    p: str
    o: int
    stance: str = "stated"
    by: int | None = None
    former: bool = False
    optional: bool = False
    event: bool = False
    date: int | None = None
    place: int | None = None
    post: tuple[int, int] | None = None


class Coverage(Enum):
    """What a set's labels are complete for, and so what it may teach."""

    NAMES = auto()
    CLAIMS = auto()  # predicate, stance, source and former, within one sentence
    ALL = auto()
    ATTRIBUTION = auto()


@dataclass
class Passage:
    text: str
    mentions: list[Mention]
    claims: list[Claim] = field(default_factory=list)
    article: str = ""
    start: int = 0
    coverage: Coverage = Coverage.ALL
    attribution: list[Mention] = field(default_factory=list)

    def followed_by(self, other: "Passage", gap: str) -> "Passage":
        offset, count = len(self.text) + len(gap), len(self.mentions)

        def index(at: int | None) -> int | None:
            return None if at is None else at + count

        def moved(c: Claim) -> Claim:
            post = (c.post[0] + offset, c.post[1] + offset) if c.post else None
            return replace(c, s=c.s + count, o=c.o + count, by=index(c.by), date=index(c.date), place=index(c.place), post=post)

        mentions = [Mention(m.start + offset, m.end + offset, m.type, index(m.antecedent)) for m in other.mentions]
        claims = [*self.claims, *map(moved, other.claims)]
        return replace(self, text=self.text + gap + other.text, mentions=self.mentions + mentions, claims=claims)
