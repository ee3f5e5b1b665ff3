"""What each game decides for one seat."""

from enum import StrEnum
from typing import NamedTuple, Protocol

from bot.core.computer import AnyAdvice
from bot.core.rules.game import Move, SeatView
from bot.core.rules.okey101.choices import Offers
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Groups, Tiles
from bot.play.gestures import Gesture
from bot.play.hand.voice import Voice
from bot.play.views.hand import Hint, Mark, Question, RackView


class Aids(NamedTuple):
    """All that offers and questions depend on, besides the seat's view."""

    hints: bool = True
    arranged: Groups = ()
    """The groups on the player's rack, on the web page."""
    lifted_from: Tiles = ()
    """The one of those that a dragged tile came from."""
    plan: Offers | None = None
    """The table moves that a search has found. The chat proposes them, since its player cannot arrange."""
    advice: AnyAdvice | None = None
    passed_up: bool = False
    """The player has already chosen not to finish in this hand."""


class SeatInPlay(Protocol):
    @property
    def view(self) -> SeatView: ...

    @property
    def may_take_back(self) -> bool:
        """Whether the seat has made moves that the others have not seen yet."""

    @property
    def just_laid(self) -> Groups:
        """The groups and single tiles that taking back would return to the rack."""

    @property
    def passes_up_finish(self) -> bool:
        """Whether a discard now would pass up a finish, in a game that asks about that only once a hand."""

    def mark(self, tiles: Tiles) -> Mark | None:
        """What these tiles make, as they lie on a rack."""

    def sorted(self, sort: Sort) -> Groups:
        """The whole rack in its best groups. A loose tile is a group of its own."""

    def on_buttons(self, sort: Sort, before: Groups) -> Groups:
        """The rack as the chat shows it, having last shown `before`."""

    def rack(self, voice: Voice, aids: Aids, *, awaited: bool) -> RackView: ...

    def can_finish(self) -> bool: ...

    def needs_plan(self, gesture: Gesture) -> bool:
        """Whether `moves` or `question` will look at the aids' plan."""

    def moves(self, gesture: Gesture, aids: Aids) -> list[Move]:
        """What a gesture means. The game's rules may still refuse it."""

    def question(self, voice: Voice, gesture: Gesture, aids: Aids) -> Question | None:
        """What to ask first, if a legal move may be a slip."""

    def explain(self, voice: Voice, reason: StrEnum, aids: Aids) -> str:
        """A refusal's words, if the tiles have more to say than its code. Otherwise empty."""

    def hint(self, voice: Voice, advice: AnyAdvice) -> Hint: ...
