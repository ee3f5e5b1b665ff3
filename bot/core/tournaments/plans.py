"""The house rules that a tournament is played by."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.rules.catalogue import CLOCK, HANDS, HINTS, PARTNERS, SEATS
from bot.core.rules.game import GameName
from bot.core.rules.games import ClassicOptions
from bot.core.tables.house_rules import HouseRules
from bot.core.tournaments import tournament


def usual_rules(remembered: Sequence[HouseRules], game: GameName | None = None) -> HouseRules:
    """The group's own scoring, at a tournament's table: four single players, a clock, no hints."""
    rules = remembered[0] if remembered else HouseRules()
    rules = rules.for_game(game or rules.options.game, remembered)
    fixed = {SEATS: tournament.SEATS, PARTNERS: False, HANDS: tournament.USUAL_HANDS, HINTS: False}
    return with_fixed_hands(rules.changed({**fixed, CLOCK: rules.clock or HouseRules().clock}))


def with_fixed_hands(rules: HouseRules) -> HouseRules:
    """A classic match could otherwise run on until somebody's points were gone, or into a play-off."""
    if not isinstance(options := rules.options, ClassicOptions):
        return rules
    hands = options.hands or (tournament.USUAL_HANDS if options.points else None)
    return replace(rules, options=replace(options, hands=hands, play_off=False))
