"""Nobody gets in where they do not belong: launches, links, invitations and reconnect tokens."""

import asyncio
import logging

import pytest

from bot.core.buckets import Rate
from bot.core.store.database import FILENAME
from bot.core.store.tokens import KEPT_FOR_EACH
from bot.core.tables.timing import DAY
from bot.people.web_links import LINK_MINUTES
from bot.web.lapsing import HOUR, HOURS_LAPSED
from bot.web.launches import LAUNCH_LIFE, telegram_launch
from bot.web.sign_in import GUEST_TOKEN_LIFE, TOKEN_LIFE
from tests.support.web import hello_for, init_data

SIGNED = (
    "user=%7B%22id%22%3A42%2C%22first_name%22%3A%22Ay%C5%9Fe%22%7D&auth_date=1800000000&signature=c2ln"
    "&hash=9f04a69dae6e64c245a774b436a54c971b71e2819799c2ca236fdef4eeac4a7f"
)


def refused(page):
    """Why, for a page that was told nothing else."""
    assert page.closed and page.view is None
    assert page.bye["retry"] or page.bye["panel"]["buttons"] or page.bye["panel"]["blocks"][-1]["submit"]
    return page.bye["code"]


def test_a_launch_that_another_library_accepts_is_accepted():
    launch = telegram_launch(SIGNED, "123456:OKEY-test")
    assert (launch.user, launch.name.strip(), launch.signed_at) == ("42", "Ayşe", 1_800_000_000)


@pytest.mark.parametrize(
    "forged",
    [
        SIGNED.replace("%3A42", "%3A43"),
        SIGNED.replace("&signature=c2ln", ""),
        SIGNED.replace("1800000000", "1800000001"),
        SIGNED.partition("&hash")[0],
        SIGNED[:-1] + "ş",
        "user=%7B%22id%22%3A7%7D&" + SIGNED,
        init_data("654321:another-bot", 42, "Ayşe", 1_800_000_000),
        "",
    ],
)
def test_a_launch_that_telegram_did_not_sign_for_this_bot_is_not(forged):
    assert telegram_launch(forged, "123456:OKEY-test") is None


async def test_a_launch_works_for_a_day_however_often_and_at_any_age_with_its_owners_token(site, telegram):
    ayse, can = await telegram.seat("Ayşe", "Can", rules="clock=off", deal=False)
    launch, cans = site.launch(ayse), await site.go_to_table(can)
    await site.restart(down_for=LAUNCH_LIFE - 60)
    for _ in range(KEPT_FOR_EACH + 1):
        page = await site.page().open(telegram=launch)
        assert page.view
    assert refused(await site.page().open(telegram=launch[:-1] + "x", token=page.token)) == "expired"

    await site.restart(down_for=60)
    assert refused(await site.page().open(telegram=launch)) == "too-old"
    assert refused(await site.page().open(telegram=launch, token=cans.token)) == "too-old"
    token = page.token
    assert (await page.open(telegram=launch, token=token)).token == token and page.view


async def test_a_launch_that_is_too_old_has_a_link_sent_to_its_owner_but_only_so_often(site, telegram):
    ayse, _ = await telegram.seat("Ayşe", "Can")
    hello = {"telegram": site.launch(ayse, at=site.clock.time - LAUNCH_LIFE), "table": site.table.id}
    page = await site.page().open(**hello)
    assert page.buttons["send-link"]["send"] == {"do": "hello", "send_link": True}
    for _ in range(5):
        assert refused(await page.open(**hello, send_link=True)) == "link-sent"
    assert page.bye["panel"]["blocks"][-1]["url"].startswith("https://t.me/")
    await site.skip(5)
    links = [key.url for post in ayse.private if (key := post.button("Open the table"))]
    assert len(links) == site.limits.links_sent.burst
    assert (await page.open(**hello_for(links[-1]))).board["me"] == 0


async def test_launches_are_judged_by_the_system_clock_as_it_is_now(site, telegram, caplog):
    ayse, _ = await telegram.seat("Ayşe", "Can")
    launch = site.launch(ayse, at=site.clock.time + 600)
    assert refused(await site.page().open(telegram=launch)) == "too-old"
    assert "system clock" in caplog.text
    site.clock.step = 600
    assert (await site.page().open(telegram=launch)).board["me"] == 0


