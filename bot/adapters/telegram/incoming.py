"""Telegram's updates as calls to the inbox."""

import asyncio
import logging
from weakref import WeakValueDictionary

from telegram import (
    CallbackQuery,
    Chat,
    ChatMember,
    ChatMemberRestricted,
    ChatMemberUpdated,
    MaybeInaccessibleMessage,
    Message,
    Update,
    User,
)
from telegram.error import TelegramError

from bot.adapters.telegram import commands
from bot.chat.platform import Address, Answer, Command, GroupDetails, Inbox, Person, Place, Tap

log = logging.getLogger(__name__)

NAME = "telegram"
UPDATE_KINDS = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)
# The accounts that speak for nameless admins, for channels and for a linked channel's posts.
PROXY_USERS = {1087968824, 136817688, 777000}


class Receiver:
    """Handles updates side by side, but each person's in the order they came."""

    def __init__(self, inbox: Inbox, username: str) -> None:
        self._inbox = inbox
        self._username = username
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._tasks: set[asyncio.Task[None]] = set()

    def take(self, update: Update) -> None:
        task = asyncio.create_task(self._handle(update))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self, grace: float) -> None:
        """Telegram will not send these updates again, so they get a moment to finish."""
        try:
            if self._tasks:
                await asyncio.wait(self._tasks, timeout=grace)
        finally:
            for task in self._tasks:
                task.cancel()

    async def _handle(self, update: Update) -> None:
        try:
            if update.callback_query:
                await self._tapped(update.callback_query)
            elif update.message and update.message.from_user:
                async with self._turn_of(update.message.from_user):
                    await self._posted(update.message, update.message.from_user)
            elif update.my_chat_member:
                async with self._turn_of(update.my_chat_member.from_user):
                    await self._membership_changed(update.my_chat_member)
        except Exception:
            log.exception("Telegram update %d was not handled", update.update_id)

    def _turn_of(self, user: User) -> asyncio.Lock:
        return self._queues.setdefault(user.id, asyncio.Lock())

    async def _tapped(self, query: CallbackQuery) -> None:
        answer = Answer()
        try:
            if query.message and query.data:
                where, message = _address_of(query.message), str(query.message.message_id)
                details = _details(query.message.chat)
                tap = Tap(_person(query.from_user), where, message, query.data, details=details)
                async with self._turn_of(query.from_user):
                    answer = await self._inbox.tap(tap)
        finally:
            await _answer(query, answer)

    async def _posted(self, message: Message, author: User) -> None:
        where = _address_of(message)
        if message.migrate_to_chat_id:
            await self._inbox.moved(where, str(message.migrate_to_chat_id))
        elif message.text:
            person = _masked(message.sender_chat) if message.sender_chat else _person(author)
            match commands.read(message.text, self._username, private=where.place is Place.PRIVATE):
                case commands.Opening():
                    await self._inbox.opened(person)
                case str(text):
                    await self._inbox.command(Command(person, where, text, details=_details(message.chat)))

    async def _membership_changed(self, change: ChatMemberUpdated) -> None:
        was_in, is_in = is_present(change.old_chat_member), is_present(change.new_chat_member)
        if was_in == is_in or change.chat.type == Chat.CHANNEL:
            return
        person = _person(change.from_user)
        group = Address(NAME, Place.GROUP, str(change.chat.id))
        if change.chat.type == Chat.PRIVATE:
            if not is_in:
                await self._inbox.blocked(person)
        elif is_in:
            await self._inbox.added(group, None if person.anonymous else person)
        else:
            await self._inbox.removed(group)


async def _answer(query: CallbackQuery, answer: Answer) -> None:
    limit = CallbackQuery.MAX_ANSWER_TEXT_LENGTH
    text = answer.text if len(answer.text) <= limit else f"{answer.text[: limit - 1]}…"
    try:
        await query.answer(text or None, show_alert=answer.alert or None, url=answer.url or None)
    except TelegramError as error:
        log.info("A tap on Telegram went unanswered: %s", error)


def _person(user: User) -> Person:
    return Person(NAME, str(user.id), user.full_name, user.language_code, anonymous=user.id in PROXY_USERS)


def _masked(chat: Chat) -> Person:
    return Person(NAME, str(chat.id), chat.title or "", anonymous=True)


def _details(chat: Chat) -> GroupDetails:
    """An update says nothing of the bot's rights, so none is known to be lacking."""
    return GroupDetails(title=chat.title or "")


def _address_of(message: MaybeInaccessibleMessage) -> Address:
    if message.chat.type == Chat.PRIVATE:
        return Address(NAME, Place.PRIVATE, str(message.chat.id))
    # Reply chains carry a thread id too, and sending to one of those is refused.
    topic = message.message_thread_id if isinstance(message, Message) and message.is_topic_message else None
    return Address(NAME, Place.GROUP, str(message.chat.id), str(topic or ""))


def is_present(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)
