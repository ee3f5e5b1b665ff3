"""One table as the chat sees it: its people, its messages, and what each is showing."""

import asyncio
from abc import abstractmethod
from dataclasses import dataclass
from math import inf
from typing import Protocol

from bot.chat.delivery.slots import Screen, Slot
from bot.chat.messages.directory import Account, Venue
from bot.chat.platform import Address, Links
from bot.chat.screens import lobby, rack, results
from bot.chat.screens.context import Occupant, ScreenContext
from bot.chat.screens.table import nudge, public_table
from bot.chat.text import Text, lines
from bot.core.computer import Advice
from bot.core.rules.classic.sorting import Sort, arrange
from bot.core.rules.classic.view import SeatView
from bot.core.rules.tiles import RACK_SIZE, Groups, Tile, without
from bot.core.tables.results import places
from bot.core.tables.table import Table
from bot.people.translator import Language, translator_for


class Crew(Protocol):
    """Who looks after the scenes."""

    language: Language

    def links(self, platform: str) -> Links: ...
    def whispers(self, platform: str) -> bool: ...
    async def remember(self, slot: "TableSlot") -> None: ...
    def delivered(self, slot: "TableSlot", screen: Screen) -> None: ...
    def forbidden(self, slot: "TableSlot", address: Address) -> None: ...
    def crashed(self, scene: "TableMessages") -> None: ...


class TableMessages:
    def __init__(self, crew: Crew, table: Table, venue: Venue | None) -> None:
        self.crew = crew
        self.table = table
        self.venue = venue
        """None for a solo game whose player has been forgotten."""
        self.board = GroupMessage(self)
        self.chairs: dict[int, RackMessage] = {}
        self.page = ""
        self.page_timer: asyncio.TimerHandle | None = None
        self.broken = False

    @property
    def group(self) -> Address | None:
        """Where the public side of the table can be shown."""
        return None if self.venue is None or self.table.solo or self.venue.shut else self.venue.address

    def waiting(self, player: int) -> bool:
        chair = self.chairs.get(player)
        if chair is None or self.crew.whispers(chair.account.platform):
            return chair is not None and chair.cut_off
        return not chair.account.reachable

    def context(self, language: Language, me: int | None = None) -> ScreenContext:
        table, words = self.table, translator_for(language)

        def name(player: int) -> str:
            return self.chairs[player].account.name if player in self.chairs else words("former-player")

        occupants = tuple(
            Occupant(None)
            if seat.player is None
            else Occupant(
                name(seat.player), seat.presence, seat.player == table.host, self.waiting(seat.player)
            )
            for seat in table.seats
        )
        return ScreenContext(
            words=words,
            table=table.id,
            rules=table.rules,
            occupants=occupants,
            me=me,
            view=table.match.public_view() if table.match else None,
            closure=table.closure,
            places=places(table) if table.match and table.closure else (),
            solo=table.solo,
            paused=table.paused,
            allowance=table.allowance,
        )


class TableSlot(Slot):
    KIND: str
    """As stored."""

    def __init__(self, scene: TableMessages, player: int = 0) -> None:
        super().__init__()
        self.scene = scene
        self.player = player

    @property
    @abstractmethod
    def language(self) -> Language: ...

    @abstractmethod
    def build(self) -> Screen | None: ...

    def screen(self) -> Screen | None:
        if not self.scene.broken:
            try:
                return self.build()
            except Exception:
                self.scene.crew.crashed(self.scene)
        return lobby.broken(translator_for(self.language))

    def without_picture(self, screen: Screen) -> Text:
        return lines(screen.in_words, translator_for(self.language)("no-pictures"))

    async def remember(self) -> None:
        await self.scene.crew.remember(self)

    def delivered(self, screen: Screen) -> None:
        self.scene.crew.delivered(self, screen)

    def forbidden(self, address: Address) -> None:
        self.scene.crew.forbidden(self, address)


class InGroup(TableSlot):
    @property
    def address(self) -> Address | None:
        return self.scene.group

    @property
    def language(self) -> Language:
        return (self.scene.venue and self.scene.venue.language) or self.scene.crew.language


class GroupMessage(InGroup):
    KIND = "table"

    def build(self) -> Screen | None:
        scene = self.scene
        context = scene.context(self.language)
        view = context.view
        if view is None:
            if scene.table.closure:
                return lobby.closed_lobby(context) if self.posted else None
            return lobby.group_lobby(
                context, scene.page, scene.crew.links(self.address.platform if self.address else "")
            )
        if scene.table.closure:
            return results.standings(context, view)
        return (
            results.hand_result(context, view, alone=scene.table.alone)
            if view.outcome
            else public_table(context, view)
        )


