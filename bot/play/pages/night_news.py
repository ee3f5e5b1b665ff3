"""What a tournament tells its group, and each of its people, unasked."""

from collections.abc import Sequence
from enum import StrEnum

from bot.core.tournaments.rounds import round_time
from bot.core.tournaments.standings import Standing
from bot.core.tournaments.tournament import MINUTE
from bot.people.names import LONGEST_NAME
from bot.people.translator import Translator
from bot.people.wording.numbers import figure
from bot.play.pages.blocks import Offer, Page, offer, page
from bot.play.pages.night import accept_offer, ending, page_offer, round_name, standings_grid
from bot.play.views.night import NightView
from bot.render.pictures import Plate, Podium, PodiumStep

STEPS, IN_THE_CAPTION = 3, 8
ON_A_STEP = 4
"""Names. Whoever is level with the last step of the podium shares it."""


class Note(StrEnum):
    """A private message. Stored keys hold these values."""

    ENTERED = "entered"
    CALL = "call"
    MOVED = "moved"
    ASKED = "asked"
    BUSY = "busy"
    AWAY = "away"
    REMOVED = "removed"
    OFF = "off"


def round_begins(words: Translator, view: NightView, round: int) -> Page:
    tournament = view.tournament
    drawn = tournament.rounds[round - 1]
    blocks = [
        words("night-table-line", number=number, names=view.table(words, seats))
        for number, seats in enumerate(drawn.tables, 1)
    ]
    blocks += [words("night-busy", names=view.listed(words, drawn.busy))] if drawn.busy else []
    blocks.append(words("night-round-begins", minutes=round_time(tournament.plan.rules) // MINUTE))
    title = f"{words('night-title')} · {round_name(words, tournament, round)}"
    return page("night-round", title, blocks, _standings(words, view), page_offer(words, view))


def delayed(words: Translator, view: NightView) -> Page:
    said = words("night-delayed", time=view.starts(words, "night-date-time"))
    return page("night-delayed", words("night-title"), [said], _check_in(words, view))


def the_end(words: Translator, view: NightView) -> Page:
    """The podium or, if no match was finished, why there is none."""
    if not view.standings:
        return page("night-off", words("night-title"), [f"📅 {view.starts(words)}", ending(words, view)])

    def step(level: Sequence[Standing]) -> PodiumStep:
        players = [player for each in level for player in each.side][:ON_A_STEP]
        plates = (Plate(view.bare_name(words, it), words("player-number", number=it)) for it in players)
        points = words("night-points", points=figure(words, level[0].points))
        return PodiumStep(level[0].place, tuple(plates), points)

    steps = [[each] for each in view.standings[:STEPS]]
    steps[-1] += (each for each in view.standings[STEPS:] if each.place <= STEPS)
    winners = [view.side(words, each.side, 2 * LONGEST_NAME) for each in view.standings if each.place == 1]
    title = words("night-won", names=", ".join(winners[:STEPS]) + "…" * (len(winners) > STEPS))
    subtitle = " · ".join(filter(None, (view.club, view.starts(words, "night-date-day"))))
    picture = Podium(words("night-picture-title"), subtitle, tuple(map(step, steps)))
    grid = standings_grid(words, view, view.standings[:IN_THE_CAPTION], 0, on_web=False)
    alt = "; ".join(
        f"{each.place}. {view.side(words, each.side)}" for level in steps for each in level[:ON_A_STEP]
    )
    return page(
        "podium", title, [ending(words, view), grid], _standings(words, view), picture=picture, alt=alt
    )


def note(words: Translator, view: NightView, kind: Note, about: int) -> Page:
    """`about` is the player who asks to be the reader's partner."""
    id = view.id
    withdraw = offer(words, "night-withdraw", event=id)
    offers = {
        Note.ENTERED: [offer(words, "night", event=id), withdraw],
        Note.CALL: [_check_in(words, view), withdraw],
        Note.MOVED: [withdraw],
        Note.ASKED: [accept_offer(words, id, about)],
        Note.AWAY: [offer(words, "night-back", "night-go-on", "primary", event=id), withdraw],
    }
    values = {"date": view.starts(words), "time": view.starts(words, "night-date-time")}
    said = words(f"night-tell-{kind}", name=view.name(words, about), **values)
    title = " · ".join(filter(None, (words("night-title"), view.club)))
    return page("night-note", title, [said], *offers.get(kind, ()))


def _standings(words: Translator, view: NightView) -> Offer:
    return offer(words, "standings", "night", event=view.id)


def _check_in(words: Translator, view: NightView) -> Offer:
    return offer(words, "check-in", "night-check-in", "primary", event=view.id)
