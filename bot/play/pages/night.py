"""A tournament's post in its group, and the page that one person sees of it."""

from collections.abc import Iterator, Sequence

from bot.core.tournaments import entries, rounds
from bot.core.tournaments.standings import Standing
from bot.core.tournaments.tournament import (
    CHECK_IN,
    FEWEST,
    MINUTE,
    MOST,
    Ending,
    Night,
    Phase,
    Plan,
    Status,
    Tournament,
)
from bot.people.names import LONGEST_NAME
from bot.people.translator import Translator
from bot.people.wording.house_rules import phrases
from bot.people.wording.numbers import figure
from bot.play.pages.blocks import Block, Cell, Grid, Line, Offer, Page, Text, offer, page, row, turners
from bot.play.pages.results import MEDALS
from bot.play.views.night import NAME_IN_LIST, NightView

ON_THE_POST, ON_A_PAGE = 5, 8
"""Lines of the standings, in the chat."""
CHECKED_IN, UNREACHABLE = "✅", "✉️"


def post(words: Translator, view: NightView) -> Page:
    """Everybody shares its buttons, so it offers whatever somebody could use."""
    tournament, id = view.tournament, view.id
    blocks: list[Block | str | None] = []
    if tournament.begun:
        leaders = standings_grid(words, view, view.standings[:ON_THE_POST], 0, on_web=False)
        blocks += [*_heading(words, view), *_state(words, view), leaders]
    else:
        blocks += _before_it_begins(words, view)
    results = offer(words, "standings", "night", event=id) if tournament.begun else None
    if tournament.ending:
        return page("night", words("night-title"), blocks, results)
    gathering = tournament.phase is Phase.CHECK_IN
    blocks += [
        row(
            offer(words, "join", "night-join", "primary", event=id) if tournament.takes_entries else None,
            offer(words, "check-in", "night-check-in", "primary", event=id) if gathering else None,
            results,
            page_offer(words, view),
        ),
        row(
            _partner_offer(words, id) if tournament.partners and not tournament.begun else None,
            offer(words, "night-withdraw", event=id),
            offer(words, "night-manage", event=id),
            offer(words, "night-start", event=id) if gathering else None,
        ),
    ]
    return page("night", words("night-title"), blocks)


def own_page(
    words: Translator, view: NightView, reader: int, *, number: int, may_manage: bool, on_web: bool
) -> Page:
    """The web page shows all the standings and the tables, and the chat page `number` of the standings."""
    tournament, id = view.tournament, view.id
    said, *offers = _own_state(words, view, reader)
    blocks: list[Block | str | None] = [Text(said, strong=True) if said else None, row(*offers)]
    if may_manage and entries.can_start(tournament):
        blocks.append(row(offer(words, "night-start", "", "primary", event=id)))
    for other in entries.askers(tournament, reader) if not tournament.ending else ():
        blocks += [
            words("night-tell-asked", name=view.name(words, other)),
            row(accept_offer(words, id, other)),
        ]
    legend = Text(words("night-legend"), aside=True) if view.standings else None
    if not tournament.begun:
        blocks += _before_it_begins(words, view)
    elif on_web:
        grid = standings_grid(words, view, view.standings, reader, on_web=True)
        blocks += [*_state(words, view), grid, legend, *_tables(words, view, reader), *_heading(words, view)]
    else:
        blocks += [*_state(words, view), *_page_of_standings(words, view, reader, number), legend]
    entrant, going_on = tournament.entrant(reader), not tournament.ending
    blocks.append(
        row(
            _partner_offer(words, id) if going_on and entries.free_partners(tournament, reader) else None,
            offer(words, "night-withdraw", event=id) if going_on and entrant and entrant.stays else None,
            offer(words, "night-manage", event=id) if going_on and may_manage else None,
        )
    )
    return page("night", words("night-title"), blocks)


