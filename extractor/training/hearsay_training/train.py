"""Trains one stage. Run the same command again to resume it."""

import argparse
import os
import time
from collections import Counter
from dataclasses import fields
from pathlib import Path

import torch

from . import weights
from .corpus import Corpus
from .losses import WEIGHTS, losses
from .mixture import Mixture, Shares
from .network import Network
from .pieces import Tokenizer
from .window import Window

HEAD_RATE = 1e-3
LAYER_DECAY = 0.93  # lower layers move less: they hold what the base model knows of words
WARM_UP = 0.04
SAVE_EVERY = 100
HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()  # without it, autocast is many times slower


def optimiser(network: Network, rate: float) -> torch.optim.AdamW:
    encoder = network.encoder
    depths = [
        [*encoder.positions.parameters(), *encoder.norm.parameters()],
        *(list(layer.parameters()) for layer in encoder.layers),
    ]
    groups = [{"params": depth, "peak": rate * LAYER_DECAY**i} for i, depth in enumerate(reversed(depths))]
    heads = [p for name, p in network.named_parameters() if not name.startswith("encoder.")]
    groups.append({"params": [*heads, encoder.shape_parts], "peak": HEAD_RATE})
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)


def step(network: Network, adam: torch.optim.AdamW, windows: list[Window], pace: float) -> dict[str, float]:
    for group in adam.param_groups:
        group["lr"] = group["peak"] * pace
    with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
        found = losses(network, windows)
    torch.autograd.backward(torch.stack([WEIGHTS[head] * loss for head, loss in found.items()]).sum() / 64)
    torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
    adam.step()
    adam.zero_grad()
    return {head: loss.item() for head, loss in found.items()}


def save(state: object, path: Path) -> None:
    torch.save(state, path.with_suffix(".part"))
    path.with_suffix(".part").replace(path)


def train(options: argparse.Namespace) -> None:
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "8192")  # each window length is a shape of its own
    torch.manual_seed(options.seed)
    network = Network(options.base)
    if options.start:
        weights.load(network, options.start)
    if options.frozen:
        network.encoder.freeze(options.frozen)
    adam, resume_at = optimiser(network, options.rate), (0, 0)
    if options.out.exists():
        state = torch.load(options.out)
        network.load_state_dict(state["network"])
        adam.load_state_dict(state["adam"])
        resume_at = state["next"]
    shares = Shares(**{field.name: getattr(options, field.name) for field in fields(Shares)})
    mixture = Mixture(Corpus(options.data), Tokenizer(options.base / "vocab.txt"), shares, options.seed)
    totals: Counter[str] = Counter()
    for epoch in range(resume_at[0], options.epochs):
        groups = mixture.epoch(epoch)
        for i, windows in enumerate(groups):
            if (epoch, i) < resume_at:
                continue
            progress = (epoch + (i + 0.5) / len(groups)) / options.epochs
            totals.update(step(network, adam, windows, min(progress / WARM_UP, 1 - progress * (1 - options.end_at))))
            if (i + 1) % SAVE_EVERY == 0 or i + 1 == len(groups):
                save({"network": network.state_dict(), "adam": adam.state_dict(), "next": (epoch, i + 1)}, options.out)
                summary = " ".join(f"{head} {total:.0f}" for head, total in sorted(totals.items()))
                print(time.strftime("%X"), f"epoch {epoch + 1}, step {i + 1} of {len(groups)}:", summary, flush=True)
                totals.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base", type=Path, required=True, help="folder of the pretrained encoder")
    parser.add_argument("--data", type=Path, required=True, help="folder of the *-train.jsonl.gz sets")
    parser.add_argument("--out", type=Path, required=True, help="checkpoint to write, or to resume")
    parser.add_argument("--start", type=Path, help="checkpoint of the stage before, or a folder of exported weights")
    parser.add_argument("--epochs", type=int, default=1)
    parser.add_argument("--rate", type=float, default=2e-4)
    parser.add_argument("--frozen", type=int, default=0, help="how many of the lowest layers stay as they are")
    parser.add_argument("--end-at", type=float, default=0.0, help="share of the rate that is left at the end, if a stage follows")
    parser.add_argument("--seed", type=int, default=1)
    for name in ("names", "sentences", "passages", "articles", "written", "cases", "attribution"):
        parser.add_argument(f"--{name}", type=float, default=0.0, help="share of this set in an epoch")
    parser.add_argument("--invented", type=int, default=0, help="fresh invented sentences in an epoch")
    train(parser.parse_args())


if __name__ == "__main__":
    main()
