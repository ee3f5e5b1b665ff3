"""Okey night in the chat."""

import pytest

from bot.core.tournaments.tournament import Phase
from bot.render import render
from bot.render.pictures import Podium
from tests.support.bot import Bot
from tests.support.local_room import LocalRoom
from tests.support.nights import MELDS, PAIRS, finish, live_post, organise, press, stack

ELEVEN = ("Ayşe", "Burak", "Cem", "Defne", "Ece", "Fuat", "Gül", "Hale", "İlker", "Jale", "Kaan")


def night_of(bot):
    (night,) = bot.services.director
    return night.tournament


async def gather(room, count, line="now single hand"):
    players = [await room.member(name) for name in ELEVEN[:count]]
    await organise(players[0], line)
    for player in players:
        await press(player, "join", live_post(room))
    return players


async def play_round(bot, players, winner, rack=MELDS, *, at_once=True):
    """The winner takes their table's one hand, and a computer takes every other table's."""
    accounts = await bot.services.accounts.fetch([it for table in bot.tables for it in table.players])
    names = {account.id: account.name for account in accounts}
    for table in bot.tables:
        seated = [names.get(seat.player) for seat in table.seats]
        at, its_rack = (seated.index(winner), rack) if winner in seated else (seated.index(None), MELDS)
        await stack(bot.services.tables, table.id, at, its_rack, at_once=at_once)
    await bot.skip(1)
    while movers := [players[names[table.awaited]] for table in bot.tables]:
        for mover in movers:
            await mover.tap(mover.choice())
        await bot.skip(1)
    return sorted(names.values())


async def eleven_people_play_a_night(room, bot):
    """Every round has three tables of three people and a computer, so the lot cannot change the podium.

    A hand's winner gets 3 place points, and the three who are level behind get 1 each. Losing a plain hand is
    2/3 behind the average opponent, winning it 2 ahead, and winning with pairs 4 ahead. So after three rounds
    Ayşe, Burak and Cem have 5 points each, and Burak, who won with pairs, is 4 - 4/3 ahead to their 2 - 4/3.
    Cem wins the final, and the other two stay in that order.
    """
    players = {name: await room.member(name) for name in ELEVEN}
    ayse, leaver, no_show, latecomer = (players[name] for name in ("Ayşe", "İlker", "Jale", "Kaan"))
    await organise(ayse, "in 1 hour 3 rounds single hand")
    for name in ELEVEN[:10]:
        await press(players[name], "join", live_post(room))
    assert "Entered: 10" in live_post(room).text

    await bot.skip(50 * 60)
    assert no_show.sees("Tap Check in")
    for name in ELEVEN[:9]:
        await press(players[name], "check-in")
    await bot.skip(night_of(bot).starts_at - bot.clock.time + 1)
    await press(latecomer, "join", live_post(room))
    assert await play_round(bot, players, "Ayşe") == sorted(ELEVEN[:9])

    await press(leaver, "night-withdraw", live_post(room))
    await press(leaver, "night-yes")
    for name in ELEVEN[:8]:
        assert night_of(bot).phase is Phase.BREAK
        await press(players[name], "continue", players[name].rack)
    await bot.restart(down_for=300)
    assert await play_round(bot, players, "Burak", PAIRS) == sorted((*ELEVEN[:8], "Kaan"))

    await bot.skip(121)
    await play_round(bot, players, "Cem")
    await bot.skip(121)
    assert {"Ayşe", "Burak", "Cem"} < set(await play_round(bot, players, "Cem", at_once=False))

    podium = room.posts[-1]
    assert podium.photo and "🏆 Cem won" in podium.text and podium.text.count("Points / Margin") == 1
    for line in "🥇 Cem 5 / +0.7", "🥈 Burak 5 / +2.7", "🥉 Ayşe 5 / +0.7":
        assert line in podium.text.replace("\\", "")
    heard = [post for post in room.posts if "Okey night" in post.text]
    assert len(heard) == 1 + 4 + 1 and sum(bool(post.photo) for post in heard) == 1
    assert no_show.rack is None and not list(bot.services.director)

    await no_show.command("club")
    await press(no_show, "night-last", room.posts[-1])
    assert no_show.sees("🥇 Cem · Points: 5")


async def test_eleven_people_play_a_night(room, bot):
    await eleven_people_play_a_night(room, bot)


async def test_eleven_people_play_a_night_in_the_local_chat(tmp_path):
    room = LocalRoom(tmp_path)
    room.bot = bot = Bot(tmp_path, [room])
    await bot.start()
    try:
        await eleven_people_play_a_night(room, bot)
    finally:
        await room.aclose()
        await bot.stop()


async def test_those_who_are_level_share_the_last_step_of_the_podium(telegram, bot):
    ayse, *_ = await gather(telegram, 4, "now 1 round single hand")
    await press(ayse, "night-start", live_post(telegram))
    pictures = []
    bot.render = lambda picture: pictures.append(picture) or render(picture)
    await finish(bot.services.tables, bot.table.id, score=lambda player: -min(player, 3))
    await bot.skip(1)
    (podium,) = (each for each in pictures if isinstance(each, Podium))
    assert [(step.place, len(step.plates)) for step in podium.steps] == [(1, 1), (2, 1), (3, 2)]


