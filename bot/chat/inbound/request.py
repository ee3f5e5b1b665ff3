"""One command or tap: who it is from, where, and the ways of answering it."""

from collections.abc import Callable, Hashable
from enum import StrEnum

from bot.chat.buttons import Press, Surface
from bot.chat.delivery.slots import Note, Posted, Screen, Urgency
from bot.chat.inbound.services import Services
from bot.chat.messages.directory import Venue
from bot.chat.messages.table import RackMessage, TableMessages
from bot.chat.platform import Address, Answer, Command, Failure, Links, Place, Standing, Tap
from bot.chat.screens import guide
from bot.chat.text import lines
from bot.core.rules.game import Refused
from bot.core.tables.live import Step
from bot.core.tables.table import Denied, Table
from bot.people.translator import Language, Translator, translator_for

Build = Callable[[Translator], Screen]
"""A screen in whichever language its readers speak."""


class Declined(StrEnum):
    ANONYMOUS = "anonymous"
    SLOW_DOWN = "slow-down"
    TOO_SOON = "too-soon"
    GROUP_FULL = "group-full"
    HOUSE_FULL = "house-full"
    NO_TABLE_HERE = "no-table-here"
    CODE_IN_PRIVATE = "code-in-private"
    CODE_WANTED = "code-wanted"
    CODE_WRONG = "code-wrong"
    CODE_TRIES = "code-tries"
    REMATCH_LAPSED = "rematch-lapsed"
    LANGUAGE_LOCKED = "language-locked"
    GROUPS_ONLY = "groups-only"


