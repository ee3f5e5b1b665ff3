"""The one place where the parts are wired together.

An adapter is imported only when it is used: its library takes longer to load than a thousand tables.
"""

import asyncio
import gc
import logging
import os
import time
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Any

from bot.chat.delivery.outbox import Draw, Outbox
from bot.chat.delivery.slots import Urgency
from bot.chat.inbound.dispatcher import Dispatcher
from bot.chat.inbound.limits import UserLimits
from bot.chat.inbound.services import ChatServices
from bot.chat.messages.membership import membership_of
from bot.chat.messages.posts import ChatPosts
from bot.chat.messages.private import send_privately
from bot.chat.messages.reminders import Reminders
from bot.chat.messages.shown import Chat
from bot.chat.messages.updater import MessageUpdater
from bot.chat.platform import Budget, CannotStart, Platform, Traits
from bot.core import computer
from bot.core.background import Background, loop_clock
from bot.core.daily.director import DailyDeals
from bot.core.store.accounts import AccountStore
from bot.core.store.alerts import Alerts
from bot.core.store.archive import Archive
from bot.core.store.chats import ChatStore
from bot.core.store.clubs import Clubs
from bot.core.store.daily import DailyStore
from bot.core.store.database import FILENAME, Database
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
from bot.hosting.folder import claim_folder
from bot.hosting.health import check_health
from bot.hosting.monitor import monitored
from bot.hosting.supervisor import serving
from bot.hosting.web_check import page_answers
from bot.hosting.worker import Delegate, Worker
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
from bot.render import render
from bot.render.emoji import tile_emoji
from bot.settings import Settings
from bot.web.limits import Limits
from bot.web.navigator import Navigator
from bot.web.reactions import show_reaction
from bot.web.redraws import Redraws
from bot.web.services import WebServices
from bot.web.tabs import Entrance, Tabs
from bot.web.visits import Visits

if TYPE_CHECKING:
    from bot.adapters.discord import Discord
    from bot.adapters.telegram import Telegram
    from bot.web.session import Sessions

CALLS_FINISH_WITHIN = 1.5
"""Seconds, at a shutdown."""
REVIEW_TIME_LIMIT = 120
"""Seconds. A review takes about one, but on a busy machine its process gets little time."""
COLLECT_GARBAGE_AFTER = 20_000, 5, 10
"""With Python's own thresholds, a full scan stalls hundreds of tables several times a minute."""
SOCKETS_A_TABLE = 8
"""With the usual limit on tables, this keeps within the 1,024 files that most systems allow."""

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class AllServices(ChatServices):
    """The chat's, and beside them the web table's."""

    web: WebServices


async def host(settings: Settings, platforms: Sequence[Platform], stop: asyncio.Event) -> bool:
    """Host tables until `stop` is set, which gives True, or until no platform is left that could start."""
    async with AsyncExitStack() as stack:
        stack.enter_context(claim_folder(settings.data_dir))
        database = await stack.enter_async_context(Database.open(settings.data_dir / FILENAME))
        think, draw, slowly = [await stack.enter_async_context(worker) for worker in new_workers()]
        workers = think, draw  # Play needs only these, so neither the start nor health waits for reviews.
        for worker in workers:
            await worker.started()
        # Closed last of the two, so that calls under way can finish on a live connection.
        connections = await stack.enter_async_context(AsyncExitStack())
        background = Background(loop_clock(), time.time)
        with _kept_from_the_collector():
            services = await stack.enter_async_context(
                open_services(
                    settings,
                    database,
                    platforms,
                    background,
                    SystemRandom(),
                    think,
                    partial(draw, render),
                    slowly,
                )
            )
        if settings.health_port is not None:
            check = partial(check_health, platforms, workers, database)
            await stack.enter_async_context(
                monitored(services, check, settings.health_host, settings.health_port)
            )
        if services.chat.web_links:
            await stack.enter_async_context(
                serving_web(settings, web_sessions(settings, services.web), platforms)
            )
        if settings.web_url:
            services.web.visits.outages.watch(partial(page_answers, settings.web_url))
            stack.callback(services.web.visits.outages.stop)
        wait = bool(settings.tokens) and settings.on_rejected_token == "wait"
        supervisor = await connections.enter_async_context(
            serving(platforms, Dispatcher(services), wait_if_refused=wait)
        )
        while not (stop.is_set() or supervisor.done()):
            services.beat()
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), 0.25)
    return stop.is_set()


