"""Prints the seconds that spaCy's transformer takes to find the names in a .jsonl file, once loaded and warm."""

import json
import os
import sys
import time
from pathlib import Path


def main(path: str) -> None:
    os.environ["OMP_NUM_THREADS"] = "1"  # read on import
    import spacy
    import torch

    torch.set_num_threads(1)
    with Path(path).open(encoding="utf-8") as lines:
        texts = [json.loads(line)["text"] for line in lines]
    pipeline = spacy.load("en_core_web_trf", enable=["transformer", "ner"])
    pipeline(texts[0][:1000])
    began = time.perf_counter()
    names = sum(len(document.ents) for document in pipeline.pipe(texts))
    print(json.dumps({"seconds": time.perf_counter() - began, "names": names, "version": spacy.__version__}))


if __name__ == "__main__":
    main(sys.argv[1])
