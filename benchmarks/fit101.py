"""Fits bot/core/computer/okey101/models.json: `python -m benchmarks.fit101`.

Hands between four easy players show who finishes, what the others keep, and which discards can be used.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random

import typer

from benchmarks.fitting import Samples, linear, logistic, write_models
from bot.core.computer.arena import dealt
from bot.core.computer.models import Model
from bot.core.computer.okey101 import greedy
from bot.core.computer.okey101.bags import bag_of
from bot.core.computer.okey101.leftovers import Leftovers
from bot.core.computer.okey101.next_player import NextPlayer
from bot.core.computer.okey101.room import can_use
from bot.core.computer.okey101.situation import MODELS, Situation
from bot.core.rules.game import GameName
from bot.core.rules.okey101.hand import Ending
from bot.core.rules.okey101.match import Match
from bot.core.rules.okey101.moves import Act
from bot.core.rules.okey101.scoring import scores

SEED = -1
"""Strength is never reported on these deals."""
TILES_TRIED = 3
"""On the next player, at each discard."""

Hand = list[Match]
"""Just before each discard, and at the end."""


def self_play(number: int) -> Hand:
    match, hand = dealt(GameName.OKEY101, SEED, number), []
    while not match.hand_over:
        move = greedy.choose(match.seat_view(match.mover))
        hand += [match] * (move.act is Act.DISCARD)
        match = match.play(match.mover, move)
    return [*hand, match]


def threats(hand: Hand) -> Iterator[tuple[dict[str, float], float]]:
    *turns, end = hand
    for at, match in enumerate(turns):
        situation = Situation(match.seat_view(match.mover))
        for later in turns[at + 1 : at + 4]:
            yield situation.threat(later.mover), later is turns[-1] and end.hand.outcome.winner is not None


def add_offers(hand: Hand, random: Random, samples: dict[str, Samples]) -> None:
    for match in hand[:-2]:
        view = match.seat_view(match.mover)
        next_player, position = NextPlayer(Situation(view)), view.position
        next_seat = (view.seat + 1) % 4
        theirs = replace(position, seat=next_seat, rack=match.hand.racks[next_seat])
        free = [tile for tile in view.rack if not position.penalty(tile)]
        for tile in random.sample(free, min(len(free), TILES_TRIED)):
            face = bag_of((tile,), position.indicator)
            samples[next_player.model].append((next_player.features(face), can_use(theirs, tile)))


def add_leftovers(hand: Hand, samples: dict[str, Samples]) -> None:
    *turns, end = hand
    for at, match in enumerate(turns[:-1]):
        view = match.seat_view(match.mover)
        if view.position.opening and view.table.stock >= 4:
            kept = bag_of(turns[at + 1].hand.racks[view.seat], view.table.indicator)
            if not kept:
                continue
            finishing, keeping = Leftovers(Situation(view), view.position, view.table.stock).features(kept)
            won = end.hand.outcome.winner == view.seat
            samples["finishes"].append((finishing, won))
            if not won:
                samples["points kept"].append((keeping, scores(end.hand, end.options)[view.seat].base))


def fit(hands: list[Hand]) -> None:
    hands = [hand for hand in hands if hand[-1].hand.outcome.ending is not Ending.ALL_PAIRS]
    # The other models take the risk that this one gives as a feature.
    MODELS["rival finishes"] = Model(logistic([sample for hand in hands for sample in threats(hand)]))
    samples: dict[str, Samples] = defaultdict(list)
    random = Random(SEED)
    for hand in hands:
        add_offers(hand, random, samples)
        add_leftovers(hand, samples)
    models = {
        name: (linear if name == "points kept" else logistic)(samples[name]) for name in sorted(samples)
    }
    write_models("bot.core.computer.okey101", models | {"rival finishes": MODELS["rival finishes"].weights})


def main(hands: int = typer.Argument(2500)) -> None:
    fit([self_play(number) for number in range(hands)])


if __name__ == "__main__":
    typer.run(main)
