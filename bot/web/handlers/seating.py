"""Coming to a table, hosting it, and leaving or stopping it."""

from dataclasses import replace
from functools import partial
from typing import Literal

from bot.core.rules.game import GameName, Refused
from bot.core.tables import lobby, seating, stopping
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.refusals import Denied
from bot.core.tables.stopping import Cost, Leaving
from bot.core.tables.table import Table
from bot.people.accounts import GUESTS
from bot.people.addresses import Address, Place
from bot.people.venues import private_chat
from bot.web.reader import Reader
from bot.web.refusals import Declined
from bot.web.views import menus, settings
from bot.web.views.lobby import ask_to_start, invitation
from bot.web.wire import Json


async def open_table(reader: Reader, /, game: GameName, solo: bool) -> Json | None:
    _require_right_to_open(reader)
    services, account, rules = reader.services, reader.account, HouseRules().for_game(game)
    if solo:
        private = await services.venues.at(private_chat(account))
        table, new = await services.admission.open_solo(str(private.id), account.id, rules)
    else:
        venue = (
            reader.tab.group or await services.venues.at(Address(GUESTS, Place.GROUP, str(account.id)))
        ).key
        table, new = await services.admission.open_lobby(venue, await reader.applicant(venue), rules)
    services.tabs.move(reader.tab, table.id)
    return {"text": reader.words("web-solo-resumed")} if solo and not new else None


async def go(reader: Reader, /, table: str | None, join: bool = False) -> None:
    """To one of their tables, or home."""
    services = reader.services
    found = await services.tables.get(table) if table else None
    if table and not (found and await reader.actor.may_see(found)):
        raise Refused(Denied.NO_TABLE)
    if found and join:
        await services.admission.join(found.id, await reader.applicant(found.venue))
    reader.tab.called_to = None
    services.tabs.move(reader.tab, table)


async def rematch(reader: Reader, /) -> None:
    _require_right_to_open(reader)
    last = await reader.table()
    table, _ = await reader.services.admission.rematch(last.id, await reader.applicant(last.venue))
    reader.services.tabs.move(reader.tab, table.id)


async def join(reader: Reader, /, side: Literal[0, 1] | None = None) -> Json | None:
    table = await reader.table()
    table = await reader.services.admission.join(table.id, await reader.applicant(table.venue), side)
    waits = side is not None and table.seats[table.seat_of(reader.player)].wants_other_side
    return {"text": reader.words("other-side-asked")} if waits else None


async def sit(reader: Reader, /) -> Json:
    table = await reader.table()
    await reader.services.admission.sit(table.id, await reader.applicant(table.venue))
    return {"text": reader.words("sat-down")}


async def stop_waiting(reader: Reader, /) -> None:
    await reader.change(partial(seating.stop_waiting, player=reader.player))


async def invite(reader: Reader, /, anew: bool = False) -> Json:
    def step(table: Table) -> Table:
        return lobby.invite(
            replace(table, invitation=None) if anew else table, reader.player, reader.services.chance
        )

    table = await reader.change(step)
    assert table.invitation
    return {"panel": invitation(reader.words, reader.tab.entrance.url, table.invitation)}


async def set_rule(reader: Reader, /, name: str, value: str) -> Json:
    change = partial(settings.chosen, reader.words, name, value)
    table = await reader.change(partial(lobby.change_rules, player=reader.player, change=change))
    return {"panel": settings.settings(reader.words, table.rules)}


async def change_partners(reader: Reader, /) -> None:
    await reader.change(partial(lobby.change_partners, player=reader.player))


async def remove(reader: Reader, /, player: int) -> None:
    await reader.change(partial(lobby.remove, host=reader.player, player=player))


async def allow_latecomers(reader: Reader, /, allowed: bool) -> None:
    await reader.change(partial(seating.allow_latecomers, player=reader.player, allowed=allowed))


async def start(reader: Reader, /, anyway: bool = False) -> Json | None:
    table = await reader.table()
    lobby.require_host(table, reader.player)
    waiting = [player for player in await reader.services.waiting(table) if player != reader.player]
    if waiting and not anyway:
        return {"panel": ask_to_start(await reader.context(table), map(table.seat_of, waiting))}
    await reader.services.admission.start(table.id, reader.player, without=waiting)
    return None


async def leave(reader: Reader, /, agreed: Leaving) -> Json | None:
    table = await reader.table()
    if agreed is not stopping.on_leaving(table, reader.player):
        return {"panel": menus.ask_to_leave(reader.words, table, reader.player)}
    await reader.change(partial(stopping.leave, player=reader.player, agreed=agreed))
    return None


async def stop(reader: Reader, /, agreed: Cost) -> None:
    await reader.change(partial(stopping.stop, player=reader.player, agreed=agreed, admin=False))


async def call_vote(reader: Reader, /) -> None:
    await reader.change(partial(stopping.call_vote, player=reader.player, now=reader.services.now()))


async def vote(reader: Reader, /, yes: bool) -> Json:
    await reader.change(partial(stopping.cast, player=reader.player, yes=yes))
    return {"text": reader.words("vote-counted")}


def _require_right_to_open(reader: Reader) -> None:
    if not reader.tab.may_open_tables:
        raise Refused(Declined.INVITATION_ONLY)
