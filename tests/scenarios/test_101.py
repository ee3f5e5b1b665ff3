"""101 through the real libraries: choosing it, whole matches, and what they leave in the records."""

import re

from bot.core.rules.game import GameName
from bot.core.rules.games import ClassicOptions, Options101
from bot.core.rules.okey101.moves import Act
from bot.core.tables.formats import load_hand
from tests.support.people import play_out


async def test_two_on_telegram_one_on_discord_and_a_computer_play_three_hands(telegram, discord, bot):
    ayse, can = await telegram.seat("Ayşe", "Can", rules="101", deal=False)
    await ayse.tap("Invitation", telegram.board)
    isil = await discord.member("Işıl", "tr")
    await isil.command(f"join code={await bot.invitation_code()}", private=True)
    await ayse.tap("Start", telegram.board)
    people, id = (ayse, can, isil), bot.table.id

    def laid_off():
        table = bot.table
        pending = [move.act for move in table.match.hand.pending]
        return table.awaited is not None and Act.ADD in pending

    await play_out(*people, enough=laid_off)
    await bot.settle()
    assert laid_off()
    before, mover = bot.table.match, people[bot.table.match.mover]
    old_rack, old_key = mover.rack, mover.choice()

    await bot.restart(down_for=600)

    assert bot.table.match == before
    await mover.tap(old_key, old_rack)
    assert bot.table.match != before
    await play_out(*people)
    await bot.settle()

    hands = [load_hand(*stored).match for stored in await bot.services.archive.hands(id)]
    totals = [sum(hand.public_view().result[seat].total for hand in hands) for seat in range(4)]
    assert len(hands) == 3 and not any(await covered(bot, id))
    listed = re.findall(r"^(?:🥇|🥈|🥉|4\.) .* (−?\d+)$", telegram.board.text, re.MULTILINE)
    assert [int(score.replace("−", "-")) for score in listed] == sorted(totals)

    await ayse.command("stats")
    assert ayse.sees("Hands opened:") and ayse.sees(" of 3")
    await ayse.command("top 101")
    assert "101" in telegram.posts[-1].text and "Ayşe" in telegram.posts[-1].text
    await ayse.command("top classic")
    assert "Ayşe" not in telegram.posts[-1].text


async def covered(bot, id):
    return [load_hand(*stored).covered for stored in await bot.services.archive.hands(id)]


async def test_a_chat_remembers_its_last_game_and_each_games_rules(telegram, bot):
    ayse = await telegram.member("Ayşe")
    okey101 = Options101(hands=5, rising=True, partners=True)
    for typed, options in (
        ("başlat 101 eşli katlamalı 5 el", okey101),
        ("start", okey101),
        ("start 10 partners", ClassicOptions(10, partners=True)),
        ("start katlamalı", ClassicOptions(10, partners=True, stacked=True)),
        ("yüzbir", okey101),
    ):
        await ayse.command(typed)
        assert bot.table.rules.options == options
        await ayse.command("leave")
        await bot.restart(down_for=60)

    await ayse.command("start 101 renkli")
    assert not bot.tables and ayse.sees("“renkli”")


async def test_the_lobby_changes_game_and_keeps_everybody_seated(room, bot):
    ayse = await room.member("Ayşe")
    await ayse.command("settings game=101 seats=2 hands=7")
    await ayse.command("start game=classic")
    for name in "Can", "Işıl":
        await (await room.member(name)).join()

    await ayse.tap("101", room.board)
    assert bot.table.rules.options == Options101() and len(bot.table.players) == 3
    assert "101" in room.board.text and room.board.button("Join")
    await ayse.tap("Settings", room.board)
    await ayse.tap("Scoring", room.board)
    await ayse.tap("Rising", room.board)
    assert bot.table.rules.options == Options101(rising=True)


async def test_private_play_offers_both_games_and_the_rules_follow_the_game(telegram, bot):
    ayse = await telegram.member("Ayşe")
    welcome = ayse.private[-1]
    await ayse.tap("Play 101", welcome)
    assert bot.table.rules.options.game is GameName.OKEY101
    assert "unfinished game" in await ayse.tap("Play classic", welcome)

    await ayse.tap("More")
    await ayse.tap("Rules")
    await ayse.tap("House rules")
    await ayse.tap("Rulings")
    assert "not from a set of three" in ayse.rack.text
    for typed, heading in ("rules", "101 · "), ("rules classic", "Classic · "), ("kurallar yüzbir", "101 · "):
        await ayse.command(typed, private=True)
        assert ayse.private[-1].text.startswith(heading)
