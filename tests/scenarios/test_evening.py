"""A group's evening: it hears the game, and has room for everyone."""

from bot.core.computer import simple_move
from bot.core.tables import turns
from bot.core.tables.lobby import SEATS_KEPT
from tests.support.people import labels, play_out, tiles_on
from tests.support.racks import STARTING, WINNING


async def test_an_evening_of_six(room, bot):
    ayse, can, deniz = await room.seat("Ayşe", "Can", "Deniz", rules="hands=2 partners=on playoff=off")
    ece, fuat, gul = [await room.member(name) for name in ("Ece", "Fuat", "Gül")]

    computers_rack = bot.table.match.hand.racks[3]
    await ece.tap("Sit", room.board)
    assert len(tiles_on(ece.rack)) == len(computers_rack) and not room.board.button("Sit")
    await fuat.tap("Queue", room.board)
    await gul.tap("Watch", room.board)
    assert "In the queue: Fuat" in room.board.text and fuat.sees("You joined as number 1")
    assert "is playing" in gul.rack.text and not tiles_on(gul.rack)

    four = ayse, can, deniz, ece
    for player in four:
        if player.rack.button("Show"):
            await player.tap("Show")
    speaker = next(player for player in four if not player.choice())
    await speaker.tap("💬")
    await speaker.tap("Tea")
    await next(player for player in four if player.choice()).take_turn()
    assert all(
        f"{speaker.name}: Tea's on me" in post.text
        for post in (room.board, gul.rack, *(p.rack for p in four))
    )

    await play_out(*four)
    await bot.settle()
    result, standings = room.posts
    assert not result.photo and result.button("Racks") and "won the match" in standings.text
    assert "won the match" in gul.rack.text and "Ece" in standings.text and "joined late" in standings.text

    await gul.tap("Notify me", standings)
    await can.tap("Rematch")
    assert all("Can wants a rematch" in player.rack.text for player in (ayse, deniz, ece))
    assert gul.sees("has opened") and "being kept" in await gul.tap("Join", gul.private[-1])
    for player in ece, ayse:
        await player.tap("Join")
    await bot.skip(SEATS_KEPT)
    assert "your turn for a seat" in fuat.rack.text and "In the queue" not in room.board.text
    await fuat.tap("Join")
    await can.tap("Start")
    assert "Ayşe & Fuat" in room.board.text and "Can & Ece" in room.board.text
    assert not deniz.rack.button("Join")

    await ece.command("stats", private=True)
    assert ece.sees("Matches won: 0 of 0")


async def test_each_result_is_a_new_message_with_the_table_below_it_unless_the_chat_is_quiet(room, bot):
    ayse, can = await room.seat("Ayşe", "Can")
    first = room.board
    await bot.stack_the_deal(WINNING)
    await ayse.tap("Finish")
    result, board = room.posts
    assert first.id < result.id < board.id and board.photo and not result.photo
    assert "Ayşe finished!" in result.text and "Melds" in result.text and "Can 18 (−2)" in result.text

    await can.command("quiet")
    assert can.sees("Only the host")
    await ayse.command("quiet")
    before = [post.id for post in room.posts]
    await bot.skip(20)
    await bot.stack_the_deal(WINNING)
    await ayse.tap("Finish")
    await ayse.tap("More")
    await ayse.tap("Stop")
    await ayse.tap("Yes")
    assert [post.id for post in room.posts] == before and "Ayşe stopped" in room.board.text


async def test_racks_scores_and_the_proof_stay_in_reach_during_the_next_hand(room, bot):
    ayse, can = await room.seat("Ayşe", "Can")
    await play_out(ayse, can, enough=lambda: bot.table.progress.hands_ended)
    await bot.settle()
    hand = bot.table.match.hand
    assert hand.secret.hex() not in ayse.rack.text
    await can.tap("Racks")
    await bot.skip(20)
    assert bot.table.match.number == 2 and "Hand 1: final racks" in can.rack.text and "short" in can.rack.text
    assert can.rack.text.count("short") + can.rack.text.count("complete") >= 3

    await ayse.tap("More")
    await ayse.tap("Scores")
    assert "Score sheet" in ayse.rack.text and ["1"] in labels(ayse.rack)
    await ayse.tap("1")
    await ayse.tap("Proof")
    assert hand.secret.hex() in ayse.rack.text
    await ayse.tap("Back")
    assert tiles_on(ayse.rack)

    passer_by = await room.member("Yabancı")
    await passer_by.tap("Racks", room.posts[0])
    assert passer_by.sees("Hand 1: final racks")


