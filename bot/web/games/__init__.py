"""What the web table does in each game's own way. Views, matches and advice are that game's own."""

from typing import Any, Protocol

from bot.core.rules.game import GameName, Move
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Groups, Tile, Tiles
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.web.games import classic, okey101
from bot.web.games.parts import Felt, Gesture, Mark, Offers, Verdict
from bot.web.wire import Json, Moment


class WebGame(Protocol):
    def felt(self, context: TableContext, public: Any, own: Any) -> Felt:
        """`own` is the reader's seat view, or None."""

    def has_secret_moves(self, view: Any) -> bool:
        """Whether this seat sees a table that the others do not see yet."""

    def idle_facts(self, view: Any) -> object:
        """All of the view that `offers` reads when it is another's turn."""

    def task(self, words: Translator, view: Any) -> str:
        """What the mover is to do."""

    def mark(self, tiles: Tiles, indicator: Tile) -> Mark | None:
        """What these tiles make, as they lie on a rack."""

    def sorted_rack(self, view: Any, sort: Sort) -> Groups:
        """A loose tile is a group of its own."""

    def offers(
        self, words: Translator, view: Any, arranged: Groups, at: Moment, *, mine: bool, hints: bool
    ) -> Offers:
        """`mine` says that the table is waiting for this player."""

    def moves(self, view: Any, gesture: Gesture, arranged: Groups) -> list[Move]:
        """What a gesture means. The rules may yet refuse it."""

    def doubt(self, words: Translator, view: Any, gesture: Gesture, *, hints: bool) -> str:
        """A question to ask first, if the move may be a slip."""

    def explain(self, words: Translator, view: Any, reason: Any, arranged: Groups) -> str:
        """A refusal's words, where the rack has more to say than its code. Otherwise empty."""

    def hint(self, words: Translator, view: Any, advice: Any) -> Json: ...

    def verdict(self, context: TableContext, match: Any) -> Verdict:
        """Of a hand that is over."""

    def final_racks(self, context: TableContext, match: Any) -> list[tuple[Groups, str]]:
        """By seat, each with a word on how it stood. It names nobody."""

    def replayed(self, match: Any) -> list[Any]:
        """A hand that is over, as the match stood at its deal and after each move."""


GAMES: dict[GameName, WebGame] = {GameName.CLASSIC: classic, GameName.OKEY101: okey101}
