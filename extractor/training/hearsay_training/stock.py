"""Names to draw from when varying or inventing a passage."""

import re

from .passage import Passage


class Stock:
    def __init__(self, named: list[Passage]) -> None:
        def names(kind: str) -> list[str]:
            return sorted({p.text[m.start : m.end] for p in named for m in p.mentions if m.type == kind})

        self.surnames = sorted({name.split()[-1] for name in names("Person") if re.fullmatch(r"\w+ [A-Z]\w{2,}", name)})
        self.organizations = [name for name in names("Organization") if re.fullmatch(r"[A-Z][\w &-]{1,28}", name)]
