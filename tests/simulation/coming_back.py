"""People who set out for their own seat, and follow their screens until they are there or at a dead end."""

import asyncio

from bot.chat.buttons import MessageKind

PATIENCE = 30
"""Seconds for which they wait for a message."""


async def come_back_to_the_page(user, **hello):
    with user.observer.coming_back(user, "the page") as trip:
        if (opened := await user.open_page(**hello)) is None:
            trip.table = None
        if opened and trip.table:
            await _follow_the_page(user, trip)


async def come_back_by_code(user):
    """To a second browser, which has stored nothing. The first is closed once it has said yes."""
    first = user.page
    await first.ask("other-device")
    blocks = first.panel["blocks"] if first.panel and not first.closed else ()
    if not (code := next((block["text"] for block in blocks if block["type"] == "code"), None)):
        return
    second, hello = type(first)(user), {"code": code, "claim": user.chance.randbytes(8).hex()}
    with user.observer.coming_back(user, "another device") as trip:
        await user.pause()
        await second.open(**hello)
        await user.pause()
        for offer in first.offers():
            if offer.action == "let-in" and offer.detail.endswith("on"):
                await offer.press()
        await first.close()
        user.page = second
        if not await second.open(**hello):
            user.page = first
        elif trip.table:
            await _follow_the_page(user, trip)


async def come_back_to_the_chat(user, way):
    """`way` is a command, or a coroutine function that presses something."""
    with user.observer.coming_back(user, f"the chat, by {way!r}") as trip:
        seen = user.rack
        if not await (user.say(way, private=user.chance.random() < 0.5) if isinstance(way, str) else way()):
            trip.table = None
        for _ in range(PATIENCE // 2 if trip.table else 0):
            await asyncio.sleep(2)
            posts = [it for it in user.visible() if it.reader == user.id and it.keys[0].table == trip.table]
            rack = next((post for post in posts if post.keys[0].surface == MessageKind.RACK), None)
            if rack and rack is not seen and user.observer.seat_of(user):
                trip.arrived = True
                return
            if rack and (key := rack.by_verb.get("join")):
                await user.tap(rack, key)


async def _follow_the_page(user, trip):
    page = user.page
    for _ in range(4):
        offers = page.offers()
        if page.table == trip.table and (page.rack or any(offer.action == "leave" for offer in offers)):
            trip.arrived = True
            return
        there = [it for it in offers if it.table == trip.table and it.action in ("go", "join")]
        if not (ways := there or [it for it in offers if it.action == "go" and not it.table]):
            return
        await user.pause()
        await ways[0].press()
