"""Fits bot/core/computer/classic/models.json: `python -m benchmarks.fit_reading`.

Hands between normal and easy players, seen with every rack open, show what a player's takes and discards
say about the tiles that they hold, want and will offer, and about how soon they finish.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

import typer

from benchmarks.fitting import Samples, logistic, write_models
from bot.core.computer import Level, choose
from bot.core.computer.arena import dealt
from bot.core.computer.classic import outs
from bot.core.computer.classic.appraisal import Appraisal
from bot.core.computer.classic.foresight import Foresight
from bot.core.computer.classic.position import Position, each, packed
from bot.core.computer.classic.reading import MODELS, Reading
from bot.core.computer.classic.supply import Supply
from bot.core.computer.classic.values import fitted
from bot.core.computer.models import Model
from bot.core.rules.classic.hand import Phase
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.melds import distinct, pack
from bot.core.rules.classic.moves import Act
from bot.core.rules.game import GameName

SEED = -1
"""Strength is never reported on these deals."""
VALUES = fitted()

Hand = list[Match]
"""Just before each discard, and at the end."""


class Moment(NamedTuple):
    position: Position
    reading: Reading
    hand: Hand
    """From this turn on."""


def self_play(number: int) -> Hand:
    match, hand = dealt(GameName.CLASSIC, SEED, number), []
    while not match.hand_over:
        hand += [match] * (match.hand.phase is Phase.DISCARD)
        level = Level.NORMAL if (number + match.mover) % 3 else Level.EASY
        match = match.play(match.mover, choose(match.seat_view(match.mover), level))
    return [*hand, match]


def moments(hands: list[Hand]) -> Iterator[Moment]:
    """Every third turn, since neighbouring turns are much alike."""
    for number, hand in enumerate(hands):
        for at in range(-number % 3, len(hand) - 2, 3):
            position = Position.of(hand[at].seat_view(hand[at].mover))
            yield Moment(position, Reading(position), hand[at:])


def holds(moment: Moment, random: Random) -> Samples:
    position, reading, (match, *_) = moment
    player, hand, samples = random.randrange(3), match.hand, []
    hidden = pack(hand.racks[(match.mover + 1 + player) % 4], hand.indicator)[0] - sum(
        position.others[player].held
    )
    stock = pack(hand.stock, hand.indicator)[0]
    for face in each(distinct(position.unseen)):
        in_rack, in_stock = hidden // face & 3, stock // face & 3
        samples += [(reading.holding(player, face), at < in_rack) for at in range(in_rack + in_stock)]
    return samples


def feeds(moment: Moment) -> Samples:
    """As the next player reckons it: what a tile adds to their chance, as a part of the others' chances."""
    position, reading, (match, *_) = moment
    theirs = replace(Position.of(match.seat_view((match.mover + 1) % 4)), round=(match.turn + 1) // 4)
    if outs.for_melds(theirs.bag, theirs.okeys).lacking <= 0:
        return []
    appraisal = Appraisal(VALUES, theirs, Supply.by_demand(theirs, VALUES.hoarding))
    drawing, taking, certain = (
        appraisal.drawing(Foresight(theirs.bag)),
        appraisal.after_each(theirs.bag),
        1 / VALUES.survives(theirs.round),
    )
    return [
        (reading.discard_features(face), min(1, max(0, taking[face] - drawing) / (certain - drawing)))
        for face in each(distinct(position.bag))
        if face in taking
    ]


def offers(moment: Moment) -> Samples:
    position, reading, hand = moment
    if len(hand) < 6:
        return []
    offer = [tile for _, act, tile in hand[4].hand.events if act is Act.DISCARD][-1]
    face = packed(offer, hand[0].hand.indicator)
    return [(reading.offering(other), other == face) for other in each(distinct(position.unseen))]


def finishes(moment: Moment) -> Samples:
    _, reading, (_, *turns, end) = moment
    won = end.hand.outcome.winner is not None
    return [(reading.threat(player), won and turn is turns[-1]) for player, turn in enumerate(turns[:3])]


def fit(hands: list[Hand]) -> None:
    random, seen = Random(SEED), list(moments(hands))
    # The others take what this one says of the racks as features.
    MODELS["holds"] = Model(logistic([sample for moment in seen for sample in holds(moment, random)]))
    models = {
        samples.__name__: logistic([sample for moment in seen for sample in samples(moment)])
        for samples in (feeds, offers, finishes)
    }
    write_models("bot.core.computer.classic", {"holds": MODELS["holds"].weights, **models})


def main(hands: int = typer.Argument(1200)) -> None:
    fit([self_play(number) for number in range(hands)])


if __name__ == "__main__":
    typer.run(main)
