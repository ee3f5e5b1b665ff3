"""Looking into the records, and being struck from them."""

from collections.abc import Callable
from functools import partial

from bot.chat.buttons import MessageKind, Press, Verb
from bot.chat.delivery.slots import Screen
from bot.chat.inbound.request import Request
from bot.chat.inbound.typed import fold, read_game
from bot.chat.messages.rack import Build
from bot.chat.screens import past_hands, records
from bot.chat.screens.context import ScreenContext
from bot.core.rules.game import GameName, Refused
from bot.core.store.results import ALL_TIME, month_of
from bot.core.tables.formats import load_hand
from bot.core.tables.refusals import Denied
from bot.people.translator import Translator

MATCHES = 10
MONTH_WORDS = {"month", "ay", "aylik"}


async def stats(request: Request, text: str) -> None:
    careers = await request.services.archive.careers(request.player)
    request.reply(partial(records.statistics, name=request.account.name, careers=careers))


async def top(request: Request, text: str) -> None:
    monthly = not MONTH_WORDS.isdisjoint(fold(text).split())
    game = read_game(text) or request.require_group().rules.options.game
    request.reply(await _leaderboard(request, game, monthly=monthly), public=True)


async def top_period(request: Request, press: Press) -> None:
    period, _, named = press.detail.partition(".")
    game = GameName(named) if named in tuple(GameName) else GameName.CLASSIC
    request.rewrite(press, await _leaderboard(request, game, monthly=period == records.THIS_MONTH))


async def history(request: Request, text: str) -> None:
    request.reply_privately(await _last_matches(request))


async def back_to_history(request: Request, press: Press) -> None:
    _require_privacy(request)
    request.rewrite(press, await _last_matches(request))


async def look_back(request: Request, press: Press) -> None:
    """Scores, Racks and the proof, of a match in play or over. Only hands that have ended are stored."""
    id, _, written = press.detail.partition(".")
    context_in, number = await _context(request, id), int(written) if written.isdecimal() else 1
    hands = [load_hand(*stored) for stored in await request.services.archive.hands(id)]
    if not hands or (press.verb is not Verb.SHEET and not 1 <= number <= len(hands)):
        raise Refused(Denied.STALE)
    if press.verb is Verb.SHEET:
        in_history = press.on is not MessageKind.RACK and request.unseen_by_others
        draw = partial(past_hands.score_sheet, hands=hands, near=number, from_history=in_history)
    else:
        draw = partial(
            past_hands.proof if press.verb is Verb.PROOF else past_hands.final_racks, hand=hands[number - 1]
        )
    await request.show(press, lambda words: draw(context_in(words)))


async def record(request: Request, press: Press) -> None:
    """One of the person's own hands, in as many messages as it takes."""
    id, _, written = press.detail.partition(".")
    context, stored = (await _context(request, id))(request.words), await request.services.archive.hands(id)
    if context.me is None or not written.isdecimal() or not 1 <= int(written) <= len(stored):
        raise Refused(Denied.STALE)
    parts = past_hands.record(context, load_hand(*stored[int(written) - 1]))
    request.reply_privately(*map(_as_it_is, parts))


def _as_it_is(screen: Screen) -> Build:
    return lambda _: screen


async def _leaderboard(request: Request, game: GameName, *, monthly: bool) -> Build:
    services, now = request.services, request.services.now()
    venues = await services.clubs.venues_beside(request.require_group().key)
    leaders = await services.archive.leaders(venues, game, month_of(now) if monthly else ALL_TIME, now)
    return partial(records.leaderboard, leaders=leaders, game=game, monthly=monthly)


async def _last_matches(request: Request) -> Build:
    matches = await request.services.archive.last_matches(request.player, MATCHES)
    return partial(records.history, player=request.player, matches=matches, now=request.services.now())


async def _context(request: Request, id: str) -> Callable[[Translator], ScreenContext]:
    """A match is open to its group, and in private to its own people."""
    player = request.account.id
    reader = request.account if request.unseen_by_others or request.whisper else None
    if table := await request.tables.get(id):
        shown = (await request.messages_of(table)).shown
        if request.within(shown.venue) or (reader and player in table.people):
            return lambda words: shown.context(reader, words.language)
    elif past := await request.services.archive.match(id):
        own = reader is not None and past.seat_of(player) is not None
        if own or request.within(await request.chat.venues.get(past.result.venue)):
            return lambda words: ScreenContext.of_past(past, words, player if reader else None)
    raise Refused(Denied.STALE)


def _require_privacy(request: Request) -> None:
    if not request.unseen_by_others:
        raise Refused(Denied.STALE)
