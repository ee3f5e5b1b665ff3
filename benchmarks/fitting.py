"""Regressions over named features, for the scripts that fit the computer players' models."""

import json
from importlib.resources import files
from pathlib import Path

import numpy as np

from bot.core.computer.models import OFFSET, Features

Samples = list[tuple[Features, float]]
Weights = dict[str, float]

_RIDGE = 0.05
"""Keeps a weight finite when its feature is rare, or is the sum of others."""


def linear(samples: Samples) -> Weights:
    names, rows, targets = _table(samples)
    return _named(names, np.linalg.solve(rows.T @ rows + _RIDGE * np.eye(len(names)), rows.T @ targets))


def logistic(samples: Samples) -> Weights:
    """By Newton's method. A target may be a chance, as well as 0 or 1."""
    names, rows, targets = _table(samples)
    free = np.array([name != OFFSET for name in names])
    weights, fitted = 1.0 * ~free, rows[:, free]
    for _ in range(12):
        chances = 1 / (1 + np.exp(-rows @ weights))
        curvature = (fitted.T * (chances * (1 - chances))) @ fitted + _RIDGE * np.eye(free.sum())
        weights[free] += np.linalg.solve(curvature, fitted.T @ (targets - chances) - _RIDGE * weights[free])
    return _named(names, weights)


def multinomial(samples: list[tuple[list[Features], int]]) -> Weights:
    """By Newton's method. A sample is each outcome's features, and the index of the one that came."""
    names, rows, _ = _table([(features, 0) for outcomes, _ in samples for features in outcomes])
    rows = rows.reshape(len(samples), -1, len(names))
    happened = rows[np.arange(len(samples)), [index for _, index in samples]].sum(axis=0)
    flat, weights = rows.reshape(-1, len(names)), np.zeros(len(names))
    for _ in range(12):
        odds = np.exp(rows @ weights)
        chances = odds / odds.sum(axis=1, keepdims=True)
        means = np.einsum("so,sof->sf", chances, rows)
        curvature = (flat.T * chances.ravel()) @ flat - means.T @ means + np.eye(len(names))
        weights += np.linalg.solve(curvature, happened - means.sum(axis=0) - weights)
    return _named(names, weights)


def write_models(package: str, models: dict[str, Weights]) -> None:
    Path(str(files(package) / "models.json")).write_text(json.dumps(models, indent=1) + "\n")


def _table(samples: Samples) -> tuple[list[str], np.ndarray, np.ndarray]:
    names = sorted({name for features, _ in samples for name in features})
    rows = np.array([[features.get(name, 0) for name in names] for features, _ in samples], dtype=float)
    return names, rows, np.array([target for _, target in samples], dtype=float)


def _named(names: list[str], weights: np.ndarray) -> Weights:
    return {name: round(float(weight), 4) for name, weight in zip(names, weights, strict=True)}
