"""Benchmarks of the hearsay command."""

import json
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from . import avx2, corpus, process
from .report import BenchmarkError, Row


@dataclass(frozen=True)
class Commands:
    """Each comparison takes turns between its two sides, and keeps the fastest round of each."""

    hearsay: Path
    folder: Path
    rounds: int

    def against_spacy(self, texts: list[str]) -> Iterator[Row]:
        file = corpus.write(self.folder / "peer.jsonl", texts)
        ours, theirs = [], []
        for _ in range(self.rounds):
            ours.append(self._extract(texts, workers=1).seconds)
            with process.cores(1):
                peer = json.loads(process.run(sys.executable, Path(__file__).with_name("spacy_names.py"), file).first_line)
            theirs.append(peer["seconds"])
        words = corpus.words(texts)
        detail = f"{words / min(ours):,.0f} and {words / min(theirs):,.0f} words/s; spaCy {peer['version']}"
        least = 13 if avx2.in_force() else 36
        yield Row("`extract` against spaCy `en_core_web_trf`", min(theirs) / min(ours), "times", detail, least=least)

    def workers(self, texts: list[str]) -> Iterator[Row]:
        one_document = ["\n\n".join(corpus.first(texts, 50_000))]
        for name, documents in (("Two workers against one", texts), ("The same, on one long document", one_document)):
            rounds = [[self._extract(documents, workers).seconds for workers in (1, 2)] for _ in range(self.rounds)]
            one, two = map(min, zip(*rounds, strict=True))
            words = corpus.words(documents)
            yield Row(name, one / two, "times", f"{words / two:,.0f} and {words / one:,.0f} words/s", least=1.8)

    def ingest(self, texts: list[str], server: str | None) -> Iterator[Row]:
        if server:
            self._require_empty(server)
        rounds = [(self._extract(texts, workers=2).seconds, self._ingest(texts)) for _ in range(self.rounds)]
        extract = min(seconds for seconds, _ in rounds)
        stores = [("SQLite", [run for _, run in rounds])]
        if server:
            stores.append(("Neo4j", [self._ingest(texts, server)]))  # it is empty only once
        for store, runs in stores:
            seconds = min(run.seconds for run in runs)
            detail = f"{seconds:.1f} s and {extract:.1f} s"
            yield Row(f"`ingest` into {store} against `extract`", seconds / extract, "times the time", detail, most=1.3)
        tenth = texts[: max(1, len(texts) // 10)]
        detail = f"{len(texts):,} articles; {self._ingest(tenth).peak_megabytes:.0f} MB for {len(tenth):,}"
        peak = max(run.peak_megabytes for _, runs in stores for run in runs)
        yield Row("Peak memory of `ingest`", peak, "MB", detail, most=500)

    def start(self, texts: list[str]) -> Iterator[Row]:
        typical = [sorted(texts, key=len)[len(texts) // 2]]
        seconds = statistics.median(self._extract(typical, workers=2).first_line_seconds for _ in range(9))
        yield Row("Start to first result", seconds, "s", f"an article of {corpus.words(typical):,} words", most=0.5)

    def _extract(self, texts: list[str], workers: int) -> process.Run:
        file = corpus.write(self.folder / "texts.jsonl", texts)
        with process.cores(workers):
            run = process.run(self.hearsay, "extract", "--workers", str(workers), file)
        if run.lines != len(texts):
            raise BenchmarkError(f"extract printed {run.lines} readings for {len(texts)} texts")
        return run

    def _ingest(self, texts: list[str], server: str = "") -> process.Run:
        file = corpus.write(self.folder / "texts.jsonl", texts)
        with tempfile.TemporaryDirectory(dir=self.folder) as empty, process.cores(2):
            return process.run(self.hearsay, "ingest", "--workers", "2", "--store", server or f"{empty}/graph.db", file)

    def _require_empty(self, server: str) -> None:
        command = [str(self.hearsay), "export", "--format", "json", "--store", server]
        export = subprocess.run(command, capture_output=True, text=True, check=False)
        if "there is no store here" in export.stderr:
            return
        if export.returncode:
            raise BenchmarkError(f"cannot read the Neo4j database: {export.stderr}")
        if json.loads(export.stdout)["documents"]:
            raise BenchmarkError("the Neo4j database has documents: give an empty one, as the benchmark writes to it")
