"""Makes sheets of passages to label, and turns a sheet's answers into labels. See labelling.md."""

import argparse
import json
import re
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from random import Random
from typing import Any

import torch

from . import notation, weights
from .corpus import HOME, Corpus, passage_of, rows
from .inference import Pass
from .network import NAME_TAGS, Network
from .passage import Mention, Passage
from .pieces import Tokenizer, sentence_starts
from .vocabulary import NAME_TYPES, PRONOUNS
from .window import Window, tagged

SHEET_LENGTH = 30
PRONOUN = re.compile(rf"\b(?!(?-i:US|IT|i)\b)({'|'.join(PRONOUNS)})\b", re.IGNORECASE)
CAPITALISED = re.compile(r"(?<=[a-z,] )[A-Z]\w+(?: [A-Z]\w+)*")
CUE = re.compile(
    r"\b(den[iy]|alleg|accus|suspect|reportedly|claim|kill|assassin|murder|attack|bomb|arrest|detain|train(?:ed|ing)|arm(?:ed|s)"
    r"|weapon|fund|financ|brib|donat|suppl|sanction|banned|fined|met\b|talks|signed|acquir|bought|stake|found(?:ed|er)|subsidiar"
    r"|told|spokes|backed|militant|rebel|graduat|wife|son of|charged|ties|links|based|chief|director|chairman|minister|member)",
    re.IGNORECASE,
)


def stretches(article: str, text: str, words: int) -> Iterator[Passage]:
    """Whole sentences, up to so many words at a time."""
    start, ends = 0, [*sentence_starts(text)[1:], len(text)]
    for end, following in zip(ends, [*ends[1:], None], strict=True):
        if following is None or len(text[start:following].split()) > words:
            yield Passage(text[start:end].rstrip(), [], [], article, start)
            start = end


def promise(passage: Passage, random: Random) -> float:
    """Names and cue words promise claims. Chance lets in ordinary passages, which teach precision."""
    names, cues = len(CAPITALISED.findall(passage.text)), {cue.lower() for cue in CUE.findall(passage.text)}
    if names > 20 or len(passage.text) < 150 or re.search(r"[\\\[\]]", passage.text):
        return 0
    return min(names, 9) / 3 + min(len(cues), 5) * 0.7 + (passage.start == 0) + random.random() * 2.5


def unlabelled(corpus: Corpus, words: int) -> Iterator[Passage]:
    done: dict[str, list[range]] = {}
    for passage in corpus.passages():
        done.setdefault(passage.article, []).append(range(passage.start, passage.start + len(passage.text)))
    for article, text in corpus.texts.items():
        for p in stretches(article, text, words):
            if not any(p.start < other.stop and other.start < p.start + len(p.text) for other in done.get(article, [])):
                yield p


def premarked(passage: Passage, known: list[Mention] | None, network: Network, tokenizer: Tokenizer) -> Passage:
    """Marks pronouns, and names: the annotators' where the article has them, and otherwise the network's."""
    if known is None:
        window = Window(passage, tokenizer)
        with torch.no_grad(), torch.autocast("cpu", torch.bfloat16):
            spans = tagged(Pass(network, window).tags[:-1, :NAME_TAGS], NAME_TYPES)
        names = [Mention(window.pieces.starts[s.first - 1], window.pieces.ends[s.last - 1], s.type) for s in spans]
    else:
        moved = (replace(m, start=m.start - passage.start, end=m.end - passage.start) for m in known)
        names = [m for m in moved if m.start >= 0 and m.end <= len(passage.text)]
    pronouns = (Mention(found.start(), found.end(), "Pronoun") for found in PRONOUN.finditer(passage.text))
    marks = names + [m for m in pronouns if not any(m.overlaps(name) for name in names)]
    return replace(passage, mentions=sorted(marks, key=lambda m: m.start))


def row_of(passage: Passage) -> str:
    """A passage as labels/ keeps it: offsets, and none of the text."""

    def given(fields: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in fields.items() if value is not None and value is not False}

    row = {"article": passage.article, "start": passage.start, "end": passage.start + len(passage.text)}
    row |= {"mentions": [given(asdict(m)) for m in passage.mentions], "claims": [given(asdict(c)) for c in passage.claims]}
    return json.dumps(row, separators=(",", ":")) + "\n"


def make_sheets(corpus: Corpus, options: argparse.Namespace) -> None:
    network, tokenizer = Network(options.base).eval(), Tokenizer(options.base / "vocab.txt")
    weights.load(network, options.checkpoint)
    known: dict[str, list[Mention]] = {}
    for window in corpus.names():
        moved = [replace(m, start=m.start + window.start, end=m.end + window.start) for m in window.mentions]
        known.setdefault(window.article, []).extend(moved)
    first = 1 + len(list(HOME.glob("labels/*.jsonl")))
    random = Random(first)
    unread = unlabelled(corpus, options.words)
    candidates = [p for p in unread if p.article.startswith(options.only) and options.about.search(p.text)]
    chosen = sorted(candidates, key=lambda p: -promise(p, random))[: options.count * SHEET_LENGTH]
    random.shuffle(chosen)
    for number in range(options.count):
        sheet = [premarked(p, known.get(p.article), network, tokenizer) for p in chosen[number :: options.count]]
        path = options.folder / f"{(options.first or first) + number:02}"
        path.with_suffix(".jsonl").write_text("".join(map(row_of, sheet)))
        path.with_suffix(".txt").write_text("".join(f"# {i}\n{notation.marked(p)}\n" for i, p in enumerate(sheet, 1)))


def keep_answers(corpus: Corpus, options: argparse.Namespace) -> None:
    sheet, labelled = [passage_of(row, corpus.texts) for row in rows(options.sheet)], []
    for number, lines in notation.blocks(options.answers.read_text(encoding="utf-8")):
        shown = sheet[int(number) - 1]
        try:
            passage = notation.labelled(shown.text, {str(i): m for i, m in enumerate(shown.mentions, 1)}, lines)
        except notation.NotationError as error:
            print(f"passage {number} is left out: {error}")
            continue
        labelled.append(replace(passage, article=shown.article, start=shown.start))
    (HOME / "labels" / options.sheet.name).write_text("".join(map(row_of, labelled)))
    print(len(labelled), "passages,", sum(len(p.claims) for p in labelled), "claims")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="folder of the *-train.jsonl.gz sets")
    commands = parser.add_subparsers(required=True)
    sheets = commands.add_parser("sheets", help="write NN.txt to read, and NN.jsonl for the keep command")
    sheets.set_defaults(run=make_sheets)
    sheets.add_argument("folder", type=Path, help="outside the project, since sheets hold the articles' text")
    sheets.add_argument("--base", type=Path, required=True)
    sheets.add_argument("--checkpoint", type=Path, required=True, help="or a folder of exported weights")
    sheets.add_argument("--count", type=int, default=1)
    sheets.add_argument("--first", type=int, help="the first sheet's number (default: the next free one)")
    sheets.add_argument("--words", type=int, default=90, help="the longest passage")
    sheets.add_argument("--only", default="", help="take articles whose id starts with this")
    sheets.add_argument("--about", type=re.compile, default="", help="take passages that match this regular expression")
    keep = commands.add_parser("keep", help="write labels/NN.jsonl")
    keep.set_defaults(run=keep_answers)
    keep.add_argument("sheet", type=Path, help="NN.jsonl")
    keep.add_argument("answers", type=Path)
    options = parser.parse_args()
    options.run(Corpus(options.data), options)


if __name__ == "__main__":
    main()
