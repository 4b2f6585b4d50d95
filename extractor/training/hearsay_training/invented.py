"""Invents sentences of the kinds that news has too few of: denials, plans, questions, passives, rare predicates."""

import re
from dataclasses import dataclass
from random import Random

from . import notation
from .lexicon import FRAMES, VERBS, WORDS, Relation, forms
from .passage import Coverage, Passage
from .stock import Stock
from .vocabulary import PREDICATE_OF_WORD

SLOT = re.compile(r"\{(\w+)\}")
LETTERS = {"P": "P", "O": "O", "M": "O", "U": "O", "L": "L", "C": "L", "G": "G"}
UNNAMED = {"law", "somebody"}  # the slots of words.txt that are marked as a Group
PRONOUNS = {
    "he": {"he": "he", "his": "his", "him": "him", "I": "I", "who": "who"},
    "she": {"he": "she", "his": "her", "him": "her", "I": "I", "who": "who"},
    "it": {"he": "it", "his": "its", "him": "it", "who": "which"},
    "they": {"he": "they", "his": "their", "him": "them", "who": "who"},
}


@dataclass
class Actor:
    kind: str
    name: str
    short: str
    pronoun: str = "it"
    description: str = ""


class MisfitError(Exception):
    """The frame asks for something that the drawn verb or actor lacks."""


def invent(stock: Stock, random: Random) -> Passage:
    frame = random.choice(FRAMES)
    while True:
        try:
            return _Sentence(stock, random, frame.relations()).fill(frame.sentence, frame.label)
        except MisfitError:
            continue


