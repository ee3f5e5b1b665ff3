"""One command or tap: who it is from, where, which table it is about, and the ways of answering it."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import replace
from enum import StrEnum

from bot.chat.buttons import MessageKind, Press
from bot.chat.delivery.slots import Note, Posted, Urgency
from bot.chat.inbound.services import ChatServices
from bot.chat.messages.rack import Build, RackMessage
from bot.chat.messages.table import TableMessages
from bot.chat.platform import Address, Answer, Command, Failure, Links, Place, Standing, Tap
from bot.chat.screens import guide, notices
from bot.core.rules.game import Refused
from bot.core.tables.live import Change
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Table
from bot.people.translator import Language, Translator, translator_for
from bot.people.venues import Venue, private_chat
from bot.play.actor import Actor


class Declined(StrEnum):
    ANONYMOUS = "anonymous"
    SLOW_DOWN = "slow-down"
    TOO_SOON = "too-soon"
    CODE_IN_PRIVATE = "code-in-private"
    CODE_WRONG = "code-wrong"
    CODE_TRIES = "code-tries"
    GROUPS_ONLY = "groups-only"
    NOT_YOUR_QUESTION = "not-your-question"


class Request:
    def __init__(self, services: ChatServices, event: Command | Tap, *, turkish: bool = False) -> None:
        self.services, self.chat, self.tables = services, services.chat, services.tables
        self.person = person = event.person
        self.where, self.whisper = event.where, event.whisper
        self.details = event.details
        self.tap = event if isinstance(event, Tap) else None
        self.key = person.platform, person.id
        self.account = self.chat.accounts.stranger(person.platform, person.id, person.name, person.language)
        self.group: Venue | None = None
        self.answer = Answer()
        self.owed_reply = self.tap is None and self.whisper is not None
        self.put_off: Note | None = None
        """A reply that has to wait for a lull."""
        self._turkish = turkish

    async def look_up(self) -> None:
        """Find the person and the group. Hearing from a chat shows that it is open again."""
        person, chat = self.person, self.chat
        if not person.anonymous:
            self.account = await chat.accounts.sign_in(
                person.platform, person.id, person.name, person.language
            )
        if self.in_group:
            self.group = await chat.venues.at(self.where, self.details)
            chat.venues.set_shut(self.group, bool(self.details.lacking))
        elif not self.on_whisper:
            self.account.heard_at = self.services.now()
            chat.accounts.note(self.account, reachable=True)

    # Who and where.

    @property
    def player(self) -> int:
        if self.person.anonymous:
            raise Refused(Declined.ANONYMOUS)
        return self.account.id

    @property
    def in_group(self) -> bool:
        return self.where.place is Place.GROUP

    @property
    def on_whisper(self) -> bool:
        return self.tap is not None and self.tap.on_whisper

    @property
    def unseen_by_others(self) -> bool:
        return self.on_whisper or not self.in_group

    @property
    def links(self) -> Links:
        return self.chat.links(self.where.platform)

    @property
    def words(self) -> Translator:
        return translator_for(self.account.language)

    @property
    def group_language(self) -> Language:
        return (self.group and self.group.language) or ("tr" if self._turkish else self.account.language)

    @property
    def actor(self) -> Actor:
        web_url = self.chat.web_links.base if self.chat.web_links else ""
        in_private = self.unseen_by_others or self.whisper is not None
        in_app = self.chat.platforms[self.where.platform].traits.mini_apps
        return Actor(
            self.services,
            self.account,
            self.group,
            in_private,
            self.is_admin,
            web_url=web_url,
            opens_page_in_app=in_app,
        )

    @property
    def actor_in_public(self) -> Actor:
        """For an answer that goes where it was asked for, even on a platform that could whisper it."""
        return replace(self.actor, in_private=self.unseen_by_others)

    async def venue(self) -> Venue:
        return self.group or await self.chat.venues.at(self.where)

    def require_group(self) -> Venue:
        if self.group is None:
            raise Refused(Declined.GROUPS_ONLY)
        return self.group

    def within(self, venue: Venue | None) -> bool:
        """Whether this comes from that venue's group."""
        return self.in_group and venue is not None and venue.address.whole == self.where.whole

    async def is_admin(self) -> bool:
        if not self.in_group:
            return False
        try:
            standing = await self.chat.platforms[self.where.platform].standing(self.where, self.person)
        except Failure:
            return False
        return standing is Standing.ADMIN

    # Which table.

    async def messages_of(self, table: Table) -> TableMessages:
        return await self.services.updater.messages_of(table)

    async def named(self, press: Press) -> TableMessages:
        """The table that a button names. Button data can be forged, so it counts only where it belongs."""
        if (table := await self.tables.get(press.table)) is None:
            raise Refused(Denied.NO_TABLE)
        messages = await self.messages_of(table)
        if press.on is MessageKind.RACK:
            if not (self.unseen_by_others and self.account.id in messages.people):
                raise Refused(Denied.NOT_SEATED)
        elif not self.within(messages.shown.venue) and (
            press.on is MessageKind.BOARD or not self.unseen_by_others
        ):
            raise Refused(Denied.NO_TABLE)
        return messages

    async def lobby_tapped(self, press: Press) -> TableMessages | None:
        """The lobby whose message in the group has this button."""
        table = await self.tables.get(press.table) if press.on is MessageKind.BOARD else None
        return await self.named(press) if table and table.in_lobby else None

    def rack_at(self, messages: TableMessages) -> RackMessage:
        if self.account.id not in messages.people:
            raise Refused(Denied.NOT_SEATED)
        return messages.people[self.account.id].rack

    async def own_table(self) -> TableMessages | None:
        table = await self.actor.own_table()
        return await self.messages_of(table) if table else None

    async def tables_here(self, *, any_topic: bool = False) -> list[TableMessages]:
        if self.group is None:
            return []
        venues = await self.services.clubs.venues_beside(self.group.key) if any_topic else [self.group.key]
        return [await self.messages_of(table) for table in await self.tables.at(venues)]

    async def lobby_here(self) -> TableMessages | None:
        """The one that the person sits in, or else the one that is open to all comers."""
        lobbies = [each for each in await self.tables_here() if each.table.in_lobby]
        own = (each for each in lobbies if self.account.id in each.table.players)
        return next(own, None) or next((each for each in lobbies if not each.table.rematch_of), None)

    async def change(self, messages: TableMessages, step: Change) -> Table:
        return await self.tables.change(messages.table.id, step, by=self.account.id)

    # Answering.

    def say(self, key: str, **values: str | int) -> None:
        """One line: a toast for a tap, a message for a command."""
        if self.tap:
            self.answer = Answer(self.words(key, **values))
        else:
            self.reply(lambda words: notices.line(words(key, **values)))

    def tell(self, text: str) -> None:
        """The same, already in words."""
        if self.tap:
            self.answer = Answer(text)
        else:
            self.reply(lambda _: notices.line(text))

    def toast(self, text: str) -> None:
        """Left out where it would be a message of its own."""
        if self.tap and not self.whisper:
            self.answer = Answer(text)

    def point_to_private(self, key: str) -> None:
        """From a group, lead to the private chat: in one tap if the platform can."""
        if not self.in_group:
            return
        if not self.links.private:
            self.say(key)
        elif self.tap:
            self.answer = Answer(url=self.links.private)
        else:
            self.reply(lambda words: guide.signpost(words, key, self.links))

    def reply(self, *parts: Build, public: bool = False) -> None:
        self._post(self.where if public and self.in_group else self.whisper or self.where, parts)

    def reply_privately(self, *parts: Build) -> None:
        if self.whisper or not self.in_group:
            self.reply(*parts)
        elif self.account.reachable:
            self._post(private_chat(self.account), parts)
            self.point_to_private("sent-privately")
        else:
            self.point_to_private("only-in-private")

    def rewrite(self, press: Press, build: Build) -> None:
        """Change the note that was tapped."""
        assert self.tap
        at = self.whisper if self.whisper and self.on_whisper else self.where
        is_note = press.on in (MessageKind.NOTE, MessageKind.ILLUSTRATED)
        if not is_note or self.services.updater.index.owner(at, self.tap.message):
            raise Refused(Denied.STALE)
        posted = Posted(at, self.tap.message, self.services.now(), press.on is MessageKind.ILLUSTRATED)
        note = Note(at, build(self._words_at(at)), posted)
        self._queue((at, self.tap.message), note, self.services.limits.prompt_reply(self.key, at))

    async def show(self, press: Press | None, build: Build) -> None:
        """A note where the person is looking: over their rack, in the tapped note's place, or as a reply."""
        if press and press.on in (MessageKind.NOTE, MessageKind.ILLUSTRATED):
            self.rewrite(press, build)
        elif press and press.on is MessageKind.RACK and await self.tables.get(press.table):
            self.rack_at(await self.named(press)).page = build
        elif press and (messages := await self.lobby_tapped(press)):
            # A new message would cost the group a call more, and stay there.
            messages.group.turn_page(build)
            self.redraw(messages)
        else:
            self.reply(build)

    def redraw(self, messages: TableMessages, *, anew: bool = False) -> None:
        """Show a table's group message at once, and `anew` at the bottom of the chat."""
        if (group := messages.shown.group) and self.services.limits.prompt(self.key, group):
            messages.group.refresh(Urgency.ANSWER, anew=anew)
        else:
            messages.group.refresh(Urgency.VIEW)

    def show_rack(self, messages: TableMessages, *, anew: bool = True) -> None:
        """Put the person's own message in front of them."""
        rack = self.rack_at(messages)
        if self.whisper:
            messages.shown.whispers[rack.player] = self.whisper
        rack.note_tap()
        rack.refresh(Urgency.ANSWER, anew=anew and rack.posted is not None)

    def _post(self, to: Address, parts: Sequence[Build]) -> None:
        self.owed_reply &= to != self.whisper
        prompt = self.services.limits.prompt_reply(self.key, to)
        for at, build in enumerate(parts):
            note = Note(to, build(self._words_at(to)))
            if prompt:
                self.chat.outbox.refresh(note, Urgency.ANSWER)
            else:
                self.put_off = self._queue((to, self.key, at), note, prompt=False)

    def _queue(self, key: Hashable, note: Note, prompt: bool) -> Note:
        queued = self.services.limits.queued.setdefault(key, note)
        queued.content = note.content
        self.chat.outbox.refresh(queued, Urgency.ANSWER if prompt else Urgency.CHORE)
        return queued

    def _words_at(self, to: Address) -> Translator:
        return translator_for(self.group_language) if to.place is Place.GROUP else self.words


Handler = Callable[[Request, Press], Awaitable[None]]
