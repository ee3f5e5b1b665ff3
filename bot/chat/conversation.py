"""The inbox: everything that a platform reports arrives here, and no error leaves."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial

from bot.chat.buttons import Press, Surface
from bot.chat.handlers import COMMANDS, TAPS, guidance
from bot.chat.house import House
from bot.chat.names import name_in_text, tidy_name
from bot.chat.platform import Address, Answer, Command, Person, Place, Tap
from bot.chat.screens import guide
from bot.chat.slots import Note, Urgency
from bot.chat.typed import Misread, read_command
from bot.chat.visit import Declined, Visit
from bot.chat.words import language_of, words_in
from bot.core.rules.moves import Refused
from bot.core.store.database import StoreError
from bot.core.tables import turns
from bot.core.tables.table import Denied

log = logging.getLogger(__name__)


class Conversation:
    def __init__(self, house: House) -> None:
        self._house = house

    async def command(self, command: Command) -> None:
        typed = read_command(command.text)
        visit = Visit(self._house, command, turkish=typed.turkish)
        with _explained(visit):
            await self._receive(visit)
            await self._wake(visit)
            await COMMANDS[typed.command](visit, typed.rest)
        if visit.owed_reply:
            visit.say("done")

    async def tap(self, tap: Tap) -> Answer:
        visit = Visit(self._house, tap)
        with _explained(visit):
            if (press := Press.read(tap.data)) is None:
                raise Refused(Denied.STALE)
            await self._receive(visit)
            async with self._looking_at(visit, tap, press):
                await self._wake(visit)
                await TAPS[press.verb](visit, press)
        return visit.answer

    async def opened(self, person: Person) -> None:
        visit = Visit(self._house, Command(person, Address(person.platform, Place.PRIVATE, person.id), ""))
        with _explained(visit):
            await self._receive(visit)
            await self._wake(visit)
            guidance.welcome(visit)

    async def blocked(self, person: Person) -> None:
        house = self._house
        with _logged():
            if account := await house.directory.find(person):
                if table := house.hall.table_of(account.id):
                    house.stage.lose(house.stage.scenes[table.id].chairs[account.id])
                else:
                    await house.directory.update(account, reachable=False)

    async def added(self, group: Address, by: Person | None) -> None:
        house = self._house
        with _logged():
            venue = await house.directory.venue(group)
            for topic in house.directory.venues_in(group):
                house.stage.reopen(topic)
            words = words_in(
                venue.language or language_of(by.language if by else None, house.directory.language)
            )
            house.outbox.refresh(
                Note(group, guide.greeting(words, house.stage.links(group.platform))), Urgency.ANSWER
            )

    async def removed(self, group: Address) -> None:
        with _logged():
            for venue in self._house.directory.venues_in(group):
                self._house.stage.shut(venue)

    async def moved(self, group: Address, chat: str) -> None:
        with _logged():
            self._house.stage.move(group, chat)

    async def deleted(self, where: Address, message: str) -> None:
        with _logged():
            self._house.stage.register.deleted(where, message)

    async def _receive(self, visit: Visit) -> None:
        if not self._house.manners.requests.take(visit.key, self._house.now()):
            raise Refused(Declined.SLOW_DOWN)
        await visit.arrive()

    async def _wake(self, visit: Visit) -> None:
        """Any sign of life takes a seat back from the autopilot."""
        house, player = self._house, visit.account.id
        if table := house.hall.table_of(player):
            chair = house.stage.scenes[table.id].chairs[player]
            if chair.shut and not (visit.in_group or visit.on_whisper):
                house.stage.regain(chair)
            with suppress(Refused):
                await house.hall.change(table.id, partial(turns.show_up, player=player), by=player)

    @asynccontextmanager
    async def _looking_at(self, visit: Visit, tap: Tap, press: Press) -> AsyncIterator[None]:
        """Take note of which copy of a table's message was tapped. A rack answers even a refused tap."""
        register, chair = self._house.stage.register, None
        with suppress(Refused):
            if press.surface is Surface.BOARD and not tap.on_whisper:
                register.claim(visit.scene(press).board, tap.message)
            elif press.surface is Surface.RACK:
                chair = visit.chair(visit.scene(press))
                register.follow(chair, tap)
        try:
            yield
        finally:
            if chair:
                self._house.outbox.refresh(chair, Urgency.ANSWER)


@contextmanager
def _explained(visit: Visit) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        visit.say(refusal.reason)
    except Misread as misread:
        visit.say(misread.key, word=name_in_text(tidy_name(misread.word)))
    except StoreError as error:
        log.warning("A request was refused because the database failed: %s", error)
        visit.say("not-saved")
    except Exception:
        log.exception("A request failed")
        visit.say("went-wrong")


@contextmanager
def _logged() -> Iterator[None]:
    try:
        yield
    except Exception:
        log.exception("News from a platform was not handled")