async def test_a_fresh_launch_outranks_the_token_of_whoever_used_the_browser_before(site, telegram):
    ayse, can = await telegram.seat("Ayşe", "Can")
    before = await site.go_to_table(ayse)
    page = await site.go_to_table(can, token=before.token)
    assert page.board["me"] == 1 and page.token != before.token


async def test_naming_somebody_elses_table_opens_nothing_of_it(site, telegram):
    (ayse,) = await telegram.seat("Ayşe", rules="single hand")
    own, id = await site.go_to_table(ayse), site.table.id
    outsider = await telegram.member("Yabancı")
    telegram.group.members.remove(outsider.user)
    stranger = await site.page().open(telegram=site.launch(outsider), table=id)
    assert stranger.view["panel"]["name"] == "home"

    async def assert_shut_out():
        for do, fields in (
            ("go", {"table": id}),
            *((do, {"table": id}) for do in ("sit", "join", "start", "rematch")),
            ("sheet", {"match": id}),
            ("hand", {"match": id, "hand": 1}),
            ("replay", {"match": id, "hand": 1, "step": 0}),
            ("move", {"at": [1, 0, 0], "act": "draw"}),
            ("hint", {}),
        ):
            code = (await stranger.ask(do, **fields)).get("code")
            assert code in ("no-table", "no-match", "not-in-group") and stranger.view["table"] is None, do

    await assert_shut_out()
    await site.stack_the_deal("R1 R2 R3 Y1 Y2 Y3 K1 K2 K3 B1 B2 B3 B4 B5 K9")
    await own.move("finish")
    await assert_shut_out()
    await site.skip(DAY)
    await assert_shut_out()
    assert (await own.do("hand", match=id, hand=1))["panel"]["blocks"]
    assert not any("Ayşe" in text for text in stranger.received)


async def test_a_link_works_once_and_not_for_long(site, discord):
    ela, _ = await discord.seat("Ela", "Can", rules="clock=off")
    url = await site.address_for(ela)
    assert not any("link=" in str(post) for post in discord.posts)
    assert (await site.http.get(url)).status == 200, "A preview that fetches it spends nothing"
    rivals = await asyncio.gather(*(site.page().open(**hello_for(url)) for _ in range(3)))
    (page,) = (each for each in rivals if each.view)
    assert page.board["me"] == 0
    assert refused(await site.page().open(**hello_for(url))) == "too-old"
    assert (await page.open(**hello_for(url), token=page.token)).board["me"] == 0

    late = hello_for(await site.address_for(ela))
    assert refused(await site.page().open(token=late["link"])) == "expired", "It is no reconnect token"
    assert refused(await site.page().open(link=page.token)) == "expired"
    await site.skip(60 * LINK_MINUTES)
    assert refused(await site.page().open(**late)) == "too-old"
    assert refused(await site.page().open(**late, send_link=True)) == "link-sent"


async def test_a_link_stays_with_the_page_that_claimed_it_though_its_first_socket_drops(site, discord):
    ela, _ = await discord.seat("Ela", "Can")
    link = hello_for(await site.address_for(ela))
    await (await site.page().open(**link, claim="mine")).close()
    assert refused(await site.page().open(**link, claim="theirs")) == "too-old"
    assert (await site.page().open(**link, claim="mine")).board["me"] == 0


async def test_use_renews_a_launchs_token_but_a_links_has_a_last_day(site, telegram, discord):
    (ayse,), (ela,) = await telegram.seat("Ayşe"), await discord.seat("Ela")
    launched, linked = await site.go_to_table(ayse), await site.go_to_table(ela)
    await site.restart(down_for=TOKEN_LIFE - DAY)
    assert (await launched.open()).view and (await linked.open()).view
    await site.restart(down_for=DAY)
    assert (await launched.open()).view and refused(await linked.open()) == "expired"


async def test_a_link_shows_nothing_of_a_table_that_its_owner_has_been_taken_off(site, discord):
    ela, can = await discord.seat("Ela", "Can", deal=False)
    link, host = hello_for(await site.address_for(can)), await site.go_to_table(ela)
    await host.do("remove", player=site.table.players[1])
    assert (await site.page().open(**link)).view["table"] is None


