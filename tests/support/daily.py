"""Playing the daily deal."""

from bot.core.computer import Level, choose
from bot.core.tables import turns
from bot.play.actor import Actor

HOUR = 3600
TO_MIDNIGHT = 13 * HOUR
"""From the test clock's start, which is 11:00 on 15 January in Istanbul."""
TODAY = "2027-01-15"


def message(room):
    """The latest day's."""
    return [post for post in room.posts if post.text.lstrip("*").startswith(("Daily deal", "Günün eli"))][-1]


async def begin(site, player):
    """Gives the table of their try."""
    await player.command("daily")
    await player.tap(player.key("play"), message(player.room))
    return await site.services.tables.seating((await account_of(site, player)).id)


async def account_of(site, player):
    ((id,),) = await site.database.run("SELECT id FROM accounts WHERE user = ?", (str(player.user.id),))
    return (await site.services.accounts.fetch([id]))[0]


async def club_of(site):
    ((id,),) = await site.database.run("SELECT min(id) FROM venues WHERE place = 'group'")
    return await site.services.venues.get(str(id))


async def actors(site, player):
    """The person in private, in their group, and on the web page."""
    services, account, club = site.services, await account_of(site, player), await club_of(site)
    return [
        Actor(services, account),
        Actor(services, account, club, in_private=False),
        Actor(services, account, club, on_web=True),
    ]


def as_computer(level):
    return lambda view: choose(view, level)


async def play(site, id, choose=as_computer(Level.EASY), moves=10**6):  # noqa: B008
    """Below the surfaces, to the hand's end or for so many moves."""
    tables = site.services.tables
    for _ in range(moves):
        await site.settle()
        if (table := await tables.get(id)).closure:
            break
        move = choose(table.match.seat_view(table.match.mover))
        await tables.change(
            id, lambda it, move=move: turns.play(it, it.awaited, move, it.turn), by=table.awaited
        )
    await site.settle()
    return await tables.get(id)
