"""101's penalties and fines in words: who paid what and why, and what a turn puts at risk."""

from collections.abc import Callable

from bot.core.rules.okey101.choices import risks
from bot.core.rules.okey101.moves import Charge
from bot.core.rules.okey101.view import SeatView
from bot.people.translator import Translator


def charge_text(words: Translator, charge: Charge, name: Callable[[int], str], tile: str) -> str:
    """ "Can +130: Işıl opened with their ⚫13". `tile` is the charge's tile, as this surface writes it."""
    why = words(f"charge-{charge.reason}", by=name(charge.by), tile=tile)
    return f"{name(charge.seat)} +{charge.points}: {why}"


def risk_text(words: Translator, view: SeatView) -> str:
    """A warning for a player who is about to discard, if a house rule could fine them for this turn."""
    discards, okeys = risks(view)
    warnings = (discards and words("risk-discard"), okeys and words("risk-okey", points=okeys))
    return " ".join(warning for warning in warnings if isinstance(warning, str))
