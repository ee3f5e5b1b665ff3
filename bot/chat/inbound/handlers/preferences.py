"""House rules, languages and the order of a rack."""

from functools import partial

from bot.chat.buttons import Press, Surface
from bot.chat.delivery.slots import Urgency
from bot.chat.inbound.request import Build, Declined, Request
from bot.chat.inbound.rule_parser import read_rules
from bot.chat.inbound.typed import read_language
from bot.chat.messages.table import TableMessages
from bot.chat.screens import guide, house_rules
from bot.chat.screens.lobby import SETTINGS
from bot.core.rules.classic.sorting import Sort
from bot.core.rules.game import Refused
from bot.core.tables import seating
from bot.core.tables.table import Denied
from bot.people.translator import Language


async def settings(request: Request, text: str) -> None:
    if (lobby := request.lobby_here()) is None:
        request.reply(await _remember(request, text))
        return
    await _set_for_lobby(request, lobby, text)
    request.services.updater.turn_page(lobby, "" if text else SETTINGS)
    request.redraw(lobby, anew=True)


async def set_rule(request: Request, press: Press) -> None:
    if press.surface is not Surface.BOARD:
        request.rewrite(press, await _remember(request, press.detail))
        return
    lobby = request.scene(press)
    await _set_for_lobby(request, lobby, press.detail)
    request.services.updater.turn_page(lobby, house_rules.page_of(press.detail))
    request.redraw(lobby)
    request.toast(" · ".join(house_rules.phrases(request.words, lobby.table.rules)))


async def language_typed(request: Request, text: str) -> None:
    if chosen := read_language(text):
        await _speak(request, chosen)
    request.reply(guide.languages, public=True)


async def language(request: Request, press: Press) -> None:
    if (chosen := read_language(press.detail)) is None:
        raise Refused(Denied.STALE)
    await _speak(request, chosen)
    if press.surface is Surface.BOARD:
        request.redraw(request.scene(press))
    else:
        request.rewrite(press, guide.languages)


async def sort(request: Request, press: Press) -> None:
    if press.detail not in tuple(Sort):
        raise Refused(Denied.STALE)
    await request.services.directory.update(request.account, sort=Sort(press.detail))
    request.toast(request.words(f"sorted-{press.detail}"))


async def _set_for_lobby(request: Request, lobby: TableMessages, text: str) -> None:
    rules = read_rules(text, lobby.table.rules)
    await request.change(lobby, partial(seating.set_rules, player=request.player, rules=rules))
    if venue := lobby.venue:
        await request.services.directory.settle(venue, venue.language, rules)


async def _remember(request: Request, text: str) -> Build:
    """Change the rules for this chat's next table."""
    venue = await request.venue()
    await request.services.directory.settle(venue, venue.language, read_rules(text, venue.rules))
    return partial(
        house_rules.remembered, rules=venue.rules, solo=not request.in_group, page=house_rules.page_of(text)
    )


async def _speak(request: Request, chosen: Language) -> None:
    services, scenes = request.services, request.scenes_here()
    if request.group is None:
        await services.directory.update(request.account, language=chosen, chose_language=True)
        return
    if scenes and request.own_scene() not in scenes and not await request.is_admin():
        raise Refused(Declined.LANGUAGE_LOCKED)
    await services.directory.settle(request.group, chosen, request.group.rules)
    for scene in services.updater.scenes_at([request.group]):
        services.outbox.refresh(scene.board, Urgency.VIEW)