class TurnMention(InGroup):
    KIND = "nudge"

    def build(self) -> Screen | None:
        table, chair = self.scene.table, self.scene.chairs.get(self.player)
        if (
            chair is None
            or table.awaited != self.player
            or table.moment is None
            or chair.nudged != table.moment
        ):
            return None
        context = self.scene.context(chair.account.language, table.find(self.player))
        return nudge(context, chair.account.user, table.moment)


@dataclass
class TurnState:
    """What a player has asked for during one step of a hand, and loses with the next."""

    step: tuple[object, ...] = ()
    question: rack.Question | None = None
    advice: Advice | None = None


class RackMessage(TableSlot):
    """A person's rack message, and how they have it laid out."""

    KIND = "rack"

    def __init__(self, scene: TableMessages, account: Account) -> None:
        super().__init__(scene, account.id)
        self.account = account
        self.nudge = TurnMention(scene, account.id)
        self.nudged: tuple[int, int] | None = None
        self.shut = False
        """Their private chat has refused a message."""
        self.whisper: Address | None = None
        """Where the rack can go instead."""
        self.page = ""
        self.passed_up_hand = 0
        """The last hand in which they chose not to finish."""
        self.tapped_at = self.asked_at = -inf
        self.unanswered_since: float | None = None
        self.alarm: asyncio.TimerHandle | None = None
        self._fleeting = TurnState()
        self._groups: Groups = ()
        self._grouped_by: tuple[object, ...] = ()

    @property
    def address(self) -> Address | None:
        if self.scene.chairs.get(self.player) is not self:
            return None
        return self.whisper if self.shut else self.account.private

    @property
    def language(self) -> Language:
        return self.account.language

    @property
    def can_whisper(self) -> bool:
        group, platform = self.scene.group, self.account.platform
        return self.scene.crew.whispers(platform) and group is not None and group.platform == platform

    @property
    def cut_off(self) -> bool:
        return self.shut and not (self.can_whisper or self.whisper)

    @property
    def view(self) -> SeatView | None:
        table = self.scene.table
        seat = table.find(self.player)
        return None if table.match is None or seat is None else table.match.seat_view(seat)

    @property
    def fleeting(self) -> TurnState:
        table = self.scene.table
        hand = table.match and table.match.hand
        step = table.moment, table.awaited, hand and (hand.phase, hand.may_show == table.find(self.player))
        if step != self._fleeting.step:
            self._fleeting = TurnState(step)
        return self._fleeting

    def build(self) -> Screen | None:
        table, seat, view = self.scene.table, self.scene.table.find(self.player), self.view
        context = self.scene.context(self.language, seat)
        if seat is None:
            return None
        if view is None:
            if table.closure:
                return lobby.closed_lobby(context)
            invitation = table.invitation if table.host == self.player else None
            return lobby.private_lobby(context, self.page, invitation, whispered=self.shut)
        if table.closure:
            return results.standings(context, view.table)
        if table.parked or not table.seats[seat].taken:
            return lobby.stepped_away(context, "parked" if table.parked else "left")
        if view.table.outcome:
            return results.hand_result(context, view.table, ready=table.seats[seat].ready, alone=table.alone)
        return rack.rack(
            context, view, self._layout(view), table.moment if table.awaited == self.player else None
        )

    def _layout(self, view: SeatView) -> rack.Layout:
        table, sort = self.scene.table, self.account.sort
        groups, spare = self._arranged(view, sort)
        return rack.Layout(
            groups=groups,
            spare=spare,
            sort=sort,
            page=self.page,
            question=self.fleeting.question,
            advice=self.fleeting.advice,
            tips=self.account.tips,
            timed_out=table.seats[view.seat].missed > 0,
            group_shut=not table.solo and self.scene.group is None,
        )

    def _arranged(self, view: SeatView, sort: Sort) -> tuple[Groups, Tile | None]:
        """The same 14 tiles keep their places, so taking a fifteenth moves no button."""
        tiles, indicator = view.rack, view.table.indicator
        spare = tiles[-1] if len(tiles) > RACK_SIZE else None
        if spare is not None:
            if view.table.turn == 0:
                # The starter took nothing: let a loose tile stand apart, not one out of a meld.
                finish = view.finish()
                spare = finish.aside if finish else arrange(tiles, indicator, sort)[-1][-1]
            tiles = without(tiles, spare)
        basis = view.table.number, sort, sorted(tiles)
        if basis != self._grouped_by:
            before = self._groups if basis[:2] == self._grouped_by[:2] else ()
            self._groups, self._grouped_by = arrange(tiles, indicator, sort, before), basis
        return self._groups, spare
