"""The exports of one selection, and its JSON as the truth to hold them to."""

import json
import re
from pathlib import Path
from typing import Any

Record = dict[str, Any]


class Sample:
    def __init__(self, folder: Path, name: str) -> None:
        self.name = name
        self.stem = folder / name
        truth = json.loads(self.file("json").read_bytes())
        self.entities: dict[str, Record] = {entity["id"]: entity for entity in truth["entities"]}
        self.documents: dict[str, Record] = {document["id"]: document for document in truth["documents"]}
        self.links: dict[str, Record] = {link["id"]: link for link in truth["links"]}
        self.claims: dict[str, Record] = {claim["id"]: claim for link in truth["links"] for claim in link["claims"]}
        assert bool(self.links) == (name != "empty")

    def file(self, extension: str) -> Path:
        return self.stem.with_suffix("." + extension)

    def name_of(self, entity: str | None) -> str:
        return str(self.entities[entity]["name"]) if entity else ""


def printable(text: str) -> str:
    """Control characters come through as their pictures."""
    return re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f]", lambda found: chr(0x2400 + ord(found[0])), text)


def prose(text: str) -> str:
    """A report sets text on one line, and manages its direction."""
    return " ".join(re.sub("[\u200e\u202a-\u202e]", "", printable(text)).split())


def predicate(record: Record) -> str:
    """A denial never has the predicate of a fact."""
    return ("DENIED_" if record.get("stance", record.get("status")) == "denied" else "") + str(record["predicate"])
