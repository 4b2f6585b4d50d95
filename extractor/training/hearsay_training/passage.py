"""A labelled stretch of text. Offsets count code points, and claims point at mentions by index."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from .vocabulary import PURSUES, STEP


@dataclass
class Mention:
    start: int
    end: int
    type: str
    antecedent: int | None = None
    also: list[int] | None = None  # a plural's other antecedents

    def overlaps(self, other: "Mention") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass
class Claim:
    """A finding with one end, such as a step or a killing with no doer, has the same mention at both."""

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
    act: str | None = None
    amount: tuple[int, int] | None = None
    matter: tuple[int, int] | None = None

    @property
    def finding(self) -> str:
        return f"{self.p}:{self.act}" if self.p in (STEP, PURSUES) else self.p

    def moved(self, offset: Callable[[int], int]) -> "Claim":
        """The same claim, where an edit has moved its stretches of text."""
        post, amount, matter = ((offset(s[0]), offset(s[1])) if s else None for s in (self.post, self.amount, self.matter))
        return replace(self, post=post, amount=amount, matter=matter)


class Coverage(Enum):
    """What a set's labels are complete for, and so what it may teach."""

    NAMES = auto()
    CLAIMS = auto()  # predicate, stance, source and former, within one sentence
    LINKS = auto()  # names, references and claims, but no acts, amounts or steps
    ALL = auto()
    ATTRIBUTION = auto()

    @property
    def has_links(self) -> bool:
        return self in (Coverage.LINKS, Coverage.ALL)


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
            c = c.moved(lambda at: at + offset)
            return replace(c, s=c.s + count, o=c.o + count, by=index(c.by), date=index(c.date), place=index(c.place))

        mentions = [
            Mention(m.start + offset, m.end + offset, m.type, index(m.antecedent), m.also and [i + count for i in m.also])
            for m in other.mentions
        ]
        claims = [*self.claims, *map(moved, other.claims)]
        coverage = self.coverage if other.coverage is Coverage.ALL else other.coverage
        return replace(
            self, text=self.text + gap + other.text, mentions=self.mentions + mentions, claims=claims, coverage=coverage
        )
