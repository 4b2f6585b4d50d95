"""Text as the encoder takes it. extractor/model/shape.go gives the same shapes."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from pathlib import Path

from tokenizers import BertWordPieceTokenizer

LONGEST_WINDOW = 256
CLS, SEP = 101, 102

# A shape is a word's case plus flags for the layout that an uncased tokenizer throws away.
NO_LETTER, LOWER, TITLE, UPPER, MIXED = range(5)
CASES = 5
GLUED, STARTS_LINE, QUOTED = CASES, 2 * CASES, 4 * CASES
SHAPES = 8 * CASES


@dataclass
class Pieces:
    """The lists run in step, from [CLS] to [SEP], but for starts and ends, which leave those two out."""

    ids: list[int]
    shapes: list[int]
    starts: list[int]
    ends: list[int]

    def span(self, start: int, end: int) -> tuple[int, int] | None:
        """The first and last piece of a stretch of text."""
        first, last = bisect_right(self.ends, start) + 1, bisect_left(self.starts, end)
        return (first, last) if first <= last else None


class Tokenizer:
    def __init__(self, vocabulary: Path) -> None:
        self.wordpiece = BertWordPieceTokenizer(str(vocabulary), lowercase=True)

    def count(self, text: str) -> int:
        return len(self.wordpiece.encode(text, add_special_tokens=False).ids)

    def __call__(self, text: str, offset: int = 0) -> Pieces:
        """Offset is where the text starts in its passage."""
        encoded = self.wordpiece.encode(text, add_special_tokens=False)
        offsets = encoded.offsets[: LONGEST_WINDOW - 2]
        word_ends = {word: end for word, (_, end) in zip(encoded.word_ids, encoded.offsets, strict=True)}
        shapes, previous, case, quoted = [], 0, NO_LETTER, False
        for i, (start, end) in enumerate(offsets):
            if i == 0 or encoded.word_ids[i] != encoded.word_ids[i - 1]:
                case = case_of(text[start : word_ends[encoded.word_ids[i]]])
            starts_line, glued = "\n" in text[previous:start], i > 0 and start <= previous
            piece = text[start:end]
            if piece in ("“", "”", '"'):
                quoted = piece == "“" or (piece == '"' and (not glued or text[start - 1] in "(["))
            elif starts_line:
                quoted = False
            shapes.append(case + GLUED * glued + STARTS_LINE * starts_line + QUOTED * quoted)
            previous = end
        ids = [CLS, *encoded.ids[: len(offsets)], SEP]
        return Pieces(ids, [0, *shapes, 0], [offset + start for start, _ in offsets], [offset + end for _, end in offsets])


def case_of(word: str) -> int:
    upper, lower = sum(c.isupper() for c in word), sum(c.islower() for c in word)
    if not upper:
        return LOWER if lower else NO_LETTER
    if upper == 1 and word[0].isupper():
        return TITLE
    return MIXED if lower else UPPER
