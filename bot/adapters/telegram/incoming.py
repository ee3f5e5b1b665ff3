"""Telegram's updates as calls to the inbox."""

import asyncio
import logging
from weakref import WeakValueDictionary

from cachetools import TTLCache
from telegram import (
    Bot,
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
from bot.adapters.telegram.unhandled import Json
from bot.chat.platform import Address, Answer, Command, GroupDetails, Inbox, Person, Place, Tap

log = logging.getLogger(__name__)

NAME = "telegram"
UPDATE_KINDS = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)
# The accounts that speak for nameless admins, for channels and for a linked channel's posts.
PROXY_USERS = {1087968824, 136817688, 777000}
MOST_UNDER_WAY = 10_000
MIGRATION_TOLD_WITHIN = 1.0


class Receiver:
    """Handles updates side by side. A person's taps keep their order, and so does all else that they do.

    Commands may have to queue at the inbox, so a tap waits for none, not even its author's.
    """

    def __init__(self, inbox: Inbox, bot: Bot) -> None:
        self._inbox = inbox
        self._bot = bot
        self._tap_locks = WeakValueDictionary[int, asyncio.Lock]()
        self._other_locks = WeakValueDictionary[int, asyncio.Lock]()
        self._tasks: set[asyncio.Task[None]] = set()
        self._unhandled: dict[int, Json] = {}
        self._migrated = TTLCache[int, bool](maxsize=1000, ttl=60)
        """For chats that the bot has just come to: whether by migration, or else by being added."""

    @property
    def unhandled(self) -> list[Json]:
        """The updates that the inbox has not finished with, oldest first."""
        return list(self._unhandled.values())

    @property
    def full(self) -> bool:
        return len(self._tasks) >= MOST_UNDER_WAY

    def take(self, raw: Json) -> None:
        try:
            update = Update.de_json(raw, self._bot)
        except Exception as error:
            # The error's own words may quote somebody's message.
            log.warning(
                "Telegram update %s is unreadable, and skipped (%s)", raw["update_id"], type(error).__name__
            )
            return
        if update.message:
            self._note_arrival(update.message)
        self._unhandled[update.update_id] = raw
        task = asyncio.create_task(self._handle(update))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self, grace: float) -> None:
        try:
            if self._tasks:
                await asyncio.wait(self._tasks, timeout=grace)
        finally:
            for task in self._tasks:
                task.cancel()

    async def _handle(self, update: Update) -> None:
        answer = Answer()
        try:
            if update.callback_query:
                answer = await self._tapped(update.callback_query)
            elif update.message and update.message.from_user:
                await self._posted(update.message, update.message.from_user)
            elif update.my_chat_member:
                await self._membership_changed(update.my_chat_member)
        except Exception:
            log.exception("Telegram update %d was not handled", update.update_id)
        self._unhandled.pop(update.update_id, None)
        if update.callback_query:
            await _answer(update.callback_query, answer)

    def _in_order(self, user: User, *, tap: bool = False) -> asyncio.Lock:
        return (self._tap_locks if tap else self._other_locks).setdefault(user.id, asyncio.Lock())

    async def _tapped(self, query: CallbackQuery) -> Answer:
        if not (query.message and query.data):
            return Answer()
        where, message = _address_of(query.message), str(query.message.message_id)
        tap = Tap(_person(query.from_user), where, message, query.data, details=_details(query.message.chat))
        async with self._in_order(query.from_user, tap=True):
            return await self._inbox.tap(tap)

    async def _posted(self, message: Message, author: User) -> None:
        where = _address_of(message)
        person = _anonymous(message.sender_chat) if message.sender_chat else _person(author)
        private = where.place is Place.PRIVATE
        asked = commands.read(message.text, self._bot.username, private=private) if message.text else None
        if asked is None and not message.migrate_to_chat_id:
            return
        async with self._in_order(author):
            match asked:
                case commands.Opening():
                    await self._inbox.opened(person)
                case str(text):
                    await self._inbox.command(Command(person, where, text, details=_details(message.chat)))
                case None:
                    await self._inbox.moved(where, str(message.migrate_to_chat_id))

    async def _membership_changed(self, change: ChatMemberUpdated) -> None:
        was_in, is_in = is_present(change.old_chat_member), is_present(change.new_chat_member)
        if was_in == is_in or change.chat.type == Chat.CHANNEL:
            return
        person = _person(change.from_user)
        group = Address(NAME, Place.GROUP, str(change.chat.id))
        async with self._in_order(change.from_user):
            if change.chat.type == Chat.PRIVATE:
                if not is_in:
                    await self._inbox.blocked(person)
            elif not is_in:
                await self._inbox.removed(group)
            elif not await self._was_a_group(change.chat):
                await self._inbox.added(group, None if person.anonymous else person)

    def _note_arrival(self, message: Message) -> None:
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            self._migrated[message.migrate_to_chat_id or message.chat.id] = True
        elif any(user.id == self._bot.id for user in message.new_chat_members):
            self._migrated[message.chat.id] = False

    async def _was_a_group(self, chat: Chat) -> bool:
        """When a group becomes a supergroup the bot is added anew, and may only then be told why."""
        if chat.type == Chat.SUPERGROUP and chat.id not in self._migrated:
            await asyncio.sleep(MIGRATION_TOLD_WITHIN)
        return self._migrated.pop(chat.id, False)


async def _answer(query: CallbackQuery, answer: Answer) -> None:
    limit = CallbackQuery.MAX_ANSWER_TEXT_LENGTH
    text = answer.text if len(answer.text) <= limit else f"{answer.text[: limit - 1]}…"
    try:
        await query.answer(text or None, show_alert=answer.alert or None, url=answer.url or None)
    except TelegramError as error:
        log.info("A tap on Telegram went unanswered: %s", error)


def _person(user: User) -> Person:
    return Person(NAME, str(user.id), user.full_name, user.language_code, anonymous=user.id in PROXY_USERS)


def _anonymous(chat: Chat) -> Person:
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
