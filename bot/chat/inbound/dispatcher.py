"""The inbox: everything that a platform reports arrives here, and no error leaves."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from functools import partial

from bot.chat.buttons import MessageKind, Press
from bot.chat.delivery.slots import Note, Urgency
from bot.chat.inbound import acting
from bot.chat.inbound.handlers import ANYWHERE, COMMANDS, ONLY_ASKING, TAPS, guidance
from bot.chat.inbound.limits import LONGEST_BUTTON
from bot.chat.inbound.request import Declined, Request
from bot.chat.inbound.services import ChatServices
from bot.chat.inbound.typed import Misread, read_command
from bot.chat.platform import Address, Answer, Command, Person, Place, Tap
from bot.chat.screens import guide
from bot.core.rules.game import Refused
from bot.core.store.database import StoreError
from bot.core.tables import turns
from bot.core.tables.refusals import Denied
from bot.people.translator import language_of, translator_for
from bot.play.actions import ACTIONS
from bot.play.gestures import Explained

log = logging.getLogger(__name__)

LONGEST_WAIT = 10 * 60


class Dispatcher:
    def __init__(self, services: ChatServices) -> None:
        self._services = services
        self._chat = services.chat

    async def command(self, command: Command) -> None:
        typed = read_command(command.text)
        request = Request(self._services, command, turkish=typed.turkish)
        with _explained(request):
            await self._receive(request)
            await self._show_up(request)
            if request.group and typed.command not in ANYWHERE:
                await self._services.opener.require_allowed(request.group.key)
            await COMMANDS[typed.command](request, typed.rest)
        if request.owed_reply:
            request.say("done")
        if request.put_off and typed.command in ONLY_ASKING and not request.in_group:
            await self._until_answered(request, request.put_off)

    async def tap(self, tap: Tap) -> Answer:
        request = Request(self._services, tap)
        with _explained(request):
            if len(tap.data) > LONGEST_BUTTON or (press := Press.read(tap.data)) is None:
                raise Refused(Denied.STALE)
            doubled = self._services.limits.doubled(request.key, press)
            cost = ACTIONS[press.verb].cost if press.verb in ACTIONS else 1
            await self._receive(request, cost, at_table=bool(press.table))
            if doubled:
                raise Refused(Declined.TOO_SOON)
            async with self._looking_at(request, tap, press):
                await self._show_up(request)
                await TAPS.get(press.verb, acting.pressed)(request, press)
        return request.answer

    async def opened(self, person: Person) -> None:
        request = Request(
            self._services, Command(person, Address(person.platform, Place.PRIVATE, person.id), "")
        )
        with _explained(request):
            await self._receive(request)
            await self._show_up(request)
            await guidance.welcome(request)

    async def chosen_language(self, person: Person) -> str | None:
        with _logged():
            account = await self._chat.accounts.find(person.platform, person.id)
            return account.language if account and account.chose_language else None
        return None

    async def blocked(self, person: Person) -> None:
        with _logged():
            if account := await self._chat.accounts.find(person.platform, person.id):
                self._chat.accounts.note(account, reachable=False)
                self._services.updater.blocked_by(account.id)

    async def added(self, group: Address, by: Person | None) -> None:
        chat = self._chat
        with _logged():
            venue = await chat.venues.at(group)
            for topic in chat.venues.held_in(group):
                chat.venues.set_shut(topic, False)
            words = translator_for(
                venue.language or language_of(by.language if by else None, chat.accounts.language)
            )
            chat.outbox.refresh(
                Note(group, guide.greeting(words, chat.links(group.platform))), Urgency.ANSWER
            )

    async def removed(self, group: Address) -> None:
        with _logged():
            await self._chat.venues.removed_from(group)

    async def moved(self, group: Address, chat: str) -> None:
        with _logged():
            self._chat.venues.move(group, chat)

    async def deleted(self, where: Address, message: str) -> None:
        with _logged():
            self._services.updater.index.deleted(where, message)

    async def _receive(self, request: Request, cost: int = 1, *, at_table: bool = False) -> None:
        limits = self._services.limits
        if not limits.requests.take(request.key, cost):
            raise Refused(Declined.SLOW_DOWN)
        at_table = at_table or self._chat.accounts.in_use(*request.key)
        async with nullcontext() if at_table else limits.looking_up:
            await request.look_up()

    async def _until_answered(self, request: Request, reply: Note) -> None:
        """An adapter keeps a command that has not returned across a stop, so its reply is not lost.

        A player does not wait here, since their taps would wait behind them.
        """
        with _logged():
            if not await self._services.tables.seating(request.account.id):
                timer = self._chat.background.at(self._services.now() + LONGEST_WAIT, reply.done.set)
                await reply.done.wait()
                timer.cancel()

    async def _show_up(self, request: Request) -> None:
        """Any sign of life takes a seat back from the autopilot, and one in private reopens that chat."""
        services, player = self._services, request.account.id
        if table := await services.tables.seating(player):
            if not (request.in_group or request.on_whisper):
                (await request.messages_of(table)).regain(player)
            with suppress(Refused):
                step = partial(turns.show_up, player=player, now=services.now())
                await services.tables.change(table.id, step, by=player)

    @asynccontextmanager
    async def _looking_at(self, request: Request, tap: Tap, press: Press) -> AsyncIterator[None]:
        """Take note of which copy of a table's message was tapped. A rack answers even a refused tap."""
        index, rack = self._services.updater.index, None
        with suppress(Refused):
            if press.on is MessageKind.BOARD and not tap.on_whisper:
                index.claim((await request.named(press)).group, tap.message)
            elif press.on is MessageKind.RACK:
                rack = request.rack_at(await request.named(press))
                index.follow(rack, tap)
        try:
            yield
        finally:
            if rack:
                rack.mark_pending()


@contextmanager
def _explained(request: Request) -> Iterator[None]:
    try:
        yield
    except Explained as refusal:
        request.tell(refusal.text)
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
