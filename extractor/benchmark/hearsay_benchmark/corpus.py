"""The texts that every program reads."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path

from .report import BenchmarkError

SUFFIXES = (".txt", ".jsonl", ".jsonl.gz")


def read(paths: list[Path]) -> list[str]:
    """Returns the distinct texts in the files and folders, since a store reads a repeated text only once."""
    texts: dict[str, None] = {}
    for path in paths:
        files = sorted(file for file in path.rglob("*") if file.name.lower().endswith(SUFFIXES)) if path.is_dir() else [path]
        for file in files:
            try:
                texts.update(dict.fromkeys(text for text in _texts(file) if text.strip()))
            except (OSError, ValueError, EOFError) as error:
                raise BenchmarkError(f"{file}: {error}") from error
    if not texts:
        raise BenchmarkError(f"found no text in files ending {', '.join(SUFFIXES)}")
    return list(texts)


def _texts(file: Path) -> Iterator[str]:
    if not file.name.lower().endswith(SUFFIXES):
        raise ValueError(f"want a folder, or a name ending {', '.join(SUFFIXES)}")
    if file.suffix.lower() == ".txt":
        yield file.read_text("utf-8-sig")
        return
    with (gzip.open if file.suffix.lower() == ".gz" else open)(file, "rt", encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, 1):
            if line.strip():
                try:
                    record = json.loads(line)
                except json.JSONDecodeError as error:
                    raise ValueError(f"line {number} is not JSON: {error.msg}") from error
                if not isinstance(record, dict) or not isinstance(record.get("text"), str):
                    raise ValueError(f'line {number} has no "text"')
                yield record["text"]


def words(texts: list[str]) -> int:
    return sum(len(text.split()) for text in texts)


def first(texts: list[str], least_words: int) -> list[str]:
    """Returns whole texts from the start, until they have enough words."""
    total = 0
    for count, text in enumerate(texts, 1):
        total += words([text])
        if total >= least_words:
            return texts[:count]
    return texts


def write(file: Path, texts: list[str]) -> Path:
    with file.open("w", encoding="utf-8") as lines:
        for number, text in enumerate(texts):
            print(json.dumps({"id": str(number), "text": text}), file=lines)
    return file
