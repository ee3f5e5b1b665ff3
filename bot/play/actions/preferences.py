"""The menu, and what a person chooses there for themselves. That is kept with them, on every device."""

from bot.core.rules.game import GameName, Refused
from bot.core.tables import stopping
from bot.core.tables.refusals import Denied
from bot.people.accounts import TAUGHT, Pace
from bot.people.translator import Language, Translator
from bot.play.actions.account import why_not_rename
from bot.play.actions.looking_back import club_at
from bot.play.actions.registry import Actions, Reply, TableId
from bot.play.actor import Actor
from bot.play.pages import menu
from bot.play.pages.blocks import Page
from bot.play.refusals import Declined

actions = Actions()


@actions.add("menu", cost=2)
async def open_menu(actor: Actor, /, table: TableId = "") -> Reply:
    if not actor.on_web:
        raise Refused(Declined.ON_THE_PAGE_ONLY)
    shown, in_a_group = await actor.table(table) if table else None, await club_at(actor, table) is not None
    context = await actor.context(shown) if shown else None
    may_rename = not await why_not_rename(actor)

    def describe(words: Translator) -> Page:
        at = None
        if context and shown and shown.match and shown.in_play:
            watching, may_end = actor.player in shown.watchers, stopping.may_end(shown, actor.player)
            at = menu.AtTable(context(words), shown.match.public_view(), watching, may_end)
        return menu.menu(words, actor.account, at, in_a_group=in_a_group, may_rename=may_rename)

    return Reply(page=describe)


@actions.add("discards", cost=2)
async def show_discards(actor: Actor, /, table: TableId) -> Reply:
    shown = await actor.table(table)
    if shown.match is None:
        raise Refused(Denied.STALE)
    context, view = await actor.context(shown), shown.match.public_view()
    return Reply(page=lambda words: menu.discards(context(words), view), secret=True)


@actions.add("language", cost=4)
async def speak(actor: Actor, /, language: Language) -> Reply:
    await actor.choose(language=language, chose_language=True)
    return Reply(stay=True)


@actions.add("prefer", cost=4)
async def prefer(
    actor: Actor,
    /,
    large: bool | None = None,
    pace: Pace | None = None,
    face_down: bool | None = None,
    table: TableId = "",
) -> Reply:
    given = {"large": large, "pace": pace, "face_down": face_down}
    if changes := {name: value for name, value in given.items() if value is not None}:
        await actor.choose(**changes)
    return await open_menu(actor, table)


@actions.add("taught", cost=4)
async def note_teaching(actor: Actor, /, game: GameName, done: bool = True) -> Reply:
    await actor.choose(**{TAUGHT[game]: done})
    return Reply()
