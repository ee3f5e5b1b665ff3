"""House rules, languages, and the order of a rack."""

from functools import partial

from bot.chat.buttons import MessageKind, Press
from bot.chat.inbound.handlers.hosting import turn_to
from bot.chat.inbound.request import Request
from bot.chat.inbound.rule_parser import read_rules
from bot.chat.inbound.typed import read_language
from bot.chat.messages.rack import Build
from bot.chat.messages.table import TableMessages
from bot.chat.screens import guide, house_rules
from bot.chat.screens.lobby import SETTINGS
from bot.core.rules.game import GameName, Refused
from bot.core.rules.sorts import Sort
from bot.core.tables import lobby
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Table
from bot.people.translator import Language, translator_for
from bot.people.wording.house_rules import phrases


async def settings(request: Request, text: str) -> None:
    own = await request.own_table()
    hosted = own if own and own.table.in_lobby and own.table.host == request.account.id else None
    if (messages := await request.lobby_here() if request.in_group else hosted) is None:
        request.reply(await _remember(request, text))
        return
    await _set_for_lobby(request, messages, text)
    page = "" if text else SETTINGS
    if request.in_group:
        messages.group.turn_page(page)
        request.redraw(messages, anew=True)
    else:
        request.rack_at(messages).page = page
        request.show_rack(messages)


async def set_rule(request: Request, press: Press) -> None:
    if not press.table:
        request.rewrite(press, await _remember(request, press.detail))
        return
    messages = await request.named(press)
    await _set_for_lobby(request, messages, press.detail)
    turn_to(request, messages, press, house_rules.page_of(press.detail))
    request.toast(" · ".join(phrases(request.words, messages.table.rules)))


async def language_typed(request: Request, text: str) -> None:
    chosen = read_language(text)
    if chosen is None or await _speak(request, chosen, for_group=request.in_group):
        request.reply(guide.languages, public=True)


async def language(request: Request, press: Press) -> None:
    if (chosen := read_language(press.detail)) is None:
        raise Refused(Denied.STALE)
    if not await _speak(request, chosen, for_group=not request.unseen_by_others):
        return
    if press.on is MessageKind.BOARD:
        request.redraw(await request.named(press))
    elif press.on is not MessageKind.RACK:
        welcoming = press.spot is not None and press.spot.rows > 1
        request.rewrite(press, partial(guide.welcome, links=request.links) if welcoming else guide.languages)


async def sort(request: Request, press: Press) -> None:
    if press.detail not in tuple(Sort):
        raise Refused(Denied.STALE)
    rack, wanted = request.rack_at(await request.named(press)), Sort(press.detail)
    await request.chat.accounts.choose(request.account, sort=wanted)
    if wanted is not Sort.KEPT:
        # Asked for, a sort is a neat one, however many buttons it moves.
        request.chat.arrangements.drop(press.table, rack.player)
    rack.page = ""
    request.toast(request.words(f"sorted-{wanted}"))


async def is_host_or_admin(request: Request) -> bool:
    hosts = {messages.table.host for messages in await request.tables_here()}
    return request.account.id in hosts or await request.is_admin()


async def _set_for_lobby(request: Request, messages: TableMessages, text: str) -> None:
    venue = messages.shown.venue

    def step(table: Table) -> Table:
        """Another game comes with the chat's rules for it, if they have room for all who are sitting."""
        roomy = [
            each for each in (venue.remembered if venue else ()) if each.options.seats >= len(table.players)
        ]
        others = [*roomy, *map(table.rules.for_game, GameName)]
        return lobby.change_rules(table, request.player, lambda rules: read_rules(text, rules, others))

    await request.change(messages, step)


async def _remember(request: Request, text: str) -> Build:
    """Change the rules for this chat's next table."""
    venue = await request.venue()
    await request.chat.venues.remember(venue, lambda rules: read_rules(text, rules, venue.remembered))
    return partial(
        house_rules.remembered, rules=venue.rules, solo=not request.in_group, page=house_rules.page_of(text)
    )


async def _speak(request: Request, chosen: Language, *, for_group: bool) -> bool:
    """Says whether it was done as asked. Whoever may not change a group's language changes their own."""
    if for_group and request.group and await is_host_or_admin(request):
        await request.chat.venues.update(request.group, language=chosen)
        return True
    if request.player:
        await request.chat.accounts.choose(request.account, language=chosen, chose_language=True)
    if for_group:
        request.say("language-own", language=translator_for(chosen)(f"choice-language-{chosen}"))
    return not for_group
