"""101 on the web table."""

from functools import lru_cache

from bot.core.computer.okey101 import Advice
from bot.core.rules.game import Move as AnyMove
from bot.core.rules.game import Refused
from bot.core.rules.okey101 import arranged as by_hand
from bot.core.rules.okey101 import sorting
from bot.core.rules.okey101.groups import Group, Kind
from bot.core.rules.okey101.hand import Ending
from bot.core.rules.okey101.match import Match
from bot.core.rules.okey101.moves import BACK, DRAW, TAKE, Act, End, Event, Illegal, Move, Penalty, lay
from bot.core.rules.okey101.position import Opening, Position, Way
from bot.core.rules.okey101.replay import retraced
from bot.core.rules.okey101.view import PublicView, SeatView
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import FACES, Groups, Tile, Tiles, okey_of
from bot.people.translator import Translator
from bot.people.wording import okey101 as wording
from bot.people.wording.context import TableContext
from bot.web.blocks import Tone, button
from bot.web.games.parts import Felt, Gesture, Mark, Offers, Verdict, event
from bot.web.refusals import Declined
from bot.web.wire import NAMES, Json, Moment, in_text, names

PLAIN_MOVES = {"draw": DRAW, "take": TAKE, "back": BACK}
OPENINGS = {"open": Way.MELDS, "open-pairs": Way.PAIRS}
HINTED_ZONES = {Act.DRAW: "stock", Act.TAKE: "offer"}
TURNS_SENT = 2


def felt(context: TableContext, public: PublicView, own: SeatView | None) -> Felt:
    words, laid = context.words, own.position if own else public
    title = wording.hand_name(words, public) + f" · {words('rule-rising')}" * public.options.rising
    held = [len(own.rack) if own and seat == own.seat else count for seat, count in enumerate(public.held)]
    groups = [{"tiles": names(each.tiles), "kind": each.kind, "owner": each.owner} for each in laid.groups]
    notes = [_opening_note(words, opening) for opening in laid.openings]
    return Felt(title, held, own.piles if own else public.piles, notes, groups, _events(context, public))


def has_secret_moves(view: SeatView) -> bool:
    return bool(view.pending)


def idle_facts(view: SeatView) -> object:
    return view.position


def task(words: Translator, view: SeatView) -> str:
    if view.offer is not None:
        return words("web-101-do-take", tile=in_text(view.offer))
    if view.position.owed is not None:
        return words("do-101-owed", tile=in_text(view.position.owed))
    if view.position.opening:
        return words("web-101-do-lay")
    return words("web-do-discard" if view.table.turn else "web-do-first")


def mark(tiles: Tiles, indicator: Tile) -> Mark | None:
    group = by_hand.read_either_way(tiles, indicator)
    return None if group is None else Mark(group.kind, None if group.kind is Kind.PAIR else group.points)


def sorted_rack(view: SeatView, sort: Sort) -> Groups:
    return sorting.arrange(view, sort)


def offers(
    words: Translator, view: SeatView, arranged: Groups, at: Moment, *, mine: bool, hints: bool
) -> Offers:
    position = view.position
    offered = Offers(
        count=_count(words, view, arranged), owed=None if position.owed is None else NAMES[position.owed]
    )

    def offer(act: str, label: str, tone: Tone = "primary") -> None:
        offered.can.append(act)
        offered.buttons.append(button(act, label, {"do": "move", "at": at, "act": act}, tone))

    if hints:
        fits = _fits(position)
        offered.fits = fits if position.opening else {}
        costly = {name for name, places in fits.items() if not all(place["okey"] for place in places)}
        costly |= {NAMES[position.okey]} if position.okey in view.rack else set()
        offered.costly = sorted(costly) if len(view.rack) > 1 else []
    if not mine:
        return offered
    if not view.may_lay:
        offered.can += "draw", "take"
        return offered
    offered.can += ["discard"] * (position.owed is None)
    if position.opening is None:
        for act, way in OPENINGS.items():
            size = by_hand.size_of(by_hand.groups_of(position, arranged, way), way)
            if size >= position.needed(way):
                offer(act, words(f"key-aim-open-{way}", size=size))
        offered.can += ["lay"] * bool(offered.buttons)
    else:
        offered.can.append("put")
        if size := sum(len(move.tiles) for move in by_hand.laying_all(position, arranged)):
            offer("lay", words("key-aim-lay-all", size=size))
        if not hints:
            offer("lay-off", words("web-key-lay-off-all"), "")
        elif offered.fits and (size := len(by_hand.laying_off(position, arranged))):
            offer("lay-off", f"{words('web-key-lay-off-all')} · {size}")
    if view.pending:
        offer("back", words("key-take-back"), "")
    return offered


def moves(view: SeatView, gesture: Gesture, arranged: Groups) -> list[AnyMove]:
    position, act = view.position, gesture.act
    if act in PLAIN_MOVES:
        return [PLAIN_MOVES[act]]
    if act == "discard":
        return [Move(Act.DISCARD, gesture.tile)]
    if not view.may_lay:
        raise Refused(Illegal.TAKE_FIRST if view.to_move else Illegal.NOT_YOUR_TURN)
    found: list[Move]
    if act in OPENINGS:
        found = [by_hand.laying(position, arranged, OPENINGS[act])]
    elif act == "lay":
        found = _laying(position, gesture.tiles, arranged)
    elif act == "put" and gesture.tiles and gesture.group is not None:
        found = by_hand.putting(
            position, gesture.tiles, gesture.group, End(gesture.end) if gesture.end else None
        )
    elif act == "lay-off":
        if not (found := by_hand.laying_off(position, arranged)):
            raise Refused(Declined.NOTHING_FITS if position.opening else Illegal.NOT_OPENED)
    else:
        raise Refused(Declined.MALFORMED)
    return [*found]


