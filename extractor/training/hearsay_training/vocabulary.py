"""The labels that the network learns. Their order is saved with the weights."""

import json
from pathlib import Path

_TABLE = json.loads((Path(__file__).resolve().parents[3] / "graph/vocabulary.json").read_text(encoding="utf-8"))["predicates"]
_ACTS: dict[str, list[str]] = {row["name"]: [act["name"] for act in row["acts"]] for row in _TABLE if "acts" in row}

PREDICATE_OF_WORD: dict[str, str] = {row["word"]: row["name"] for row in _TABLE if "word" in row}
SYMMETRIC: set[str] = {row["name"] for row in _TABLE if row["symmetric"]}
ACTS_OF = {predicate: acts for predicate, acts in _ACTS.items() if predicate in PREDICATE_OF_WORD.values()}
STEPS = _ACTS["INVOLVED_IN"]
PREDICATE_OF_ACT = {act: predicate for predicate, acts in ACTS_OF.items() for act in acts}

# Findings with one end: a party's step, a denial that only points back, and whoever takes a step in "the case".
STEP, REBUTS, PURSUES = "INVOLVED_IN", "REBUTS", "PURSUES"

PREDICATES = list(PREDICATE_OF_WORD.values())
BACKGROUND = {"LEADS", "WORKS_FOR", "MEMBER_OF", "PART_OF", "LOCATED_IN", "FROM", "STUDIED_AT", "SPOKE_TO"}
ACTS = list(PREDICATE_OF_ACT)
SINGLES = [*(f"{STEP}:{step}" for step in STEPS), *(f"{PURSUES}:{act}" for act in ACTS_OF["PROSECUTES"]), REBUTS]
# What the pair head can say. The singles are said only of a mention paired with itself.
FINDINGS = [*PREDICATES, *SINGLES]
STANCES = ["stated", "reported", "alleged", "denied"]

# Two layers of tags, because a phrase can hold a name: "U.S. officials".
NAME_TYPES = ["Person", "Organization", "Place", "NORP", "Date"]
PHRASE_TYPES = ["Reference", "Group"]
MENTION_TYPES = [*NAME_TYPES, *PHRASE_TYPES, "Pronoun"]

# A side task, left out of the shipped weights: it teaches the encoder where reported speech runs.
ATTRIBUTION_PARTS = ["content", "source", "cue"]

PRONOUNS = ["he", "him", "his", "she", "her", "it", "its", "they", "them", "their", "i", "me", "my", "we", "us", "our"]
