"""One open page's person: which table they may see, and the whole view of it."""

from bot.core.rules.game import Game, Refused
from bot.core.tables.live import Change
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Table
from bot.people.accounts import TAUGHT, Account
from bot.people.translator import Translator, translator_for
from bot.people.wording.context import TableContext
from bot.play.actions import night
from bot.play.actions.club import clubs_of
from bot.play.actions.finding import tables_for, what_next
from bot.play.actor import Actor
from bot.play.browsers import Browser
from bot.play.pages import results
from bot.play.pages.account import ask_name
from bot.play.pages.blocks import Link, Page
from bot.play.pages.browsers import histories, identities
from bot.play.pages.club import to_clubs
from bot.play.pages.home import home
from bot.play.pages.lobby import leave_offer
from bot.play.pages.notices import notice
from bot.play.pages.seats import in_place_of_board
from bot.play.views.seating import Seating, is_calm
from bot.web import hands, panels
from bot.web.redraws import SharedBoard
from bot.web.services import WebServices
from bot.web.tabs import Tab
from bot.web.views import off_table
from bot.web.wire import Json


class Reader:
    def __init__(self, services: WebServices, tab: Tab, browser: Browser) -> None:
        self.browser = browser
        self.services, self.tab, self.account, self.player = services, tab, tab.account, tab.player
        tab.night = night.attended(self.actor)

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
        if table and (table.find(self.player) is not None or await self.actor.may_see(table)):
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

    async def view(self) -> Json:
        table = await self.shown_table()
        view: Json = {"language": self.account.language, "table": table and table.id}
        view["preferences"] = _preferences(self.account)
        view |= dict.fromkeys(("board", "rack", "panel", "notice"))
        if table is None:
            return view | {"panel": await self._night() or await self._home()}
        at = table.find(self.player)
        seated = at is not None and table.seats[at].taken
        if table.in_lobby and self.account.chooses_name and not self.account.name:
            way_out = leave_offer(self.words, table.id) if seated else off_table.home_offer(self.words)
            return view | {"panel": panels.draw(ask_name(self.words, "", way_out))}
        if not is_calm(table, self.player):
            context, queue = await self.context(table), self.services.admission.queues.of(table.venue)
            regular = not seated and await self.actor.is_regular(table.venue)
            seating = Seating.of(table, self.words, self.account, queue, regular=regular)
            if page := in_place_of_board(context, seating, on_web=True):
                return view | {
                    "panel": off_table.whole_screen(self.words, page, seated=seated and table.in_lobby)
                }
            if table.in_play and (page := notice(context, seating)):
                view["notice"] = off_table.notice(page)

        assert table.match
        shared = await self._shared_board(table)
        if at is not None and seated:
            view |= hands.for_seat(shared, at, self.tab, self.services.arrangements)
        else:
            view["board"] = shared.drawn | {"me": at}
        if table.match.hand_over:
            view["panel"] = panels.draw(await self._result(table, table.match))
        return view

    async def _shared_board(self, table: Table) -> SharedBoard:
        boards, kind = self.services.redraws.boards(table), (self.account.language, bool(self.account.muted))
        if (last := boards.get(kind)) and last.table is table:
            return last
        known = last.context if last and hands.same_company(last.table, table) else None
        boards[kind] = hands.shared_board(known or await self.context(table, as_watcher=True), table, last)
        return boards[kind]

    async def _result(self, table: Table, match: Game) -> Page:
        context = await self.context(table)
        if table.closure:
            onwards = await what_next(self.actor, table)
            return results.standings(
                context,
                match,
                onwards,
                [off_table.home_offer(self.words)],
                on_web=True,
                honoured=self.services.honours.get(table.id),
            )
        ready = context.me is not None and table.seats[context.me].ready
        return results.between_hands(context, match, ready=ready, on_web=True)

    async def _night(self) -> Json | None:
        try:
            describe = self.tab.night and (await night.show(self.actor, self.tab.night)).page
        except Refused:
            describe = self.tab.night = None
        return off_table.whole_screen(self.words, describe(self.words)) if describe else None

    async def _home(self) -> Json:
        words, tab = self.words, self.tab
        others = identities(words, self.browser.others)
        local_chat = Link(words("web-local-chat"), "/") if tab.entrance.beside_local_chat else None
        tables, clubs = await tables_for(self.actor), await clubs_of(self.actor)
        page = home(
            words,
            tables,
            [to_clubs(words, clubs), *await night.at_home(self.actor, clubs)],
            others,
            None if self.account.guest else histories(words, self.browser.others),
            local_chat,
            may_play=await self.actor.may_open(None),
            may_open=tab.may_open_tables,
            removed=tab.removed,
        )
        return off_table.whole_screen(words, page, at_home=True)


def _preferences(account: Account) -> Json:
    return {
        "large": bool(account.large),
        "pace": account.pace,
        "face_down": bool(account.face_down),
        "taught": [game for game, field in TAUGHT.items() if getattr(account, field)],
    }