def doubt(words: Translator, view: SeatView, gesture: Gesture, *, hints: bool) -> str:
    if gesture.act != "discard" or gesture.tile is None:
        return ""
    penalty, tile = view.position.penalty(gesture.tile), in_text(gesture.tile)
    if penalty is Penalty.OKEY:
        return words("ask-101-costly-okey", tile=tile)
    return words("web-101-ask-playable", tile=tile) if penalty and hints else ""


def explain(words: Translator, view: SeatView, reason: object, arranged: Groups) -> str:
    if reason not in (Illegal.TOO_FEW_POINTS, Illegal.TOO_FEW_PAIRS):
        return ""
    way = Way.PAIRS if reason is Illegal.TOO_FEW_PAIRS else Way.MELDS
    has = by_hand.size_of(by_hand.groups_of(view.position, arranged, way), way)
    return words(f"web-101-too-few-{way}", has=has, needed=view.position.needed(way))


def hint(words: Translator, view: SeatView, advice: Advice) -> Json:
    move = advice.move
    pointed = {"zone": HINTED_ZONES[move.act]} if move.act in HINTED_ZONES else {}
    tiles = names(advice.tiles)
    return {"text": wording.hint_text(words, view, advice, in_text), "tiles": tiles, **pointed}


def verdict(context: TableContext, match: Match) -> Verdict:
    view = match.public_view()
    assert view.outcome
    winner, how = view.outcome.winner, wording.manner(context, view)
    if view.outcome.ending is Ending.CUT_SHORT:
        return Verdict(how, [], None)
    return Verdict(
        wording.title(context, view, "" if winner is None else context.bare_name(winner)), [how], winner
    )


def final_racks(context: TableContext, match: Match) -> list[tuple[Groups, str]]:
    racks = wording.final_racks(context, match)
    for seat, score in enumerate(match.public_view().result):
        racks[seat] = (
            racks[seat][0],
            f"{wording.score_sum(score)} ({wording.score_reason(context.words, score)})",
        )
    return racks


def replayed(match: Match) -> list[Match]:
    return list(retraced(match))


def _laying(position: Position, tiles: Tiles, arranged: Groups) -> list[Move]:
    if not tiles:
        return by_hand.laying_all(position, arranged) or [lay()]
    if (group := by_hand.read_either_way(tiles, position.indicator)) is None:
        raise Refused(Illegal.NOT_A_GROUP)
    if position.opening:
        return [lay(group.tiles)]
    return [by_hand.laying(position, arranged if tiles in arranged else (tiles,), by_hand.way_of(group))]


def _count(words: Translator, view: SeatView, arranged: Groups) -> str:
    position = view.position
    if position.opening:
        return wording.count_text(words, view)
    sizes = {way: by_hand.size_of(by_hand.groups_of(position, arranged, way), way) for way in Way}
    way = max(Way, key=lambda way: sizes[way] / position.needed(way))
    return words(f"web-101-count-{way}", has=sizes[way], needed=position.needed(way))


def _fits(position: Position) -> dict[str, list[Json]]:
    fits, held = dict[str, list[Json]](), set(position.rack)
    for at, group in enumerate(position.groups):
        for tile, place in _takes(group, position.indicator):
            if tile in held:
                fits.setdefault(NAMES[tile], []).append({"group": at, **place})
    return fits


@lru_cache(8192)
def _takes(group: Group, indicator: Tile) -> list[tuple[Tile, Json]]:
    """Every tile that could be put on it, and how."""
    if group.kind is Kind.RUN:
        near = FACES[max(0, group.face - 1) : group.face + len(group.tiles) + 1]
    else:
        near = FACES[group.face.number - 1 :: 13]
    takes: list[tuple[Tile, Json]] = []
    for tile in {*near, okey_of(indicator), Tile.F}:
        if group.swapped(tile, indicator):
            takes.append((tile, {"ends": [], "okey": True}))
        elif ends := [end for end in End if group.added(tile, indicator, end)]:
            takes.append((tile, {"ends": ends if group.kind is Kind.RUN else [], "okey": False}))
    return takes


def _opening_note(words: Translator, opening: Opening | None) -> str:
    return "" if opening is None else words(f"web-101-opened-{opening.way}", size=opening.size)


def _events(context: TableContext, public: PublicView) -> list[Json]:
    """Back to front, since the groups that a move laid were the table's last."""
    sent, laid, turns = [], len(public.groups), 0
    for n in range(len(public.events), 0, -1):
        seat, move, _, _ = happened = public.events[n - 1]
        if (turns := turns + (move.act is Act.DISCARD)) > TURNS_SENT:
            break
        laid -= len(move.groups)
        groups = list(range(laid, laid + len(move.groups))) if move.group is None else [move.group]
        text = f"{context.bare_name(seat)}: {_told(context.words, happened)}"
        sent.append(event(n, seat, move.act, move.tile, text, groups))
    return sent[::-1]


def _told(words: Translator, happened: Event) -> str:
    move = happened.move
    if move.act in (Act.LAY, Act.ADD, Act.SWAP):
        tiles = ", ".join(" ".join(map(in_text, group)) for group in move.groups or (move.tiles,))
        return words(f"web-101-did-{move.act}", tiles=tiles)
    return words(f"did-{move.act}", tile=in_text(move.tile)) + f" {words('did-cost')}" * bool(
        happened.penalty
    )
