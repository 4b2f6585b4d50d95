"""A labelled stretch of text. Offsets count code points, and claims point at mentions by index."""

from dataclasses import dataclass, field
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
