"""Converts between a network and the int8 tensors that `hearsay` reads."""

import re
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from .network import Network

FILE = "reader.safetensors"
FOURSOME_LIMIT = 128
TRAINING_ONLY = re.compile(r"^attribution\.|_parts$")


def tensors_of(network: Network) -> dict[str, Tensor]:
    tensors = {name: tensor for name, tensor in network.state_dict().items() if not TRAINING_ONLY.search(name)}
    tensors |= {"encoder.shapes.weight": network.encoder.shapes(), "pair.places.weight": network.pair.places()}
    for name, module in network.named_modules():
        if f"{name}.weight" in tensors and (isinstance(module, nn.Linear) or module is network.encoder.words):
            weight = tensors[f"{name}.weight"]
            scale = _foursome_scale(weight) if isinstance(module, nn.Linear) else _finest_scale(weight)
            tensors[f"{name}.weight"], tensors[f"{name}.scale"] = _quantised(weight, scale)
    return {name: tensor.detach().contiguous() for name, tensor in tensors.items()}


def load(network: Network, path: Path) -> None:
    """Loads a checkpoint, or a folder of exported weights."""
    if path.is_dir():
        restore(network, path)
    else:
        network.load_state_dict(torch.load(path)["network"])


def restore(network: Network, folder: Path) -> None:
    """Loads exported weights to train on from. The attribution head is not exported, and starts afresh."""
    tensors, state = load_file(folder / FILE), network.state_dict()
    for name in state.keys() & tensors.keys():
        scale = tensors.get(name.removesuffix(".weight") + ".scale")
        known = tensors[name] if scale is None else tensors[name] * scale[:, None]
        state[name] = torch.cat([known, state[name][len(known) :]])  # rows added at the end start afresh
    network.load_state_dict(state)
    for parts, summed, table in (
        (network.encoder.shape_parts, network.encoder.shapes, tensors["encoder.shapes.weight"]),
        (network.pair.place_parts, network.pair.places, tensors["pair.places.weight"]),
    ):
        # Each row of a table is a sum of parts. With unit vectors for parts, the table shows which.
        with torch.no_grad():
            parts.copy_(torch.eye(*parts.shape))
            parts.copy_(torch.linalg.pinv(summed()[:, : len(parts)]) @ table)


def _quantised(weight: Tensor, scale: Tensor) -> tuple[Tensor, Tensor]:
    """Int8 with a scale for each row."""
    return (weight / scale[:, None]).round().to(torch.int8), scale


def _finest_scale(weight: Tensor) -> Tensor:
    return weight.abs().amax(1).clamp(min=1e-8) / 127


def _foursome_scale(weight: Tensor) -> Tensor:
    """The finest scale that keeps the AVX2 kernel to one pass: see extractor/model/kernel/foursomes.go."""

    def largest_sum(values: Tensor) -> Tensor:
        foursomes = values.view(len(values), -1, 2, 2, 2)
        return torch.maximum(*(side.clamp(min=0).sum((2, 4)).amax((1, 2)) for side in (foursomes, -foursomes)))

    scale = torch.maximum(_finest_scale(weight), largest_sum(weight) / FOURSOME_LIMIT)
    while (over := largest_sum((weight / scale[:, None]).round()) > FOURSOME_LIMIT).any():
        scale = torch.where(over, scale * 1.005, scale)
    return scale
