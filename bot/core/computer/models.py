"""Linear models over named features. The scripts in benchmarks/ fit them, and write them beside the code."""

import json
from dataclasses import dataclass
from importlib.resources import files
from math import exp

Features = dict[str, float]
OFFSET = "offset"
"""A feature whose weight is known to be 1."""


@dataclass(frozen=True, slots=True)
class Model:
    weights: dict[str, float]

    def value(self, features: Features) -> float:
        weights = self.weights
        return sum([weights[name] * amount for name, amount in features.items()])

    def chance(self, features: Features) -> float:
        """Of a model of the log odds."""
        return 1 / (1 + exp(min(-self.value(features), 50)))


def shares(strengths: list[float]) -> list[float]:
    """The chance of each of several outcomes, of which exactly one happens, from a model's value for each."""
    most = max(strengths)
    odds = [exp(strength - most) for strength in strengths]
    total = sum(odds)
    return [odd / total for odd in odds]


def fitted_models(package: str) -> dict[str, Model]:
    stored = json.loads((files(package) / "models.json").read_text())
    return {name: Model(weights) for name, weights in stored.items()}
