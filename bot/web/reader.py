"""One open page's person: which table they may see, and the whole view of it."""

from bot.core.rules.game import Refused
from bot.core.tables.admission import Applicant
from bot.core.tables.live import Change
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Table
from bot.people.accounts import GUESTS, TAUGHT, Account
from bot.people.translator import Translator, translator_for
from bot.people.wording.context import TableContext
from bot.play.actor import Actor
from bot.play.browsers import Browser
from bot.play.pages.account import ask_name
from bot.web import panels
from bot.web.blocks import button, key
from bot.web.games import GAMES
from bot.web.racks import Rack
from bot.web.services import WebServices
from bot.web.tabs import Tab
from bot.web.views import board, lobby, menus, notices, results
from bot.web.wire import Json


class Reader:
    def __init__(self, services: WebServices, tab: Tab, browser: Browser) -> None:
        self.browser = browser
        self.services, self.tab, self.account, self.player = services, tab, tab.account, tab.player

    @property
    def words(self) -> Translator:
        return translator_for(self.account.language)

    @property
    def actor(self) -> Actor:
        tab = self.tab
        return Actor(
            self.services,
            self.account,
            tab.group,
            on_web=True,
            web_url=tab.entrance.url,
            may_open_tables=tab.may_open_tables,
            browser=self.browser,
        )

    async def shown_table(self) -> Table | None:
        """Asked afresh each time, so that whoever is taken off a table sees no more of it."""
        id = self.tab.table
        table = await self.services.tables.get(id) if id else None
        if table and (self.player in table.people or await self.actor.may_see(table)):
            return table
        if id and self.tab.table == id:
            self.tab.removed = table is not None and self.player in table.door.removed
            self.services.tabs.move(self.tab, None)
        return None

    async def table(self) -> Table:
        if (table := await self.shown_table()) is None:
            raise Refused(Denied.NO_TABLE)
        return table

    async def change(self, step: Change) -> Table:
        return await self.services.tables.change((await self.table()).id, step, by=self.player)

    async def applicant(self, venue: str, *, invited: bool = False) -> Applicant:
        found = await self.services.venues.get(venue)
        own = found is not None and (found.address.platform, found.address.chat) == (GUESTS, str(self.player))
        return Applicant(self.player, own or await self.actor.within(venue), invited, self.account.guest)

    async def context(self, table: Table, *, as_watcher: bool = False) -> TableContext:
        company = self.tab.company
        if missing := table.people - company.keys():
            found = await self.services.accounts.fetch(missing)
            company |= dict.fromkeys(missing) | {account.id: account for account in found}
        accounts = {id: account for id, account in company.items() if account}
        reader = None if as_watcher else self.player
        return TableContext.of(
            table, accounts, self.words, reader, waiting=lambda _: False, muted=self.account.muted
        )

    def rack(self, table: Table) -> Rack:
        seat = table.seat_of(self.player)
        if table.match is None:
            raise Refused(Denied.STALE)
        return Rack(self.services.arrangements, self.tab, table, table.match.seat_view(seat))

    async def view(self) -> Json:
        table = await self.shown_table()
        view: Json = {"language": self.account.language, "table": table and table.id}
        view["preferences"] = _preferences(self.account)
        view |= dict.fromkeys(("board", "rack", "panel", "notice"))
        if table is None:
            tables = await self.services.tables.of(self.player)
            return view | {"panel": menus.home(self.words, self.tab, tables)}
        if table.in_lobby and self.account.chooses_name and not self.account.name:
            return view | {"panel": panels.draw(ask_name(self.words, ""))}
        if table.match is None:
            closed = table.closure and lobby.closed_lobby(self.words, table.closure)
            return view | {"panel": closed or lobby.lobby(await self.context(table), table, self.player)}
        at = table.find(self.player)
        seated = at is not None and table.seats[at].taken
        if table.in_play and at is not None and (table.parked or not seated):
            return view | {"panel": lobby.stepped_away(self.words, "parked" if table.parked else "left")}

        context, public = await self._public(table)
        view |= {"board": public | {"me": at}, "notice": notices.notice(context, table, self.player)}
        if seated:
            self._add_seat(view, context, table)
        if table.closure:
            view["panel"] = results.standings(
                await self.context(table), table.match, rematch=self._rematch(table)
            )
        elif table.match.hand_over:
            ready = at is not None and table.seats[at].ready
            view["panel"] = results.hand_result(await self.context(table), table.match, ready=ready)
        return view

    async def _public(self, table: Table) -> tuple[TableContext, Json]:
        """The board as a watcher sees it, built once for all who read the same language."""
        assert table.match
        shared, readers = self.services.redraws.shared(table), (self.account.language, self.account.muted)
        if readers not in shared:
            context = await self.context(table, as_watcher=True)
            shared[readers] = context, board.live_board(context, table, table.match.public_view())
        found: tuple[TableContext, Json] = shared[readers]
        return found

    def _add_seat(self, view: Json, context: TableContext, table: Table) -> None:
        rack, words, mine = self.rack(table), self.words, table.awaited == self.player
        own, layout, game = rack.view, rack.layout(), GAMES[table.rules.options.game]
        if own.to_move:
            if game.has_secret_moves(own):
                view["board"] = board.live_board(context, table, own.table, own) | {"me": own.seat}
            view["board"] |= board.for_mover(words, table, own, mine=mine)
            view["rack"] = board.rack(words, table, own, layout, view["board"]["at"], mine=mine)
            return
        facts = table.id, own.table.number, game.idle_facts(own), layout, words
        if self.tab.idle_rack[0] != facts:
            self.tab.idle_rack = facts, board.rack(words, table, own, layout, view["board"]["at"], mine=False)
        view["rack"] = self.tab.idle_rack[1]

    def _rematch(self, table: Table) -> Json | None:
        if called_to := self.tab.called_to:
            join = {"do": "go", "table": called_to, "join": True}
            return button("rematch", self.words("web-key-join-rematch"), join, "primary")
        played = table.progress.played and table.find(self.player) is not None
        return key(self.words, "rematch", tone="primary") if played and self.tab.may_open_tables else None


def _preferences(account: Account) -> Json:
    return {
        "large": bool(account.large),
        "pace": account.pace,
        "face_down": bool(account.face_down),
        "taught": [game for game, field in TAUGHT.items() if getattr(account, field)],
    }
