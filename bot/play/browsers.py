"""The pages that a person has open, and the codes that take them to another device."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from cachetools import TTLCache

from bot.core.background import Clock
from bot.core.store.invitations import CODE_LENGTH, CODE_LETTERS
from bot.core.store.tokens import Token
from bot.people.accounts import Account
from bot.play.pages.blocks import Describe

CODE_MINUTES = 2
MOST_CODES = 10_000


@dataclass(eq=False, slots=True)
class Browser:
    """One open page, and what can be done to it."""

    token: Token
    others: tuple[Account, ...]
    """The other people whom this browser has been, and can be again."""
    tell: Callable[[str], None]
    ask: Callable[[Describe], None]
    become: Callable[[Account], None]
    sign_out: Callable[[], None]


@dataclass(frozen=True, slots=True)
class Claim:
    """A device that has entered a code."""

    secret: str
    """Made up by that device, so that it is known again after a lost connection."""
    device: str
    number: int
    """Both screens show it, so that the owner can see whose claim they are allowing."""


@dataclass(slots=True)
class Handover:
    code: str
    shown_by: Token
    claim: Claim | None = None
    allowed: bool = False


class Browsers:
    def __init__(self, now: Clock, chance: Random) -> None:
        self._chance = chance
        self._open: defaultdict[int, list[Browser]] = defaultdict(list)
        self._handovers = TTLCache[str, Handover](MOST_CODES, 60 * CODE_MINUTES, now)
        self.sign_outs = 0
        """How many there have been, which tells a sign-in whether one has overtaken it."""
        self._last_sign_out = TTLCache[int, int](MOST_CODES, 60, now)
        self._codes = TTLCache[int, str](MOST_CODES, 60 * CODE_MINUTES, now)

    def of(self, player: int) -> list[Browser]:
        return list(self._open.get(player, ()))

    def add(self, browser: Browser) -> None:
        self._open[browser.token.player].append(browser)

    def remove(self, browser: Browser) -> None:
        player = browser.token.player
        self._open[player].remove(browser)
        if not self._open[player]:
            del self._open[player]

    def sign_out(self, player: int, *, but: bytes) -> None:
        """Close the pages of every token but the one with that digest."""
        self.withdraw_code(player)
        self._last_sign_out[player] = self.sign_outs = self.sign_outs + 1
        for browser in self.of(player):
            if browser.token.digest != but:
                browser.sign_out()

    def signed_out_since(self, player: int, sign_outs: int) -> bool:
        return self._last_sign_out.get(player, 0) > sign_outs

    def new_code(self, token: Token) -> str:
        """It replaces any earlier code of that person's."""
        self.withdraw_code(token.player)
        code = "".join(self._chance.choices(CODE_LETTERS, k=CODE_LENGTH))
        self._codes[token.player], self._handovers[code] = code, Handover(code, token)
        return code

    def withdraw_code(self, player: int) -> None:
        self._handovers.pop(self._codes.pop(player, ""), None)

    def claim(self, typed: str, secret: str, device: str) -> tuple[Handover, bool] | None:
        """The handover, and whether this claim is new. Only the first device to enter a code has it."""
        if (handover := self._handovers.get(re.sub(r"[\W_]", "", typed).upper())) is None:
            return None
        if handover.claim is None:
            handover.claim = Claim(secret, device, self._chance.randrange(10, 100))
            return handover, True
        return (handover, False) if handover.claim.secret == secret else None

    def awaiting(self, token: Token) -> Handover | None:
        """The handover that waits for Yes or No from the browser with this token."""
        handover = self._handovers.get(self._codes.get(token.player, ""))
        asked = handover and handover.claim and not handover.allowed
        return handover if handover and asked and handover.shown_by.digest == token.digest else None
