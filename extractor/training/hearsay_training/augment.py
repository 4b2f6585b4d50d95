"""Varies a passage, so that the network learns from wording and not from who is in the news."""

import re
from dataclasses import replace
from random import Random

from .passage import Mention, Passage
from .stock import Stock

Edit = tuple[int, int, str]
SMALL_WORDS = {"a", "an", "the", "of", "in", "on", "to", "and", "for", "at", "by", "with", "as", "s"}


class Augmenter:
    def __init__(self, stock: Stock, random: Random) -> None:
        self.stock, self.random = stock, random

    def __call__(self, passage: Passage, swap_rate: float) -> Passage:
        passage = _edited(passage, self._swaps(passage, swap_rate) + self._lost_stop(passage))
        return replace(passage, text=self._recased(passage))

    def _swaps(self, passage: Passage, rate: float) -> list[Edit]:
        """First names stay, since they tell "he" from "she"; organizations change less, since their kind matters."""
        chosen: dict[str, str] = {}
        edits: list[Edit] = []
        for m in passage.mentions:
            name = passage.text[m.start : m.end]
            if m.type == "Person" and " ".join(name.split()) == name:
                old, stock, chance = name.rpartition(" ")[2], self.stock.surnames, rate
            elif m.type == "Organization" and not _acronym_near(passage, m):
                old, stock, chance = name, self.stock.organizations, rate / 4
            else:
                continue
            new = chosen.setdefault(old, self.random.choice(stock) if self.random.random() < chance else old)
            if new != old and all(m.end - len(old) >= end or m.end <= start for start, end, _ in edits):
                edits.append((m.end - len(old), m.end, new))
        return edits

    def _lost_stop(self, passage: Passage) -> list[Edit]:
        end = len(passage.text)
        free = passage.text.endswith(".") and all(m.end < end for m in passage.mentions)
        return [(end - 1, end, "")] if free and self.random.random() < 0.05 else []

    def _recased(self, passage: Passage) -> str:
        """Now and then the first line is set as a headline is, in Title Case or in capitals."""
        line, newline, rest = passage.text.partition("\n")
        draw = self.random.random() * (1 if len(line) < 140 else 4)
        if draw < 0.03:
            line = line.upper()
        elif draw < 0.1:
            line = re.sub(r"\b[a-z]+", lambda word: word[0] if word[0] in SMALL_WORDS else word[0].title(), line)
        recased = line + newline + rest
        return recased if len(recased) == len(passage.text) else passage.text


def _acronym_near(passage: Passage, m: Mention) -> bool:
    return "(" in passage.text[max(0, m.start - 1) : m.end + 2]


def _edited(passage: Passage, edits: list[Edit]) -> Passage:
    def moved(at: int) -> int:
        return at + sum(len(new) - (end - start) for start, end, new in edits if end <= at)

    text = passage.text
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    mentions = [replace(m, start=moved(m.start), end=moved(m.end)) for m in passage.mentions]
    claims = [c.moved(moved) for c in passage.claims]
    return replace(passage, text=text, mentions=mentions, claims=claims)
