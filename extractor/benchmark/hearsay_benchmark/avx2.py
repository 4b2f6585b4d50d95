"""Limits both sides to AVX2, so that a server's processor can stand in for a laptop's."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from . import process


def in_force() -> bool:
    return os.environ.get("HEARSAY_KERNEL") == "avx2" and "avx2.so" in os.environ.get("LD_PRELOAD", "")


def run_again() -> int:
    """Runs this benchmark under the limit, and returns its exit status."""
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "avx2.so"
        process.run("cc", "-O1", "-shared", "-fPIC", "-o", library, Path(__file__).with_suffix(".c"))
        limited = os.environ | {"LD_PRELOAD": str(library), "HEARSAY_KERNEL": "avx2", "GODEBUG": "cpu.avx512f=off"}
        return subprocess.run([sys.executable, *sys.orig_argv[1:]], env=limited, check=False).returncode
