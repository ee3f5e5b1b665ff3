"""Whole matches through the real libraries."""

import re

from typer.testing import CliRunner

from bot.cli import app
from tests.support.bot import until
from tests.support.people import play_out


async def test_two_people_and_two_computers_reach_the_standings_across_a_restart(room, bot):
    ayse, can = await room.seat("Ayşe", "Can", rules="points=4")
    await play_out(ayse, can, enough=lambda: bot.table.match.hand.turn >= 6)
    await bot.skip(1)
    mover = ayse if ayse.choice() else can
    old_rack, old_key, before = mover.rack, mover.choice(), bot.table.match

    await bot.restart(down_for=600)

    assert bot.table.match == before
    assert await mover.tap(old_key, old_rack) == ""
    assert bot.table.match != before
    await play_out(ayse, can)
    await bot.settle()
    assert "won the match" in room.board.text
    assert [post.id for post in room.posts if post.photo] == [room.board.id] == [room.posts[-1].id]
    assert len([post for post in ayse.private if post.photo]) == 1

    await can.tap("Rematch", room.board)
    await ayse.tap("Join")
    assert bot.table.in_lobby and len(bot.table.players) == 2
    assert "4 points" in room.board.text and "Can 👑" in room.board.text


async def test_a_private_start_deals_against_three_computers_at_once(room, bot):
    ayse = await room.member("Ayşe", "tr")
    await ayse.command("start single=on", private=True)
    assert [seat.player is None for seat in bot.table.seats] == [False, True, True, True]
    assert bot.table.timer.deadline is None

    await ayse.play()
    assert ayse.sees("kazand")
    await ayse.tap("Rövanş")
    assert bot.table.in_play and bot.table.rules.options.points is None


async def test_with_closed_dms_the_match_is_played_through_whispers(discord, bot):
    ayse, can = await discord.member("Ayşe"), await discord.member("Can")
    can.user.close_dms()
    await ayse.command("start single=on")
    await can.join()
    await ayse.tap("Start", discord.board)
    await play_out(ayse, can, enough=lambda: bot.table.match.hand.turn >= 5 and can.choice())

    await bot.restart()
    (nudge,) = [post for post in discord.posts if post.pings]
    assert nudge.pings == (can.user.id,)
    await can.tap("My rack", nudge)
    await can.take_turn()
    assert not any(post.pings for post in discord.posts)

    await play_out(ayse, can)
    assert can.rack.ephemeral and not can.user.messages()
    assert not any("Your rack" in (post.alt or "") for post in discord.posts)


async def test_partners_on_two_platforms_play_one_match_that_is_recorded_and_verifies(telegram, discord, bot):
    ayse, ben = await telegram.member("Ayşe", "tr"), await telegram.member("Ben")
    cem, dana = await discord.member("Cemil", "tr"), await discord.member("Dana")
    fingerprints = set()
    telegram.api.observers.append(
        lambda post: fingerprints.update(re.findall(r"fingerprint: (\w+)", post.text))
    )
    await ayse.command("başlat 2 eşli")
    await ben.join("Katıl 🟠")
    await ayse.tap("Davet kodu", telegram.board)
    code = re.search(r"katıl (\S+)", ayse.private[-1].text)[1]
    assert not any(code in post.text for post in telegram.posts)
    for guest in cem, dana:
        await guest.command(f"join code={code.lower()}", private=True)
    await ayse.tap("Taşları dağıt", telegram.board)

    everyone = ayse, ben, cem, dana
    await play_out(*everyone)
    await bot.settle()
    winners = [player for player in everyone if player.words("match-you-won") in player.rack.text]
    assert winners in ([ayse, ben], [cem, dana])
    assert not discord.posts

    for player in everyone:
        await player.command("stats", private=True)
        assert player.sees(player.words("stats-matches", won=int(player in winners), played=1))
        assert not player.sees(player.words("stats-unrated"))
        await player.command("history", private=True)
        assert all(other.name in player.private[-1].text for other in everyone if other is not player)

    await dana.tap("1", dana.private[-1])
    sheet, verified = dana.private[-1], set()
    for hand in [key.label for key in sheet.buttons if key.label.isdigit()]:
        await dana.tap(hand, dana.private[-1])
        await dana.tap("Proof", dana.private[-1])
        fingerprint, secret = re.search(r"okey verify (\w+) ([\w-]+)", dana.private[-1].text).groups()
        assert CliRunner().invoke(app, ["verify", fingerprint, secret]).exit_code == 0
        verified.add(fingerprint)
        await dana.tap("Scores", dana.private[-1])
        await until(lambda: "Score sheet" in dana.private[-1].text)
    assert verified == fingerprints != set()
