"""A BERT encoder with shape embeddings. extractor/model/bert runs the same network."""

import json
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from .pieces import CASES, GLUED, LONGEST_WINDOW, QUOTED, SHAPES, STARTS_LINE

WIDTH, HEADS, INNER, EPSILON = 384, 12, 1536, 1e-12
ROW_MULTIPLE = 64  # the matrix library prepares anew for each shape that it meets
BASE_NAMES = {
    "attended": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "expand": "intermediate.dense",
    "contract": "output.dense",
    "output_norm": "output.LayerNorm",
}


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.qkv, self.attended = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.expand, self.contract = nn.Linear(WIDTH, INNER), nn.Linear(INNER, WIDTH)
        self.attention_norm, self.output_norm = nn.LayerNorm(WIDTH, EPSILON), nn.LayerNorm(WIDTH, EPSILON)

    def forward(self, x: Tensor, lengths: list[int]) -> Tensor:
        """X holds the windows' pieces end to end, so that no time goes to padding."""
        seen = []
        for window in self.qkv(x).split(lengths):
            # Spelt out, because PyTorch's fused attention is three times slower in bfloat16 on a processor.
            q, k, v = window.view(len(window), 3, HEADS, -1).permute(1, 2, 0, 3).contiguous()
            seen.append((((q * (WIDTH // HEADS) ** -0.5) @ k.mT).softmax(-1) @ v).transpose(0, 1).flatten(1))
        x = self.attention_norm(x + self.attended(torch.cat(seen)))
        out: Tensor = self.output_norm(x + self.contract(functional.gelu(self.expand(x))))
        return out


class Encoder(nn.Module):
    def __init__(self, base: Path) -> None:
        super().__init__()
        config = json.loads((base / "config.json").read_text())
        self.words = nn.Embedding(config["vocab_size"], WIDTH).requires_grad_(False)
        self.positions = nn.Embedding(LONGEST_WINDOW, WIDTH)
        self.norm = nn.LayerNorm(WIDTH, EPSILON)
        self.layers = nn.ModuleList(Layer() for _ in range(config["num_hidden_layers"]))
        self.load_state_dict(_renamed(load_file(base / "model.safetensors"), len(self.layers)))
        self.shape_parts = nn.Parameter(torch.randn(CASES + 3, WIDTH) * 0.003)

    def shapes(self) -> Tensor:
        """One row a shape: its case's vector plus those of its flags, so that rare shapes are learned too."""
        shape = torch.arange(SHAPES, device=self.shape_parts.device)
        flags = torch.stack([shape // flag % 2 for flag in (GLUED, STARTS_LINE, QUOTED)], 1)
        parts = torch.cat([functional.one_hot(shape % CASES), flags], 1)
        return torch.sum(parts[..., None] * self.shape_parts, 1)

    def forward(self, ids: Tensor, shapes: Tensor) -> Tensor:
        x: Tensor = self.words(ids) + self.positions.weight[: ids.shape[1]] + functional.embedding(shapes, self.shapes())
        present = ids != 0
        pieces, lengths = functional.dropout(self.norm(x[present]), 0.1, self.training), present.sum(1).tolist()
        count, filler = len(pieces), -len(pieces) % ROW_MULTIPLE
        if self.training and filler:
            pieces, lengths = functional.pad(pieces, (0, 0, 0, filler)), [*lengths, filler]
        for layer in self.layers:
            pieces = layer(pieces, lengths)
        return pieces.new_zeros(x.shape).index_put((present,), pieces[:count])

    def freeze(self, layers: int) -> None:
        """Fixes the embeddings and so many of the lowest layers, which then cost a third as much to train through."""
        self.shape_parts.requires_grad_(False)
        for part in (self.positions, self.norm, *self.layers[:layers]):
            part.requires_grad_(False)


def _renamed(base: dict[str, Tensor], layers: int) -> dict[str, Tensor]:
    positions = base["embeddings.position_embeddings.weight"][:LONGEST_WINDOW]
    ours = {
        "words.weight": base["embeddings.word_embeddings.weight"],
        "positions.weight": positions + base["embeddings.token_type_embeddings.weight"][0],
    }
    for part in ("weight", "bias"):
        ours[f"norm.{part}"] = base[f"embeddings.LayerNorm.{part}"]
        for i in range(layers):
            stacked = [base[f"encoder.layer.{i}.attention.self.{name}.{part}"] for name in ("query", "key", "value")]
            ours[f"layers.{i}.qkv.{part}"] = torch.cat(stacked)
            for name, theirs in BASE_NAMES.items():
                ours[f"layers.{i}.{name}.{part}"] = base[f"encoder.layer.{i}.{theirs}.{part}"]
    return ours
