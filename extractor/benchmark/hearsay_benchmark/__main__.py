"""Times Hearsay's reader beside its peers, and prints a Markdown table."""

import argparse
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from . import avx2, corpus, process
from .commands import Commands
from .report import HEADER, BenchmarkError, Row

PARTS = ("spacy", "workers", "ingest", "start", "encoder")
WEIGHTS = process.REPOSITORY / "extractor/model/weights"


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("want 1 or more")
    return int(text)


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="hearsay_benchmark", description=__doc__)
    add = parser.add_argument
    add("texts", nargs="+", type=Path, help=f"folders, or files ending {', '.join(corpus.SUFFIXES)}")
    add("--only", action="append", choices=PARTS, help="run just this part; repeatable")
    add("--words", type=positive, default=200_000, help="how much of the texts to use (default: %(default)s)")
    add("--peer-words", type=positive, default=15_000, help="how much to give the peers (default: %(default)s)")
    add("--rounds", type=positive, default=2, help="runs of each command (default: %(default)s)")
    add("--neo4j", metavar="URL", help="an empty database to ingest into, besides SQLite")
    add("--hearsay", type=Path, help="the command to time (default: build it)")
    add("--weights", type=Path, default=WEIGHTS / "reader.safetensors", help="for the encoder part")
    add("--vocabulary", type=Path, default=WEIGHTS / "vocab.txt", help="for the encoder part")
    add("--kernel", help="for the encoder part (default: the fastest)")
    add("--avx2", action="store_true", help="hide AVX-512 and VNNI from both sides")
    return parser.parse_args()


def measure(options: argparse.Namespace, texts: list[str], folder: Path) -> Iterator[Row]:
    parts, sample = set(options.only or PARTS), corpus.first(texts, options.peer_words)
    if "encoder" in parts:
        for file in (options.weights, options.vocabulary):
            if not file.is_file():
                raise BenchmarkError(f"{file}: no such file")
    if parts - {"encoder"}:
        hearsay = options.hearsay.resolve() if options.hearsay else process.build("cmd/hearsay", folder)
        commands = Commands(hearsay, folder, options.rounds)
        if "spacy" in parts:
            yield from commands.against_spacy(sample)
        if "workers" in parts:
            yield from commands.workers(texts)
        if "ingest" in parts:
            yield from commands.ingest(texts, options.neo4j)
        if "start" in parts:
            yield from commands.start(texts)
    if "encoder" in parts:
        # Last, and imported late: Linux starts a child's peak memory at its parent's.
        from . import encoder

        program = process.build("extractor/benchmark/encode", folder)
        yield from encoder.compare(
            program, options.weights, options.vocabulary, sample, "avx2" if options.avx2 else options.kernel
        )


def main() -> None:
    options = parse()
    try:
        if sys.platform != "linux":
            raise BenchmarkError("this needs Linux, to confine each program to the same cores")
        if options.avx2 and not avx2.in_force():
            sys.exit(avx2.run_again())
        texts = corpus.first(corpus.read(options.texts), options.words)
        processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
        print(f"{len(texts):,} texts, {corpus.words(texts):,} words, on {processor[1] if processor else 'Linux'}.\n")
        print(HEADER, flush=True)
        with tempfile.TemporaryDirectory() as folder:
            for row in measure(options, texts, Path(folder)):
                print(row, flush=True)
    except (BenchmarkError, OSError) as error:
        sys.exit(f"hearsay_benchmark: {error}")


if __name__ == "__main__":
    main()
