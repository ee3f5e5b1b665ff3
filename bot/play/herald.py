"""Tells a tournament's group and people what has happened.

What is to be said follows from the tournament's state, and each message has a key that is sent only once. So
after a restart it is all simply worked out again.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial

from bot.core.rules.game import Refused
from bot.core.store.clubs import Clubs
from bot.core.store.database import StoreError
from bot.core.tables.table import Seat
from bot.core.tournaments import entries
from bot.core.tournaments.standings import standings
from bot.core.tournaments.tournament import Night, Phase, Status
from bot.people.accounts import Account, Accounts
from bot.play.pages import night as pages
from bot.play.pages import night_news as news
from bot.play.pages.blocks import Describe
from bot.play.pages.night_news import Note
from bot.play.posts import post
from bot.play.services import Services
from bot.play.views.night import NightView


async def view_of(services: Services, night: Night) -> NightView:
    tournament = night.tournament
    people = await services.accounts.fetch({tournament.organiser, *(it.player for it in tournament.entrants)})
    venue = await services.venues.get(tournament.venue)
    return NightView(
        night,
        tuple(standings(night)),
        {account.id: account.name for account in people},
        frozenset(account.id for account in people if not (account.reachable or account.guest)),
        venue.title if venue else "",
        await services.time_zones.of(tournament.venue),
        services.web_links is not None,
    )


async def seats_for(
    accounts: Accounts, clubs: Clubs, venue: str, players: Collection[int]
) -> dict[int, Seat]:
    """For those who have not been forgotten, barred, or unmade as regulars since they entered."""
    return {
        account.id: Seat(account.id, guest=account.guest, regular=account.guest)
        for account in await accounts.fetch(await clubs.still_welcome(venue, players))
        if not account.guest or await clubs.is_regular(venue, account.id)
    }


def note_key(id: str, player: int, kind: Note, about: int = 0) -> str:
    """`about` tells apart the notes of one kind: it is a round, a time or a player."""
    return f"night-note:{id}.{player}.{kind}.{about}"


@post("night")
async def _live_post(services: Services, id: str) -> Describe | None:
    night = await services.director.get(id)
    return partial(pages.post, view=await view_of(services, night)) if night else None


@post("night-news")
async def _news(services: Services, key: str) -> Describe | None:
    id, what, number = key.split(".")
    if (night := await services.director.get(id)) is None:
        return None
    view = await view_of(services, night)
    if what == "round":
        return partial(news.round_begins, view=view, round=int(number))
    return partial(news.the_end if what == "end" else news.delayed, view=view)


@post("night-note")
async def _note(services: Services, key: str) -> Describe | None:
    id, player, kind, about = key.split(".")
    if (night := await services.director.get(id)) is None or (night.tournament.ending and kind != Note.OFF):
        return None
    if kind == Note.AWAY and not night.away_since(int(player)):
        return None
    return partial(news.note, view=await view_of(services, night), kind=Note(kind), about=int(about))


class Herald:
    def __init__(self, services: Services) -> None:
        self._services, self._posts = services, services.posts
        self._told: dict[str, set[str]] = {}
        """Spares the database a question for every message at every look."""
        self._posted: dict[str, object] = {}

    async def tell(self, night: Night) -> None:
        services, tournament = self._services, night.tournament
        id, told = tournament.id, self._told.setdefault(tournament.id, set())
        if venue := await services.venues.get(tournament.venue):
            for key in _for_the_group(night):
                if key not in told:
                    await self._posts.once(venue, key)
                    told.add(key)
        if self._posted.get(id) != (facts := _on_the_post(night)):
            await self._posts.refresh(f"night:{id}")
            self._posted[id] = facts
        for player, kind, about in _notes(night):
            if (key := note_key(id, player, kind, about)) not in told:
                for account in await services.accounts.fetch([player]):
                    await self._posts.once(account, key)
                told.add(key)
        if tournament.ending:
            await self._posts.forget(f"night-note:{id}.")
            del self._told[id], self._posted[id]
            return
        unreached = [each.player for each in tournament.entrants if each.status is Status.UNREACHED]
        for account in await services.accounts.fetch(unreached):
            if account.reachable:
                self.account_changed(account)

    def account_changed(self, account: Account) -> None:
        for night in self._services.director:
            if night.tournament.entrant(account.id):
                self._services.background.spawn(self._catch_up(night, account))

    def forgotten(self, player: int) -> None:
        async def take_the_name_off(id: str) -> None:
            with suppress(StoreError):
                await self._posts.refresh(f"night:{id}")

        for night in self._services.director:
            if player == night.tournament.organiser or night.tournament.entrant(player):
                self._services.background.spawn(take_the_name_off(night.tournament.id))

    async def _catch_up(self, night: Night, account: Account) -> None:
        """Somebody who has opened their private chat is checked in, if that was all they were waiting for."""
        id, entrant = night.tournament.id, night.tournament.entrant(account.id)
        with suppress(StoreError, Refused):
            if not night.tournament.begun:
                await self._posts.refresh(f"night:{id}")
            if account.reachable and entrant and entrant.status in (Status.ENTERED, Status.UNREACHED):
                await self._posts.refresh(note_key(id, account.id, Note.ENTERED))
                await self._posts.refresh(
                    note_key(id, account.id, Note.CALL, int(night.tournament.starts_at))
                )
                if entrant.status is Status.UNREACHED:
                    await self._services.director.change(id, partial(entries.join, player=account.id))


def _for_the_group(night: Night) -> Iterator[str]:
    tournament, id = night.tournament, night.tournament.id
    yield f"night:{id}"
    if tournament.ending:
        yield f"night-news:{id}.end.0"
    elif tournament.phase is Phase.ROUND:
        yield f"night-news:{id}.round.{len(tournament.rounds)}"
    elif tournament.delayed and not tournament.begun:
        yield f"night-news:{id}.delayed.{int(tournament.starts_at)}"


def _on_the_post(night: Night) -> object:
    tournament = night.tournament
    entrants = () if tournament.begun else [(it.player, it.status, it.partner) for it in tournament.entrants]
    removed = sum(each.status is Status.REMOVED for each in tournament.entrants)
    return tournament.phase, tournament.starts_at, tournament.cut_short, night.running, entrants, removed


def _notes(night: Night) -> Iterator[tuple[int, Note, int]]:
    tournament, round = night.tournament, len(night.tournament.rounds)
    if tournament.ending:
        yield from ((it.player, Note.OFF, 0) for it in tournament.entrants if it.stays and not round)
        return
    for each in tournament.entrants:
        if each.status is Status.REMOVED:
            yield each.player, Note.REMOVED, 0
        elif not each.stays:
            continue
        elif each.status is Status.ENTERED and tournament.phase is Phase.CHECK_IN:
            yield each.player, Note.CALL, int(tournament.starts_at)
        elif each.player in tournament.moved_on and not round and not tournament.delayed:
            yield each.player, Note.MOVED, int(tournament.starts_at)
        elif tournament.has_more and (since := night.away_since(each.player)):
            yield each.player, Note.AWAY, since
        elif round and each.player in tournament.rounds[-1].busy:
            yield each.player, Note.BUSY, round
        yield from ((each.player, Note.ASKED, other) for other in entries.askers(tournament, each.player))