class Request:
    def __init__(self, services: Services, event: Command | Tap, *, turkish: bool = False) -> None:
        self.services = services
        self.person, self.where, self.whisper = event.person, event.where, event.whisper
        self.tap = event if isinstance(event, Tap) else None
        self.key = self.person.platform, self.person.id
        self.account = services.directory.stranger(self.person)
        self.group: Venue | None = None
        self.answer = Answer()
        self.owed_reply = self.tap is None and self.whisper is not None
        self._turkish = turkish

    async def arrive(self) -> None:
        """Look up the person and the group. Hearing from a chat shows that it is open again."""
        directory = self.services.directory
        if not self.person.anonymous:
            self.account = await directory.account(self.person)
        if self.in_group:
            self.group = await directory.venue(self.where)
            self.services.updater.reopen(self.group)
        elif not self.on_whisper:
            await directory.update(self.account, reachable=True)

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
    def in_confidence(self) -> bool:
        """Whether nobody else can see the tapped message."""
        return self.on_whisper or not self.in_group

    @property
    def links(self) -> Links:
        return self.services.updater.links(self.where.platform)

    @property
    def words(self) -> Translator:
        return translator_for(self.account.language)

    @property
    def group_language(self) -> Language:
        return (self.group and self.group.language) or ("tr" if self._turkish else self.account.language)

    async def venue(self) -> Venue:
        return self.group or await self.services.directory.venue(self.where)

    async def is_admin(self) -> bool:
        try:
            platform = self.services.platforms[self.where.platform]
            return self.in_group and await platform.standing(self.where, self.person) is Standing.ADMIN
        except Failure:
            return False

    # Which table.

    def scene(self, press: Press) -> TableMessages:
        """The table that a button names. Button data can be forged, so it counts only where it belongs."""
        scene = self.services.updater.scenes.get(press.table)
        if scene is None:
            raise Refused(Denied.NO_TABLE)
        if press.surface is Surface.RACK:
            if not (self.in_confidence and self.account.id in scene.chairs):
                raise Refused(Denied.NOT_SEATED)
        elif not (scene.venue and self.in_group and scene.venue.address.whole == self.where.whole):
            raise Refused(Denied.NO_TABLE)
        return scene

    def chair(self, scene: TableMessages) -> RackMessage:
        if self.account.id not in scene.chairs:
            raise Refused(Denied.NOT_SEATED)
        return scene.chairs[self.account.id]

    def own_scene(self) -> TableMessages | None:
        """Where the person sits; failing that, in private, their parked game."""
        hall, player = self.services.tables, self.account.id
        table = hall.table_of(player) or hall.solo_of(player)
        return (
            None
            if table is None or (table.solo and self.in_group)
            else self.services.updater.scenes[table.id]
        )

    def scenes_here(self) -> list[TableMessages]:
        return self.services.updater.open_at([self.group]) if self.group else []

    def lobby_here(self) -> TableMessages | None:
        return next((scene for scene in self.scenes_here() if scene.table.in_lobby), None)

    async def change(self, scene: TableMessages, step: Step) -> Table:
        return await self.services.tables.change(scene.table.id, step, by=self.account.id)

    # Answering.

    def say(self, key: str, **values: str | int) -> None:
        """One line: a toast for a tap, a message for a command."""
        if self.tap:
            self.answer = Answer(self.words(key, **values))
        else:
            self.reply(lambda words: Screen(lines(words(key, **values))))

    def toast(self, text: str) -> None:
        """A toast that is left out where it would be a message of its own."""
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

    def reply(self, build: Build, *, public: bool = False) -> None:
        self._post(self.where if public and self.in_group else self.whisper or self.where, build)

    def reply_privately(self, build: Build) -> None:
        """Reply for this person's eyes only."""
        if self.whisper or not self.in_group:
            self.reply(build)
        elif self.account.reachable:
            self._post(self.account.private, build)
            self.point_to_private("sent-privately")
        else:
            self.point_to_private("only-in-private")

    def rewrite(self, press: Press, build: Build) -> None:
        """Change the note that was tapped."""
        assert self.tap
        at = self.whisper if self.whisper and self.on_whisper else self.where
        is_note = press.surface in (Surface.NOTE, Surface.ILLUSTRATED)
        if not is_note or self.services.updater.register.owner(at, self.tap.message):
            raise Refused(Denied.STALE)
        posted = Posted(at, self.tap.message, self.services.now(), press.surface is Surface.ILLUSTRATED)
        self._queue((at, self.tap.message), Note(at, build(self._words_at(at)), posted), self._prompt(at))

    def redraw(self, scene: TableMessages, *, anew: bool = False) -> None:
        """Show a table's group message at once, and `anew` at the bottom of the chat."""
        if scene.group and self._prompt(scene.group):
            self.services.outbox.refresh(scene.board, Urgency.ANSWER, anew=anew)
        else:
            self.services.outbox.refresh(scene.board, Urgency.VIEW)

    def show_rack(self, chair: RackMessage, *, anew: bool = True) -> None:
        """Put the rack in front of its owner."""
        chair.whisper = self.whisper or chair.whisper
        chair.tapped_at = self.services.now()
        self.services.outbox.refresh(chair, Urgency.ANSWER, anew=anew and chair.posted is not None)

    def _post(self, to: Address, build: Build) -> None:
        self.owed_reply &= to != self.whisper
        note = Note(to, build(self._words_at(to)))
        if self._prompt(to):
            self.services.outbox.refresh(note, Urgency.ANSWER)
        else:
            self._queue((to, self.key), note, prompt=False)

    def _queue(self, key: Hashable, note: Note, prompt: bool) -> None:
        queued = self.services.limits.queued.setdefault(key, note)
        queued.content = note.content
        self.services.outbox.refresh(queued, Urgency.ANSWER if prompt else Urgency.CHORE)

    def _prompt(self, to: Address) -> bool:
        """Whether this person may still go to the front of that chat's queue."""
        limits = self.services.limits
        allowance = limits.group_replies if to.place is Place.GROUP else limits.private_replies
        return to.place is Place.WHISPER or allowance.take((self.key, to.chat), self.services.now())

    def _words_at(self, to: Address) -> Translator:
        return translator_for(self.group_language) if to.place is Place.GROUP else self.words
