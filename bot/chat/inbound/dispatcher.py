"""The inbox: everything that a platform reports arrives here, and no error leaves."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial

from bot.chat.buttons import Press, Surface
from bot.chat.delivery.slots import Note, Urgency
from bot.chat.inbound.handlers import COMMANDS, TAPS, guidance
from bot.chat.inbound.request import Declined, Request
from bot.chat.inbound.services import Services
from bot.chat.inbound.typed import Misread, read_command
from bot.chat.platform import Address, Answer, Command, Person, Place, Tap
from bot.chat.screens import guide
from bot.core.rules.game import Refused
from bot.core.store.database import StoreError
from bot.core.tables import turns
from bot.core.tables.table import Denied
from bot.people.translator import language_of, translator_for

log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def command(self, command: Command) -> None:
        typed = read_command(command.text)
        request = Request(self._services, command, turkish=typed.turkish)
        with _explained(request):
            await self._receive(request)
            await self._wake(request)
            await COMMANDS[typed.command](request, typed.rest)
        if request.owed_reply:
            request.say("done")

    async def tap(self, tap: Tap) -> Answer:
        request = Request(self._services, tap)
        with _explained(request):
            if (press := Press.read(tap.data)) is None:
                raise Refused(Denied.STALE)
            await self._receive(request)
            async with self._looking_at(request, tap, press):
                await self._wake(request)
                await TAPS[press.verb](request, press)
        return request.answer

    async def opened(self, person: Person) -> None:
        request = Request(
            self._services, Command(person, Address(person.platform, Place.PRIVATE, person.id), "")
        )
        with _explained(request):
            await self._receive(request)
            await self._wake(request)
            guidance.welcome(request)

    async def chosen_language(self, person: Person) -> str | None:
        with _logged():
            if (account := await self._services.directory.find(person)) and account.chose_language:
                return account.language
        return None

    async def blocked(self, person: Person) -> None:
        services = self._services
        with _logged():
            if account := await services.directory.find(person):
                if table := services.tables.table_of(account.id):
                    services.updater.lose(services.updater.scenes[table.id].chairs[account.id])
                else:
                    await services.directory.update(account, reachable=False)

    async def added(self, group: Address, by: Person | None) -> None:
        services = self._services
        with _logged():
            venue = await services.directory.venue(group)
            for topic in services.directory.venues_in(group):
                services.updater.reopen(topic)
            words = translator_for(
                venue.language or language_of(by.language if by else None, services.directory.language)
            )
            services.outbox.refresh(
                Note(group, guide.greeting(words, services.updater.links(group.platform))), Urgency.ANSWER
            )

    async def removed(self, group: Address) -> None:
        with _logged():
            for venue in self._services.directory.venues_in(group):
                self._services.updater.shut(venue)

    async def moved(self, group: Address, chat: str) -> None:
        with _logged():
            self._services.updater.move(group, chat)

    async def deleted(self, where: Address, message: str) -> None:
        with _logged():
            self._services.updater.register.deleted(where, message)

    async def _receive(self, request: Request) -> None:
        if not self._services.limits.requests.take(request.key, self._services.now()):
            raise Refused(Declined.SLOW_DOWN)
        await request.arrive()

    async def _wake(self, request: Request) -> None:
        """Any sign of life takes a seat back from the autopilot."""
        services, player = self._services, request.account.id
        if table := services.tables.table_of(player):
            chair = services.updater.scenes[table.id].chairs[player]
            if chair.shut and not (request.in_group or request.on_whisper):
                services.updater.regain(chair)
            with suppress(Refused):
                await services.tables.change(table.id, partial(turns.show_up, player=player), by=player)

    @asynccontextmanager
    async def _looking_at(self, request: Request, tap: Tap, press: Press) -> AsyncIterator[None]:
        """Take note of which copy of a table's message was tapped. A rack answers even a refused tap."""
        register, chair = self._services.updater.register, None
        with suppress(Refused):
            if press.surface is Surface.BOARD and not tap.on_whisper:
                register.claim(request.scene(press).board, tap.message)
            elif press.surface is Surface.RACK:
                chair = request.chair(request.scene(press))
                register.follow(chair, tap)
        try:
            yield
        finally:
            if chair:
                self._services.outbox.refresh(chair, Urgency.ANSWER)


@contextmanager
def _explained(request: Request) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        request.say(refusal.reason)
    except Misread as misread:
        request.say(misread.key, **misread.values(request.words))
    except StoreError as error:
        log.warning("A request was refused because the database failed: %s", error)
        request.say("not-saved")
    except Exception:
        log.exception("A request failed")
        request.say("went-wrong")


@contextmanager
def _logged() -> Iterator[None]:
    try:
        yield
    except Exception:
        log.exception("News from a platform was not handled")