def way_to(words: Translator, view: NightView) -> Offer:
    """From the club's page and Home."""
    tournament = view.tournament
    if tournament.begun:
        when = round_name(words, tournament, len(tournament.rounds))
    elif tournament.phase is Phase.CHECK_IN:
        when = words("night-check-in-open")
    else:
        when = view.starts(words, "night-date-short")
    return Offer("night", f"{words('night-title')} · {when}", "night", {"event": view.id}, "primary")


def page_offer(words: Translator, view: NightView) -> Offer | None:
    """From the chat to the club's page, which leads to the tournament's."""
    return offer(words, "club-link", club=int(view.tournament.venue)) if view.has_page else None


def accept_offer(words: Translator, id: str, asker: int) -> Offer:
    return offer(words, "night-accept", "night-partner", "primary", event=id, other=asker)


def terms(words: Translator, plan: Plan) -> str:
    weekly = [words("night-weekly")] * plan.weekly
    return " · ".join((words("night-rounds", rounds=plan.rounds), *phrases(words, plan.rules), *weekly))


def round_name(words: Translator, tournament: Tournament, round: int) -> str:
    if tournament.rounds[round - 1].final:
        return words("night-final")
    return words("night-round-of", round=round, rounds=tournament.plan.rounds)


def standings_grid(
    words: Translator, view: NightView, shown: Sequence[Standing], reader: int, *, on_web: bool
) -> Grid | None:
    def line(each: Standing) -> Line:
        entrants = filter(None, map(view.tournament.entrant, each.side))
        note = words("night-note-final", place=each.final) if each.final else ""
        note = note or words("night-note-withdrew") * (not any(entrant.stays for entrant in entrants))
        name = view.side(words, each.side, 2 * LONGEST_NAME if on_web else NAME_IN_LIST)
        figures = figure(words, each.points), figure(words, float(each.gained), signed=True)
        return Line(_mark(view, each), (Cell(name, note), *map(Cell, figures)), strong=reader in each.side)

    headings = "", words("night-heading-points"), words("night-heading-gained")
    return Grid(headings, tuple(map(line, shown))) if shown else None


def ending(words: Translator, view: NightView) -> str:
    tournament = view.tournament
    if tournament.ending is Ending.PLAYED:
        return words("night-ended")
    if tournament.ending is Ending.MISSED:
        return words("night-off-missed")
    if tournament.ending is Ending.TOO_FEW:
        return words("night-ended-too-few" if tournament.begun else "night-off-too-few", fewest=FEWEST)
    return words("night-ended-early" if tournament.begun else "night-off")


def _mark(view: NightView, standing: Standing) -> str:
    return (view.tournament.ending and MEDALS.get(standing.place)) or f"{standing.place}."


def _page_of_standings(words: Translator, view: NightView, reader: int, number: int) -> list[Block | None]:
    """The reader's own line is on every page."""
    shown = view.standings[number * ON_A_PAGE :][:ON_A_PAGE]
    if (own := view.standing_of(reader)) and own not in shown:
        shown += (own,)
    more = len(view.standings) > (number + 1) * ON_A_PAGE
    turn = turners(
        words, number, lambda to: offer(words, "standings", "night", event=view.id, page=to), more=more
    )
    return [standings_grid(words, view, shown, reader, on_web=False), row(*turn)]


def _before_it_begins(words: Translator, view: NightView) -> Iterator[Block | str]:
    yield from (*_heading(words, view), *_state(words, view))
    if not view.tournament.ending:
        yield from _entrants(words, view)


def _heading(words: Translator, view: NightView) -> Iterator[Block | str]:
    yield f"📅 {view.starts(words)} ({view.zone})"
    yield terms(words, view.tournament.plan)
    yield words("night-organiser", name=view.name(words, view.tournament.organiser))