def new_workers() -> tuple[Worker, Worker, Worker]:
    """Three, so that no picture waits for a computer to think, and neither waits for a review."""
    return (
        Worker("computer players", computer.__name__),
        Worker("pictures", render.__module__),
        Worker("reviews", Reviews.__module__, REVIEW_TIME_LIMIT, niceness=19),
    )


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
    shared: dict[str, Any] = {
        "tables": tables,
        "admission": admission,
        "opener": opener,
        "director": director,
        "daily": daily,
        "archive": archive,
        "reviews": reviews,
        "honours": honours.by_match,
        "seasons": Seasons(database, settings.time_zone),
        "profiles": Profiles(database),
        "clubs": clubs,
        "alerts": Alerts(database),
        "histories": Histories(database),
        "time_zones": zones,
        "venues": chat.venues,
        "tokens": Tokens(database),
        "browsers": Browsers(background.now, chance),
        "reactions": Reactions(background.now, partial(show_reaction, tabs)),
        "accounts": chat.accounts,
        "arrangements": chat.arrangements,
        "web_links": chat.web_links,
        "background": background,
        "chance": chance,
        "assistant": chat.assistant,
        "posts": posts,
        "waiting": updater.waiting,
        "send_privately": partial(send_privately, chat.outbox),
        "send_in_a_lull": partial(send_privately, chat.outbox, urgency=Urgency.CHORE),
    }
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


def web_sessions(settings: Settings, services: WebServices, limits: Limits | None = None) -> "Sessions":
    from bot.web.launches import Platforms
    from bot.web.session import Sessions

    platforms = Platforms(settings.telegram_token.get_secret_value() if settings.telegram_token else None)
    if settings.discord_token and settings.discord_client_secret:
        from bot.adapters.discord.activity import Activity

        activity = Activity(
            settings.discord_token.get_secret_value(), settings.discord_client_secret.get_secret_value()
        )
        platforms = platforms._replace(discord_client=activity.client_id, check_activity=activity.check)
    return Sessions(
        services, platforms, limits or Limits(sockets=100 + SOCKETS_A_TABLE * settings.max_tables)
    )


@asynccontextmanager
async def serving_web(
    settings: Settings, sessions: "Sessions", platforms: Sequence[Platform]
) -> AsyncIterator[None]:
    """On its own port if it has an address, and beside the local chat if there is one."""
    from bot.adapters.local import Local
    from bot.web.server import WebServer

    server = WebServer(sessions)
    for platform in platforms:
        if isinstance(platform, Local):
            platform.other_routes = server.local_routes(platform, settings.web_url)
            sessions.services.accounts.on_renamed.append(platform.renamed)
    async with AsyncExitStack() as stack:
        if url := settings.web_url:
            entrance = Entrance(url, settings.web_guests_open_tables)
            try:
                await stack.enter_async_context(
                    server.listening(entrance, settings.web_host, settings.web_port)
                )
            except OSError as error:
                raise CannotStart(
                    f"The web table cannot use port {settings.web_port}: {os.strerror(error.errno or 0)}. "
                    "Check OKEY_WEB_HOST and OKEY_WEB_PORT."
                ) from error
            log.info("Serving the web table on port %d, for %s", settings.web_port, url)
        stack.push_async_callback(server.sockets.close)
        yield


@contextmanager
def _kept_from_the_collector() -> Iterator[None]:
    """Never scan the libraries and stored tables for garbage, at the price of not freeing those tables.

    Such scans took much of the start-up, and later stalled the loop enough to bunch calls past a budget.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(*COLLECT_GARBAGE_AFTER)
        gc.enable()


def remote_platforms(settings: Settings) -> "list[Telegram | Discord]":
    """Those whose token is set."""
    platforms: list[Telegram | Discord] = []
    if token := settings.telegram_token:
        from bot.adapters import telegram

        url = str(settings.telegram_api_url).rstrip("/")
        traits = telegram_traits(settings)
        platforms.append(
            telegram.Telegram(
                token.get_secret_value(), url, traits, data_dir=settings.data_dir, web_url=settings.web_url
            )
        )
    if token := settings.discord_token:
        from bot.adapters import discord

        platforms.append(
            discord.Discord(token.get_secret_value(), discord_traits(settings), draw_tile=tile_emoji)
        )
    return platforms


def local_platform(settings: Settings, on_ready: Callable[[str], None]) -> Platform:
    from bot.adapters.local import Local

    return Local(settings.local_host, settings.local_port, settings.data_dir, settings.language, on_ready)


def telegram_traits(settings: Settings) -> Traits:
    from bot.adapters import telegram

    return replace(
        telegram.TRAITS,
        group=Budget(settings.telegram_group_calls_per_minute, 60),
        private=Budget(settings.telegram_private_calls_per_second, 1, settings.telegram_private_burst),
        overall=Budget(settings.telegram_calls_per_second, 1),
    )


def discord_traits(settings: Settings) -> Traits:
    from bot.adapters import discord

    channel = Budget(settings.discord_channel_calls_per_5_seconds, 5)
    return replace(
        discord.TRAITS, group=channel, private=channel, overall=Budget(settings.discord_calls_per_second, 1)
    )
