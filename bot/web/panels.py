"""How the web page is sent any described page."""

from dataclasses import asdict

import segno

from bot.core.rules.tiles import Tile, okey_of
from bot.play.pages.blocks import (
    Block,
    Code,
    File,
    Grid,
    Heading,
    Input,
    Line,
    Link,
    Offer,
    Page,
    Row,
    Seats,
    Share,
    Shelf,
    Slider,
    Text,
)
from bot.render.pictures import Chart
from bot.web.wire import NAMES, Json, names


def draw(page: Page) -> Json:
    blocks, buttons = list(map(_block, page.blocks)), list(map(button_for, page.footer))
    okey = {} if page.indicator is None else {"okey": NAMES[okey_of(page.indicator)]}
    return {"name": page.name, "title": page.title, "blocks": blocks, "buttons": buttons, **okey}


def button_for(offer: Offer) -> Json:
    return {
        "key": offer.key,
        "label": offer.label,
        "send": _request(offer),
        **({offer.tone: True} if offer.tone else {}),
    }


def _block(block: Block) -> Json:
    match block:
        case Text(text, strong, aside):
            looks = {"strong": strong, "aside": aside}
            return {"type": "text", "text": text, **{look: True for look, on in looks.items() if on}}
        case Heading(text):
            return {"type": "heading", "text": text}
        case Code(text):
            return {"type": "code", "text": text}
        case Row(offers, label):
            return {"type": "buttons", "label": label, "buttons": list(map(button_for, offers))}
        case Share(url):
            qr = segno.make(url, error="m").svg_data_uri(light="#fff", omitsize=True)
            return {"type": "share", "url": url, "qr": qr}
        case Seats(seats):
            return {"type": "seats", "seats": [asdict(seat) | {"buttons": []} for seat in seats]}
        case Link(label, url):
            return {"type": "link", "label": label, "url": url}
        case Input(label, value, submit):
            return {"type": "input", "label": label, "value": value, "submit": button_for(submit)}
        case Shelf(label, groups, indicator, note, verdict, plate):
            return {
                "type": "tiles",
                "label": label,
                "note": note,
                "groups": [names(group) for group in groups if group],
                "stands": [list(map(_stand_in, block.stand_ins(group))) for group in groups if group],
                "okey": NAMES[okey_of(indicator)],
                "verdict": verdict,
                "lit": plate is not None and plate.lit,
            }
        case Grid(headings, lines, total):
            foot = _cells(total) if total else []
            return {"type": "grid", "head": ["", *headings], "rows": list(map(_row, lines)), "foot": foot}
        case Slider(at, last, offer):
            return {"type": "slider", "label": offer.label, "at": at, "of": last, "send": _request(offer)}
        case Chart(dates=dates, alt=alt):
            points = " ".join(f"{x:.3f},{y:.3f}" for x, y in block.points)
            line = {"points": points, "dots": block.dots, "cursor": block.cursor}
            return {"type": "chart", "label": alt, "marks": block.marks, "dates": dates} | line
        case File(name, text, label):
            return {"type": "file", "label": label, "name": name, "text": text}


def _stand_in(face: Tile | int | None) -> str | None:
    return None if face is None else str(face)


def _request(offer: Offer) -> Json:
    return {"do": offer.action, **offer.fields}


def _row(line: Line) -> Json:
    return {"cells": _cells(line), "strong": line.strong, "send": line.offer and _request(line.offer)}


def _cells(line: Line) -> list[str]:
    return [line.mark, *(f"{cell.text}\n{cell.note}" if cell.note else cell.text for cell in line.cells)]
