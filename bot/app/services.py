"""Builds the services, and tells each of them which others to listen to."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, fields
from functools import partial
from random import Random

from bot.chat.delivery.outbox import Draw, Outbox
from bot.chat.delivery.slots import Urgency
from bot.chat.inbound.limits import UserLimits
from bot.chat.inbound.services import ChatServices
from bot.chat.messages.membership import membership_of
from bot.chat.messages.posts import ChatPosts
from bot.chat.messages.private import send_privately
from bot.chat.messages.reminders import Reminders
from bot.chat.messages.shown import Chat
from bot.chat.messages.updater import MessageUpdater
from bot.chat.platform import Platform
from bot.core import computer
from bot.core.background import Background
from bot.core.daily.director import DailyDeals
from bot.core.store.accounts import AccountStore
from bot.core.store.alerts import Alerts
from bot.core.store.archive import Archive
from bot.core.store.chats import ChatStore
from bot.core.store.clubs import Clubs
from bot.core.store.daily import DailyStore
from bot.core.store.database import Database
from bot.core.store.histories import Histories
from bot.core.store.invitations import Invitations
from bot.core.store.posts import PostStore
from bot.core.store.profiles import Profiles
from bot.core.store.queues import Queues
from bot.core.store.reviews import ReviewStore
from bot.core.store.seasons import Seasons
from bot.core.store.snapshots import Snapshots
from bot.core.store.time_zones import TimeZones
from bot.core.store.tokens import Tokens
from bot.core.store.tournaments import TournamentStore
from bot.core.tables.admission import Admission
from bot.core.tables.gate import Gate
from bot.core.tables.honours import Honoured, Honours
from bot.core.tables.live import LiveTables
from bot.core.tables.opening import Capacity, Opener
from bot.core.tables.reach import Reach
from bot.core.tables.reviews import Reviews
from bot.core.tournaments.director import Director
from bot.core.tournaments.hall import Hall
from bot.core.tournaments.seating import arrange
from bot.hosting.worker import Delegate
from bot.people.accounts import LOCAL, Accounts
from bot.people.arrangements import Arrangements
from bot.people.attention import Attention
from bot.people.venues import Venues
from bot.people.web_links import WebLinks
from bot.play.actions.account import in_match_with_others
from bot.play.actions.reviews import deliver
from bot.play.browsers import Browsers
from bot.play.champions import keep_crowning
from bot.play.hand.assistant import Assistant
from bot.play.herald import Herald, seats_for
from bot.play.reactions import Reactions
from bot.play.services import Services
from bot.settings import Settings
from bot.web.navigator import Navigator
from bot.web.reactions import show_reaction
from bot.web.redraws import Redraws
from bot.web.services import WebServices
from bot.web.tabs import Tabs
from bot.web.visits import Visits

CALLS_FINISH_WITHIN = 1.5
"""Seconds, at a shutdown."""


@dataclass(frozen=True, slots=True)
class AllServices(ChatServices):
    """The chat's, and beside them the web table's."""

    web: WebServices


@asynccontextmanager
async def open_services(
    settings: Settings,
    database: Database,
    platforms: Sequence[Platform],
    background: Background,
    chance: Random,
    delegate: Delegate,
    draw: Draw,
    slowly: Delegate,
) -> AsyncIterator[AllServices]:
    """The stored tables, taken up where they were left."""
    reviews = Reviews(ReviewStore(database), background, slowly, every_hand=settings.review_every_hand)
    honours = Honours(reviews.store)
    chat = _chat(settings, database, platforms, background, delegate, draw, honours.by_match)
    archive, clubs, updater = Archive(database), Clubs(database), MessageUpdater(chat)
    tabs = Tabs()
    visits = Visits(tabs, chat.attention, chat.arrangements, background)
    reach = Reach(background.now, [updater.sight, visits.sight], visits.watching, visits.cut_off_until)
    think, snapshots = partial(delegate, computer.choose), Snapshots(database, settings.time_zone)
    tables = LiveTables(snapshots, background, chance, reach, think, settings.computer_pause)
    membership = partial(membership_of, chat.platforms, chat.venues, chat.accounts)
    capacity = Capacity(settings.max_tables_per_group, settings.max_tables)
    invitations = Invitations(database, chance)
    gate = Gate(clubs, invitations, membership, background.now)
    admission = Admission(tables, gate, clubs, chat.queues, invitations, background, chance)
    redraws = Redraws(tabs, tables)
    opener = Opener(tables, admission, clubs, capacity, background, chance)
    zones = TimeZones(database, settings.time_zone)
    hall = Hall(tables, opener, archive, partial(seats_for, chat.accounts, clubs), background.now, chance)
    search = partial(delegate, arrange)
    director = Director(TournamentStore(database), hall, search, zones.of, background, chance)
    opener.reserved = director.reserved

    database.on_trouble = reach.note_trouble
    chat.arrangements.listeners.append(tabs.refresh)
    tables.listeners += (
        reviews,
        honours,
        chat.arrangements,
        chat.assistant,
        visits,
        redraws,
        Navigator(tabs, tables),
    )
    tables.listeners += updater, admission, Reminders(chat, clubs)
    chat.accounts.listeners += updater.account_changed, redraws.account_changed
    chat.accounts.on_forgotten += updater.dismiss, redraws.forgotten
    chat.accounts.name_is_fixed = partial(in_match_with_others, tables)
    chat.queues.listeners += updater.queue_changed, redraws.queue_changed
    honours.listeners += updater.honoured, redraws.redraw
    chat.attention.listeners.append(updater.attention_changed)
    chat.venues.listeners += (
        updater.venue_changed,
        lambda venue: admission.shut_out(venue.key) if venue.shut else None,
    )
    limits = UserLimits(platforms, background.now)
    posts = ChatPosts(chat, PostStore(database))
    daily = DailyDeals(
        DailyStore(database),
        tables,
        opener,
        admission,
        zones,
        background,
        chance,
        think,
        reviews.of,
        posts.refresh,
    )
    play = Services(
        tables=tables,
        admission=admission,
        opener=opener,
        director=director,
        daily=daily,
        archive=archive,
        reviews=reviews,
        honours=honours.by_match,
        seasons=Seasons(database, settings.time_zone),
        profiles=Profiles(database),
        clubs=clubs,
        alerts=Alerts(database),
        histories=Histories(database),
        time_zones=zones,
        venues=chat.venues,
        tokens=Tokens(database),
        browsers=Browsers(background.now, chance),
        reactions=Reactions(background.now, partial(show_reaction, tabs)),
        accounts=chat.accounts,
        arrangements=chat.arrangements,
        web_links=chat.web_links,
        background=background,
        chance=chance,
        assistant=chat.assistant,
        posts=posts,
        waiting=updater.waiting,
        send_privately=partial(send_privately, chat.outbox),
        send_in_a_lull=partial(send_privately, chat.outbox, urgency=Urgency.CHORE),
    )
    shared = {field.name: getattr(play, field.name) for field in fields(play)}
    web = WebServices(
        **shared, tabs=tabs, visits=visits, redraws=redraws, chats=partial(_private_chats, platforms)
    )
    services = AllServices(**shared, reach=reach, chat=chat, updater=updater, limits=limits, web=web)
    posts.services, herald = services, Herald(services)
    tables.listeners += director, daily
    director.listeners += redraws.night_changed, herald.tell
    chat.accounts.listeners.append(herald.account_changed)
    chat.accounts.on_forgotten += herald.forgotten, daily.forgotten
    reviews.listeners += partial(deliver, services), honours.reviewed
    try:
        await chat.outbox.load()
        await chat.queues.load()
        await tables.start()
        await director.start()
        await posts.start()
        daily.start()
        keep_crowning(services)
        reviews.wake()
        yield services
    finally:
        await background.close(CALLS_FINISH_WITHIN)
        await chat.arrangements.save()


def _chat(
    settings: Settings,
    database: Database,
    platforms: Sequence[Platform],
    background: Background,
    delegate: Delegate,
    draw: Draw,
    honours: Mapping[str, Honoured],
) -> Chat:
    chats, people = ChatStore(database), AccountStore(database)
    venues = Venues(chats, background)
    served = settings.web_url or any(platform.name == LOCAL for platform in platforms)
    return Chat(
        platforms={platform.name: platform for platform in platforms},
        outbox=Outbox(platforms, background, chats, draw, venues.move),
        store=chats,
        venues=venues,
        accounts=Accounts(people, background, settings.language),
        arrangements=Arrangements(people, background),
        queues=Queues(database, background.now),
        attention=Attention(),
        web_links=WebLinks(settings.web_url or "", Tokens(database), background.wall) if served else None,
        background=background,
        assistant=Assistant(delegate),
        honours=honours,
    )


def _private_chats(platforms: Sequence[Platform]) -> dict[str, str]:
    """Asked each time, since Telegram's address is known only once the bot has connected."""
    fixed = {"discord": "https://discord.com/channels/@me", LOCAL: "/"}
    return {each.name: url for each in platforms if (url := fixed.get(each.name, each.links.private))}
