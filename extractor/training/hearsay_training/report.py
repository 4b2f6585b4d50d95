"""Prints the model card's tables: runs `hearsay extract` on the dev sets and scores what it gives."""

import argparse
import json
import runpy
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from .corpus import rows
from .vocabulary import PREDICATES

Rows = list[dict[str, Any]]
Scorer = Callable[[Rows, Rows], dict[str, float]]
CLAIM_SETS = ("cases-dev", "claims-dev", "challenge-dev", "seeds")
BANDS = ((0.2, 0.4), (0.4, 0.6), (0.6, 0.7), (0.7, 0.9), (0.9, 1.01))


def extract(command: list[str], gold: Rows, *flags: str) -> Rows:
    articles = "".join(json.dumps({"id": row["id"], "text": row["text"]}) + "\n" for row in gold)
    done = subprocess.run([*command, *flags, "-"], input=articles, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    return [json.loads(line) for line in done.stdout.split("\n") if line]


def keeping(documents: Rows, keep: Callable[[dict[str, Any]], bool]) -> Rows:
    return [document | {"claims": list(filter(keep, document["claims"]))} for document in documents]


def print_table(head: list[str], lines: Sequence[Sequence[object]]) -> None:
    table: list[Sequence[object]] = [head, ["---"] * len(head), *lines]
    for cells in table:
        print("|", " | ".join(map(str, cells)), "|")
    print()


def predicate_line(score: Scorer, gold: Rows, out: Rows, predicate: str) -> list[object]:
    given = score(gold, keeping(out, lambda claim: claim["predicate"] == predicate))
    wanted = score(keeping(gold, lambda label: label["p"][0] == predicate), out)
    precision = f"{given['claims_precision']:.2f}" if given["claims_drawn"] else "–"
    recall = f"{wanted['claims_recall']:.2f}" if wanted["claims_required"] else "–"
    return [f"`{predicate}`", given["claims_drawn"], precision, wanted["claims_required"], recall]


def band_line(score: Scorer, gold: Rows, out: Rows, low: float, high: float) -> list[object]:
    found = score(gold, keeping(out, lambda claim: low <= claim["confidence"] < high))
    return [f"{low} to {min(high, 1)}", found["claims_drawn"], f"{found['claims_precision']:.2f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=Path, help="folder that holds data/names-dev.jsonl.gz, eval/score.py and eval/*.jsonl")
    parser.add_argument("--hearsay", default="hearsay", help="the program")
    parser.add_argument("--model", help="folder of other weights")
    options = parser.parse_args()
    score: Scorer = runpy.run_path(str(options.sets / "eval/score.py"))["score"]
    command = [options.hearsay, "extract", *(["--model", options.model] if options.model else [])]

    names = rows(options.sets / "data/names-dev.jsonl.gz")
    print_table(["Figure", "names-dev"], [list(line) for line in score(names, extract(command, names)).items()])

    golds = {name: rows(options.sets / f"eval/{name}.jsonl") for name in CLAIM_SETS}
    outs = {name: extract(command, gold) for name, gold in golds.items()}
    scores = [score(golds[name], outs[name]) for name in CLAIM_SETS]
    print_table(["Figure", *CLAIM_SETS], [[figure, *(s.get(figure, "–") for s in scores)] for figure in scores[0]])

    news, out = golds["claims-dev"] + golds["cases-dev"], outs["claims-dev"] + outs["cases-dev"]
    print_table(
        ["Predicate", "Given", "Precision", "Labelled", "Recall"], [predicate_line(score, news, out, p) for p in PREDICATES]
    )
    weakest = extract(command, news, "--min-confidence", str(BANDS[0][0]))
    print_table(["Confidence", "Claims", "Right"], [band_line(score, news, weakest, *band) for band in BANDS])


if __name__ == "__main__":
    main()
