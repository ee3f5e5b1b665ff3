"""Choosing house rules and reading the rules on the page."""

import pytest

from bot.core.rules.games import Options101


async def test_a_host_chooses_any_length_and_the_next_table_remembers_it(site):
    host = await site.page().open(name="Ayşe")
    await host.tap("host-101")
    for key in "settings", "every-length", "hands=2", "settings-scoring", "feeding", "two_a_side", "done":
        await host.tap(key)
    await host.tap("leave")
    await site.settle()
    await host.tap("host-101")
    assert site.table.rules.options == Options101(hands=2, feeding=True, two_a_side=True)


async def test_home_sets_the_rules_of_a_game_against_computers(site):
    player = await site.page().open(name="Ayşe")
    for key in "settings", "game=101", "settings-scoring", "okey_fine", "play-101":
        await player.tap(key)
    assert site.table.rules.options == Options101(okey_fine=True)


@pytest.mark.parametrize(
    "fields", [("hands", "12"), ("feeding", "on"), ("clock", "45"), ("colour", "on"), ("game", "rummy")]
)
async def test_a_value_that_no_button_offers_is_refused(site, seated, fields):
    (host,) = await seated("Ayşe", deal=False)
    before = site.table.rules
    assert not (await host.ask("rule", name=fields[0], value=fields[1]))["ok"]
    assert site.table.rules == before


async def test_only_the_host_sees_or_changes_a_lobbys_settings(seated):
    _, guest = await seated("Ayşe", "Can", deal=False)
    assert not (await guest.ask("settings"))["ok"]
    assert not (await guest.ask("rule", name="hands", value="3"))["ok"]


async def test_the_rules_open_at_the_game_in_view_and_say_how_to_arrange(seated):
    (player,) = await seated("Ayşe", game="101")
    await player.do("rules")
    assert player.panel["title"].startswith("101") and "with a gap" in str(player.panel)
    await player.tap("previous")
    assert "Two a side" in str(player.panel)


@pytest.mark.parametrize("game", ["classic", "101"])
@pytest.mark.parametrize("topic", ["match", "scoring", "play"])
async def test_every_button_is_accepted_and_marks_its_choice(seated, game, topic):
    (host,) = await seated("Ayşe", game=game, deal=False)
    await host.do("settings", topic=topic)
    for key in [key for key, button in host.buttons.items() if button["send"]["do"] == "rule"]:
        if key != "other-game":
            was_on = "=" not in key and bool(host.buttons[key].get("chosen"))
            await host.tap(key)
            assert bool(host.buttons[key].get("chosen")) != was_on, key
