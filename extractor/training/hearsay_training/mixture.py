"""What one epoch is made of."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from .augment import Augmenter
from .batch import batches
from .corpus import Corpus, held_back, written
from .invented import invent
from .passage import Passage
from .pieces import Tokenizer
from .stock import Stock
from .window import Window, windows_of

BATCH_PIECES = 900
WRITTEN_CHANCE = 0.25
LONGEST_EXTENDED = 900  # characters: about the longest window that the reader makes


@dataclass
class Shares:
    """How much of each set an epoch draws, and how many sentences it invents."""

    names: float
    sentences: float
    passages: float
    articles: float
    written: float
    cases: float
    attribution: float
    invented: int


class Mixture:
    def __init__(self, corpus: Corpus, tokenizer: Tokenizer, shares: Shares, seed: int) -> None:
        self.tokenizer, self.shares, self.seed = tokenizer, shares, seed
        named = corpus.names()
        self.stock = Stock(named)
        # Most windows without a name teach nothing, and they cost as much as any other.
        self.names = [p for i, p in enumerate(named) if p.mentions or i % 4 == 0]
        self.sentences = [p for p in corpus.sentences() if not held_back(p)]
        self.passages = [p for p in corpus.passages() if not held_back(p)]
        self.articles = [p for p in corpus.articles() if not held_back(p)]
        self.written, self.cases, self.attribution = written("links"), written("cases"), corpus.attribution()

    def epoch(self, number: int) -> list[list[Window]]:
        random = Random(self.seed * 1000 + number)
        vary, shares = Augmenter(self.stock, random), self.shares
        names = [vary(p, 0.1) for p in self._turn(self.names, shares.names, number)]
        names += self._turn(self.attribution, shares.attribution, number)
        claims = [vary(p, 0.5) for p in self._turn(self.sentences, shares.sentences, number)]
        claims += [vary(self._extended(p, random), 0.4) for p in self._turn(self.passages, shares.passages, number)]
        claims += [vary(p, 0.7) for p in self._turn(self.written, shares.written, number)]
        claims += [vary(invent(self.stock, random), 0) for _ in range(shares.invented)]
        claims += [vary(p, 0.4) for p in self._turn(self.articles, shares.articles, number)]
        claims += [vary(p, 0.7) for p in self._joined(self._turn(self.cases, shares.cases, number), random)]
        sets = ([windows_of(p, self.tokenizer, random) for p in passages] for passages in (names, claims))
        groups = [group for windows in sets for group in batches(windows, BATCH_PIECES, random)]
        random.shuffle(groups)
        return groups

    def _extended(self, passage: Passage, random: Random) -> Passage:
        """Adds made-up paragraphs. Met only at the start of a short window, their lessons are lost deep in an article."""
        for _ in range(random.choice([1, 2])):
            example = random.choice(self.written) if random.random() < WRITTEN_CHANCE else invent(self.stock, random)
            if len(passage.text) + len(example.text) < LONGEST_EXTENDED:
                passage = passage.followed_by(example, random.choice(["\n", "\n\n"]))
        return passage

    def _joined(self, examples: list[Passage], random: Random) -> Iterator[Passage]:
        """Sets some examples after others, so that their lessons hold away from a window's start."""
        while examples:
            passage = examples.pop()
            while examples and random.random() < 0.5:
                passage = passage.followed_by(examples.pop(), "\n\n")
            yield passage

    def _turn(self, passages: list[Passage], share: float, epoch: int) -> list[Passage]:
        """Goes round one shuffled order, so that every passage is drawn equally often."""
        order, count = Random(self.seed).sample(passages, len(passages)), int(len(passages) * share)
        return [order[i % len(order)] for i in range(epoch * count, (epoch + 1) * count)]
