"""How the page is sent a hand in play. Parts that many views share are encoded only once."""

from functools import lru_cache
from itertools import chain

import orjson

from bot.core.rules.tiles import Layout, Tile
from bot.people.translator import Translator
from bot.play.gestures import Act, Moment
from bot.play.hand.layout import blocks_in
from bot.play.hand.seat import SeatInPlay
from bot.play.hand.story import REMEMBERED
from bot.play.pages.blocks import Offer, question
from bot.play.views.hand import (
    BoardView,
    Choice,
    Happening,
    Hint,
    Laid,
    Opened,
    Question,
    RackView,
    SeatShown,
)
from bot.web import panels
from bot.web.wire import NAMES, Json, names

PILE_SHOWN = 3
DRAGGED = Act.DRAW, Act.TAKE
"""The page has no buttons for these, since it has the stock and the discard themselves."""


def board(view: BoardView) -> Json:
    """As a watcher sees it, but for the clock."""
    return {
        "game": view.game,
        "hand": view.hand,
        "at": (view.hand, view.turn, 0),
        "title": view.title,
        "status": view.status,
        "me": None,
        "mover": view.mover,
        "indicator": NAMES[view.indicator],
        "okey": NAMES[view.okey],
        "stock": view.stock,
        "seats": _encoded([_seat(seat) for seat in view.seats]),
        "groups": _groups(view.groups),
        "events": _encoded([_event(each) for each in view.happenings]),
    }


def rack(view: RackView, layout: Layout, seat: SeatInPlay, at: Moment, *, hints: bool) -> orjson.Fragment:
    fits: dict[str, list[Json]] = {}
    for tile, group, ends, takes_okey in view.fits:
        fits.setdefault(NAMES[tile], []).append({"group": group, "ends": ends, "okey": takes_okey})
    return _encoded(
        {
            "shape": {"rows": len(layout), "columns": len(layout[0])},
            "slots": [None if tile is None else NAMES[tile] for tile in chain(*layout)],
            "marks": [
                {"start": start, "size": len(tiles), "kind": mark.kind, "points": mark.points}
                for start, tiles in blocks_in(layout)
                if len(tiles) > 1 and (mark := seat.mark(tiles))
            ],
            "can": [*(choice.gesture.act for choice in view.choices), *view.free_acts],
            "fits": fits,
            "costly": names(view.costly),
            "owed": _name(view.owed),
            "counts": [count._asdict() for count in view.counts],
            "warning": view.warning,
            "buttons": [_move_button(each, at) for each in view.choices if each.gesture.act not in DRAGGED],
            "hints": hints,
        }
    )


def hint(words: Translator, given: Hint, at: Moment) -> Json:
    groups, buttons = [names(group) for group in given.groups], []
    if groups:
        buttons.append(
            _button(Offer("arrange", words("key-set-out"), "set-out"), hand=at.hand, groups=groups)
        )
    if given.follow:
        buttons.append(_move_button(given.follow, at) | {"key": "follow"})
    return {
        "at": tuple(at),
        "text": given.text,
        "tiles": names(given.tiles),
        "groups": groups,
        "targets": given.targets,
        "zone": given.zone,
        "buttons": buttons,
    }


def asking(words: Translator, asked: Question, at: Moment) -> Json:
    fields = {"act": asked.gesture.act, "tile": _name(asked.gesture.tile), "slot": asked.slot, "sure": True}
    yes = _button(Offer("yes", words("web-key-yes"), "move", tone="danger"), at=tuple(at), **fields)
    panel = panels.draw(question(words, asked.text, ()))
    return {
        "ok": False,
        "code": "confirm",
        "at": tuple(at),
        "panel": panel | {"buttons": [yes, *panel["buttons"]]},
    }


def _move_button(choice: Choice, at: Moment) -> Json:
    act = choice.gesture.act
    return _button(
        Offer(act, choice.label, "move", tone="primary" if choice.eager else ""), at=tuple(at), act=act
    )


def _button(offer: Offer, **fields: object) -> Json:
    """These fields hold lists, which an offer cannot, since no chat's button would have room for them."""
    return panels.button_for(offer) | {"send": {"do": offer.action, **fields}}


def _seat(seat: SeatShown) -> Json:
    return seat._asdict() | {"opening": _opening(seat.opening), "pile": names(seat.pile[-PILE_SHOWN:])}


def _opening(opening: Opened | None) -> Json | None:
    return None if opening is None else opening._asdict()


@lru_cache(1024)
def _groups(groups: tuple[Laid, ...]) -> orjson.Fragment:
    return _encoded([_meld(group) for group in groups])


def _meld(group: Laid) -> Json:
    meld: Json = {"tiles": names(group.tiles), "kind": group.kind, "owner": group.owner}
    if any(each is not None for each in group.stands):
        meld["stands"] = [None if each is None else str(each) for each in group.stands]
    return meld


@lru_cache(REMEMBERED)
def _event(happened: Happening) -> orjson.Fragment:
    return _encoded(
        {
            "n": happened.number,
            "turn": happened.turn,
            "seat": happened.seat,
            "act": happened.act,
            "tile": _name(happened.tile),
            "groups": happened.groups,
            "melds": [_meld(group) for group in happened.melds],
            "opening": _opening(happened.opening),
            "costs": [cost._asdict() for cost in happened.costs],
            "covered": happened.covered,
            "text": happened.text,
        }
    )


def _name(tile: Tile | None) -> str | None:
    return None if tile is None else NAMES[tile]


def _encoded(value: object) -> orjson.Fragment:
    return orjson.Fragment(orjson.dumps(value))
