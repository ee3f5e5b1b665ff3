"""Choosing house rules in a chat, and who may."""

from bot.core.rules.games import ClassicOptions, Options101


async def test_the_new_rules_of_101_are_buttons_and_the_chat_remembers_them(room, bot):
    ayse, can = await room.seat("Ayşe", "Can", rules="game=101", deal=False)
    await ayse.tap("Settings", room.board)
    for label in "Other lengths", "9", "Scoring", "Feeding", "Okey fine":
        await ayse.tap(label, ayse.asked(label))
    assert "Only the host" in await can.tap("Two a side", can.asked("Two a side"))
    for label in "Two a side", "Done":
        await ayse.tap(label, ayse.asked(label))
    chosen = Options101(hands=9, feeding=True, okey_fine=True, two_a_side=True)
    assert bot.table.rules.options == chosen and "feeding · okey fine · two a side" in room.board.text

    await can.command("leave")
    await ayse.command("leave")
    await bot.restart()
    await can.command("start")
    assert bot.table.rules.options == chosen


async def test_a_barred_member_cannot_change_the_chats_rules(room, bot):
    admin = await room.member("Muhtar", admin=True)
    ayse, can = await room.seat("Ayşe", "Can", deal=False)
    await admin.command("admin")
    await admin.tap("Bar someone", admin.asked("Bar someone"))
    await admin.tap("2", admin.asked("Back"))
    await ayse.command("leave")
    await can.command("settings seats=2")
    assert can.sees("barred you")
    await ayse.command("start")
    assert bot.table.rules.options == ClassicOptions()


async def test_pinned_rules_are_changed_only_by_admins_and_outlast_a_lobbys_own(room, bot):
    admin, ayse = await room.member("Muhtar", admin=True), await room.member("Ayşe")
    await admin.command("admin")
    await admin.tap("Pin rules", admin.asked("Pin rules"))
    await admin.tap("Settings", admin.asked("Settings"))
    await admin.tap("10", admin.asked("Scoring"))
    await bot.restart()
    await ayse.command("settings points=30")
    assert ayse.sees("An admin has pinned")

    await ayse.command("start game=101")
    await ayse.command("settings hands=5")
    assert bot.table.rules.options == Options101(hands=5)
    await ayse.command("leave")
    await ayse.command("start")
    assert bot.table.rules.options == ClassicOptions(points=10)


async def test_rules_set_in_private_are_those_of_the_next_game_against_computers(room, bot):
    ayse = await room.member("Ayşe")
    await ayse.command("settings", private=True)
    for label in "…", "+1", "Play", "Hard":
        await ayse.tap(label, ayse.private[-1])
    assert not ayse.private[-1].button("No clock")
    await ayse.command("start", private=True)
    assert (bot.table.rules.options.points, bot.table.rules.level) == (21, "hard")


async def test_settings_left_open_in_the_group_follow_a_change_made_in_private(room, bot):
    (ayse,) = await room.seat("Ayşe", deal=False)
    await ayse.tap("Settings", room.board)
    await ayse.command("settings points=10", private=True)
    await bot.skip(10)
    assert room.board.button("✓ 10") and "10 points" in room.board.text
