"""Who has a table's web page in front of them, and so needs no word of it in the chat."""

from collections.abc import Callable


class Attention:
    def __init__(self) -> None:
        self.listeners: list[Callable[[str, int], None]] = []
        """Told of a table and a player who has come to its page or gone from it."""
        self.on_chat_used: list[Callable[[str, int], None]] = []
        self._on_page: set[tuple[str, int]] = set()

    def on_page(self, table: str, player: int) -> bool:
        return (table, player) in self._on_page

    def turn_to_page(self, table: str, player: int) -> None:
        if not self.on_page(table, player):
            self._on_page.add((table, player))
            self._tell(table, player)

    def turn_away(self, table: str, player: int) -> None:
        if self.on_page(table, player):
            self._on_page.remove((table, player))
            self._tell(table, player)

    def turn_to_chat(self, table: str, player: int) -> None:
        """They have used the chat, which must answer even if the page is open beside it."""
        self._on_page.discard((table, player))
        for listener in self.on_chat_used:
            listener(table, player)

    def _tell(self, table: str, player: int) -> None:
        for listener in self.listeners:
            listener(table, player)
