"""Setting a tournament up by buttons, the organiser's page, and choosing one of the entrants."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta

from bot.core.rules.game import GameName
from bot.core.tournaments import entries
from bot.core.tournaments.tournament import DAY, FURTHEST_DAYS, GATHERING, MINUTE, ROUNDS, Phase, Plan
from bot.people.translator import Translator
from bot.play.pages.blocks import (
    DISMISS,
    Block,
    Code,
    Offer,
    Page,
    Value,
    chosen,
    offer,
    page,
    question,
    row,
    turners,
)
from bot.play.pages.night import terms
from bot.play.views.night import NightView, moment_in_words

USUAL_HOUR = 21
HANDS = (1, 2, 3, 5)
PUT_OFF = (15, 60, DAY // MINUTE)
"""Minutes."""
NAMES_A_ROW, NAMES_A_PAGE = 3, 12


@dataclass(frozen=True, slots=True)
class Draft:
    """What has been chosen so far. Every button carries all of it."""

    club: int
    minute: int
    """Since 1970, or 0 for now."""
    game: GameName
    rounds: int
    hands: int
    partners: bool
    weekly: bool


def setup(words: Translator, draft: Draft, plan: Plan, now: datetime) -> Page:
    def choice(key: str, label: str, *, on: bool = False, **changes: Value) -> Offer:
        return chosen(Offer(key, label, "night-plan", asdict(draft) | changes), on)

    def at(key: str, label: str, moment: datetime) -> Offer | None:
        possible = 0 < moment.timestamp() - now.timestamp() <= FURTHEST_DAYS * DAY
        return choice(key, label, minute=int(moment.timestamp()) // MINUTE) if possible else None

    assert now.tzinfo
    if plan.starts_at:
        start = datetime.fromtimestamp(plan.starts_at, now.tzinfo)
        when = f"📅 {moment_in_words(words, plan.starts_at, now.tzinfo)} ({now.tzinfo})"
        day, half_hour = timedelta(1), timedelta(minutes=30)
        moves = row(
            at("day-earlier", words("night-day-earlier"), start - day),
            at("earlier", words("night-earlier"), start - half_hour),
            at("later", words("night-later"), start + half_hour),
            at("day-later", words("night-day-later"), start + day),
        )
    else:
        when, moves = words("night-plan-now", minutes=GATHERING // MINUTE), None
    tonight = now.replace(hour=USUAL_HOUR, minute=0, second=0, microsecond=0)
    more_rounds, more_hands = _after(ROUNDS, draft.rounds), _after(HANDS, draft.hands)
    blocks: list[Block | str | None] = [
        when,
        terms(words, plan),
        words("night-plan-help"),
        Code(words("night-plan-example")),
        row(
            choice("now", words("night-now"), on=not draft.minute, minute=0),
            at("tonight", words("night-tonight"), tonight),
            at("tomorrow", words("night-tomorrow"), tonight + timedelta(1)),
        ),
        moves,
        row(
            *(choice(f"game-{it}", words(f"game-{it}"), on=it is draft.game, game=it) for it in GameName),
            choice("partners", words("key-partners"), on=draft.partners, partners=not draft.partners),
        ),
        row(
            choice("rounds", f"{words('night-rounds', rounds=draft.rounds)} ↻", rounds=more_rounds),
            choice("hands", f"{words('night-hands', hands=draft.hands)} ↻", hands=more_hands),
            choice("weekly", words("key-night-weekly"), on=draft.weekly, weekly=not draft.weekly),
        ),
    ]
    announce = Offer("announce", words("key-night-announce"), "night-open", asdict(draft), "primary")
    return page("night-plan", words("night-plan-title"), blocks, announce, offer(words, "back", DISMISS))


def manage(words: Translator, view: NightView) -> Page:
    tournament, id = view.tournament, view.id
    start, moves = None, []
    if tournament.phase is Phase.ENTRY:
        start = offer(words, "night-open-check-in", "night-start", "primary", event=id, gather=True)
    elif entries.can_start(tournament):
        start = offer(words, "night-start", "", "primary", event=id)
    if not tournament.begun:
        for minutes in PUT_OFF:
            to = int(tournament.starts_at // MINUTE) + minutes
            label = words("night-day-later" if minutes == PUT_OFF[-1] else "night-put-off", minutes=minutes)
            moves.append(Offer(f"put-off-{minutes}", label, "night-move", {"event": id, "minute": to}))
    anybody = any(each.stays for each in tournament.entrants)
    blocks = [
        f"📅 {view.starts(words)} ({view.zone})",
        *(() if tournament.begun else (words("night-manage-help"), Code(words("night-manage-example")))),
        row(start),
        row(*moves),
        row(
            offer(words, "night-remove-someone", event=id) if anybody else None,
            None if tournament.cut_short else offer(words, "night-call-off", "", "danger", event=id),
        ),
    ]
    return page("night-manage", words("night-manage-title"), blocks, offer(words, "back", DISMISS))


def ask_to_call_off(words: Translator, view: NightView) -> Page:
    tournament = view.tournament
    said = [
        words("night-ask-end" if tournament.begun else "night-ask-call-off"),
        words("night-ask-ends-weekly") if tournament.plan.weekly else None,
    ]
    yes = offer(words, "night-yes", "night-call-off", "danger", event=view.id, sure=True)
    return question(words, words("key-night-call-off"), said, yes)


def ask_to_remove(words: Translator, view: NightView, player: int) -> Page:
    yes = offer(words, "night-yes", "night-remove", "danger", event=view.id, player=player, sure=True)
    said = words("night-ask-remove", name=view.name(words, player))
    return question(words, words("key-night-remove-someone"), [said], yes)


def ask_to_withdraw(words: Translator, event: str) -> Page:
    yes = offer(words, "night-yes", "night-withdraw", "danger", event=event, sure=True)
    return question(words, words("key-night-withdraw"), [words("night-ask-withdraw")], yes)


def choose_person(
    words: Translator, view: NightView, players: Sequence[int], asking: Offer, pick: Callable[[int], Offer]
) -> Page:
    """`asking` is the offer that led here, with the number of the page that it wants."""
    number = int(asking.fields["page"] or 0)
    shown = players[number * NAMES_A_PAGE :][:NAMES_A_PAGE]
    names = [replace(pick(player), label=view.bare_name(words, player)) for player in shown]
    rows = [row(*names[at : at + NAMES_A_ROW]) for at in range(0, len(names), NAMES_A_ROW)]
    more = len(players) > (number + 1) * NAMES_A_PAGE
    turn = turners(words, number, lambda to: replace(asking, fields={**asking.fields, "page": to}), more=more)
    return page("night-people", asking.label, rows, *turn, offer(words, "back", DISMISS))


def _after(values: Sequence[int], value: int) -> int:
    return next((each for each in values if each > value), values[0])