async def test_another_persons_go_to_table_button_gives_a_link_to_ones_own_seat_or_none(site, discord):
    ela, can = await discord.seat("Ela", "Can")
    stranger, data = await discord.member("Yabancı"), ela.rack.button("Go to table").data
    for each in can, stranger:
        await each.forge(discord.board, data)
        assert not any(post.button("Open the table") for post in (*each.private, *discord.posts))
    await can.forge(can.rack, data)
    page = await site.page().open(**hello_for(can.asked("Open the table").button("Open the table").url))
    assert page.board["me"] == 1


async def test_a_guest_needs_an_invitation_and_a_name_and_may_open_nothing(site, telegram):
    (ayse,) = await telegram.seat("Ayşe", rules="2 seats", deal=False)
    host = await site.go_to_table(ayse)
    link = await site.invitation(host)
    assert refused(await site.page().open(name="Ali")) == "no-way-in"
    assert refused(await site.guest(link, " 🤖\u202e ")) == "name-needed"

    guest = await site.guest(link, "<b>Ali</b>")
    assert any('"name":"<b>Ali</b>"' in text for text in guest.received)
    for do, fields in ("start", {}), ("invite", {}), ("remove", {"player": site.table.host}):
        assert (await guest.ask(do, **fields))["code"] == "host-only"
    code = await site.invitation_code()
    assert not any(code in text for text in guest.received)
    for solo in True, False:
        assert (await guest.ask("new", game="classic", solo=solo))["code"] == "invitation-only"

    await host.tap("start")
    assert (await site.guest(link)).rack is None
    assert (await site.page().open(**hello_for(link), token=guest.token)).board["me"] == 1


async def test_a_removed_guest_sees_no_more_and_the_host_can_replace_the_link(site, seated):
    host, guest = await seated("Ayşe", "Ali", deal=False)
    link, id = await site.invitation(host), site.table.id
    await host.do("remove", player=site.table.players[1])
    await site.settle()
    assert guest.view["table"] is None and "taken you off" in guest.view["panel"]["blocks"][0]["text"]
    assert (await site.page().open(token=guest.token, table=id)).view["table"] is None
    assert (await site.guest(link, token=guest.token)).view["table"] is None
    link = await site.invitation(host)
    assert (await site.guest(link, token=guest.token)).bye["code"] == "removed"
    await host.tap("invite")
    await host.tap("invite-anew")
    assert refused(await site.guest(link)) == "invitation-over"


async def test_admins_can_forbid_guests_and_bar_one(site, telegram):
    (ayse,), admin = await telegram.seat("Ayşe", deal=False), await telegram.member("Muhtar", admin=True)
    link = await site.invitation(await site.go_to_table(ayse))
    guest = await site.guest(link)
    await site.services.admission.bar(site.table.venue, site.table.guests[0])
    link = await site.invitation(await site.go_to_table(ayse))
    assert refused(await site.guest(link, token=guest.token)) == "barred"

    await admin.command("admin")
    await admin.tap("Guests", admin.asked("Guests"))
    assert refused(await site.guest(link)) == "no-guests"
    await site.skip(1)
    await admin.tap("Guests", admin.asked("Guests"))
    assert (await site.guest(link)).view["panel"]["name"] == "lobby"


async def test_making_guests_is_limited_for_each_address(site, seated):
    site.limits = site.limits._replace(new_guests=Rate(1, 600))
    await site.restart()
    (host,) = await seated("Ayşe", deal=False)
    right = hello_for(await site.invitation(host))

    async def knock(address, **hello):
        page = await site.page(**{"X-Forwarded-For": f"198.51.100.77, {address}"}).open(name="Ali", **hello)
        return page.bye and page.bye["code"]

    assert [await knock(f"2001:db8::{n}", **right) for n in range(2)] == [None, "too-fast"]
    assert [await knock("203.0.113.5", **right) for _ in range(2)] == [None, "too-fast"]


async def test_forgetting_on_either_surface_ends_every_way_in(site, telegram, discord):
    ela, _ = await discord.seat("Ela", "Can")
    page, link = await site.go_to_table(ela), hello_for(await site.address_for(ela))
    await ela.confirm("forget", private=True)
    await page.until(lambda: page.closed)
    assert page.bye["code"] == "forgotten"
    assert refused(await site.page().open(**link)) == refused(await page.open()) == "expired"

    (ayse,) = await telegram.seat("Ayşe", deal=False)
    host = await site.go_to_table(ayse)
    guest = await site.guest(await site.invitation(host), "Gizli")
    await host.tap("start")
    await guest.do("ask-to-forget")
    await guest.ask(**guest.buttons["yes"]["send"])
    await site.settle()
    assert guest.bye["code"] == "forgotten" and host.board["seats"][1]["name"] == "Former player"
    assert refused(await guest.open()) == "expired"


