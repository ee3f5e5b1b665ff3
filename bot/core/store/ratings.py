"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

MODEL = PlackettLuce()
SCALE = 20


class Skill(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma

    @property
    def rating(self) -> int:
        """The model's cautious estimate, scaled so that a newcomer has 1000."""
        return round(1000 + SCALE * (self.mu - 3 * self.sigma))

    def towards(self, other: "Skill", share: float) -> "Skill":
        return Skill(*((1 - share) * own + share * new for own, new in zip(self, other, strict=True)))


def rate(teams: Sequence[Sequence[Skill]], places: Sequence[float]) -> list[list[Skill]]:
    """Everyone's skill after a match. A team is the mean of its people, so a lone partner is no underdog."""
    means = [Skill(*(sum(values) / len(team) for values in zip(*team, strict=True))) for team in teams]
    rated = MODEL.rate([[MODEL.rating(*mean)] for mean in means], ranks=list(places))
    return [
        [Skill(mu + after.mu - mean.mu, sigma * after.sigma / mean.sigma) for mu, sigma in team]
        for team, mean, (after,) in zip(teams, means, rated, strict=True)
    ]
