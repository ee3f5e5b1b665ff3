"""Guests who come back, count, become regulars, and take their history to an account."""

from bot.core.store.results import Worth
from bot.core.tables.table import Presence
from bot.core.tables.timing import DAY
from bot.web.lapsing import HOUR, HOURS_LAPSED
from bot.web.sign_in import GUEST_TOKEN_LIFE
from tests.club.steps import id_of, invite, make_regular, on_each_platform, tap, text_of, win
from tests.support.people import labels
from tests.support.web import hello_for


async def with_a_regular(site, room):
    """An admin, and a regular who sits with Ayşe in her lobby."""
    (ayse,) = await room.seat("Ayşe", rules="single=on", deal=False)
    uncle, admin = await invite(site), await room.member("Baş", admin=True)
    await make_regular(admin)
    return admin, ayse, uncle


async def open_regular(admin):
    await admin.command("admin")
    for label in "Regulars", "1":
        await tap(admin, label)


async def test_a_guest_who_has_played_comes_back_to_history_and_computers_but_hosts_nobody(site, room):
    (ayse,) = await room.seat("Ayşe", rules="single=on", deal=False)
    guest, passer_by = await invite(site), await invite(site, "Yolcu")
    await passer_by.tap("leave")
    await win(site, ayse)
    await site.restart(down_for=DAY)
    await guest.open(token=guest.token)
    assert "Ayşe" in text_of(await guest.do("history"))
    assert (await guest.ask("new", solo=False))["code"] == "invitation-only"
    await guest.tap("play-classic")
    assert guest.rack and site.table.solo
    await passer_by.open(token=passer_by.token)
    assert (await passer_by.ask("new", solo=True))["code"] == "invitation-only"


@on_each_platform
async def test_a_match_with_a_guest_counts_for_the_members_once_all_have_agreed(site, room):
    ayse, can = await room.seat("Ayşe", "Can", rules="single=on", deal=False)
    assert not room.board.button("Count it")
    first = await invite(site)
    assert "count-it" not in first.buttons and (await first.ask("count-it"))["code"] == "stale"
    await site.skip(30)
    await ayse.tap("Count it", room.board)
    await invite(site, "Teyze")
    await site.skip(30)
    assert "Still to tap: Ayşe, Can" in room.board.text, "Ayşe had not seen the second guest"
    assert len(room.board.rows) <= 5
    await ayse.tap("Count it", room.board)
    assert "You have agreed" in await can.tap("Count it")
    await site.skip(30)
    assert "will be rated" in room.board.text and not room.board.button("Count it")
    assert (await win(site, ayse)).result.worth is Worth.LIMITED
    rated = "SELECT name FROM careers JOIN accounts ON id = player WHERE mu IS NOT NULL ORDER BY 1"
    assert await site.database.run(rated) == [("Ayşe",), ("Can",)]


async def test_in_a_rated_match_a_late_guest_needs_every_members_count_it_even_from_the_absent(site, room):
    ayse, _ = await room.seat("Ayşe", "Can")
    await site.services.tables.change(site.table.id, lambda it: it.with_seat(1, presence=Presence.AWAY))
    guest = await invite(site)
    await guest.tap("sit")
    await site.skip(5)
    assert ayse.sees("stays so with a guest")
    await tap(ayse, "Yes, count it")
    await site.settle()
    assert "Still to answer: 🤖 Can" in text_of(guest.view)


@on_each_platform
async def test_a_regular_counts_as_a_member_until_an_admin_undoes_it(site, room):
    admin, ayse, uncle = await with_a_regular(site, room)
    assert "now a regular" in uncle.news[-1]["text"]
    assert (await win(site, ayse)).result.rated
    await uncle.tap("rematch")
    await site.services.clubs.forbid_guests(site.table.venue, forbidden=True)
    await ayse.command("join")
    await ayse.tap("Leave", room.board)
    assert site.table.host == await id_of(site, "Dayı"), "A lobby stays open for a regular"
    await uncle.tap("leave")

    await ayse.command("start")
    await ayse.tap("Start", room.board)
    await uncle.do("go", table=None)
    await uncle.tap("club")
    await uncle.tap("watch")
    assert uncle.board and not uncle.rack
    await open_regular(admin)
    await tap(admin, "No longer a regular")
    assert not uncle.board and "club" not in uncle.buttons


