"""Calibrates a checkpoint and writes the folder that `hearsay --model` reads."""

import argparse
import hashlib
import json
import shutil
from pathlib import Path
from random import Random

import torch
from safetensors.torch import save, save_file
from torch import Tensor

from . import parity, weights
from .calibrate import calibrate
from .corpus import HOME, Corpus, held_back
from .network import Network
from .pieces import Tokenizer
from .vocabulary import ACTS, PREDICATES, PRONOUNS, SINGLES
from .window import windows_of

LAYOUT = "hearsay-reader-2"


def averaged(checkpoints: list[Path]) -> dict[str, Tensor]:
    states = [torch.load(path)["network"] for path in checkpoints]
    return {name: torch.stack([state[name] for state in states]).mean(0) for name in states[0]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoints", type=Path, nargs="+", help="several are averaged")
    parser.add_argument("--base", type=Path, required=True, help="folder of the pretrained encoder")
    parser.add_argument("--data", type=Path, required=True, help="folder of the *-train.jsonl.gz sets")
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()

    network, tokenizer = Network(options.base).eval(), Tokenizer(options.base / "vocab.txt")
    network.load_state_dict(averaged(options.checkpoints))
    corpus = Corpus(options.data)
    passages = [passage for passage in corpus.passages() + corpus.articles() if held_back(passage)]
    windows = [window for passage in passages for window in windows_of(passage, tokenizer, Random(0))]
    slope, shift = calibrate(network, windows)
    print(f"calibrated on {len(passages)} passages: slope {slope:.2f}, shift {shift:.2f}")

    tensors = weights.tensors_of(network)
    version = hashlib.sha256(save(tensors)).hexdigest()[:12]
    lists = {"predicates": PREDICATES, "singles": SINGLES, "acts": ACTS, "pronouns": PRONOUNS}
    metadata = {"layout": LAYOUT, "version": version} | {name: " ".join(words) for name, words in lists.items()}
    options.out.mkdir(parents=True, exist_ok=True)
    save_file(tensors, options.out / weights.FILE, metadata)
    shutil.copyfile(options.base / "vocab.txt", options.out / "vocab.txt")
    recorded = parity.record(network, tokenizer, HOME / "parity.txt")
    (options.out / "parity.jsonl").write_text("".join(json.dumps(row, separators=(",", ":")) + "\n" for row in recorded))


if __name__ == "__main__":
    main()