class _Sentence:
    def __init__(self, stock: Stock, random: Random, relations: list[Relation]) -> None:
        self.stock, self.random = stock, random
        self.relation = relation = random.choice(relations)
        s, o = random.choice(relation.subjects), random.choice(relation.objects)
        others = [r for r in VERBS if s in r.subjects and o in r.objects and r.predicate != relation.predicate]
        self.others = random.sample(others, min(len(others), 2))
        kinds = {"S": s, "Y": s, "O": o, "Z": o, "Q": o, "X": random.choice("PPPOLG"), "M": "M"}
        self.actors = {slot: self.actor(kind, "speaker" if slot == "X" else "people") for slot, kind in kinds.items()}
        wording = random.choice(relation.wordings)
        self.words = forms(wording) | {"noun": wording, "act": wording}
        self.symbols = {"V": relation.predicate, "when": ""}
        for number, symbol, other in zip("23", "WU", self.others, strict=False):
            self.words |= {form + number: words for form, words in forms(random.choice(other.wordings)).items()}
            self.symbols[symbol] = other.predicate
        self.lines: list[str] = []
        self.marks = 0

    def pick(self, slot: str) -> str:
        return self.random.choice(WORDS[slot])

    def actor(self, kind: str, group_slot: str = "people") -> Actor:
        surname = self.random.choice(self.stock.surnames)
        if kind == "P":
            pronoun = self.random.choice(["he", "she"])
            return Actor(kind, f"{self.pick(pronoun)} {surname}" if self.random.random() < 0.8 else surname, surname, pronoun)
        if kind == "O" and self.random.random() < 0.6:
            suffix, noun = self.pick("body").split("/")
            return Actor(kind, f"{surname} {suffix}", f"{surname} {suffix}", description=f"the {noun}")
        name = {
            "O": self.random.choice(self.stock.organizations),
            "M": f"{self.pick('city')} {self.pick('outlet')}",
            "U": f"{surname} University",
            "L": self.pick("country").split("/")[0],
            "C": self.pick("city"),
            "G": self.pick(group_slot),
        }[kind]
        return Actor(kind, name, name, "they" if kind == "G" else "it", {"L": "the country", "C": "the city"}.get(kind, ""))

    def mark(self, letter: str, words: str, slot: str = "") -> str:
        self.marks += 1
        self.symbols[slot] = str(self.marks)
        return f"[{self.marks}{letter} {words}]"

    def introduce(self, slot: str) -> str:
        """A first mention, now and then with a description that makes a stated claim of its own."""
        actor, draw = self.actors[slot], self.random.random()
        name, own = self.mark(LETTERS[actor.kind], actor.name, slot), self.marks
        if actor.kind == "P" and draw < 0.25:
            predicate, former = self.random.choice(["lead", "work"]), self.random.choice(["", "", "former "])
            post, body = self.pick("top post" if predicate == "lead" else "post"), self.mark("O", self.actor("O").name)
            self.lines.append(f'{own} {predicate} {self.marks} "{post}" {former[:1]}')
            return f"{former}{body} {post} {name}"
        if actor.kind == "O" and draw < 0.08:
            self.lines.append(f"{own} from {own + 1}")
            return f"the {self.mark('N', self.pick('country').split('/')[1])} group {name}"
        if actor.kind == "O" and draw < 0.14:
            self.lines.append(f"{own} in {own + 1}")
            return f"{self.mark('L', self.pick('city'))}-based {name}"
        return name

    def when(self) -> str:
        year, month = str(self.random.randint(1985, 2026)), self.pick("month")
        day, weekday = self.random.randint(1, 28), self.pick("weekday")
        dates = [
            ("in", year),
            ("in", f"{month} {year}"),
            ("on", f"{month} {day}, {year}"),
            ("on", weekday),
            ("on", f"{day} {month}"),
        ]
        words = ""
        if self.relation.happening and self.random.random() < 0.4 and self.actors["O"].kind not in "LC":
            words += f" in {self.mark('L', self.pick('city'))}"
            self.symbols["when"] += f" ^{self.marks}"
        if self.random.random() < 0.6:
            preposition, date = self.random.choice(dates)
            words += f" {preposition} {self.mark('D', date)}"
            self.symbols["when"] += f" @{self.marks}"
        return words

    def theirs(self) -> str:
        """Someone who is known only through S, and whose deed is not S's: "Ana Ruiz's driver"."""
        actor, role = self.actors["S"], self.pick("associate")
        if actor.kind != "P" or not actor.name[0].isupper():
            raise MisfitError
        name, self.symbols["theirs"] = self.mark("P", actor.name, "S"), "t"
        self.lines.append(f"t G {self.marks} {actor.name}'s {role}")
        return f"{name}'s {role}"

    def slot(self, slot: str) -> str:
        actor = self.actors[{"o": "O", "him": "O", "odesc": "O", "xhe": "X"}.get(slot, "S")]
        if slot in self.actors:
            return self.introduce(slot)
        if slot == "person" and actor.kind == "P":
            return self.introduce("S")
        if slot in ("s", "o") and actor.kind != "G":
            return self.mark(LETTERS[actor.kind], actor.short, slot)
        if slot in ("desc", "odesc") and actor.description:
            return self.mark("R", actor.description, slot)
        if pronoun := PRONOUNS[actor.pronoun].get(slot.removeprefix("x")):
            return pronoun if slot == "who" else self.mark("", pronoun, slot)
        if slot == "when":
            return self.when()
        if slot in UNNAMED:
            return self.mark("G", self.pick(slot), slot)
        if slot == "theirs":
            return self.theirs()
        if slot in WORDS:
            return self.pick(slot)
        if slot in self.words:
            return self.words[slot]
        raise MisfitError

    def fill(self, frame: str, label: str) -> Passage:
        if len({actor.name for actor in self.actors.values()}) < len(self.actors):
            raise MisfitError
        line = SLOT.sub(lambda slot: self.slot(slot[1]), frame)
        line = re.sub(r'(^"?|\. |\." )(\[\w+ )?([a-z])', lambda m: m[1] + (m[2] or "") + m[3].upper(), line)
        if self.random.random() < 0.5:
            line = re.sub(r'"([^"]*)"', r"“\1”", line).replace(" '", " ‘").replace("'", "’")
        lines = [re.sub(r"\w+", lambda word: self.symbols.get(word[0], word[0]), part) for part in label.split("; ") if part]
        text, marks = notation.unmarked(line)
        own = [re.sub(r'"(.+)"', lambda post: post[0] if post[1] in text else "", extra) for extra in self.lines]
        passage = notation.labelled(text, marks, lines + own)
        happenings = {r.predicate for r in (self.relation, *self.others) if r.happening}
        for claim in passage.claims:
            claim.event |= claim.p in {PREDICATE_OF_WORD[word] for word in happenings}
        passage.coverage = Coverage.LINKS
        return passage
