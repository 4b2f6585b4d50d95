"""Reads and writes the notation that labelling.md describes."""

import re
from collections.abc import Iterator
from itertools import product

from .passage import Claim, Mention, Passage
from .vocabulary import NAME_TYPES, PREDICATE_OF_WORD

TYPE_OF_LETTER = {
    "P": "Person", "O": "Organization", "L": "Place", "N": "NORP", "D": "Date",
    "R": "Reference", "G": "Group", "": "Pronoun",
}  # fmt: skip
STANCE_OF_LETTER = {"r": "reported", "a": "alleged", "d": "denied"}
FLAGS = {"f": "former", "?": "optional", "!": "event"}
POINTERS = {"@": "date", "^": "place"}
MARK = re.compile(r"\[(\d+)([POLNDRG]?) ([^\[\]]+)\]")
NEW_MARK = re.compile(r"([a-z]{1,2}) ([POLNDRG]) (\w+) (.+)")
PARAGRAPH = " ¶ "


class NotationError(ValueError):
    """A label that does not fit its passage."""


def blocks(sheet: str) -> Iterator[tuple[str, list[str]]]:
    """Splits a sheet at its "# id" lines."""
    for block in re.split(r"^# ?", sheet, flags=re.MULTILINE)[1:]:
        name, *lines = (line.strip() for line in block.splitlines())
        yield name, [line for line in lines if line]


def marked(passage: Passage) -> str:
    """The passage on one line, its mentions numbered from 1."""
    letters = {kind: letter for letter, kind in TYPE_OF_LETTER.items()}
    shown, at = "", 0
    for number, m in enumerate(passage.mentions, 1):
        shown += f"{passage.text[at : m.start]}[{number}{letters[m.type]} {passage.text[m.start : m.end]}]"
        at = m.end
    return re.sub(r"\s*\n\s*", PARAGRAPH, shown + passage.text[at:])


def unmarked(line: str) -> tuple[str, dict[str, Mention]]:
    """The text of a marked line, and its mentions by number."""
    line = line.replace(PARAGRAPH, "\n\n")
    text, at, marks = "", 0, {}
    for mark in MARK.finditer(line):
        text += line[at : mark.start()]
        if mark[1] in marks:
            raise NotationError(f"mark {mark[1]} stands twice")
        marks[mark[1]] = Mention(len(text), len(text) + len(mark[3]), TYPE_OF_LETTER[mark[2]])
        text, at = text + mark[3], mark.end()
    return text + line[at:], marks


def labelled(text: str, marks: dict[str, Mention], lines: list[str]) -> Passage:
    """Applies a label's lines to a marked text."""
    label = _Label(text, marks)
    statements = [line for line in lines if not label.edit_marks(line)]
    passage = Passage(text, label.mentions())
    for line in statements:
        try:
            if line.startswith("="):
                label.link(line, passage)
            else:
                passage.claims += label.claims(line, passage)
        except (KeyError, ValueError) as error:
            raise NotationError(f"cannot read {line!r}: {error!r}") from error
    return passage


def example(lines: list[str]) -> Passage:
    """Reads a block that holds a marked line and then its label."""
    return labelled(*unmarked(lines[0]), lines[1:])


class _Label:
    def __init__(self, text: str, marks: dict[str, Mention]) -> None:
        self.text, self.marks, self.shown = text, dict(marks), marks

    def mentions(self) -> list[Mention]:
        return sorted({id(m): m for m in self.marks.values()}.values(), key=lambda m: (m.start, -m.end))

    def edit_marks(self, line: str) -> bool:
        if re.fullmatch(r"x( \d+)+", line):
            for number in line.split()[1:]:
                self.marks.pop(number, None)
            return True
        new = NEW_MARK.fullmatch(line)
        if not new:
            return False
        anchor = self.shown.get(new[3]) or self.marks.get(new[3])
        if not anchor:
            raise NotationError(f"{line!r}: no mark {new[3]}")
        mention = Mention(*self.nearest(new[4], anchor), TYPE_OF_LETTER[new[2]])
        if mention.type in NAME_TYPES:
            self.marks.update({key: mention for key, m in self.marks.items() if m.type in NAME_TYPES and m.overlaps(mention)})
        self.marks[new[1]] = mention
        return True

    def nearest(self, words: str, anchor: Mention) -> tuple[int, int]:
        pattern = r"\s+".join(re.sub("['’]", "['’]", re.escape(word)) for word in words.split())
        spans = [found.span() for found in re.finditer(rf"(?<!\w){pattern}(?!\w)", self.text)]
        if not spans:
            raise NotationError(f"{words!r} is not in the passage")
        return min(spans, key=lambda span: max(span[0] - anchor.end, anchor.start - span[1]))

    def index(self, key: str, passage: Passage) -> int:
        return next(i for i, m in enumerate(passage.mentions) if m is self.marks[key])

    def link(self, line: str, passage: Passage) -> None:
        for pair in line[1:].split():
            reference, antecedent = pair.split(":")
            self.marks[reference].antecedent = self.index(antecedent, passage)

    def claims(self, line: str, passage: Passage) -> Iterator[Claim]:
        post = re.search(r'"(.+)"', line)
        subjects, predicates, objects, *notes = re.sub(r'".+"', "", line).split()
        for subject, word, target in product(subjects.split(","), predicates.split(","), objects.split(",")):
            subject_key = target if subject == "_" else subject
            claim = Claim(self.index(subject_key, passage), PREDICATE_OF_WORD[word], self.index(target, passage))
            claim.post = self.nearest(post[1], self.marks[subject_key]) if post else None
            self.annotate(claim, iter(notes), passage)
            yield claim

    def annotate(self, claim: Claim, notes: Iterator[str], passage: Passage) -> None:
        for note in notes:
            if note == "by":
                claim.by = self.index(next(notes, "").split(",")[0], passage)
            elif note[0] in POINTERS:
                setattr(claim, POINTERS[note[0]], self.index(note[1:], passage))
            elif note in FLAGS:
                setattr(claim, FLAGS[note], True)
            else:
                claim.stance = STANCE_OF_LETTER[note]
