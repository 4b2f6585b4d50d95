"""Loads the training sets. The articles' text lives in a data folder outside the project."""

import gzip
import json
import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from . import notation
from .passage import Claim, Coverage, Mention, Passage
from .sentences import sentence_starts
from .vocabulary import ATTRIBUTION_PARTS, MENTION_TYPES, NAME_TYPES, PRONOUNS

HOME = Path(__file__).resolve().parents[1]
SHORT_WINDOW = 520  # characters: short windows train fastest, and tags need little context


def rows(path: Path) -> list[dict[str, Any]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def held_back(passage: Passage) -> bool:
    """One article in sixteen teaches no claims, so that confidence can be calibrated on it."""
    return zlib.crc32(passage.article.encode()) % 16 == 0


def usable(article: str) -> bool:
    """The BBC's articles are left out: their terms forbid commercial use."""
    return not article.startswith("bbc/")


class Corpus:
    def __init__(self, data: Path) -> None:
        self.data = data

    @cached_property
    def texts(self) -> dict[str, str]:
        sets = (rows(self.data / f"{name}-train.jsonl.gz") for name in ("names", "articles", "attribution", "cases"))
        return {row["id"]: row["text"] for articles in sets for row in articles if usable(row["id"])}

    def names(self) -> list[Passage]:
        return [
            window
            for row in rows(self.data / "names-train.jsonl.gz")
            for window in _windows(row, [Mention(**m) for m in row["mentions"] if m["type"] in NAME_TYPES])
        ]

    def attribution(self) -> list[Passage]:
        def parts(row: dict[str, Any]) -> list[Mention]:
            return [Mention(a, b, part) for part in ATTRIBUTION_PARTS for quote in row["attributions"] for a, b in quote[part]]

        windows = (window for row in rows(self.data / "attribution-train.jsonl.gz") for window in _windows(row, parts(row)))
        return [replace(w, mentions=[], attribution=w.mentions, coverage=Coverage.ATTRIBUTION) for w in windows]

    def sentences(self) -> list[Passage]:
        return [_sentence(row) for row in rows(self.data / "claims-train.jsonl.gz") if usable(row["article"])]

    def passages(self) -> list[Passage]:
        """Short passages of general news."""
        return [replace(p, coverage=Coverage.LINKS) for p in self._labelled("passages")]

    def articles(self) -> list[Passage]:
        """Whole articles, or long stretches of them, with acts, amounts and steps."""
        return self._labelled("articles")

    def _labelled(self, folder: str) -> list[Passage]:
        return [passage_of(row, self.texts) for path in sorted(HOME.glob(f"labels/{folder}/*.jsonl")) for row in rows(path)]


def passage_of(row: dict[str, Any], texts: dict[str, str]) -> Passage:
    mentions, claims = [Mention(**m) for m in row["mentions"]], [Claim(**c) for c in row["claims"]]
    return Passage(texts[row["article"]][row["start"] : row["end"]], mentions, claims, row["article"], row["start"])


def written(folder: str) -> list[Passage]:
    """The examples in a folder of written/: a marked line, then its label. Only those in cases/ label acts, amounts and steps."""
    sheets = (path.read_text(encoding="utf-8") for path in sorted(HOME.glob(f"written/{folder}/*.txt")))
    coverage = Coverage.ALL if folder == "cases" else Coverage.LINKS
    return [replace(notation.example(lines), coverage=coverage) for sheet in sheets for _, lines in notation.blocks(sheet)]


def _windows(row: dict[str, Any], spans: list[Mention]) -> Iterator[Passage]:
    """Cuts an article between sentences, and never through one of its spans."""
    text, start = row["text"], 0
    ends = [*(at for at in sentence_starts(text)[1:] if not any(m.start < at < m.end for m in spans)), len(text)]
    for end, following in zip(ends, [*ends[1:], None], strict=True):
        if following is None or following - start > SHORT_WINDOW:
            inside = [Mention(m.start - start, m.end - start, m.type) for m in spans if start <= m.start < end]
            yield Passage(text[start:end], inside, [], row["id"], start, Coverage.NAMES)
            start = end


def _sentence(row: dict[str, Any]) -> Passage:
    mentions = [Mention(**m) for m in row["mentions"]]
    for m in mentions:
        if m.type not in MENTION_TYPES:
            m.type = "Organization"  # the commonest kind of name that the tagger missed
        elif m.type not in NAME_TYPES and row["text"][m.start : m.end].lower() in PRONOUNS:
            m.type = "Pronoun"
    return Passage(row["text"], mentions, [Claim(**c) for c in row["claims"]], row["article"], row["start"], Coverage.CLAIMS)