def _state(words: Translator, view: NightView) -> Iterator[str]:
    tournament, at = view.tournament, view.starts(words, "night-date-time")
    round = len(tournament.rounds)
    match tournament.phase:
        case Phase.ENTRY:
            yield words("night-state-entry", minutes=CHECK_IN // MINUTE)
        case Phase.CHECK_IN:
            yield words("night-state-check-in", time=at, fewest=FEWEST)
        case Phase.ROUND:
            yield words(
                "night-state-round",
                round=round_name(words, tournament, round),
                tables=len(view.night.running),
            )
        case Phase.BREAK:
            key = "night-state-before-final" if tournament.next_is_final else "night-state-break"
            yield words(key, round=round, minutes=rounds.BREAK // MINUTE)
        case Phase.ENDED:
            yield ending(words, view)
    if tournament.cut_short and not tournament.ending:
        yield words("night-cut-short")


def _entrants(words: Translator, view: NightView) -> Iterator[Block | str]:
    tournament = view.tournament
    staying = [each.player for each in tournament.entrants if each.stays]
    unreachable = view.unreachable.intersection(staying).difference(tournament.checked_in)

    def name(player: int) -> str:
        mark = CHECKED_IN if player in tournament.checked_in else UNREACHABLE * (player in unreachable)
        return mark + view.name(words, player)

    yield Text(words("night-entrants", count=len(staying), most=MOST), strong=True)
    yield ", ".join(" & ".join(map(name, side)) for side in rounds.sides_among(tournament, staying))
    if unreachable:
        yield words("night-unreachable", mark=UNREACHABLE)


def _tables(words: Translator, view: NightView, reader: int) -> Iterator[Block | str | None]:
    """Every round's, the latest first."""
    tournament, playing = view.tournament, view.night.table_of(reader)
    for round in range(len(tournament.rounds), 0, -1):
        yield Text(round_name(words, tournament, round), strong=True)
        for number, (id, seats) in enumerate(tournament.tables_of(round).items(), 1):
            label = words("night-table-line", number=number, names=view.table(words, seats))
            watch = id in view.night.running and not playing
            yield from (label, row(offer(words, "watch", table=id) if watch else None))


def _own_state(words: Translator, view: NightView, reader: int) -> tuple[str, *tuple[Offer, ...]]:
    """Where the reader sits next, or what they must do to be seated."""
    night, tournament, id = view.night, view.tournament, view.id
    entrant, round = tournament.entrant(reader), len(tournament.rounds)
    if table := night.table_of(reader):
        number = list(tournament.tables_of(round)).index(table) + 1
        return words("night-you-play", number=number), offer(
            words, "go-to-table", "join", "primary", table=table
        )
    if tournament.ending:
        return ("",)
    if entrant is None or entrant.status is not Status.CHECKED_IN:
        if reason := entries.why_not_join(tournament, reader):
            return (words(reason),)
        if entrant is None or not entrant.stays:
            return "", offer(words, "join", "night-join", "primary", event=id)
        if tournament.phase is Phase.ENTRY:
            return (words("night-you-entered"),)
        return words("night-you-check-in"), offer(words, "check-in", "night-check-in", "primary", event=id)
    if not tournament.begun:
        return (words("night-you-checked-in"),)
    if not tournament.has_more:
        return ("",)
    if night.away_since(reader):
        return words("night-you-were-away"), offer(words, "night-back", "night-go-on", "primary", event=id)
    if reader in rounds.awaited(night):
        return where_next(words, night, reader), offer(words, "continue", "night-go-on", "primary", event=id)
    return (where_next(words, night, reader),)


def where_next(words: Translator, night: Night, reader: int) -> str:
    tournament = night.tournament
    if not tournament.has_more:
        return words("night-you-are-done")
    if not tournament.next_is_final:
        return words("night-you-next", round=len(tournament.rounds) + 1)
    if night.running:
        return words("night-you-final-open")
    return words("night-you-final" if reader in rounds.in_the_running(night) else "night-you-watch")


def _partner_offer(words: Translator, id: str) -> Offer:
    return offer(words, "night-partners", event=id)
