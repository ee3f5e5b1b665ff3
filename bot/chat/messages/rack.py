"""A person's private message for one table: their seat in the lobby, their rack, or the table they watch."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf

from bot.chat import metrics
from bot.chat.delivery.slots import Screen, Urgency
from bot.chat.messages.shown import ShownTable, TableSlot
from bot.chat.platform import Address, Place
from bot.chat.screens import games, overlays
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.draft import NO_DRAFT, Draft
from bot.chat.screens.felt import board_for, voice_of
from bot.chat.screens.rack import MORE, TALK, RackState
from bot.core.rules.game import Game
from bot.core.tables.stopping import may_end
from bot.core.tables.table import Turn
from bot.people.accounts import TIPS, Account
from bot.people.translator import Translator
from bot.people.venues import private_chat
from bot.play.hand.racks import Rack
from bot.play.hand.seat import Aids
from bot.play.pages import company, menu
from bot.play.views.hand import Question
from bot.play.views.seating import is_calm

LATE = 4
"""Seconds. A screen that takes longer has kept its reader from playing."""

Build = Callable[[Translator], Screen]
"""A screen in whichever language its readers speak."""


@dataclass
class TurnState:
    """What a player has asked for during one step of a hand, and loses with the next."""

    step: tuple[object, ...] = ()
    question: Question | None = None
    draft: Draft = NO_DRAFT


class RackMessage(TableSlot):
    KIND = "rack"

    def __init__(self, shown: ShownTable, account: Account, on_shut: Callable[["RackMessage"], None]) -> None:
        super().__init__(shown, account)
        self.account = account
        self.page: str | Build = ""
        """One of the rack's own pages by name, or any note laid over it."""
        self.tapped_at = -inf
        self.unanswered_since: float | None = None
        self._on_shut = on_shut
        self._state = TurnState()
        self._seen: tuple[Turn | None, float] = None, -inf
        self._pending_since = self._sending_since = inf
        self._built_at = -inf

    @property
    def shut(self) -> bool:
        return self.player in self.of.shut

    @property
    def state(self) -> TurnState:
        table = self.of.table
        step = table.turn, table.awaited, table.match and table.match.step, self.language
        if step != self._state.step:
            self._state = TurnState(step)
        return self._state

    def note_tap(self) -> None:
        self.tapped_at = self._now()
        self.of.chat.attention.turn_to_chat(self.of.table.id, self.player)

    def clear_state(self) -> None:
        self._state = TurnState()

    def destination(self) -> Address | None:
        if self.of.accounts.get(self.player) is not self.account:
            return None
        return self.of.whispers.get(self.player) if self.shut else private_chat(self.account)

    # Whether they can see their turn.

    def mark_pending(self) -> None:
        """Send the rack urgently: its player cannot go on until it arrives."""
        if not self.on_page:
            self._pending_since = min(self._pending_since, self._now())
            self.refresh(Urgency.ANSWER)

    def mark_delivered(self, turn: Turn | None, *, since: float | None = None) -> None:
        """A screen that shows this turn is up. If it came late, their time runs from now."""
        now = self._now()
        if turn and (turn != self._seen[0] or now > self._sending_since + LATE):
            self._seen = turn, now if since is None else since
        self._sending_since = inf

    def mark_mentioned(self, turn: Turn | None) -> None:
        """A mention has reached them, and the rack is theirs for the asking."""
        self._pending_since = self._sending_since = inf
        self.mark_delivered(turn)

    def clear_pending(self) -> None:
        """They have left this chat, so nothing is awaited here. A turn that they could see stays seen."""
        if self.sees_turn_since() is None:
            self._seen = None, -inf
        self._pending_since = self._sending_since = inf

    def sees_turn_since(self) -> float | None:
        turn, since = self._seen
        behind = self._now() > min(self._pending_since, self._sending_since) + LATE
        return since if turn == self.of.table.turn and not behind else None

    def delivered(self, screen: Screen) -> None:
        if not self.faulty:
            self.mark_delivered(screen.turn and Turn(*screen.turn))
        if self.unanswered_since is not None:
            metrics.TAP_TO_SCREEN.observe(self._now() - self.unanswered_since)
            self.unanswered_since = None
        if not self.shut:
            self.of.chat.accounts.note(self.account, reachable=True)

    def forbidden(self, address: Address) -> None:
        if address.place is not Place.PRIVATE:
            if self.of.whispers.get(self.player) == address:
                del self.of.whispers[self.player]
                self.posted = None
                self._on_shut(self)
        elif self.account.heard_at > self._built_at:
            self.refresh(Urgency.ANSWER)  # They opened the chat while the refusal was on its way.
        else:
            self.mark_chat_shut()

    def mark_chat_shut(self) -> None:
        """Their private chat is closed to the bot. That is their doing, and earns them no time."""
        self.of.shut.add(self.player)
        self.clear_pending()
        self.of.chat.accounts.note(self.account, reachable=False)
        self._on_shut(self)

    # What it shows.

    async def prepare(self) -> None:
        """The table may move on while a turn is planned, and then the new one is planned too."""
        planned = None
        while (table := self.of.table).awaited == self.player and table.match is not planned:
            planned = table.match
            assert planned
            await self.of.chat.assistant.prepare_plan(table.id, planned.seat_view(planned.mover))

    def screen(self) -> Screen | None:
        self._built_at = self._now()
        self._sending_since, self._pending_since = min(self._sending_since, self._pending_since), inf
        return super().screen()

    def build(self) -> Screen | None:
        context, table = self.of.context(self.account), self.of.table
        if (screen := self._under_page(context)) is None:
            return None
        if callable(self.page):
            screen = overlays.laid_over(context, screen, self.page(context.words))
        if table.awaited != self.player:
            return screen
        return replace(overlays.with_your_turn(context, screen) if self.page else screen, turn=table.turn)

    def _under_page(self, context: ScreenContext) -> Screen | None:
        table, concerned = self.of.table, (*self.of.table.people, *self.of.table.door.removed)
        if context.me is None and (self.player not in concerned or (table.closure and not table.watchers)):
            return None
        if not is_calm(table, self.player) and (screen := self.of.in_place_of_board(context, self.account)):
            return screen
        if table.match and context.me is not None:
            return self._for_player(context, table.match, context.me)
        if table.match and self.player in table.watchers:
            return self.of.match_for(context, table.match)
        return None

    def _for_player(self, context: ScreenContext, match: Game, at: int) -> Screen:
        table, page = self.of.table, self.page if isinstance(self.page, str) else ""
        if page == MORE and table.in_play:
            more = menu.rack_menu(context, match.public_view(), may_end=may_end(table, self.player))
            return overlays.more(context, more, self.account.sort)
        if page == TALK and table.in_play:
            talk = company.talk(context, muted=self.account.muted)
            return overlays.talk(context, talk, self.of.match_for(context, match))
        if match.hand_over:
            return self.of.match_for(context, match)
        return self._rack(context, at)

    def _rack(self, context: ScreenContext, at: int) -> Screen:
        table, assistant, state = self.of.table, self.of.chat.assistant, self.state
        rack, seat = Rack.of(self.of.chat.arrangements, table, self.account, at), table.seats[at]
        view, aids, mine = rack.seat.view, Aids(rack.hints), table.awaited == self.player
        if mine:
            aids = Aids(
                rack.hints, plan=assistant.plan(table.id, view), advice=assistant.advice_given(table.id, view)
            )
        assert table.match
        shown = RackState(
            board=board_for(context, view.table, view),
            rack=rack.seat.rack(voice_of(context), aids, awaited=mine),
            groups=rack.on_buttons(),
            sort=self.account.sort,
            mine=mine,
            step=table.match.step,
            question=state.question,
            draft=state.draft,
            tips=getattr(self.account, TIPS[table.match.options.game]),
            covered_for=_covered_for(seat.missed, seat.out_of_sight),
            notice="moved-here"
            if table.moved_to_private
            else "group-shut" * (table.public and not self.of.group),
        )
        return games.rack(context, view, shown)

    def _now(self) -> float:
        return self.of.chat.background.now()


def _covered_for(missed: int, out_of_sight: bool) -> str:
    return "turn-never-came" if out_of_sight else "timed-out" if missed else ""
