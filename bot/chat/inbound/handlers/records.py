"""The typed commands that look into the records."""

from bot.chat.inbound import acting
from bot.chat.inbound.handlers.seats import can_post
from bot.chat.inbound.request import Request
from bot.chat.inbound.typed import fold, read_game
from bot.play.actions import daily, looking_back, seasons
from bot.play.actions.club import club_page

MONTH_WORDS = {"month", "ay", "aylik", "season", "sezon"}


async def club(request: Request, text: str) -> None:
    await acting.answer(request, await club_page(request.actor_in_public), public=True)


async def daily_deal(request: Request, text: str) -> None:
    if request.group is None:
        await acting.answer(request, await daily.show_day(request.actor))
    elif await can_post(request):
        await daily.post_today(request.actor_in_public)


async def stats(request: Request, text: str) -> None:
    await acting.answer(request, await seasons.statistics(request.actor, read_game(text)))


async def top(request: Request, text: str) -> None:
    monthly = not MONTH_WORDS.isdisjoint(fold(text).split())
    reply = await seasons.leaderboard(request.actor, "month" if monthly else "all", read_game(text))
    await acting.answer(request, reply, public=True)


async def season(request: Request, text: str) -> None:
    await acting.answer(request, await seasons.season(request.actor, game=read_game(text)), public=True)


async def history(request: Request, text: str) -> None:
    await acting.answer(request, await looking_back.history(request.actor))
