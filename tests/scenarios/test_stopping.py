"""Nothing that ends a match happens unasked, and the question says what it would cost."""

from tests.support.racks import STARTING, WINNING

DAY = 24 * 3600


async def under_way(room, *names, rules=""):
    players = await room.seat(*names, rules=rules)
    await room.bot.stack_the_deal(STARTING)
    await players[0].take_turn()
    return players


async def stats(player):
    await player.command("stats", private=True)
    return player.private[-1].text


async def test_bitir_asks_and_says_in_private_that_the_rack_can_finish(room, bot):
    ayse, _ = await room.seat("Ayşe", "Can")
    await bot.stack_the_deal(WINNING)
    await ayse.command("bitir")
    assert bot.table.in_play and ayse.sees("Your rack can finish")
    assert not any("finish" in post.text for post in room.posts)
    await ayse.tap("No", ayse.asked("Yes"))
    assert bot.table.in_play and ayse.sees("nothing changed")


async def test_stopping_before_a_move_gives_the_friend_no_win(room, bot):
    ayse, can = await room.seat("Ayşe", "Can")
    await ayse.confirm("stop")
    assert not bot.tables and "counts for nobody" in room.board.text and room.board.button("New table")
    assert "Matches won: 0 of 0" in await stats(can) and "Matches won: 0 of 0" in await stats(ayse)


async def test_a_stopped_match_shows_no_winner_and_history_says_who_stopped_it(room, bot):
    ayse, can = await under_way(room, "Ayşe", "Can")
    await ayse.command("stop")
    assert ayse.sees("it counts as your loss")
    await ayse.tap("Yes", ayse.asked("Yes"))
    for post in room.board, can.rack:
        assert "Ayşe stopped the match" in post.text and "loss for Ayşe" in post.text
        assert not {"🏆", "🥇", "👑"} & set(post.text)
    assert "Matches won: 0 of 0" in await stats(can) and "Matches won: 0 of 1" in await stats(ayse)
    await can.command("history", private=True)
    assert can.sees("not counted") and can.sees("Ayşe (stopped it)")


async def test_a_yes_is_asked_again_if_the_cost_has_changed_and_is_nobody_elses(telegram, bot):
    ayse, can = await telegram.seat("Ayşe", "Can")
    await bot.stack_the_deal(STARTING)
    await ayse.command("stop")
    question = telegram.posts[-1]
    assert "for someone else" in await can.tap("Yes", question) and "someone else" in await can.tap(
        "No", question
    )
    await ayse.take_turn()
    await ayse.tap("Yes", question)
    assert bot.table.in_play and "your loss" in telegram.posts[-1].text


async def test_a_stranger_cannot_stop_and_an_admin_can_at_no_cost_to_anyone(room, bot):
    stranger, admin = await room.member("Yabancı"), await room.member("Muhtar", admin=True)
    await under_way(room, "Ayşe", "Can")
    await stranger.command("stop")
    assert bot.tables and stranger.sees("Only the host, a chat admin")
    await admin.confirm("stop")
    assert not bot.tables and "counts for nobody" in room.board.text


async def test_a_vote_called_in_private_is_seen_by_all_and_so_is_its_end(room, bot):
    ayse, can, deniz = await under_way(room, "Ayşe", "Can", "Deniz", rules="clock=off")
    await can.command("stop", private=True)
    await can.tap("Call a vote", can.private[-1])
    for post in room.posts[-1], ayse.private[-1], deniz.private[-1]:
        assert "Can wants to call the match off" in post.text and post.button("Yes") and post.button("No")
    await bot.restart()
    await bot.skip(120)
    assert all("did not carry" in post.text for post in (room.posts[-1], ayse.private[-1]))

    await can.take_turn()
    assert "did not carry" not in can.private[-1].text

    await deniz.tap("More")
    await deniz.tap("Stop")
    await deniz.tap("Call a vote")
    assert "from the start" in await (await room.member("Yabancı")).tap("Yes", room.posts[-1])
    await ayse.tap("Yes", room.posts[-1])
    assert not bot.tables and can.sees("The vote carried") and "called off by a vote" in room.board.text


async def test_an_open_vote_follows_a_change_of_language(room, bot):
    ayse, can, _ = await under_way(room, "Ayşe", "Can", "Deniz", rules="clock=off")
    await can.command("stop", private=True)
    await can.tap("Call a vote", can.private[-1])
    await can.command("language language=tr", private=True)
    assert any(post.button("Evet") for post in can.private)
    assert not any(post.button("Evet") for post in room.posts)
    await ayse.command("language language=tr")
    assert any(post.button("Evet") for post in room.posts)


async def test_the_last_to_leave_is_told_that_the_match_ends(room, bot):
    ayse, can = await under_way(room, "Ayşe", "Can")
    await ayse.tap("More")
    await ayse.tap("Leave")
    assert "A computer takes over" in ayse.rack.text
    await can.command("leave")
    await ayse.tap("Yes")
    assert bot.tables and "The match ends, and it costs you nothing" in ayse.rack.text
    await ayse.tap("Yes")
    assert not bot.tables and "loss for Can" in room.board.text.replace("🤖 ", "")


async def test_with_no_clock_the_leader_can_play_on_without_a_silent_loser(room, bot):
    ayse, can = await under_way(room, "Ayşe", "Can", rules="clock=off")
    assert not ayse.rack.button("Play on")
    await bot.skip(DAY)
    assert "Can has not moved for 15 minutes" in ayse.rack.text and "others may put you" in can.rack.text
    await ayse.tap("Play on")
    assert ayse.rack.button("Draw") and "on autopilot" in can.rack.text


async def test_a_match_that_all_four_gave_up_ends_with_no_winner(telegram, bot):
    ayse, *others = await telegram.seat("Ayşe", "Can", "Deniz", "Ece", rules="1 hand")
    await bot.stack_the_deal(WINNING)
    await bot.services.tables.change(bot.table.id, lambda table: table.with_seat(0, covered_turns=9))
    for player in others:
        await player.command("leave")
    await ayse.tap("Finish")
    assert not bot.tables and "no winner" in telegram.board.text and ayse.sees("no winner")
    assert "Matches won: 0 of 1" in await stats(ayse)
