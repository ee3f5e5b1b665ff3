"""How the web page is sent any described page."""

import segno

from bot.play.pages.blocks import Block, Code, Offer, Page, Row, Share, Text
from bot.web.wire import Json


def draw(page: Page) -> Json:
    blocks, buttons = list(map(_block, page.blocks)), list(map(button_for, page.footer))
    return {"name": page.name, "title": page.title, "blocks": blocks, "buttons": buttons}


def button_for(offer: Offer) -> Json:
    send = {"do": offer.action, **offer.fields}
    return {
        "key": offer.key,
        "label": offer.label,
        "send": send,
        **({offer.tone: True} if offer.tone else {}),
    }


def _block(block: Block) -> Json:
    match block:
        case Text(text, strong):
            return {"type": "text", "text": text, **({"strong": True} if strong else {})}
        case Code(text):
            return {"type": "code", "text": text}
        case Row(offers, label):
            return {"type": "buttons", "label": label, "buttons": list(map(button_for, offers))}
        case Share(url):
            qr = segno.make(url, error="m").svg_data_uri(light="#fff", omitsize=True)
            return {"type": "share", "url": url, "qr": qr}