async def test_a_match_is_no_business_of_another_chat(telegram, bot):
    await play_out(*await telegram.seat("Ayşe", "Can"), enough=lambda: bot.table.progress.hands_ended)
    outsider = await telegram.member("Yabancı")
    assert "not here" in await outsider.forge(outsider.private[-1], f"1|n|hand||0|0|{bot.table.id}.1|00")


async def test_talk_comes_in_each_readers_language_costs_no_call_and_can_be_muted(telegram, bot):
    ayse, can, deniz = await telegram.seat("Ayşe", "Can", "Deniz")
    await can.command("dil tr", private=True)
    await bot.stack_the_deal(STARTING)
    await deniz.tap("💬")
    await deniz.tap("Mute")
    await ayse.tap("More")
    await ayse.forge(ayse.rack, ayse.rack.button("Back").data.replace("||", "|talk|"))
    shown = []
    telegram.api.observers.append(shown.append)
    await ayse.tap("Well played")
    assert [post.chat for post in shown] == [ayse.user.chat]
    await ayse.take_turn()
    await deniz.tap("Back")
    assert "Ayşe: Eline sağlık" in can.rack.text and "💬" not in deniz.rack.text

    await ayse.tap("💬")
    assert "Let the others" in await ayse.tap("Sorry")
    await bot.skip(20)
    assert "out of date" in await ayse.forge(ayse.rack, ayse.rack.button("Sorry").data.replace("sorry", "R5"))


async def test_the_host_can_close_the_table_to_latecomers(room, bot):
    ayse, can = await room.seat("Ayşe", "Can")
    late, open_board = await room.member("Geç"), room.board
    await can.tap("More")
    assert not can.rack.button("latecomers")
    await ayse.tap("More")
    await ayse.tap("Close the table")
    assert "closed this table" in await late.tap("Sit", open_board) and room.board.button("Queue")
    await late.command("join")
    assert late.sees("A match is under way")


async def test_a_latecomer_must_open_the_private_chat_first(telegram, bot):
    await telegram.seat("Ayşe")
    late = await telegram.member("Geç", opened=False)
    late.user.follow(await late.tap("Sit", telegram.board))
    await telegram.heard()
    assert bot.table.alone
    await late.tap("Sit", telegram.board)
    assert tiles_on(late.rack)


async def test_a_watcher_can_stop_and_a_reminder_comes_once(room, bot):
    await room.seat("Ayşe")
    gul = await room.member("Gül")
    await gul.tap("Watch", room.board)
    await gul.tap("Stop watching")
    assert gul.rack is None and not bot.table.watchers

    await gul.command("notify")
    for name in "Can", "Deniz":
        await room.seat(name)
    assert sum("has opened" in post.text for post in gul.private) == 1


async def test_the_clock_warns_once_and_the_warning_goes_with_the_turn(room, bot):
    ayse, _ = await room.seat("Ayşe", "Can")
    await bot.stack_the_deal(STARTING)
    await bot.skip(100)
    assert not ayse.sees("nearly up")
    await bot.skip(10)
    assert sum("nearly up" in post.text for post in ayse.private) == 1
    await ayse.take_turn()
    assert not ayse.sees("nearly up")


async def test_the_chat_follows_a_match_whose_every_move_is_made_from_outside(room, bot):
    ayse, can = players = await room.seat("Ayşe", "Can", rules="single=on")
    tables = bot.services.tables
    while bot.tables:
        table = bot.table
        if table.turn is None:
            await bot.skip(20)
            continue
        mover, view = players[table.match.mover], table.match.seat_view(table.match.mover)
        assert len(tiles_on(mover.rack)) == len(view.rack) and f"{mover.name} is playing" in room.board.text
        assert mover.choice() and not players[1 - table.match.mover].rack.button("Draw")
        await tables.change(
            table.id, lambda it, view=view: turns.play(it, it.awaited, simple_move(view), it.turn)
        )
        await bot.settle()
    assert all(post.button("Rematch") for post in (room.board, ayse.rack, can.rack))
