"""Getting a table together: greetings, commands, settings, languages, invitations and limits."""

import re

import pytest

from bot.people.translator import translator_for
from bot.render import render
from tests.support.bot import until
from tests.support.people import TelegramRoom, labels, tiles_on


async def test_a_group_that_adds_the_bot_is_greeted_with_a_new_table_button(telegram, bot):
    ayse = await telegram.member("Ayşe", "tr")
    telegram.group.bot_status = "left"
    telegram.group.add_bot(ayse.user)
    await telegram.heard()
    assert f"/okey@{telegram.api.username} başlat" in telegram.posts[0].text
    await ayse.tap("Yeni masa", telegram.posts[0])
    assert bot.table.in_lobby


async def test_a_plain_start_offers_play_and_add_to_group(telegram, bot):
    ayse = await telegram.member("Ayşe")
    (welcome,) = ayse.private
    assert "startgroup" in welcome.button("Add to group").url
    await ayse.tap("Play", welcome)
    assert tiles_on(ayse.rack)


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("/okey", "Okey table"),
        ("/okey@okey_test_bot   start ", "Okey table"),
        ("/OKEY BAŞLAT", "Okey masası"),
        ("/okey baslat", "Okey masası"),
        ("/help", "Commands"),
        ("/okey dance", "I do not know that one"),
        ("/okey start 10 <b>", "I do not know the setting “<”"),
        ("/okey start 100", "from 1 to 99"),
    ],
)
async def test_commands_work_as_people_type_them(telegram, typed, title):
    ayse = await telegram.member("Ayşe")
    telegram.group.privacy = False
    ayse.user.type(typed, telegram.group)
    await telegram.heard()
    (post,) = telegram.posts
    assert title in post.text


async def test_a_newcomer_is_led_to_the_private_chat_and_start_asks_before_replacing(telegram, bot):
    ayse, can, deniz = [await telegram.member(name, opened=False) for name in ("Ayşe", "Can", "Deniz")]
    await ayse.command("start")
    assert "Ayşe 👑 (waiting)" in telegram.board.text
    ayse.user.follow(await ayse.tap("Start", telegram.board))
    can.user.follow(await can.join())
    await deniz.join()
    await telegram.heard()
    assert telegram.board.text.count("(waiting)") == 1 and can.rack

    await ayse.tap("Start", telegram.board)
    assert "Deniz cannot get a rack yet" in telegram.board.text and bot.table.in_lobby
    await bot.skip(1)
    await ayse.tap("Yes", telegram.board)
    assert len(bot.table.players) == 2 and tiles_on(ayse.rack) and tiles_on(can.rack)


async def test_settings_are_set_by_buttons_and_remembered(room, bot):
    (ayse,) = await room.seat("Ayşe", deal=False)
    await ayse.tap("Settings", room.board)
    for label in "10", "3 👤", "Play ›", "Hard", "Scoring ›", "Stacked":
        await ayse.tap(label, room.board)
    await ayse.tap("Done", room.board)
    chosen = "10 points · 60 s a turn · indicator · coloured · stacked · hard computers"
    assert chosen in room.board.text and len(bot.table.seats) == 3

    await ayse.command("stop")
    await bot.restart()
    await ayse.command("start")
    assert chosen in room.board.text


async def test_a_settings_page_left_open_turns_back_to_join(telegram, bot):
    (ayse,) = await telegram.seat("Ayşe", deal=False)
    await ayse.command("settings")
    assert not telegram.board.button("Join")
    await bot.skip(45)
    assert telegram.board.button("Join")


async def test_settings_without_a_lobby_are_for_the_next_table(room, bot):
    ayse = await room.member("Ayşe")
    await ayse.command("settings", private=True)
    await ayse.tap("1 hand", ayse.private[-1])
    assert "✓ 1 hand" in labels(ayse.private[-1])[1]
    for label in "Scoring ›", "Stacked":
        await ayse.tap(label, ayse.private[-1])
    assert ayse.private[-1].button("✓ Stacked")
    await ayse.command("start", private=True)
    assert bot.table.rules.options.points is None


async def test_a_line_with_two_meanings_gets_a_question(telegram):
    ayse = await telegram.member("Ayşe")
    await ayse.command("settings tek", private=True)
    assert "“single hand”" in ayse.private[-1].text and "“no partners”" in ayse.private[-1].text


async def test_private_screens_follow_the_player_and_the_group_its_first_host(room, bot):
    ayse, ben = await room.member("Ayşe", "tr"), await room.member("Ben", "en")
    await ayse.command("start")
    await ben.join("Katıl")
    assert "Okey table" in ben.rack.text and "Okey masası" in ayse.rack.text

    for other in await room.member("Yabancı"), ben:
        assert "Your own language is now English" in await other.tap("English", room.board)
    assert "Okey masası" in room.board.text
    await ayse.tap("English", room.board)
    await ben.command("language language=tr", private=True)
    assert "Okey table" in room.board.text and "Okey masası" in ben.rack.text


