"""Classic Okey in words: a hint, and how a hand ended."""

from collections.abc import Callable

from bot.core.computer.classic.advice import Advice
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.melds import pack
from bot.core.rules.classic.moves import Act
from bot.core.rules.classic.solver import judge, pairs_cover
from bot.core.rules.classic.sorting import arrange
from bot.core.rules.classic.view import PublicView, SeatView
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import RACK_SIZE, Groups, Tile
from bot.people.translator import Translator
from bot.people.wording.context import TableContext

HELPFUL_TILES_NAMED = 8


def hint_text(words: Translator, view: SeatView, advice: Advice, write: Callable[[Tile, Tile], str]) -> str:
    """One line of at most 200 characters. `write` is given a tile and the indicator."""

    def label(tile: Tile | None) -> str:
        return "" if tile is None else write(tile, view.table.indicator)

    act = advice.move.act
    if act in (Act.SHOW, Act.FINISH):
        return words(f"hint-{act}")
    tile = label(advice.move.tile if act is Act.DISCARD else view.table.offer)
    named = " ".join(map(label, advice.helpful[:HELPFUL_TILES_NAMED]))
    named += "…" if len(advice.helpful) > HELPFUL_TILES_NAMED else "."
    if not advice.lacking:
        return words(f"hint-complete-{act}", tile=tile, tiles=named, unseen=advice.unseen)

    key = "hint-lacking-then" if act is Act.TAKE else "hint-lacking"
    lacking = words(key, kind=advice.kind.value if advice.kind else "either", lacking=advice.lacking)
    if act is Act.TAKE:
        return f"{words('hint-take', tile=tile, spare=label(advice.then_discard))} {lacking}"
    todo = words("hint-draw-rather" if advice.offer_helps else f"hint-{act}", tile=tile)
    if advice.helpful:
        return f"{todo} {lacking} {words('hint-helpful', tiles=named, unseen=advice.unseen)}"
    return f"{todo} {lacking} {words('hint-only-okey' if advice.okey_unseen else 'hint-nothing')}"


def hand_name(words: Translator, view: PublicView) -> str:
    if view.play_off:
        return words("play-off")
    hands = view.options.hands
    return (
        words("hand-of", hand=view.number, hands=hands) if hands else words("hand-number", hand=view.number)
    )


def match_summary(context: TableContext, view: PublicView) -> str:
    return context.words("hands-played", count=context.hands_ended)


def final_racks(context: TableContext, match: Match) -> list[tuple[Groups, str]]:
    hand, racks = match.hand, list[tuple[Groups, str]]()
    assert hand.outcome
    for seat, rack in enumerate(hand.racks):
        if hand.outcome.finish and seat == hand.outcome.winner:
            racks.append((hand.outcome.finish.groups, context.words("note-finished")))
            continue
        lacking, (bag, okeys) = judge(rack, hand.indicator).distance, pack(rack, hand.indicator)
        sort = Sort.PAIRS if RACK_SIZE - okeys - pairs_cover(bag) <= lacking else Sort.MELDS
        racks.append((arrange(rack, hand.indicator, sort), context.words("note-lacking", lacking=lacking)))
    return racks


def title(context: TableContext, view: PublicView, winner: str) -> str:
    assert view.outcome
    if view.outcome.finish is None:
        return context.words("hand-void")
    if view.turn in context.covered:
        return context.words("hand-won-for", name=winner)
    return (
        context.words("hand-you-won")
        if view.outcome.winner == context.me
        else context.words("hand-won", name=winner)
    )


def manner(context: TableContext, view: PublicView) -> str:
    assert view.outcome
    words, finish = context.words, view.outcome.finish
    if finish is None:
        return words(f"hand-{view.outcome.ending}")
    how = words(f"how-{finish.kind}" + "-okey" * finish.with_okey)
    cost = "cost-team" if view.options.partners else "cost-others"
    return f"{how} · {words(cost, points=view.options.finish_points(finish, view.indicator))}"
