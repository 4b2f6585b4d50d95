"""Reads and writes the notation that labelling.md describes."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import product

from .passage import Claim, Mention, Passage
from .sentences import sentence_starts
from .vocabulary import NAME_TYPES, PREDICATE_OF_ACT, PREDICATE_OF_WORD, PURSUES, REBUTS, STEP, STEPS

TYPE_OF_LETTER = {
    "P": "Person", "O": "Organization", "L": "Place", "N": "NORP", "D": "Date",
    "R": "Reference", "G": "Group", "M": "Figure", "": "Pronoun",
}  # fmt: skip
STANCE_OF_LETTER = {"r": "reported", "a": "alleged", "d": "denied"}
FLAGS = {"f": "former", "?": "optional", "!": "event"}
POINTERS = {"@": "date", "^": "place"}
MARK = re.compile(r"\[(\d+)([POLNDRGM]?) ([^\[\]]+)\]")
NEW_MARK = re.compile(r"([a-z]{1,2}) ([POLNDRGM]) (\w+) (.+)")
PARAGRAPH = " ¶ "
NOBODY = "_"
POSTS = ("LEADS", "WORKS_FOR", "MEMBER_OF")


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


def _meanings(subject: str, word: str, target: str) -> list[tuple[str, str, str, str | None]]:
    """The findings of one claim's line, as subject, predicate, object and act. Whoever is arrested has that step too."""
    if word == "rebut":
        return [(subject, REBUTS, subject, None)]
    if target == NOBODY:
        if PREDICATE_OF_ACT.get(word) != "PROSECUTES":
            raise NotationError(f"{word} needs an object")
        return [(subject, PURSUES, subject, word)]
    steps: list[tuple[str, str, str, str | None]] = [(target, STEP, target, word)] if word in STEPS else []
    if subject == NOBODY:
        if not steps and word not in ("kill", "attack", "sue"):
            raise NotationError(f"{word} needs a subject")
        return steps or [(target, PREDICATE_OF_WORD[word], target, None)]
    if word in PREDICATE_OF_ACT:
        return [(subject, PREDICATE_OF_ACT[word], target, word), *steps]
    if word == "accused":
        return [(subject, "ACCUSES", target, None), *steps]
    if steps:
        raise NotationError(f"{word} is a step with one end: write _ {word} PARTY")
    return [(subject, PREDICATE_OF_WORD[word], target, None)]


class _Label:
    def __init__(self, text: str, marks: dict[str, Mention]) -> None:
        self.text, self.marks, self.shown = text, dict(marks), marks

    def mentions(self) -> list[Mention]:
        """A figure is no mention: a claim keeps its place in the text."""
        distinct = {id(m): m for m in self.marks.values() if m.type != "Figure"}
        return sorted(distinct.values(), key=lambda m: (m.start, -m.end))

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
        elif mention.type != "Figure":
            phrases = ("Reference", "Group")
            self.marks.update({key: mention for key, m in self.marks.items() if m.type in phrases and m.overlaps(mention)})
        self.marks[new[1]] = mention
        return True

    def nearest(self, words: str, anchor: Mention, within_sentence: bool = False) -> tuple[int, int]:
        pattern = r"\s+".join(re.sub("['’]", "['’]", re.escape(word)) for word in words.split())
        spans = [found.span() for found in re.finditer(rf"(?<!\w){pattern}(?!\w)", self.text)]
        if not spans:
            raise NotationError(f"{words!r} is not in the passage")
        if within_sentence:
            starts = sentence_starts(self.text)
            spans = [span for span in spans if bisect_right(starts, span[0]) == bisect_right(starts, anchor.start)] or spans
        return min(spans, key=lambda span: max(span[0] - anchor.end, anchor.start - span[1]))

    def index(self, key: str, passage: Passage) -> int:
        return [id(m) for m in passage.mentions].index(id(self.marks[key]))

    def link(self, line: str, passage: Passage) -> None:
        for pair in line[1:].split():
            references, antecedents = pair.split(":")
            first, *others = (self.index(key, passage) for key in antecedents.split("+"))
            for reference in references.split(","):
                self.marks[reference].antecedent, self.marks[reference].also = first, others or None

    def claims(self, line: str, passage: Passage) -> Iterator[Claim]:
        quoted = re.search(r'"(.+)"', line)
        subjects, predicates, objects, *notes = re.sub(r'".+"', "", line).split()
        for subject, word, target in product(subjects.split(","), predicates.split(","), objects.split(",")):
            for s, predicate, o, act in _meanings(subject, word, target):
                claim = Claim(self.index(s, passage), predicate, self.index(o, passage), act=act)
                if quoted and predicate in POSTS:
                    claim.post = self.nearest(quoted[1], self.marks[s])
                elif quoted:
                    claim.matter = self.nearest(quoted[1], self.marks[o], within_sentence=True)
                self.annotate(claim, iter(notes), passage)
                yield claim

    def annotate(self, claim: Claim, notes: Iterator[str], passage: Passage) -> None:
        for note in notes:
            if note == "by":
                claim.by = self.index(next(notes, "").split(",")[0], passage)
            elif note[0] == "$":
                claim.amount = self.marks[note[1:]].start, self.marks[note[1:]].end
            elif note[0] in POINTERS:
                setattr(claim, POINTERS[note[0]], self.index(note[1:], passage))
            elif note in FLAGS:
                setattr(claim, FLAGS[note], True)
            else:
                claim.stance = STANCE_OF_LETTER[note]
