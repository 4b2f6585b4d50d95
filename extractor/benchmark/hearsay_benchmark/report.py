"""The table of results."""

from dataclasses import dataclass

HEADER = "| Benchmark | Result | Target | | Measured |\n|---|---|---|---|---|"


class BenchmarkError(Exception):
    """A reason why a figure cannot be measured."""


@dataclass(frozen=True)
class Row:
    name: str
    value: float
    unit: str
    detail: str
    least: float | None = None
    most: float | None = None

    def __str__(self) -> str:
        target = verdict = ""
        if self.least is not None:
            target, verdict = f"at least {self.least:g}", "met" if self.value >= self.least else "missed"
        if self.most is not None:
            target, verdict = f"at most {self.most:g}", "met" if self.value <= self.most else "missed"
        value = f"{self.value:.0f}" if self.value >= 100 else f"{self.value:.2f}"
        return f"| {self.name} | {value} {self.unit} | {target} | {verdict} | {self.detail} |"
