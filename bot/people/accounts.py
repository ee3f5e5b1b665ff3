"""Accounts: one object for each while anything refers to it, and a row for good."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from math import inf
from typing import Any
from weakref import WeakValueDictionary

from bot.core.background import Background
from bot.core.rules.game import GameName
from bot.core.rules.sorts import Sort
from bot.core.store.accounts import AccountRow, AccountStore
from bot.core.store.database import StoreError
from bot.people.names import tidy_name
from bot.people.translator import Language, known_language, language_of

GUESTS = "web"
"""The platform of those who have only the web table."""
LOCAL = "local"
"""The platform of the local chat."""
TAUGHT = {GameName.CLASSIC: "taught", GameName.OKEY101: "taught_101"}
"""The account's field for each game."""
ON_SCREENS = {
    "name",
    "language",
    "reachable",
    "muted",
    "sort",
    "large",
    "pace",
    "face_down",
    *TAUGHT.values(),
}
TIPS = {GameName.CLASSIC: "tips", GameName.OKEY101: "tips_101"}
"""The account's field for each game."""


class Pace(StrEnum):
    """How quickly the web page plays out other people's turns."""

    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


@dataclass(eq=False)
class Account:
    id: int
    platform: str
    user: str
    name: str
    language: Language
    chose_language: bool = False
    reachable: bool = False
    """Their private chat is known to take messages."""
    sort: Sort = Sort.MELDS
    tips: bool = True
    """Until their first hand of classic is over."""
    muted: bool = False
    """They are shown no table talk."""
    tips_101: bool = True
    large: bool = False
    """The web page draws larger tiles and text."""
    pace: Pace = Pace.NORMAL
    face_down: bool = False
    """The web page turns their own okeys over."""
    taught: bool = False
    """The web page has led them through a hand of classic, or they have skipped that."""
    taught_101: bool = False
    heard_at: float = -inf
    """When they last wrote or tapped in private. Not stored."""
    saving: asyncio.Lock = field(default_factory=asyncio.Lock, repr=False)

    @property
    def guest(self) -> bool:
        return self.platform == GUESTS

    @property
    def chooses_name(self) -> bool:
        """Anybody else's name comes from their platform."""
        return self.platform in (GUESTS, LOCAL)


async def _never(player: int) -> bool:
    return False


class Accounts:
    def __init__(self, store: AccountStore, background: Background, language: Language) -> None:
        self.language = language
        self.listeners: list[Callable[[Account], None]] = []
        """Told of a change that shows on screens."""
        self.on_forgotten: list[Callable[[int], None]] = []
        self.on_renamed: list[Callable[[Account], Awaitable[None]]] = []
        """Told of a name that was chosen here and not on a platform."""
        self.name_is_fixed: Callable[[int], Awaitable[bool]] = _never
        """While this holds for a person, a new name from their platform is passed over."""
        self._store = store
        self._background = background
        self._by_id = WeakValueDictionary[int, Account]()
        self._by_user = WeakValueDictionary[tuple[str, str], Account]()

    def stranger(self, platform: str, user: str, name: str, tag: str | None) -> Account:
        """An account that is stored nowhere, for answering someone who has none."""
        return Account(0, platform, user, tidy_name(name), language_of(tag, self.language))

    def in_use(self, platform: str, user: str) -> bool:
        return (platform, user) in self._by_user

    async def find(self, platform: str, user: str) -> Account | None:
        if account := self._by_user.get((platform, user)):
            return account
        row = await self._store.find(platform, user)
        return row and self._account(row)

    async def sign_in(self, platform: str, user: str, name: str, tag: str | None) -> Account:
        """The person's account, with the name and language that their platform gives now."""
        name = tidy_name(name)
        account = await self.find(platform, user) or self._account(
            await self._store.add(platform, user, name, language_of(tag, self.language))
        )
        language = {} if account.chose_language else {"language": language_of(tag, account.language)}
        if account.name not in ("", name) and await self.name_is_fixed(account.id):
            name = account.name
        self.note(account, name=name, **language)
        return account

    async def rename(self, account: Account, name: str) -> None:
        await self.choose(account, name=name)
        for listener in self.on_renamed:
            await listener(account)

    async def fetch(self, ids: Collection[int]) -> list[Account]:
        """Those of them who have not been forgotten."""
        held = [account for id in ids if (account := self._by_id.get(id))]
        missing = set(ids) - {account.id for account in held}
        return held + [self._account(row) for row in await self._store.fetch(missing)] if missing else held

    async def choose(self, account: Account, **changes: Any) -> None:
        """Something that the person asked for: it is stored, or nothing changes."""
        async with account.saving:
            await self._store.update(account.id, changes)
            self._apply(account, changes)

    def note(self, account: Account, **changes: Any) -> None:
        """Something noticed about them: it holds at once, and if it cannot be stored it is noticed again."""

        async def save() -> None:
            async with account.saving:
                with suppress(StoreError):
                    await self._store.update(account.id, {name: getattr(account, name) for name in changed})

        if changed := self._apply(account, changes):
            self._background.spawn(save())

    async def forget(self, account: Account) -> None:
        await self._store.forget(account.id, account.platform, account.user)
        self._by_user.pop((account.platform, account.user), None)
        self._by_id.pop(account.id, None)
        for listener in self.on_forgotten:
            listener(account.id)

    def redraw(self, account: Account) -> None:
        """Something has changed that their screens show."""
        for listener in self.listeners:
            listener(account)

    def _apply(self, account: Account, changes: dict[str, Any]) -> set[str]:
        changed = {name for name, value in changes.items() if getattr(account, name) != value}
        vars(account).update(changes)
        if changed & ON_SCREENS:
            self.redraw(account)
        return changed

    def _account(self, row: AccountRow) -> Account:
        """A damaged preference falls back to its default, so that it keeps nobody from playing."""
        mended: dict[str, Any] = {
            "name": tidy_name(str(row.name)),
            "language": known_language(row.language) or self.language,
            "sort": Sort(row.sort) if row.sort in tuple(Sort) else Sort.MELDS,
            "pace": Pace(row.pace) if row.pace in tuple(Pace) else Pace.NORMAL,
        }
        account = self._by_id.get(row.id) or Account(**row._asdict() | mended)
        self._by_id[row.id] = self._by_user[row.platform, row.user] = account
        return account
