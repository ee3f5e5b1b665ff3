"""The stand-in from the users' side: people, their chats, and what those show."""

import asyncio
import re
import time
from dataclasses import dataclass
from inspect import signature
from itertools import count

from telegram import ChatMemberRestricted

from tests.support.telegram.strictness import Key, bad_request, forbidden

ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
CHANNEL_PROXY = {"id": 136817688, "is_bot": True, "first_name": "Channel", "username": "Channel_Bot"}
PATIENCE = 10
RIGHTS = [name for name in signature(ChatMemberRestricted).parameters if name.startswith("can_")]


class Watched:
    """Something to wait on without polling."""

    def __init__(self):
        self._changed = asyncio.Event()

    def touch(self):
        self._changed.set()
        self._changed = asyncio.Event()

    async def until(self, condition, patience=PATIENCE):
        """The first true value of `condition()`, which is tried again after every change."""
        try:
            async with asyncio.timeout(patience):
                while not (value := condition()):
                    await self._changed.wait()
        except TimeoutError:
            raise AssertionError(f"Still waiting after {patience} s on {self!r}") from None
        return value


@dataclass(frozen=True, slots=True)
class Post:
    """One version of a bot's message. Pressing a button on an old version is a stale tap."""

    chat: "Chat"
    id: int
    topic: int | None
    text: str
    html: str
    pings: tuple[int | str, ...]
    photo: bytes | None
    rows: tuple[tuple[Key, ...], ...]
    preview: bool
    document: tuple[str, bytes] | None = None
    """A file's name and content."""

    @property
    def buttons(self):
        return [key for row in self.rows for key in row]

    @property
    def commands(self):
        """What a tap on each blue command would send: one word, and none inside code."""
        return re.findall(r"(?<![\w/<])/\w+(?:@\w+)?", re.sub("<code>.*?</code>", "", self.html), re.ASCII)

    def button(self, label):
        """The first button with exactly this label, else the first containing it, else None."""
        matches = [key for key in self.buttons if label in key.label]
        return min(matches, key=lambda key: key.label != label, default=None)

    def __repr__(self):
        return f"Post({self.id}, {self.text!r}, {[key.label for key in self.buttons]})"


@dataclass(frozen=True, slots=True)
class Reply:
    """The bot's answer to a tap."""

    text: str = ""
    url: str = ""
    alert: bool = False


class Chat(Watched):
    def __init__(self, api, chat_id):
        super().__init__()
        self.api, self.id = api, chat_id
        self.posts = {}
        self.message_ids = count(1)
        api.chats[chat_id] = self

    @property
    def messages(self):
        """The bot's messages as they stand, oldest first."""
        return list(self.posts.values())

    @property
    def last(self):
        return next(reversed(self.posts.values()), None)

    def showing(self, label):
        """The newest message with such a button, or None."""
        return next((post for post in reversed(self.posts.values()) if post.button(label)), None)

    def delete(self, post):
        """As a user does it: the bot is not told."""
        del self.posts[post.id]
        self.touch()

    def envelope(self, message_id, sender, topic=None):
        message = {"message_id": message_id, "date": int(time.time()), "chat": self.json, "from": sender}
        return message | ({"message_thread_id": topic, "is_topic_message": True} if topic else {})

    def announce(self, by, old, new):
        def member(status):
            return {"status": status, "user": self.api.me} | ({"until_date": 0} if status == "kicked" else {})

        change = {"chat": self.json, "from": by.json, "date": int(time.time())}
        self.api.push(
            my_chat_member=change | {"old_chat_member": member(old), "new_chat_member": member(new)}
        )

    def __repr__(self):
        return f"chat {self.id}: {self.messages[-3:]}"


class PrivateChat(Chat):
    def __init__(self, api, user):
        super().__init__(api, user.id)
        self.json = {"id": user.id, "type": "private", "first_name": user.name}
        self.opened = self.blocked = False

    def admit(self):
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.opened:
            raise forbidden("bot can't initiate conversation with a user")

    def admit_post(self, topic, *, photo, new):
        if topic:
            raise bad_request("message thread not found")

    def hears(self, text):
        return True


