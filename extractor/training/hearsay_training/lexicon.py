"""The verbs, frames and words in invented/."""

from dataclasses import dataclass

from .corpus import HOME


def _table(name: str) -> list[list[str]]:
    lines = (HOME / "invented" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")] for line in lines if not line.startswith("#")]


@dataclass
class Relation:
    predicate: str
    happening: bool
    subjects: str
    objects: str
    wordings: list[str]


def _relations(name: str) -> list[Relation]:
    return [Relation(p.rstrip("!"), p.endswith("!"), s, o, wordings.split("; ")) for p, s, o, wordings in _table(name)]


VERBS, NOUNS, ACTS = _relations("verbs"), _relations("nouns"), _relations("acts")


@dataclass
class Frame:
    sentence: str
    label: str
    predicates: str = ""

    def relations(self) -> list[Relation]:
        table = NOUNS if "{noun}" in self.sentence else ACTS if "{act}" in self.sentence else VERBS
        return [r for r in table if not self.predicates or r.predicate in self.predicates.split()]


FRAMES = [Frame(*cells) for cells in _table("frames")]
WORDS = {slot: words.split("; ") for slot, words in _table("words")}
IRREGULAR = {base: (past, done) for base, past, done in (verb.split("/") for verb in WORDS["irregular"])}


def forms(wording: str) -> dict[str, str]:
    """A verb phrase in each form that a frame can ask for. It has no passive unless it is starred."""
    verb, space, rest = wording.rstrip("*").partition(" ")
    stem = verb + verb[-1] if verb in WORDS["doubling"] else verb
    softened = verb[:-1] + "ie" if verb.endswith("y") and verb[-2] not in "aeou" else verb
    regular = (softened if softened != verb else stem).removesuffix("e") + "ed"
    past, done = IRREGULAR.get(verb, (regular, regular))
    present = "has" if verb == "have" else softened + ("es" if verb.endswith(("s", "sh", "ch", "o")) else "s")
    ing = (stem if stem.endswith("ee") else stem.removesuffix("e")) + "ing"
    made = {"base": verb, "present": present, "past": past, "done": done, "ing": ing}
    if wording.endswith("*"):
        made["passive"] = done
    return {form: word + space + rest for form, word in made.items()}
