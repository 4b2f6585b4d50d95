"""Makes sheets of articles to label, and turns a sheet's answers into labels. See labelling.md."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from random import Random
from typing import Any

from . import notation
from .corpus import HOME, Corpus, rows
from .passage import Mention, Passage
from .sentences import sentence_starts
from .vocabulary import NAME_TYPES, PHRASE_TYPES

SHEET_LENGTH = 26_000  # characters


def row_of(passage: Passage) -> dict[str, Any]:
    """A passage as labels/ keeps it: offsets, and none of the text."""

    def given(fields: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in fields.items() if value is not None and value is not False}

    row: dict[str, Any] = {"article": passage.article, "start": passage.start, "end": passage.start + len(passage.text)}
    return row | {"mentions": [given(asdict(m)) for m in passage.mentions], "claims": [given(asdict(c)) for c in passage.claims]}


def write_rows(path: Path, found: list[dict[str, Any]]) -> None:
    path.write_text("".join(json.dumps(row, separators=(",", ":")) + "\n" for row in found))


def make_sheets(options: argparse.Namespace) -> None:
    # Imported here, so that keeping answers does not wait for PyTorch.
    from . import sheets, weights
    from .network import Network
    from .pieces import Tokenizer

    network, tokenizer = Network(options.base).eval(), Tokenizer(options.base / "vocab.txt")
    weights.load(network, options.checkpoint)
    random, chosen = Random(options.first), []
    doubted = sheets.doubts(options.readings)
    candidates = sorted(sheets.unlabelled(Corpus(options.data), options.words), key=lambda p: -sheets.promise(p, doubted, random))
    for quota in options.take:
        prefix, count = quota.split("=")
        chosen += [p for p in candidates if p.article.startswith(prefix)][: int(count)]
    random.shuffle(chosen)
    for number, sheet in enumerate(_filled(sheets.premarked(p, network, tokenizer) for p in chosen), options.first):
        path = options.folder / f"{number:03}"
        write_rows(path.with_suffix(".jsonl"), [row_of(p) | {"text": p.text} for p in sheet])
        path.with_suffix(".txt").write_text("".join(f"# {i}\n{notation.marked(p)}\n" for i, p in enumerate(sheet, 1)))


def _filled(passages: Iterator[Passage]) -> Iterator[list[Passage]]:
    sheet: list[Passage] = []
    for passage in passages:
        if sum(len(notation.marked(p)) for p in [*sheet, passage]) > SHEET_LENGTH:
            yield sheet
            sheet = []
        sheet.append(passage)
    yield sheet


def settled(passage: Passage) -> Passage:
    """Types each description by its use: one that leads to a name is a Reference, and any other end or source a Group."""
    used = {i for c in passage.claims for i in (c.s, c.o, c.by)} | {m.antecedent for m in passage.mentions}
    for i, m in enumerate(passage.mentions):
        if m.type in PHRASE_TYPES:
            root, seen = m, {i}
            while root.antecedent is not None and root.antecedent not in seen:
                seen.add(root.antecedent)
                root = passage.mentions[root.antecedent]
            if root.type in NAME_TYPES:
                m.type = "Reference"
            elif m.antecedent is None and i in used:
                m.type = "Group"
    return passage


def apart(passage: Passage) -> Iterator[str]:
    """Names the claims whose ends stand in different paragraphs or far-off sentences, which the network cannot pair."""
    starts = sentence_starts(passage.text)
    for c in passage.claims:
        first, last = sorted((passage.mentions[c.s], passage.mentions[c.o]), key=lambda m: m.start)
        if "\n" in passage.text[first.end : last.start] or sum(first.end <= at <= last.start for at in starts) > 1:
            yield f"{passage.text[first.start : first.end]} {c.p} {passage.text[last.start : last.end]}"


def keep_answers(options: argparse.Namespace) -> None:
    sheet, into = rows(options.sheet), HOME / "labels/articles" / f"{options.into}.jsonl"
    kept = {(row["article"], row["start"]): row for row in (rows(into) if into.exists() else [])}
    for number, lines in notation.blocks(options.answers.read_text(encoding="utf-8")):
        shown = sheet[int(number) - 1]
        try:
            marks = {str(i): Mention(**m) for i, m in enumerate(shown["mentions"], 1)}
            passage = settled(notation.labelled(shown["text"], marks, lines))
        except notation.NotationError as error:
            print(f"passage {number} is left out: {error}")
            continue
        for claim in apart(passage):
            print(f"passage {number}: the ends are not in one sentence: {claim}")
        kept[shown["article"], shown["start"]] = row_of(replace(passage, article=shown["article"], start=shown["start"]))
    write_rows(into, [kept[key] for key in sorted(kept)])
    print(into.name, "has", len(kept), "passages")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    sheets = commands.add_parser("sheets", help="write NNN.txt to read, and NNN.jsonl for the keep command")
    sheets.set_defaults(run=make_sheets)
    sheets.add_argument("folder", type=Path, help="outside the project, since sheets hold the articles' text")
    sheets.add_argument("take", nargs="+", help="PREFIX=COUNT: so many passages from the articles whose id starts so")
    sheets.add_argument("--data", type=Path, required=True, help="folder of the *-train.jsonl.gz sets")
    sheets.add_argument("--base", type=Path, required=True, help="folder of the pretrained encoder")
    sheets.add_argument("--checkpoint", type=Path, required=True, help="or a folder of exported weights")
    sheets.add_argument("--readings", type=Path, nargs="*", default=[], help="output of extract, whose doubtful deeds come first")
    sheets.add_argument("--first", type=int, default=1, help="the first sheet's number")
    sheets.add_argument("--words", type=int, default=360, help="the longest passage")
    keep = commands.add_parser("keep", help="add a sheet's labels to a file in labels/articles, or replace them there")
    keep.set_defaults(run=keep_answers)
    keep.add_argument("sheet", type=Path, help="NNN.jsonl")
    keep.add_argument("answers", type=Path)
    keep.add_argument("--into", required=True, help="the file's name, without .jsonl")
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
