"""Splits a text into sentences."""

import re

SENTENCE_END = re.compile(r"\n\s*|[.!?][\"”’')]*\s+(?=[\"“‘(]?[A-Z0-9])")
ABBREVIATION = re.compile(r"\b([A-Z]|[A-Z][a-z]{1,2}|Prof|Capt|Brig|Corp|Sept|[a-z]\.[a-z]|vs)$")


def sentence_starts(text: str) -> list[int]:
    """Near enough to the reader's own sentence splitter for cutting windows and pairing mentions."""
    ends = SENTENCE_END.finditer(text)
    inner = (e.end() for e in ends if "\n" in e[0] or not ABBREVIATION.search(text[max(0, e.start() - 8) : e.start()]))
    return [0, *(start for start in inner if start < len(text))]
