"""The labels that the network learns. Their order is saved with the weights."""

PREDICATE_OF_WORD = {
    "lead": "LEADS", "work": "WORKS_FOR", "member": "MEMBER_OF", "found": "FOUNDED", "own": "OWNS",
    "part": "PART_OF", "in": "LOCATED_IN", "from": "FROM", "kin": "FAMILY_OF", "study": "STUDIED_AT",
    "fund": "FUNDS", "train": "TRAINS", "arm": "ARMS", "supply": "SUPPLIES", "support": "SUPPORTS",
    "coop": "COOPERATES_WITH", "met": "MET", "told": "SPOKE_TO", "visit": "VISITED", "accuse": "ACCUSES",
    "oppose": "OPPOSES", "press": "PRESSURES", "ban": "SANCTIONS", "sue": "PROSECUTES", "attack": "ATTACKED",
    "kill": "KILLED", "defraud": "DEFRAUDED",
}  # fmt: skip
ACTS_OF = {
    "FUNDS": ["paid", "bribed", "donated", "lent", "invested", "granted"],
    "OWNS": ["bought", "controls"],
    "SANCTIONS": ["designated", "fined", "banned", "expelled"],
    "PROSECUTES": ["investigated", "arrested", "charged", "sued", "convicted", "sentenced"],
}
STEPS = ["accused", "investigated", "arrested", "charged", "sued", "disputed", "pleaded-guilty", "convicted", "sentenced", "settled", "cleared"]
PREDICATE_OF_ACT = {act: predicate for predicate, acts in ACTS_OF.items() for act in acts}

# Findings with one end: a party's step, a denial that only points back, and whoever takes a step in "the case".
STEP, REBUTS, PURSUES = "INVOLVED_IN", "REBUTS", "PURSUES"

PREDICATES = list(PREDICATE_OF_WORD.values())
ACTS = list(PREDICATE_OF_ACT)
SINGLES = [*(f"{STEP}:{step}" for step in STEPS), *(f"{PURSUES}:{act}" for act in ACTS_OF["PROSECUTES"]), REBUTS]
# What the pair head can say. The singles are said only of a mention paired with itself.
FINDINGS = [*PREDICATES, *SINGLES]
SYMMETRIC = {"FAMILY_OF", "COOPERATES_WITH", "MET"}
STANCES = ["stated", "reported", "alleged", "denied"]

# Two layers of tags, because a phrase can hold a name: "U.S. officials".
NAME_TYPES = ["Person", "Organization", "Place", "NORP", "Date"]
PHRASE_TYPES = ["Reference", "Group"]
MENTION_TYPES = [*NAME_TYPES, *PHRASE_TYPES, "Pronoun"]

# A side task, left out of the shipped weights: it teaches the encoder where reported speech runs.
ATTRIBUTION_PARTS = ["content", "source", "cue"]

PRONOUNS = ["he", "him", "his", "she", "her", "it", "its", "they", "them", "their", "i", "me", "my", "we", "us", "our"]