async def test_a_new_name_or_language_reaches_every_screen_that_shows_it(telegram):
    can = await telegram.member("Can")
    await can.command("start", private=True)
    await telegram.seat("Ayşe", deal=False)
    await can.join()
    can.user.json["first_name"] = "Caner"
    await can.command("dil türkçe", private=True)
    assert "Caner" in telegram.board.text and can.sees("Oyunun seni bekliyor")


async def test_names_stay_text_and_ping_nobody(room):
    names = ["<b>x</b> & **y**", "@everyone @durov", "🌹🌹🌹", "محمد " + "ç" * 25]
    players = await room.seat(*names)
    for player in players:
        assert player.sees("<b>x</\u200bb> & **y**") and player.sees("🌹🌹🌹") and tiles_on(player.rack)
        assert not any(post.pings for post in (*player.private, *room.posts))


async def test_each_topic_has_its_own_lobby_and_a_group_holds_four_tables(telegram, bot):
    for number in range(4):
        telegram.topic = telegram.group.new_topic()
        await telegram.seat(f"Oyuncu {number}", deal=False)
    late = await telegram.member("Geç")
    await late.command("start")
    assert late.sees("A table is already open here") and len(bot.tables) == 4
    assert len([post for post in telegram.posts if post.photo]) == 1

    telegram.topic = None
    await late.command("start")
    assert late.sees("as many tables as it can hold") and len(bot.tables) == 4


async def test_past_the_overall_limit_start_is_politely_refused(telegram, bot):
    await bot.restart(max_tables=1)
    await telegram.seat("Ayşe")
    elsewhere = TelegramRoom(telegram.api, bot)
    can = await elsewhere.member("Can")
    await can.command("start")
    assert can.sees("All my tables are busy") and len(bot.tables) == 1


async def test_wrong_codes_are_limited_and_a_code_lasts_as_long_as_its_table(room, bot):
    (ayse,) = await room.seat("Ayşe", deal=False)
    await ayse.tap("Invitation code", room.board)
    code = re.search(r"join (\S{9})", ayse.asked("Replace").text)[1]
    guesser, friend = await room.member("Tahminci"), await room.member("Can")
    for guess in (*(f"AAAA-AAA{digit}" for digit in "23456"), code):
        await guesser.command(f"join code={guess}", private=True)
    assert guesser.sees("Too many wrong codes") and len(bot.table.players) == 1

    await ayse.tap("Start")
    await friend.command(f"join code={code}", private=True)
    await friend.tap("Sit", friend.asked("Sit"))
    assert tiles_on(friend.rack)
    await ayse.confirm("stop")
    await friend.command(f"join code={code}", private=True)
    assert friend.sees("No open table has that code")


async def test_the_rules_are_six_illustrated_pages_in_each_language(bot, room):
    bot.render = render
    for language in "tr", "en":
        reader = await room.member(f"Okur {language}", language)
        await reader.command("rules", private=True)
        pictures = set()
        for _ in range(6):
            pictures.add(reader.rack.photo)
            await reader.tap("▶")
        assert len(pictures) == 6 and translator_for(language)("rules-goal-title") in reader.rack.text
        assert len([post for post in reader.private if post.photo]) == 1


async def test_the_leaderboard_is_a_picture_for_all_time_and_this_month(room, bot):
    ayse, can = await room.seat("Ayşe", "Can", rules="single=on")
    await bot.stack_the_deal("R1 R2 R3 Y7 K7 B7 K9 K10 K11 K12 B1 B2 B3 B4 Y13")
    await ayse.tap("Finish")
    await can.command("top")
    assert "Leaderboard · All time" in room.board.text

    await can.tap("This month", room.board)
    await until(lambda: can.sees("Can: place 2 of 2"))


async def test_history_is_private_and_holds_nothing_of_a_match_in_play(telegram, bot):
    ayse, can = await telegram.seat("Ayşe", "Can")
    await bot.stack_the_deal("R1 R2 R3 Y7 K7 B7 K9 K10 K11 K12 B1 B2 B3 B4 Y13")
    await ayse.tap("Finish")
    await bot.skip(20)
    await can.command("history")
    assert "not finished a match" in can.private[-1].text and "in private" in telegram.posts[-1].text
    for verb in "hand", "proof":
        for number in 0, bot.table.match.number, 9:
            forged = f"1|n|{verb}||0|0|{bot.table.id}.{number}|00"
            assert "out of date" in await can.forge(can.private[-1], forged)