async def test_a_platforms_account_is_not_erased_from_the_page(site, telegram):
    (ayse,) = await telegram.seat("Ayşe")
    page = await site.go_to_table(ayse)
    await page.do("ask-to-forget")
    assert "yes" not in page.buttons and "/okey forget" in page.panel["blocks"][0]["text"]
    assert (await page.ask("forget"))["code"] == "forget-in-chat" and site.table.players


async def test_an_erased_host_leaves_no_venue_behind_and_the_others_play_on(site, seated):
    host, guest = await seated("Ayşe", "Can", rules=["seats=3"])
    await host.ask("forget")
    await site.settle()
    assert "home" in host.buttons
    assert await site.database.run("SELECT * FROM venues") == []
    await site.restart()
    assert (await guest.open()).board["me"] == 1


async def test_a_token_lapses_unless_used_and_a_lapsed_guest_is_forgotten(site, telegram):
    (ayse,) = await telegram.seat("Ayşe", deal=False)
    host = await site.go_to_table(ayse)
    link = await site.invitation(host)
    regular, passing = await site.guest(link, "Müdavim"), await site.guest(link, "Yolcu")
    await site.restart(down_for=TOKEN_LIFE)
    assert refused(await host.open()) == "expired"
    assert (await regular.open()).view
    await site.restart(down_for=GUEST_TOKEN_LIFE - 4 * DAY)
    await site.skip(HOURS_LAPSED * HOUR)
    assert (await regular.open()).view and refused(await passing.open()) == "expired"
    assert await site.database.run("SELECT name FROM accounts JOIN web_tokens ON player = id") == [
        ("Müdavim",)
    ]
    assert await site.database.run("SELECT name FROM accounts WHERE platform = 'web'") == [("Müdavim",)]


async def test_a_date_that_is_months_ahead_for_a_while_erases_nobody(site, telegram):
    (ayse,) = await telegram.seat("Ayşe", deal=False)
    host = await site.go_to_table(ayse)
    guest = await site.guest(await site.invitation(host))
    await host.tap("start")
    await site.restart(down_for=GUEST_TOKEN_LIFE + DAY)
    await site.skip(12 * HOUR)
    await site.restart(down_for=-GUEST_TOKEN_LIFE - DAY)
    assert (await guest.open()).board["me"] == 1 and (await host.open()).board["me"] == 0

    await guest.close()
    for step in 0, GUEST_TOKEN_LIFE, 0, GUEST_TOKEN_LIFE:
        site.clock.step = step
        await site.skip((HOURS_LAPSED - 2) * HOUR if step else HOUR)
    assert (await guest.open()).view, "The hours must come in a row"


async def test_no_token_or_link_reaches_a_log_or_the_disk(site, telegram, discord, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    caplog.set_level(logging.DEBUG, "aiohttp")
    (ayse,), (ela,) = await telegram.seat("Ayşe"), await discord.seat("Ela", deal=False)
    launch, link = site.launch(ayse), hello_for(await site.address_for(ela))
    pages = [await site.page().open(telegram=launch), await site.page().open(**link)]
    invitation = await site.invitation(pages[1])
    pages.append(await site.guest(invitation))
    await site.page().open(token=pages[0].token, wide="wrong")
    await pages[0].ask("move", act=pages[0].token)
    reader, writer = await asyncio.open_connection("127.0.0.1", site.settings["web_port"])
    writer.write(f"GET /table#link={link['link']} HTTP/9\r\n\r\n".encode())
    assert b"400" in await reader.read()
    writer.close()
    secrets = [launch.rpartition("=")[2], link["link"], *(page.token for page in pages)]
    stored = b"".join(path.read_bytes() for path in site.folder.glob(f"{FILENAME}*"))
    assert not any(secret.encode() in stored for secret in secrets)
    assert not any(secret in caplog.text for secret in (*secrets, hello_for(invitation)["invite"]))
