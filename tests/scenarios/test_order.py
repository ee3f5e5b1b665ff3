"""Hosts and admins keeping order, and tables that nobody is using."""

from bot.core.tables.hosts import HOST_SILENCE
from tests.support.people import play_out, tiles_on


async def test_a_host_removes_someone_from_the_lobby_for_good(room, bot):
    ayse, can, deniz = await room.seat("Ayşe", "Can", "Deniz", deal=False)
    assert "Only the host" in await deniz.tap("Remove", room.board)
    await ayse.tap("Remove", room.board)
    assert "Only the host" in await deniz.tap("Can", room.board)
    await ayse.tap("Can", room.board)
    assert "Can" not in room.board.text and can.sees("taken you off")
    assert "taken you off" in await can.join()


async def test_an_admin_bars_a_person_and_lifts_the_bar(room, bot):
    admin = await room.member("Muhtar", admin=True)
    ayse, can = await room.seat("Ayşe", "Can", deal=False)
    await ayse.command("admin")
    assert ayse.sees("Only this chat's admins")
    await admin.command("admin")
    await admin.tap("Bar someone", admin.asked("Bar someone"))
    assert admin.sees("2. Can")
    await admin.tap("2", admin.asked("Back"))
    assert len(bot.table.players) == 1 and "barred you" in await can.join()

    await admin.tap("Lift", admin.asked("Lift"))
    await admin.tap("1", admin.asked("Back"))
    await can.join()
    assert len(bot.table.players) == 2


async def test_only_an_admin_can_use_the_panel_that_a_group_sees(telegram):
    admin, can = await telegram.member("Muhtar", admin=True), await telegram.member("Can")
    await admin.command("admin")
    assert "Only this chat's admins" in await can.tap("Only here", telegram.posts[-1])


async def test_admins_keep_the_bot_to_one_channel_or_topic(room, platform, bot):
    admin, ayse = await room.member("Muhtar", admin=True), await room.member("Ayşe")
    await admin.command("admin")
    await admin.tap("Only here", admin.asked("Only here"))
    if platform == "telegram":
        room.topic = room.group.new_topic()
    else:
        room.channel = room.rig.new_channel()
    await ayse.command("start")
    assert not bot.tables and ayse.sees("another channel or topic")

    await admin.command("admin")
    await admin.tap("Only here", admin.asked("Only here"))
    await ayse.command("start")
    assert bot.tables


async def test_someone_banned_from_the_group_gets_no_seat_by_rematch(room, platform, bot):
    ayse, can = await room.seat("Ayşe", "Can", rules="single=on")
    await play_out(ayse, can)
    await bot.settle()
    standings = can.rack
    (room.group if platform == "telegram" else room.rig).ban(can.user)
    assert "that you are not in" in await can.tap("Rematch", standings) and not bot.tables
    await ayse.tap("Rematch")
    assert "that you are not in" in await can.tap("Join") and bot.table.alone


async def test_the_role_of_a_vanished_host_passes_with_start_and_settings(telegram, discord, bot):
    (ayse,), guest = await telegram.seat("Ayşe", deal=False), await discord.member("Misafir")
    await ayse.tap("Invitation code")
    await guest.command(f"join code={await bot.invitation_code()}", private=True)
    await bot.skip(HOST_SILENCE + 1)
    assert guest.sees("Ayşe has been silent") and "Ayşe 👑" in telegram.board.text
    await guest.tap("Settings")
    await guest.tap("10")
    assert guest.sees("You are now the host") and "Misafir 👑" in telegram.board.text
    await guest.tap("Done")
    await guest.tap("Start")
    assert bot.table.in_play and bot.table.rules.options.points == 10


async def test_an_abandoned_table_makes_way_and_goes_on_in_private(room, bot):
    await bot.restart(max_tables_per_group=1)
    (ayse,) = await room.seat("Ayşe")
    await bot.skip(3600)
    await room.seat("Can", deal=False)
    old, new = room.posts
    assert "has made way" in old.text and not old.buttons and new.button("Join")
    await ayse.take_turn()
    assert "goes on here" in ayse.rack.text and tiles_on(ayse.rack)


async def test_a_full_partners_lobby_can_swap_sides(room, bot):
    ayse, can, deniz, _ = await room.seat("Ayşe", "Can", "Deniz", "Ece", rules="partners=on", deal=False)
    assert "You will swap" in await can.join("Join 🟠")
    await deniz.join("Join 🔵")
    assert "🟠 Can" in room.board.text and "🔵 Deniz" in room.board.text
    pairings = set()
    for _ in range(3):
        await ayse.tap("Change partners", room.board)
        pairings.add(bot.table.seats[2].player)
    assert len(pairings) == 3


async def test_rules_typed_with_ones_own_lobby_open_are_applied_and_anothers_are_not(telegram, bot):
    ayse, can = await telegram.seat("Ayşe", "Can", deal=False)
    await ayse.command("start 10 partners")
    stranger = await telegram.member("Yabancı")
    for other in can, stranger:
        await other.command("start 6")
    assert (bot.table.rules.options.points, bot.table.rules.options.partners) == (10, True)
    assert sum("its host chooses the rules" in post.text for post in telegram.posts) == 2


async def test_everyone_reaches_their_own_language_by_a_button(room, bot):
    ayse, can = await room.seat("Ayşe", "Can", deal=False)
    await can.tap("Türkçe")
    await ayse.tap("Start")
    assert can.rack.button("Seri diz") and room.board.button("My rack")
    await can.tap("Diğer")
    await can.tap("English")
    assert can.rack.button("Back")


async def test_a_missing_permission_is_named(discord, bot):
    ayse = await discord.member("Ayşe")
    discord.rig.deny(discord.channel, "send")
    await ayse.command("start")
    assert ayse.sees("must give me: Send Messages") and not bot.tables


async def test_a_full_lobby_offers_the_queue_in_place_of_join(room):
    _, can = await room.seat("Ayşe", "Can", rules="seats=2", deal=False)
    assert room.board.button("Queue") and not room.board.button("Join")
    await can.tap("Leave", room.board)
    assert room.board.button("Join") and not room.board.button("Queue")