async def test_a_regular_takes_a_computers_seat_unasked_and_nobody_can_ask_for_theirs(site, room):
    _, ayse, uncle = await with_a_regular(site, room)
    await uncle.tap("leave")
    await uncle.do("go", table=None)
    assert "play-classic" in uncle.buttons, "They need not have played before"
    await ayse.tap("Start", room.board)
    await uncle.do("sit", table=site.table.id)
    assert uncle.rack
    await site.services.tables.change(site.table.id, lambda it: it.with_seat(1, presence=Presence.AWAY))
    impostor = await invite(site, "Sahte")
    assert "was-playing" not in impostor.buttons
    assert (await impostor.ask("sit", owner=await id_of(site, "Dayı")))["code"] == "stale"


async def test_a_regular_does_not_lapse_and_an_admins_link_replaces_a_lost_browser_once(site, room):
    admin, ayse, lost = await with_a_regular(site, room)
    await ayse.tap("Start", room.board)
    await admin.tap("Watch", room.board)
    await open_regular(admin)
    assert "would show their tiles" in await tap(admin, "Lost their browser")

    await site.restart(down_for=GUEST_TOKEN_LIFE + DAY)
    await site.skip((HOURS_LAPSED + 1) * HOUR)
    assert (await lost.open(token=lost.token)).view
    await tap(admin, "Lost their browser")
    assert not any("#link=" in post.text for post in room.posts)
    hello = hello_for(admin.private[-1].text.split()[-1])
    await site.skip(HOUR)
    found = await site.page().open(**hello, claim="first")
    assert "club" in found.buttons and (await lost.until(lambda: lost.bye))["code"] == "signed-out"
    assert (await site.page().open(**hello, claim="second")).bye["code"] == "expired"
    assert (await lost.open(token=lost.token)).bye


async def test_an_admin_reaches_no_guest_who_is_another_clubs(site, room):
    admin, _, _ = await with_a_regular(site, room)
    services, uncle = site.services, await id_of(site, "Dayı")
    stranger = await services.accounts.sign_in("web", "elsewhere", "Yabancı", None)
    await admin.forge(room.posts[-1], f"1|n|make-regular||0|0|{stranger.id}|")
    assert await services.clubs.regulars(site.table.venue) == [uncle]

    other = room.api.group(room.api.user("Öteki"))
    other_club = await services.chat.store.venue("telegram", "group", str(other.id), "")
    await services.clubs.set_regular(str(other_club.id), uncle, regular=True)
    await open_regular(admin)
    assert "a club that you are not in" in await tap(admin, "Lost their browser")
    assert "Only this chat's admins" in await tap(await room.member("Can"), "No longer a regular")
    assert labels(room.posts[-1])[1] == ["No longer a regular"]


async def test_a_guest_brings_their_history_to_an_account_that_they_never_played_with(site, room):
    _, ayse, uncle = await with_a_regular(site, room)
    can = await room.member("Can")
    page = await site.page().open(telegram=site.launch(can), token=uncle.token)
    assert (await page.ask(**page.buttons["bring-history"]["send"]))["code"] == "guest-at-table"
    await win(site, ayse)
    guest = await id_of(site, "Dayı")
    careers = await site.services.archive.careers(guest)

    rival = await site.page().open(telegram=site.launch(ayse), token=uncle.token)
    assert (await rival.ask("bring-history", guest=guest, sure=True))["code"] == "shared-a-match"
    thief = await site.page().open(telegram=site.launch(await room.member("Hırsız")))
    assert (await thief.ask("bring-history", guest=guest, sure=True))["code"] == "stale"

    await page.tap("bring-history")
    await page.tap("yes-bring")
    assert "bring-history" not in page.buttons and "become" not in page.buttons
    assert await site.services.archive.careers(await id_of(site, "Can")) == careers
    assert "Ayşe" in text_of(await page.do("history"))
    await page.tap("club")
    assert "Can: place 2 of 2" in text_of(await page.tap("season"))
    assert await site.services.accounts.fetch([guest]) == []
