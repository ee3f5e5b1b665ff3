"""The buttons and blocks that panels are made of."""

from collections.abc import Iterable
from typing import Literal

from bot.core.rules.tiles import Groups, Tile
from bot.people.translator import Translator
from bot.web.wire import NAMES, Json, names

Tone = Literal["primary", "danger", "chosen", ""]


def button(key: str, label: str, send: Json, tone: Tone = "") -> Json:
    return {"key": key, "label": label, "send": send, **({tone: True} if tone else {})}


def key(words: Translator, name: str, send: Json | None = None, tone: Tone = "") -> Json:
    """A button worded like the chat's of that name. With nothing to send, it sends its name."""
    return button(name, words(f"key-{name}"), send or {"do": name}, tone)


def opens(name: str, **about: object) -> Json:
    return {"do": "panel", "name": name, **about}


def panel(name: str, title: str, blocks: Iterable[Json | None], *buttons: Json | None) -> Json:
    return {"name": name, "title": title, "blocks": _present(blocks), "buttons": _present(buttons)}


def question(words: Translator, title: str, terms: Iterable[str], *answers: Json | None) -> Json:
    return panel("confirm", title, map(text, terms), key(words, "no", {"do": "ping"}), *answers)


def text(line: str, *, strong: bool = False) -> Json | None:
    return {"type": "text", "text": line, **({"strong": True} if strong else {})} if line else None


def code(line: str) -> Json:
    return {"type": "code", "text": line}


def row(*buttons: Json | None, label: str = "") -> Json | None:
    return {"type": "buttons", "label": label, "buttons": _present(buttons)} if any(buttons) else None


def shelf(label: str, groups: Groups, okey: Tile, note: str = "", verdict: bool | None = None) -> Json:
    laid = [names(group) for group in groups if group]
    return {
        "type": "tiles",
        "label": label,
        "note": note,
        "groups": laid,
        "okey": NAMES[okey],
        "verdict": verdict,
    }


def grid(head: Iterable[str], rows: Iterable[Json]) -> Json:
    return {"type": "grid", "head": list(head), "rows": list(rows)}


def line(*cells: str, strong: bool = False, send: Json | None = None) -> Json:
    """Of a grid."""
    return {"cells": cells, "strong": strong, "send": send}


def _present(parts: Iterable[Json | None]) -> list[Json]:
    return [part for part in parts if part]
