"""Chooses stretches of articles that are worth labelling, and marks their mentions."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

import torch

from .corpus import Corpus, rows
from .figures import figures
from .inference import Pass
from .network import NAME_TAGS, Network
from .passage import Mention, Passage
from .pieces import Tokenizer
from .sentences import sentence_starts
from .train import HAS_BFLOAT16
from .vocabulary import BACKGROUND, NAME_TYPES, PHRASE_TYPES, PRONOUNS
from .window import Window, tagged

Doubts = dict[str, dict[tuple[int, str], float]]  # by article, then by the end of a quote and its predicate

MARKED_AT_ONCE = 120  # words, which fit a window
PRONOUN = re.compile(rf"\b(?!(?-i:US|IT|i)\b)({'|'.join(PRONOUNS)})\b", re.IGNORECASE)
CAPITALISED = re.compile(r"(?<=[a-z,] )[A-Z]\w+(?: [A-Z]\w+)*")
CUE = re.compile(
    r"\b(alleg|accus|suspect|kill|murder|attack|arrest|detain|fund|brib|kickback|donat|loan|invest(?=ed|ment)|paid|sanction|bann|fined"
    r"|acquir|bought|stake|subsidiar|own(?=ed|s)|spokes|charged|sued|lawsuit|settle|guilty|convict|sentenc|defraud|embezzl|stole|probe)",
    re.IGNORECASE,
)
RARE_CUE = re.compile(
    r"\b(den[iy]|not guilty|acquit|dropped|dismiss|baseless|false|reject|refute|wrongdoing|cleared)", re.IGNORECASE
)


def stretches(article: str, text: str, words: int) -> Iterator[Passage]:
    """Whole sentences, up to so many words at a time."""
    start, ends = 0, [*sentence_starts(text)[1:], len(text)]
    for end, following in zip(ends, [*ends[1:], None], strict=True):
        if following is None or len(text[start:following].split()) > words:
            yield Passage(text[start:end].rstrip(), [], [], article, start)
            start = end


def unlabelled(corpus: Corpus, words: int) -> Iterator[Passage]:
    done: dict[str, list[range]] = {}
    for passage in corpus.articles():
        done.setdefault(passage.article, []).append(range(passage.start, passage.start + len(passage.text)))
    for article, text in corpus.texts.items():
        taken = sorted(done.get(article, []), key=lambda part: part.start)
        for start, end in zip([0, *(part.stop for part in taken)], [*(part.start for part in taken), len(text)], strict=True):
            if gap := text[start:end].lstrip():
                yield from (replace(p, start=end - len(gap) + p.start) for p in stretches(article, gap, words))


def doubts(readings: list[Path]) -> Doubts:
    """For each article, where the reader found deeds between named ends, and how unsure it was of each."""
    found: Doubts = {}
    for reading in (row for path in readings for row in rows(path)):
        named = {e["id"] for e in reading["entities"] if e["type"] in NAME_TYPES}
        deeds = (c for c in reading["claims"] if c["predicate"] not in BACKGROUND and {c["subject"], c["object"]} <= named)
        found[reading["id"]] = {(c["end"], c["predicate"]): 1.2 - c["confidence"] for c in deeds}
    return found


def promise(passage: Passage, doubted: Doubts, random: Random) -> float:
    """Names, cue words and doubtful deeds promise lessons. Chance lets in ordinary passages, which teach precision."""
    names = len(CAPITALISED.findall(passage.text))
    if len(passage.text) < 200 or names > len(passage.text) / 35:
        return 0
    cues, rare = ({cue.lower() for cue in pattern.findall(passage.text)} for pattern in (CUE, RARE_CUE))
    deeds = doubted.get(passage.article, {}).items()
    doubt = sum(unsure for (end, _), unsure in deeds if 0 < end - passage.start <= len(passage.text))
    words = min(names, 12) / 4 + min(len(cues), 8) * 0.4 + min(len(rare), 2) / 2
    return words + min(doubt, 4) + (passage.start == 0) + random.random() * 2


def premarked(passage: Passage, network: Network, tokenizer: Tokenizer) -> Passage:
    """Marks the network's names, then figures, its descriptions and pronouns where they overlap nothing."""
    names: list[Mention] = []
    phrases: list[Mention] = []
    for part in stretches(passage.article, passage.text, MARKED_AT_ONCE):
        window = Window(part, tokenizer)
        with torch.no_grad(), torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
            tags = Pass(network, window).tags[:-1]
        starts, ends = window.pieces.starts, window.pieces.ends
        for found, spans in (
            (names, tagged(tags[:, :NAME_TAGS], NAME_TYPES)),
            (phrases, tagged(tags[:, NAME_TAGS:], PHRASE_TYPES, 1.5)),
        ):
            found += [Mention(part.start + starts[s.first - 1], part.start + ends[s.last - 1], s.type) for s in spans]
    pronouns = [Mention(*found.span(), "Pronoun") for found in PRONOUN.finditer(passage.text)]
    marks: list[Mention] = []
    for m in [*(Mention(*span, "Figure") for span in figures(passage.text)), *names, *pronouns, *phrases]:
        if not any(m.overlaps(other) for other in marks):
            marks.append(m)
    return replace(passage, mentions=sorted(marks, key=lambda m: m.start))
