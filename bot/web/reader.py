"""One open page's person: which table they may see, and the whole view of it."""

from bot.core.rules.game import Game, Refused
from bot.core.tables.live import Change
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Table
from bot.people.accounts import TAUGHT, Account
from bot.people.translator import Translator, translator_for
from bot.people.wording.context import TableContext
from bot.play.actions.finding import tables_for, what_next
from bot.play.actor import Actor
from bot.play.browsers import Browser
from bot.play.pages import results
from bot.play.pages.account import ask_name
from bot.play.pages.blocks import Link, Page
from bot.play.pages.browsers import identities
from bot.play.pages.home import home
from bot.play.pages.notices import notice
from bot.play.pages.seats import in_place_of_board
from bot.play.views.seating import Seating, is_calm
from bot.web import panels
from bot.web.games import GAMES
from bot.web.racks import Rack
from bot.web.services import WebServices
from bot.web.tabs import Tab
from bot.web.views import board, off_table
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

    async def context(self, table: Table, *, as_watcher: bool = False) -> TableContext:
        company = self.tab.company
        queue = self.services.admission.queues.of(table.venue)
        if missing := table.people.union(queue) - company.keys():
            found = await self.services.accounts.fetch(missing)
            company |= dict.fromkeys(missing) | {account.id: account for account in found}
        accounts = {id: account for id, account in company.items() if account}
        reader = None if as_watcher else self.player
        return TableContext.of(
            table,
            accounts,
            self.words,
            reader,
            waiting=lambda _: False,
            muted=self.account.muted,
            queue=queue,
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
            return view | {"panel": await self._home()}
        if table.in_lobby and self.account.chooses_name and not self.account.name:
            return view | {"panel": panels.draw(ask_name(self.words, ""))}
        at = table.find(self.player)
        seated = at is not None and table.seats[at].taken
        if not is_calm(table, self.player):
            context, queue = await self.context(table), self.services.admission.queues.of(table.venue)
            seating = Seating.of(table, self.words, self.account, queue)
            if page := in_place_of_board(context, seating, on_web=True):
                return view | {
                    "panel": off_table.whole_screen(self.words, page, seated=seated and table.in_lobby)
                }
            if table.in_play and (page := notice(context, seating)):
                view["notice"] = off_table.notice(page)

        assert table.match
        context, public = await self._public(table)
        view["board"] = public | {"me": at}
        if seated:
            self._add_seat(view, context, table)
        if table.match.hand_over:
            view["panel"] = panels.draw(await self._result(table, table.match))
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

    async def _result(self, table: Table, match: Game) -> Page:
        context = await self.context(table)
        if table.closure:
            onwards = await what_next(self.actor, table)
            return results.standings(context, match, onwards, [off_table.home_offer(self.words)], on_web=True)
        ready = context.me is not None and table.seats[context.me].ready
        return results.between_hands(context, match, ready=ready, on_web=True)

    async def _home(self) -> Json:
        words, tab = self.words, self.tab
        others = identities(words, self.browser.others)
        local_chat = Link(words("web-local-chat"), "/") if tab.entrance.beside_local_chat else None
        tables = await tables_for(self.actor)
        page = home(words, tables, others, local_chat, may_open=tab.may_open_tables, removed=tab.removed)
        return off_table.whole_screen(words, page, at_home=True)


def _preferences(account: Account) -> Json:
    return {
        "large": bool(account.large),
        "pace": account.pace,
        "face_down": bool(account.face_down),
        "taught": [game for game, field in TAUGHT.items() if getattr(account, field)],
    }