async def test_a_weekly_night_of_101_for_partners_is_set_up_by_buttons_in_turkish(telegram, bot):
    ayse, burak, cem = [await telegram.member(name, "tr") for name in ELEVEN[:3]]
    await ayse.command("turnuva")
    for label in "Yarın", "+30 dk", "101", "Eşli", "3 tur", "Her hafta", "Duyur":
        await ayse.tap(label, telegram.posts[-1])
    await bot.skip(1)
    post = live_post(telegram)
    assert "16 Ocak 2027 Cumartesi, 21:30 (Europe/Istanbul)" in post.text
    assert "4 tur · 101 Okey · 3 el · eşli" in post.text and "her hafta" in post.text

    for player in ayse, burak, cem:
        await press(player, "join", post)
    await press(ayse, "night-partners", post)
    await ayse.tap("Cem", ayse.private[-1])
    await bot.skip(1)
    assert [await press(cem, "night-accept") for _ in range(2)] == ["Eşin: Ayşe."] * 2
    assert "Ayşe & Cem, Burak" in live_post(telegram).text


async def test_only_the_organiser_and_admins_change_it(room, bot):
    ayse, burak, *_ = await gather(room, 4, "tomorrow 21:00")
    admin = await room.member("Yönetici", admin=True)
    before = night_of(bot)
    assert "Only the organiser" in await press(burak, "night-manage", live_post(room))
    for line in "move tomorrow 22:00", "cancel", "start", "friday 20:00":
        await organise(burak, line)
    assert night_of(bot) == before

    await organise(ayse, "move tomorrow 22:00")
    assert "22:00" in live_post(room).text and burak.sees("It has been moved to")
    await press(admin, "night-manage", live_post(room))
    await press(admin, "night-remove-someone")
    await admin.tap("Burak", admin.asked("Burak"))
    await press(admin, "night-yes")
    assert "removed" in await press(burak, "join", live_post(room))
    await organise(admin, "cancel")
    await press(admin, "night-yes")
    assert "called off" in live_post(room).text and not list(bot.services.director)
    await bot.restart()
    told = [sum("22:00 has been called off" in post.text for post in it.private) for it in (ayse, burak)]
    assert told == [1, 0]


async def test_opening_check_in_early_tells_each_person_once(telegram, bot):
    (ayse,) = await gather(telegram, 1, "tomorrow 21:00")
    await organise(ayse, "start")
    await press(ayse, "check-in")
    assert night_of(bot).checked_in and not ayse.sees("It has been moved")


async def test_somebody_who_has_left_the_group_can_only_withdraw(telegram, bot):
    _, burak = await gather(telegram, 2, "in 20 minutes")
    await bot.skip(11 * 60)
    telegram.group.members.remove(burak.user)
    assert "members and regulars" in await press(burak, "check-in")
    assert await press(burak, "night-withdraw") == "You have withdrawn."
    assert "Burak" not in live_post(telegram).text


async def test_whoever_cannot_be_reached_is_checked_in_once_they_open_the_chat(telegram, bot):
    await gather(telegram, 1)
    burak = await telegram.member("Burak", opened=False)
    assert (await press(burak, "join", live_post(telegram))).startswith("https://t.me/")
    assert "✉️Burak" in live_post(telegram).text and len(night_of(bot).checked_in) == 1
    burak.user.open()
    await telegram.heard()
    await bot.skip(1)
    assert "✅Burak" in live_post(telegram).text and burak.sees("I can reach you here")


async def test_closed_direct_messages_keep_somebody_from_being_seated(discord, bot):
    await gather(discord, 1)
    burak = await discord.member("Burak")
    burak.user.close_dms()
    assert "allow my direct messages" in await press(burak, "join", live_post(discord))
    assert "✅Ayşe, ✉️Burak" in live_post(discord).text


@pytest.mark.parametrize(
    ("down_for", "said"), [(1200, "it now begins at"), (9000, "called off, because I was down")]
)
async def test_a_bot_that_was_down_at_the_starting_time_says_so(telegram, bot, down_for, said):
    await gather(telegram, 4)
    await bot.restart(down_for=down_for)
    await bot.skip(1)
    assert said in telegram.posts[-1].text and not bot.tables
    await bot.skip(301)
    assert len(bot.tables) == (down_for == 1200)


async def test_the_absent_and_the_busy_are_told_and_come_back(telegram, bot):
    ayse, burak, cem, *_, busy = await gather(telegram, 6)
    rival = await telegram.member("Rakip")
    await busy.command("start")
    await rival.join()
    await busy.tap("Start", telegram.board)
    await press(ayse, "night-start", live_post(telegram))
    assert (
        busy.sees("A round has begun without you")
        and "left out of this round: Fuat" in telegram.posts[-1].text
    )
    await cem.command("stop", private=True)
    assert cem.sees("cannot be stopped")

    await burak.command("leave", private=True)
    for table in bot.tables:
        await finish(bot.services.tables, table.id)
    await bot.skip(1)
    assert burak.sees("To come back, type /okey")
    assert burak.sees("To be seated again") and burak.rack.button("I'm back")
    assert "round 2" in await press(burak, "night-back")
    await bot.skip(121)
    assert not burak.sees("To be seated again")
    assert sum(len(table.players) for table in bot.tables) == 6