class Group(Chat):
    """Set `photos_allowed`, `text_allowed`, `privacy` or `bot_spoke_last` to stage those."""

    def __init__(self, api, title, members, kind):
        super().__init__(api, -next(api.ids))
        self.title, self.kind = title, kind
        self.members, self.admins = list(members), list(members[:1])
        self.topics = {}
        self.former, self.restricted = {}, set()
        self.bot_status = "left"
        self.successor = None
        self.photos_allowed = self.text_allowed = self.privacy = True
        self.bot_spoke_last = False

    @property
    def json(self):
        forum = {"is_forum": True} if self.topics else {}
        return {"id": self.id, "type": self.kind, "title": self.title} | forum

    def add_bot(self, by=None, *, service_message=True):
        """A large group, or one that hides its members, may get no service message."""
        self._set_status("member", by)
        if service_message:
            message = self.envelope(next(self.message_ids), (by or self.admins[0]).json)
            self.api.push(message=message | {"new_chat_members": [self.api.me]})

    def kick_bot(self, by=None):
        self._set_status("kicked", by)

    def leave(self, user):
        """The bot is not told of this, nor of a ban or a restriction."""
        self._remove(user, "left")

    def ban(self, user):
        self._remove(user, "kicked")

    def restrict(self, user):
        """A restriction outlasts membership: the status stays "restricted" after leaving."""
        self.restricted.add(user)

    def member_json(self, user_id):
        user = next((user for user in (*self.members, *self.former) if user.id == user_id), None)
        if user is None:
            raise bad_request("user not found")
        status = "member" if user in self.members else self.former[user]
        if user in self.admins:
            fields = {"status": "creator", "is_anonymous": False}
        elif user in self.restricted and status != "kicked":
            fields = {"status": "restricted", "is_member": status == "member"} | dict.fromkeys(RIGHTS, False)
        else:
            fields = {"status": status}
        return fields | {"user": user.json, "until_date": 0}

    def new_topic(self):
        topic = next(self.message_ids) + 1  # 1 is General, which must not be named
        self.topics[topic] = "open"
        return topic

    def close_topic(self, topic):
        self.topics[topic] = "closed"

    def delete_topic(self, topic):
        self.topics[topic] = "deleted"
        self.posts = {post.id: post for post in self.posts.values() if post.topic != topic}

    def migrate(self, *, told=True):
        """Become a supergroup, which is returned: a new chat without the old messages.

        The bot is added to it anew, and then `told` why; if not, call `tell_of_migration` later.
        """
        new = self.successor = Group(self.api, self.title, self.members, "supergroup")
        new.admins, new.privacy = self.admins, self.privacy
        new.add_bot(service_message=False)
        if told:
            self.tell_of_migration()
        return new

    def tell_of_migration(self):
        new, by = self.successor, self.admins[0].json
        self.api.push(message=new.envelope(next(new.message_ids), by) | {"migrate_from_chat_id": self.id})
        self.api.push(message=self.envelope(next(self.message_ids), by) | {"migrate_to_chat_id": new.id})

    def admit(self):
        if self.successor:
            moved = self.successor.id
            raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=moved)
        if self.bot_status == "kicked":
            raise forbidden(f"bot was kicked from the {self.kind} chat")
        if self.bot_status == "left":
            raise forbidden(f"bot is not a member of the {self.kind} chat")

    def admit_post(self, topic, *, photo, new):
        state = self.topics.get(topic, "deleted") if topic else "open"
        if state == "deleted":
            raise bad_request("message thread not found")
        if state == "closed" and new:
            raise bad_request("TOPIC_CLOSED")
        if photo and not self.photos_allowed:
            raise bad_request("not enough rights to send photos to the chat")
        if not photo and not self.text_allowed:
            raise bad_request("not enough rights to send text messages to the chat")
        self.bot_spoke_last |= new

    def hears(self, text):
        if self.bot_status != "member" or self.successor:
            return False
        if not self.privacy:
            return True
        if not text.startswith("/"):
            return False
        addressee = text.split()[0].partition("@")[2]
        return addressee.lower() == self.api.username.lower() if addressee else self.bot_spoke_last

    def _remove(self, user, status):
        self.members = [member for member in self.members if member is not user]
        self.admins = [admin for admin in self.admins if admin is not user]
        self.former[user] = status

    def _set_status(self, status, by):
        self.announce(by or self.admins[0], self.bot_status, status)
        self.bot_status = status


