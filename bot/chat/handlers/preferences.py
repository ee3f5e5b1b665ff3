"""House rules, languages and the order of a rack."""

from functools import partial

from bot.chat.buttons import Press, Surface
from bot.chat.scene import Scene
from bot.chat.screens import guide, house_rules
from bot.chat.screens.lobby import SETTINGS
from bot.chat.slots import Urgency
from bot.chat.typed import read_language, read_rules
from bot.chat.visit import Build, Declined, Visit
from bot.chat.words import Language
from bot.core.rules.moves import Refused
from bot.core.rules.sorting import Sort
from bot.core.tables import seating
from bot.core.tables.table import Denied


async def settings(visit: Visit, text: str) -> None:
    if (lobby := visit.lobby_here()) is None:
        visit.reply(await _remember(visit, text))
        return
    await _set_for_lobby(visit, lobby, text)
    visit.house.stage.turn_page(lobby, "" if text else SETTINGS)
    visit.redraw(lobby, anew=True)


async def set_rule(visit: Visit, press: Press) -> None:
    if press.surface is not Surface.BOARD:
        visit.rewrite(press, await _remember(visit, press.detail))
        return
    lobby = visit.scene(press)
    await _set_for_lobby(visit, lobby, press.detail)
    visit.house.stage.turn_page(lobby, SETTINGS)
    visit.redraw(lobby)
    visit.murmur(" · ".join(house_rules.phrases(visit.words, lobby.table.rules)))


async def language_typed(visit: Visit, text: str) -> None:
    if chosen := read_language(text):
        await _speak(visit, chosen)
    visit.reply(guide.languages, public=True)


async def language(visit: Visit, press: Press) -> None:
    if (chosen := read_language(press.detail)) is None:
        raise Refused(Denied.STALE)
    await _speak(visit, chosen)
    if press.surface is Surface.BOARD:
        visit.redraw(visit.scene(press))
    else:
        visit.rewrite(press, guide.languages)


async def sort(visit: Visit, press: Press) -> None:
    if press.detail not in tuple(Sort):
        raise Refused(Denied.STALE)
    await visit.house.directory.update(visit.account, sort=Sort(press.detail))
    visit.murmur(visit.words(f"sorted-{press.detail}"))


async def _set_for_lobby(visit: Visit, lobby: Scene, text: str) -> None:
    rules = read_rules(text, lobby.table.rules)
    await visit.change(lobby, partial(seating.set_rules, player=visit.player, rules=rules))
    if venue := lobby.venue:
        await visit.house.directory.settle(venue, venue.language, rules)


async def _remember(visit: Visit, text: str) -> Build:
    """Change the rules for this chat's next table."""
    venue = await visit.venue()
    await visit.house.directory.settle(venue, venue.language, read_rules(text, venue.rules))
    return partial(house_rules.remembered, rules=venue.rules, solo=not visit.in_group)


async def _speak(visit: Visit, chosen: Language) -> None:
    house, scenes = visit.house, visit.scenes_here()
    if visit.group is None:
        await house.directory.update(visit.account, language=chosen, chose_language=True)
        return
    if scenes and visit.own_scene() not in scenes and not await visit.is_admin():
        raise Refused(Declined.LANGUAGE_LOCKED)
    await house.directory.settle(visit.group, chosen, visit.group.rules)
    for scene in house.stage.scenes_at([visit.group]):
        house.outbox.refresh(scene.board, Urgency.VIEW)
