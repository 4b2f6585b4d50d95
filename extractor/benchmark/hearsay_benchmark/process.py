"""Runs programs on chosen cores, and measures them."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .report import BenchmarkError

REPOSITORY = Path(__file__).resolve().parents[3]


@dataclass(frozen=True)
class Run:
    seconds: float
    first_line_seconds: float
    first_line: bytes
    lines: int
    peak_megabytes: float


@contextmanager
def cores(count: int) -> Iterator[None]:
    """Confines this process, and those that it starts, to the same few cores each time."""
    allowed = sorted(os.sched_getaffinity(0), reverse=True)
    # Two hardware threads of one core are not two cores.
    distinct = list({_siblings(cpu): cpu for cpu in allowed}.values())
    if len(distinct) < count:
        raise BenchmarkError(f"this needs {count} cores, and has {len(distinct)}")
    os.sched_setaffinity(0, distinct[:count])
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


def _siblings(cpu: int) -> str:
    file = Path(f"/sys/devices/system/cpu/cpu{cpu}/topology/thread_siblings_list")
    return file.read_text() if file.exists() else str(cpu)


def run(*command: str | Path) -> Run:
    with tempfile.TemporaryFile() as errors:
        began = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors) as process:
            assert process.stdout
            first_line = process.stdout.readline()
            first_line_seconds = time.perf_counter() - began
            lines = bool(first_line) + sum(1 for _ in process.stdout)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - began
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            errors.seek(0)
            name, message = f"{Path(command[0]).name} {command[1]}", errors.read().decode(errors="replace")[-2000:]
            raise BenchmarkError(f"{name} ended with status {process.returncode}: {message}")
    return Run(seconds, first_line_seconds, first_line, lines, usage.ru_maxrss * 1024 / 1e6)


def build(package: str, folder: Path) -> Path:
    program = folder / Path(package).name
    run("go", "build", "-C", REPOSITORY, "-o", program, f"./{package}")
    return program
