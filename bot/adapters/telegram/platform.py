"""Telegram as a `Platform`: the connection, and the calls made over it."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import NoReturn

from telegram import Bot, ChatMember, InputFile, InputMediaPhoto, LinkPreviewOptions
from telegram.constants import ParseMode
from telegram.error import BadRequest, NetworkError, TelegramError

from bot.adapters.telegram import commands
from bot.adapters.telegram.failures import connection_failure, failure_of, says
from bot.adapters.telegram.incoming import NAME, UPDATE_KINDS, Receiver, is_present
from bot.adapters.telegram.outgoing import html_of, keyboard_of
from bot.adapters.telegram.transport import RAW, make_bot
from bot.adapters.telegram.unhandled import Unhandled
from bot.chat.platform import (
    Address,
    Budget,
    Inbox,
    Links,
    Message,
    OutcomeUnknown,
    Person,
    Place,
    Standing,
    Traits,
    Unavailable,
)

log = logging.getLogger(__name__)

TRAITS = Traits(
    group=Budget(20, 60),
    private=Budget(1, 1, burst=3),
    overall=Budget(30, 1),
    mini_apps=True,
)
STANDINGS: dict[str, Standing] = {
    ChatMember.OWNER: Standing.ADMIN,
    ChatMember.ADMINISTRATOR: Standing.ADMIN,
    ChatMember.BANNED: Standing.BANNED,
}
HANDLERS_FINISH_WITHIN = 0.3
"""Seconds, when serving ends. What takes longer is handled at the next start."""
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class Telegram:
    name = NAME

    def __init__(
        self,
        token: str,
        api_url: str,
        traits: Traits,
        *,
        timeout: float = 20,
        data_dir: Path | None = None,
        web_url: str | None = None,
    ) -> None:
        """`timeout` is how long a reply may take, and how long the server is asked to hold a poll."""
        self.traits = traits
        self.links = Links()
        self.healthy = False
        self._token = token
        self._api_url = api_url
        self._web_url = web_url
        self._timeout = timeout
        self._bot: Bot | None = None
        self._next_update: int | None = None
        self._unhandled = Unhandled(data_dir)
        self._published = False

    async def checkup(self) -> tuple[str, str]:
        """The bot's name and its add-to-group link. Changes nothing on Telegram."""
        async with self._connection() as bot:
            return bot.name, _links(bot).add_to_group

    async def serve(self, inbox: Inbox) -> None:
        async with self._connection() as bot:
            await bot.delete_webhook()
            self._bot, self.links = bot, _links(bot)
            receiver = Receiver(inbox, bot)
            publishing = asyncio.create_task(self._publish(bot))
            try:
                await self._poll(bot, receiver)
            finally:
                self._bot, self.healthy = None, False
                publishing.cancel()
                try:
                    await receiver.close(HANDLERS_FINISH_WITHIN)
                finally:
                    self._unhandled.keep(bot.id, receiver.unhandled)

    async def send(self, to: Address, message: Message) -> str:
        topic = int(to.topic) if to.topic else None
        with self._call() as bot:
            text, keyboard = html_of(message.text, _addressee(bot, to)), keyboard_of(message.buttons)
            if file := message.image or message.document:
                sent = await (bot.send_photo if message.image else bot.send_document)(
                    to.chat,
                    InputFile(file.data, file.filename),
                    caption=text,
                    parse_mode=ParseMode.HTML,
                    api_kwargs=keyboard,
                    message_thread_id=topic,
                )
            else:
                sent = await bot.send_message(
                    to.chat,
                    text,
                    parse_mode=ParseMode.HTML,
                    api_kwargs=keyboard,
                    message_thread_id=topic,
                    link_preview_options=NO_PREVIEW,
                )
        return str(sent.message_id)

    async def edit(self, at: Address, message_id: str, message: Message) -> None:
        with self._call() as bot, _ignoring("message is not modified"):
            text, keyboard = html_of(message.text, _addressee(bot, at)), keyboard_of(message.buttons)
            if image := message.image:
                photo = InputMediaPhoto(image.data, text, ParseMode.HTML, filename=image.filename)
                await bot.edit_message_media(photo, at.chat, int(message_id), api_kwargs=keyboard)
            else:
                await bot.edit_message_text(
                    text,
                    at.chat,
                    int(message_id),
                    parse_mode=ParseMode.HTML,
                    api_kwargs=keyboard,
                    link_preview_options=NO_PREVIEW,
                )

    async def delete(self, at: Address, message_id: str) -> None:
        with self._call() as bot, _ignoring("message to delete not found"):
            await bot.delete_message(at.chat, int(message_id))

    async def standing(self, group: Address, person: Person) -> Standing:
        if person.anonymous:
            # Only its admins can speak in a group's own name.
            return Standing.ADMIN if person.id == group.chat else Standing.OUTSIDER
        with self._call() as bot, _ignoring("user not found", "member not found", "participant_id"):
            member = await bot.get_chat_member(group.chat, int(person.id))
            return STANDINGS.get(member.status, Standing.MEMBER if is_present(member) else Standing.OUTSIDER)
        return Standing.OUTSIDER

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Bot]:
        bot = make_bot(self._token, self._api_url, self._timeout)
        try:
            await bot.initialize()
            yield bot
        except TelegramError as error:
            raise connection_failure(error) from None
        finally:
            await bot.shutdown()

    @contextmanager
    def _call(self) -> Iterator[Bot]:
        if self._bot is None:
            raise Unavailable("Not connected to Telegram")
        try:
            yield self._bot
        except TelegramError as error:
            raise failure_of(error) from None
        except (KeyError, TypeError) as error:
            raise OutcomeUnknown(f"Telegram's reply is unreadable ({type(error).__name__})") from None

    async def _poll(self, bot: Bot, receiver: Receiver) -> NoReturn:
        resumed = self._unhandled.take(bot.id)
        for raw in resumed.values():
            receiver.take(raw)
        while True:
            while receiver.full:  # noqa: ASYNC110 (Telegram keeps the rest meanwhile)
                await asyncio.sleep(0.05)
            try:
                # A poll that is not held shows at once whether updates can arrive.
                hold = math.ceil(self._timeout) if self.healthy else 0
                updates = await bot.get_updates(self._next_update, timeout=hold, allowed_updates=UPDATE_KINDS)
            except NetworkError:
                # One dropped poll is common, and no reason to cut off the calls in flight.
                if not self.healthy:
                    raise
                self.healthy = False
                continue
            self.healthy = True
            for update in updates:
                self._next_update = update.update_id + 1
                # The last batch before a stop may have been both kept and left unconfirmed.
                if resumed.pop(update.update_id, None) is None:
                    receiver.take(update.api_kwargs[RAW])

    async def _publish(self, bot: Bot) -> None:
        if self._published:
            return
        try:
            await commands.publish(bot, self._web_url)
            self._published = True
        except TelegramError as error:
            log.warning("Telegram's command menus were not updated: %s", error)


def _links(bot: Bot) -> Links:
    add_to_group = f"{bot.link}?startgroup={commands.ADDED_BY_LINK}"
    return Links(f"/okey{bot.name}", f"{bot.link}?start=seat", add_to_group)


def _addressee(bot: Bot, chat: Address) -> str:
    return bot.name if chat.place is Place.GROUP else ""


@contextmanager
def _ignoring(*phrases: str) -> Iterator[None]:
    try:
        yield
    except BadRequest as error:
        if not says(error, *phrases):
            raise
