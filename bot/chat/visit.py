"""One command or tap: who it is from, where, and the ways of answering it."""

from collections.abc import Callable, Hashable
from enum import StrEnum

from bot.chat.buttons import Press, Surface
from bot.chat.directory import Venue
from bot.chat.house import House
from bot.chat.platform import Address, Answer, Command, Failure, Links, Place, Tap
from bot.chat.scene import Chair, Scene
from bot.chat.screens import guide
from bot.chat.slots import Note, Posted, Screen, Urgency
from bot.chat.text import lines
from bot.chat.words import Language, Words, words_in
from bot.core.rules.moves import Refused
from bot.core.tables.hall import Step
from bot.core.tables.table import Denied, Table

Build = Callable[[Words], Screen]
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


class Visit:
    def __init__(self, house: House, event: Command | Tap, *, turkish: bool = False) -> None:
        self.house = house
        self.person, self.where, self.whisper = event.person, event.where, event.whisper
        self.tap = event if isinstance(event, Tap) else None
        self.key = self.person.platform, self.person.id
        self.account = house.directory.stranger(self.person)
        self.group: Venue | None = None
        self.answer = Answer()
        self.owed_reply = self.tap is None and self.whisper is not None
        self._turkish = turkish

    async def arrive(self) -> None:
        """Look up the person and the group. Hearing from a chat shows that it is open again."""
        directory = self.house.directory
        if not self.person.anonymous:
            self.account = await directory.account(self.person)
        if self.in_group:
            self.group = await directory.venue(self.where)
            self.house.stage.reopen(self.group)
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
        return self.house.stage.links(self.where.platform)

    @property
    def words(self) -> Words:
        return words_in(self.account.language)

    @property
    def group_language(self) -> Language:
        return (self.group and self.group.language) or ("tr" if self._turkish else self.account.language)

    async def venue(self) -> Venue:
        return self.group or await self.house.directory.venue(self.where)

    async def is_admin(self) -> bool:
        try:
            return self.in_group and await self.house.platforms[self.where.platform].is_admin(
                self.where, self.person
            )
        except Failure:
            return False

    # Which table.

    def scene(self, press: Press) -> Scene:
        """The table that a button names. Button data can be forged, so it counts only where it belongs."""
        scene = self.house.stage.scenes.get(press.table)
        if scene is None:
            raise Refused(Denied.NO_TABLE)
        if press.surface is Surface.RACK:
            if not (self.in_confidence and self.account.id in scene.chairs):
                raise Refused(Denied.NOT_SEATED)
        elif not (scene.venue and self.in_group and scene.venue.address.whole == self.where.whole):
            raise Refused(Denied.NO_TABLE)
        return scene

    def chair(self, scene: Scene) -> Chair:
        if self.account.id not in scene.chairs:
            raise Refused(Denied.NOT_SEATED)
        return scene.chairs[self.account.id]

    def own_scene(self) -> Scene | None:
        """Where the person sits; failing that, in private, their parked game."""
        hall, player = self.house.hall, self.account.id
        table = hall.table_of(player) or hall.solo_of(player)
        return None if table is None or (table.solo and self.in_group) else self.house.stage.scenes[table.id]

    def scenes_here(self) -> list[Scene]:
        return self.house.stage.open_at([self.group]) if self.group else []

    def lobby_here(self) -> Scene | None:
        return next((scene for scene in self.scenes_here() if scene.table.in_lobby), None)

    async def change(self, scene: Scene, step: Step) -> Table:
        return await self.house.hall.change(scene.table.id, step, by=self.account.id)

    # Answering.

    def say(self, key: str, **values: str | int) -> None:
        """One line: a toast for a tap, a message for a command."""
        if self.tap:
            self.answer = Answer(self.words(key, **values))
        else:
            self.reply(lambda words: Screen(lines(words(key, **values))))

    def murmur(self, text: str) -> None:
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

    def confide(self, build: Build) -> None:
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
        if not is_note or self.house.stage.register.owner(at, self.tap.message):
            raise Refused(Denied.STALE)
        posted = Posted(at, self.tap.message, self.house.now(), press.surface is Surface.ILLUSTRATED)
        self._queue((at, self.tap.message), Note(at, build(self._words_at(at)), posted), self._prompt(at))

    def redraw(self, scene: Scene, *, anew: bool = False) -> None:
        """Show a table's group message at once, and `anew` at the bottom of the chat."""
        if scene.group and self._prompt(scene.group):
            self.house.outbox.refresh(scene.board, Urgency.ANSWER, anew=anew)
        else:
            self.house.outbox.refresh(scene.board, Urgency.VIEW)

    def bring(self, chair: Chair, *, anew: bool = True) -> None:
        """Put the rack in front of its owner."""
        chair.whisper = self.whisper or chair.whisper
        chair.tapped_at = self.house.now()
        self.house.outbox.refresh(chair, Urgency.ANSWER, anew=anew and chair.posted is not None)

    def _post(self, to: Address, build: Build) -> None:
        self.owed_reply &= to != self.whisper
        note = Note(to, build(self._words_at(to)))
        if self._prompt(to):
            self.house.outbox.refresh(note, Urgency.ANSWER)
        else:
            self._queue((to, self.key), note, prompt=False)

    def _queue(self, key: Hashable, note: Note, prompt: bool) -> None:
        queued = self.house.manners.queued.setdefault(key, note)
        queued.content = note.content
        self.house.outbox.refresh(queued, Urgency.ANSWER if prompt else Urgency.CHORE)

    def _prompt(self, to: Address) -> bool:
        """Whether this person may still go to the front of that chat's queue."""
        manners = self.house.manners
        allowance = manners.group_replies if to.place is Place.GROUP else manners.private_replies
        return to.place is Place.WHISPER or allowance.take((self.key, to.chat), self.house.now())

    def _words_at(self, to: Address) -> Words:
        return words_in(self.group_language) if to.place is Place.GROUP else self.words
