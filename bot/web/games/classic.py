"""Classic Okey on the web table."""

from functools import lru_cache

from bot.core.computer.classic.advice import Advice
from bot.core.rules.classic.hand import Ending, Phase
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.moves import Act, Illegal, Move
from bot.core.rules.classic.placing import is_meld
from bot.core.rules.classic.replay import retraced
from bot.core.rules.classic.solver import distance
from bot.core.rules.classic.sorting import arrange
from bot.core.rules.classic.view import PublicView, SeatView
from bot.core.rules.game import Move as AnyMove
from bot.core.rules.game import Refused
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import RACK_SIZE, Groups, Tile, Tiles, face_of, okey_of
from bot.core.tables.refusals import Denied
from bot.people.translator import Translator
from bot.people.wording import classic as wording
from bot.people.wording.context import TableContext
from bot.web.blocks import button
from bot.web.games.parts import Felt, Gesture, Mark, Offers, Verdict, event
from bot.web.refusals import Declined
from bot.web.wire import Json, Moment, in_text, names

EVENTS_SENT = 4
HINTED_ZONES = {Act.DRAW: "stock", Act.TAKE: "offer", Act.SHOW: "indicator", Act.FINISH: "stock"}


def felt(context: TableContext, public: PublicView, own: SeatView | None) -> Felt:
    words, seats = context.words, range(public.options.seats)
    points, first = public.options.showing_points(public.indicator), max(0, len(public.events) - EVENTS_SENT)
    events = []
    for n, (seat, act, tile) in enumerate(public.events[first:], first + 1):
        told = words(f"did-{act}", tile=in_text(tile), points=points)
        events.append(event(n, seat, act, tile, f"{context.bare_name(seat)}: {told}"))
    holding = public.mover if public.phase is Phase.DISCARD else None
    held = [RACK_SIZE + (seat == holding) for seat in seats]
    return Felt(wording.hand_name(words, public), held, public.piles, [""] * len(seats), [], events)


def has_secret_moves(view: SeatView) -> bool:
    return False


def idle_facts(view: SeatView) -> object:
    return view.may_show


def task(words: Translator, view: SeatView) -> str:
    table = view.table
    if finish := view.finish():
        points = table.options.finish_points(finish, table.indicator)
        phrase = "do-last-chance" if table.phase is Phase.LAST_CHANCE else "do-finish"
        return words(phrase, tile=in_text(table.offer), points=points)
    if table.phase is Phase.TAKE:
        return words("do-take", tile=in_text(table.offer))
    return words("web-do-discard" if table.turn else "web-do-first")


@lru_cache(20_000)
def mark(tiles: Tiles, indicator: Tile) -> Mark | None:
    okey = okey_of(indicator)
    if len(tiles) < 3:
        return Mark("pair") if len(tiles) == 2 and (tiles[0] is tiles[1] or okey in tiles) else None
    if not (is_meld(tiles, indicator) or is_meld(tiles[::-1], indicator)):
        return None
    numbers = {face_of(tile, indicator).number for tile in tiles if tile is not okey}
    return Mark("set" if len(numbers) == 1 else "run")


def sorted_rack(view: SeatView, sort: Sort) -> Groups:
    return arrange(view.rack, view.table.indicator, sort)


def offers(
    words: Translator, view: SeatView, arranged: Groups, at: Moment, *, mine: bool, hints: bool
) -> Offers:
    table, offered = view.table, Offers()

    def offer(act: Act, label: str, *, primary: bool = True) -> None:
        offered.can.append(act)
        offered.buttons.append(
            button(act, label, {"do": "move", "at": at, "act": act}, "primary" if primary else "")
        )

    if view.may_show:
        offer(Act.SHOW, words("key-show"))
    if not mine:
        return offered
    offered.can += {Phase.TAKE: [Act.DRAW, Act.TAKE], Phase.DISCARD: [Act.DISCARD]}.get(
        table.phase, [Act.TAKE]
    )
    if finish := view.finish():
        offer(Act.FINISH, words("key-finish", points=table.options.finish_points(finish, table.indicator)))
    if table.phase is Phase.LAST_CHANCE:
        offer(Act.PASS, words("key-pass"), primary=False)
    return offered


def moves(view: SeatView, gesture: Gesture, arranged: Groups) -> list[AnyMove]:
    if gesture.act not in tuple(Act):
        raise Refused(Declined.MALFORMED)
    act, table = Act(gesture.act), view.table
    if act is Act.SHOW and any(each[:2] == (view.seat, Act.SHOW) for each in table.events):
        raise Refused(Denied.STALE)
    if act is Act.SHOW and gesture.tile not in (None, table.indicator):
        raise Refused(Illegal.CANNOT_SHOW)
    if act is Act.TAKE and table.phase is Phase.LAST_CHANCE:
        act = Act.FINISH
    return [Move(act, gesture.tile if act is Act.DISCARD else None)]


def doubt(words: Translator, view: SeatView, gesture: Gesture, *, hints: bool) -> str:
    table = view.table
    if gesture.act in ("discard", "pass") and (finish := view.finish()):
        return words("ask-pass-up-finish", points=table.options.finish_points(finish, table.indicator))
    return words("ask-discard-okey") if gesture.act == "discard" and gesture.tile is table.okey else ""


def explain(words: Translator, view: SeatView, reason: object, arranged: Groups) -> str:
    if reason is Illegal.NO_FINISH:
        return words("web-no-finish", lacking=distance(view.rack, view.table.indicator))
    return ""


def hint(words: Translator, view: SeatView, advice: Advice) -> Json:
    move = advice.move
    pointed = {"zone": HINTED_ZONES[move.act]} if move.act in HINTED_ZONES else {}
    tiles = names([] if move.tile is None else [move.tile])
    return {"text": wording.hint_text(words, view, advice, in_text), "tiles": tiles, **pointed}


def verdict(context: TableContext, match: Match) -> Verdict:
    view = match.public_view()
    assert view.outcome
    winner, points = view.outcome.winner, view.options.showing_points(view.indicator)
    lines = [wording.manner(context, view)]
    lines += [
        f"{context.name(each.seat)}: {context.words('did-show', points=points)}"
        for each in view.events
        if each.act is Act.SHOW
    ]
    if view.play_off_next:
        lines.append(context.words("play-off-next"))
    title = wording.title(context, view, "" if winner is None else context.bare_name(winner))
    if view.outcome.ending is Ending.CUT_SHORT:
        title = lines.pop(0)
    return Verdict(title, lines, winner)


def final_racks(context: TableContext, match: Match) -> list[tuple[Groups, str]]:
    return wording.final_racks(context, match)


def replayed(match: Match) -> list[Match]:
    return list(retraced(match))
