"""The alert that a table needs players, and a person's choices about it."""

from collections.abc import Sequence

from bot.core.store.alerts import ALERTS_A_DAY, QuietHours
from bot.core.tables.house_rules import HouseRules
from bot.people.names import name_in_text
from bot.people.translator import Translator
from bot.people.venues import Venue
from bot.people.wording.house_rules import phrases
from bot.play.pages.blocks import Offer, Page, chosen, offer, page, row
from bot.play.pages.club import club_name
from bot.play.pages.lobby import terms_of


def alerts(words: Translator, venue: Venue, quiet: QuietHours, zone: str, *, guest: bool) -> Page:
    def choice(hours: QuietHours) -> Offer:
        label = words("alerts-never-quiet") if hours is QuietHours.NONE else hours.replace("-", "–")
        return chosen(
            Offer(f"quiet-{hours}", label, "alerts", {"club": venue.id, "quiet": hours}), hours is quiet
        )

    blocks = [
        words("alerts-on-page" if guest else "alerts-on", club=club_name(words, venue), most=ALERTS_A_DAY),
        words("alerts-quiet", zone=zone),
        row(*map(choice, QuietHours)),
    ]
    back = offer(words, "back", "club", club=venue.id)
    return page("alerts", words("alerts-title"), blocks, back, _stop(words, venue))


def alert(
    words: Translator, venue: Venue, table: str, rules: HouseRules, seated: Sequence[str], free: int
) -> Page:
    """It is never updated, so its Join holds only under these rules."""
    join = offer(words, "join", "", "primary", table=table, side=None, terms=terms_of(rules))
    blocks = [
        club_name(words, venue),
        f"{', '.join(map(name_in_text, seated))} · {words('club-lobby', free=free)}",
        " · ".join(phrases(words, rules)),
    ]
    return page("fourth", words("fourth-wanted"), blocks, _stop(words, venue), join)


def _stop(words: Translator, venue: Venue) -> Offer:
    return offer(words, "stop-alerts", venue=venue.id)
