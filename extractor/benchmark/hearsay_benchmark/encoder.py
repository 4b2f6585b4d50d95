"""Compares the encoder with ONNX Runtime, on the same weights and the same sequences."""

import json
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import BertWordPieceTokenizer

from . import process
from .network import Network
from .report import BenchmarkError, Row

LENGTHS = (200, 50)
SEQUENCES = 20
# More than the commands get: a round takes under a second.
ROUNDS = 10
# An error this large means that the two sides are not running the same network.
LARGEST_ERROR = 0.5

Timed = tuple[float, NDArray[np.float32]]


def compare(program: Path, weights: Path, vocabulary: Path, texts: list[str], kernel: str | None) -> Iterator[Row]:
    tokenizer = BertWordPieceTokenizer(str(vocabulary))
    pieces = tokenizer.encode("\n".join(texts), add_special_tokens=False).ids
    first, last = tokenizer.token_to_id("[CLS]"), tokenizer.token_to_id("[SEP]")
    peer, exact = Network(weights, int8=True), Network(weights, int8=False)
    command = [str(program), "-weights", str(weights), *(["-kernel", kernel] if kernel else [])]
    with process.cores(1), subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as ours:
        for length in LENGTHS:
            step = length - 2
            sequences = [[first, *pieces[at : at + step], last] for at in range(0, len(pieces) - step + 1, step)]
            if not sequences:
                raise BenchmarkError(f"the texts have {len(pieces)} pieces, and one sequence needs {step}")
            yield _compare(ours, peer, exact, sequences[:: max(1, len(sequences) // SEQUENCES)][:SEQUENCES])


def _compare(ours: subprocess.Popen[bytes], peer: Network, exact: Network, sequences: list[list[int]]) -> Row:
    length = len(sequences[0])
    fastest = np.full((2, len(sequences)), np.inf)
    for _ in range(ROUNDS):
        sides = [_ours(ours, ids, peer.width) for ids in sequences], [_theirs(peer, ids) for ids in sequences]
        fastest = np.minimum(fastest, [[seconds for seconds, _ in side] for side in sides])
    want = np.array([exact.encode(ids, [0] * length) for ids in sequences])
    errors = [np.linalg.norm(np.array([output for _, output in side]) - want) / np.linalg.norm(want) for side in sides]
    if not all(error < LARGEST_ERROR for error in errors):
        raise BenchmarkError(f"the outputs are {errors[0]:.0%} and {errors[1]:.0%} away from floats")
    speeds = length / fastest.mean(axis=1)
    detail = (
        f"{speeds[0]:,.0f} and {speeds[1]:,.0f} pieces/s; error {errors[0]:.1%} and {errors[1]:.1%}; "
        f"ONNX Runtime {onnxruntime.__version__}"
    )
    return Row(f"Encoder against ONNX Runtime int8, {length} pieces", speeds[0] / speeds[1], "times", detail, least=1.35)


def _ours(program: subprocess.Popen[bytes], ids: list[int], width: int) -> Timed:
    assert program.stdin and program.stdout
    program.stdin.write(json.dumps({"ids": ids, "shapes": [0] * len(ids)}).encode())
    program.stdin.flush()
    size = 8 + 4 * len(ids) * width
    answer = program.stdout.read(size)
    if len(answer) < size:
        raise BenchmarkError("the encoder stopped")
    return int.from_bytes(answer[:8], "little") / 1e9, np.frombuffer(answer, "<f4", offset=8).reshape(len(ids), width)


def _theirs(network: Network, ids: list[int]) -> Timed:
    began = time.perf_counter()
    output = network.encode(ids, [0] * len(ids))
    return time.perf_counter() - began, output
