"""How a match ended, and when."""

from datetime import timedelta

from babel.dates import format_timedelta

from bot.core.store.results import Departure
from bot.people.translator import Translator
from bot.people.wording.context import TableContext

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def headline(context: TableContext, winners: list[int]) -> str:
    words = context.words
    if winners:
        names = " & ".join(map(context.name, winners))
        return (
            words("match-you-won")
            if context.me in winners
            else words("match-won", names=names, count=len(winners))
        )
    if Departure.STOPPED in context.departures:
        return words("match-stopped-by", name=context.name(context.departures.index(Departure.STOPPED)))
    return words("match-voted-off" if context.by_vote else f"match-{context.closure}")


def what_it_counts_for(context: TableContext) -> list[str]:
    def named(*, won: bool) -> str:
        placed = (seat for seat, place in enumerate(context.places) if place and (place == 1) is won)
        return ", ".join(map(context.name, placed))

    said = [
        context.words(phrase, names=names)
        for phrase, names in (("counts-as-loss", named(won=False)), ("counts-as-win", named(won=True)))
        if names
    ]
    return said or [context.words("counts-for-nobody")]


def ago(words: Translator, moment: float, now: float) -> str:
    """Not a date, since nobody has told the bot which time zone its reader is in."""
    return format_timedelta(
        timedelta(seconds=min(-60, moment - now)), add_direction=True, locale=words.language
    )
