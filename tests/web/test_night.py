"""Okey night on the page."""

import json

from tests.support.nights import finish, live_post, organise, press


def shown(page):
    return json.dumps(page.view["panel"], ensure_ascii=False)


async def test_the_page_follows_a_night_from_entry_to_the_final(site, telegram):
    players = [await telegram.member(f"Oyuncu {number}") for number in range(1, 10)]
    await organise(players[0], "now 1 round single hand")
    for player in players[:-1]:
        await press(player, "join", live_post(telegram))
    (night,) = site.services.director
    id, page = night.tournament.id, await site.page().open(telegram=site.launch(players[-1]))
    await page.do("night", event=id)
    await page.tap("join")
    await site.skip(1)
    assert "You are checked in" in shown(page) and "night-manage" not in page.buttons
    reloaded = await site.page().open(telegram=site.launch(players[-1]))
    assert shown(reloaded) == shown(page)
    await reloaded.close()

    await press(players[0], "night-start", live_post(telegram))
    await site.skip(1)
    own, *others = sorted(site.tables, key=lambda table: table.id != page.view["table"])
    assert page.rack and (await page.do("night", event=id))["panel"]["name"] == "night"
    await finish(site.services.tables, own.id)
    await site.skip(1)
    page.panel = None
    await page.tap("continue")
    await site.skip(1)
    assert "tables still playing: 2" in shown(page) and shown(page).count('"do": "watch"') == 2

    for table in others:
        await finish(site.services.tables, table.id)
    await site.skip(1)
    assert "You are not in the final" in shown(page)
    assert len(next(it for it in page.view["panel"]["blocks"] if it["type"] == "grid")["rows"]) == 9
    await site.skip(121)
    await page.tap("watch")
    await site.skip(1)
    assert page.board and not page.rack and page.view["table"] == site.table.id
    await finish(site.services.tables, site.table.id)
    await site.skip(1)
    await page.tap("standings")
    await site.skip(1)
    assert "🥇" in shown(page)
    await page.tap("home")
    await site.skip(1)
    assert page.view["panel"]["name"] == "home"


async def test_a_partner_is_accepted_and_the_night_started_on_the_page(site, telegram):
    ayse, burak, *_ = players = [await telegram.member(name) for name in ("Ayşe", "Burak", "Cem", "Defne")]
    await organise(ayse, "now partners")
    for player in players:
        await press(player, "join", live_post(telegram))
    await press(burak, "night-partners", live_post(telegram))
    await burak.tap("Ayşe", burak.private[-1])
    page = await site.page().open(telegram=site.launch(ayse))
    assert "Burak would like to be your partner" in shown(page)
    await page.tap("night-accept")
    await page.tap("night-start")
    await site.skip(1)
    assert page.rack and "Ayşe & Burak" in telegram.posts[-1].text


async def test_a_guest_sees_and_enters_it_only_as_a_regular(site, telegram):
    ayse, *_ = players = [await telegram.member(name) for name in ("Ayşe", "Burak", "Cem")]
    await ayse.command("start")
    guest = await site.guest(await site.invitation(await site.go_to_table(ayse)))
    (player,), venue = site.table.guests, site.table.venue
    await organise(ayse, "now")
    (night,) = site.services.director
    for action in "night", "night-join", "night-check-in", "night-partners", "night-manage", "night-start":
        assert (await guest.ask(action, event=night.tournament.id))["code"] == "not-in-club"

    await site.services.clubs.set_regular(venue, player, regular=True)
    await guest.do("go")
    await site.skip(1)
    assert guest.view["panel"]["name"] == "home" and "Okey night · Check-in is open" in shown(guest)
    await guest.do("night-join", event=night.tournament.id)
    for member in players:
        await press(member, "join", live_post(telegram))
    await press(ayse, "night-start", live_post(telegram))
    await site.skip(1)
    assert guest.rack and guest.view["table"] == site.table.id
    await finish(site.services.tables, table := site.table.id)
    assert (await site.services.archive.match(table)).result.worth == "rated"
    assert await site.database.run("SELECT count(*) FROM place_points") == [(4,)]
