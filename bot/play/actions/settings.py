"""Choosing house rules, for a lobby or for a chat's next table."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.core.rules.catalogue import GAME, RULES, Rule, Topic
from bot.core.rules.game import GameName, Refused
from bot.core.store.database import StoreError
from bot.core.tables import hosts, lobby
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Home, Table
from bot.people.translator import Translator
from bot.people.venues import Venue
from bot.play.actions.opening import venue_for
from bot.play.actions.registry import Actions, Reply, TableId
from bot.play.actor import Actor
from bot.play.pages import settings as pages
from bot.play.pages.blocks import Page
from bot.play.refusals import Declined

actions = Actions()

Word = Annotated[str, Field(max_length=20)]
Edit = Callable[[HouseRules, Sequence[HouseRules]], HouseRules]
"""Given the present rules, and those to start from if the game changes, it gives the new ones."""

_BY_KEY = {rule.key: rule for rule in RULES}


@actions.add("settings", cost=2)
async def show(
    actor: Actor, /, table: TableId | None = None, topic: Topic = Topic.MATCH, every: bool = False
) -> Reply:
    if table:
        found = await actor.table(table)
        hosts.as_host(found, actor.player)
        shown = pages.Settings(found.rules, table)
    else:
        venue = await next_venue(actor)
        shown = pages.Settings(venue.rules, None, solo=actor.group is None, pinned=venue.pinned)
    shown = replace(shown, topic=topic, every_length=every and topic is Topic.MATCH)

    def describe(words: Translator) -> Page:
        # A lobby's message may keep this page open while the rules are changed from somewhere else.
        now = actor.services.tables.awake(table) if table else None
        return pages.settings(words, replace(shown, rules=now.rules) if now else shown)

    return Reply(page=describe)


@actions.add("rule", cost=2)
async def set_rule(
    actor: Actor, /, name: Word, value: Word, table: TableId | None = None, every: bool = False
) -> Reply:
    if (rule := _BY_KEY.get(name)) is None or value not in pages.values_of(rule):
        raise Refused(Denied.STALE)
    await edit_rules(actor, table, partial(_with_value, rule, value))
    if table and rule is GAME:
        return Reply()
    return await show(actor, table, rule.topic, every)


async def next_venue(actor: Actor) -> Venue:
    """Where a table that the actor opens would stand, and so whose remembered rules it starts from."""
    return await venue_for(actor, solo=actor.group is None)


async def edit_rules(actor: Actor, table: str | None, edit: Edit) -> None:
    """Of a lobby, or with no table of the chat's next one."""
    if table:
        await _edit_lobby(actor, await actor.table(table), edit)
        return
    venue = await next_venue(actor)
    if actor.group:
        await _require_a_say(actor, venue)
    await actor.services.venues.remember(
        venue, lambda rules: edit(rules, venue.remembered), even_if_pinned=True
    )


async def _edit_lobby(actor: Actor, table: Table, edit: Edit) -> None:
    venues = actor.services.venues
    venue = await venues.get(table.venue)
    remembered = venue.remembered if venue else ()

    def change(table: Table) -> Table:
        # Another game comes with the chat's rules for it, if they have room for all who sit or are expected.
        coming = len(table.players) + len(table.expected)
        roomy = [rules for rules in remembered if rules.options.seats >= coming]
        others = [*roomy, *map(table.rules.for_game, GameName)]
        return lobby.change_rules(table, actor.player, lambda rules: edit(rules, others))

    rules = (await actor.change(table.id, change)).rules
    outsider = actor.account.guest and table.home is not Home.PAGE and not await actor.is_regular(table.venue)
    if venue and rules != table.rules and not outsider:
        # The lobby has changed, so failing to remember that is no reason to report a failure.
        with suppress(StoreError):
            await venues.remember(venue, lambda _: rules)


async def _require_a_say(actor: Actor, group: Venue) -> None:
    # A barred person could otherwise post as a channel, which has no account to check.
    if group.pinned or not actor.account.id:
        if not await actor.is_admin():
            raise Refused(Declined.RULES_PINNED if group.pinned else Declined.ANONYMOUS)
    elif await actor.services.clubs.is_barred(group.key, actor.player):
        raise Refused(Denied.BARRED)


def _with_value(rule: Rule, value: str, rules: HouseRules, others: Sequence[HouseRules]) -> HouseRules:
    if rule is GAME:
        return rules.for_game(GameName(value), others)
    if rules.options.game not in rule.games:
        raise Refused(Denied.STALE)
    return rules.changed({rule: pages.values_of(rule)[value]})