class User:
    def __init__(self, api, name, language):
        self.api, self.id, self.name = api, next(api.ids), name
        self.json = {"id": self.id, "is_bot": False, "first_name": name}
        if language:
            self.json["language_code"] = language
        self.chat = PrivateChat(api, self)

    def type(self, text, group=None, *, topic=None, replying_to=None, disguise=None):
        """Write in the private chat, or in `group`. `disguise` is "admin" or "channel"."""
        chat = group or self.chat
        if group is None:
            assert not chat.blocked, "A blocked bot must be restarted with open()"
            chat.opened = True
        message = chat.envelope(next(chat.message_ids), self.json, topic) | {"text": text}
        if replying_to:
            message.setdefault("message_thread_id", replying_to.id)
        if disguise == "admin":
            message |= {"from": ANONYMOUS_ADMIN, "sender_chat": chat.json}
        elif disguise == "channel":
            channel = {"id": -self.id, "type": "channel", "title": self.name}
            message |= {"from": CHANNEL_PROXY, "sender_chat": channel}
        if chat.hears(text):
            self.api.push(message=message)
        return message

    def type_unreadably(self, text):
        """A private message in a shape that the library does not know: a link entity with no position."""
        message = self.chat.envelope(next(self.chat.message_ids), self.json)
        self.api.push(message=message | {"text": text, "entities": [{"type": "url"}]})

    def edit(self, typed, text):
        """Change a message that `type` returned."""
        self.api.push(edited_message=typed | {"text": text, "edit_date": int(time.time())})

    def open(self, payload=""):
        """Press START in the private chat, unblocking the bot if need be."""
        if self.chat.blocked:
            self.chat.blocked = False
            self.chat.announce(self, "kicked", "member")
        self.type(f"/start {payload}".strip())

    def follow(self, url):
        """Open the bot's deep link, from a button or an answer, and press START."""
        link, _, payload = url.partition("?start=")
        assert link == f"https://t.me/{self.api.username}", url
        self.open(payload)

    def block(self):
        self.chat.blocked = True
        self.chat.announce(self, "member", "kicked")

    def tap(self, post, button):
        """Press a button, given by label or as one of `post.buttons`. Gives a future of the `Reply`."""
        key = post.button(button) if isinstance(button, str) else button
        assert key in post.buttons and key.data, f"No button {button!r} on {post!r}"
        return self.forge(post, key.data)

    async def press(self, post, button):
        """Tap, and wait for the `Reply`."""
        return await asyncio.wait_for(self.tap(post, button), PATIENCE)

    def forge(self, post, data):
        """Send any callback data, as a modified client can. Gives a future of the `Reply`."""
        chat = post.chat
        assert chat is self.chat or self in getattr(chat, "members", ()), f"{self.name} cannot see {post!r}"
        if post.id in chat.posts:
            message = self.api.json_of(chat.posts[post.id])
        else:
            message = {"message_id": post.id, "date": 0, "chat": chat.json}
        query_id = str(next(self.api.ids))
        reply = self.api.unanswered[query_id] = asyncio.get_running_loop().create_future()
        query = {"id": query_id, "from": self.json, "chat_instance": str(chat.id), "data": data}
        self.api.push(callback_query=query | {"message": message})
        return reply
