"""Scores as the arena counts them."""

from collections.abc import Sequence

from bot.core.rules.games import AnyOptions


def margins(options: AnyOptions, gains: Sequence[float]) -> list[float]:
    """By seat, what its side gains on the average other side. Partners' `gains` are added together."""
    sides = [sum(gains[side :: options.sides]) for side in range(options.sides)]
    total = sum(sides)
    return [gain - (total - gain) / (options.sides - 1) for gain in sides] * (options.seats // options.sides)
