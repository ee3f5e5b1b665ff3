"""Moving to another device, being told of a browser, signing browsers out, and two people in one browser."""

import pytest

from bot.core.tables.timing import DAY
from bot.play.browsers import CODE_MINUTES
from bot.web.callers import device_of
from bot.web.sign_in import TOKEN_LIFE
from tests.support.web import hand_over, hello_for, show_code

ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/120.0.0.0 Mobile Safari/537.36"


def text_of(panel):
    return " ".join(block.get("text", "") for block in panel["blocks"])


@pytest.mark.parametrize(
    ("agent", "device"),
    [
        (ANDROID, "Chrome, Android"),
        (
            "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1",
            "Safari, iPhone",
        ),
        ("Mozilla/5.0 (Windows NT 10.0) Chrome/120.0 Safari/537.36 Edg/120.0", "Edge, Windows"),
        ("Tap Yes to win", ""),
    ],
)
def test_a_device_is_named_in_our_own_words(agent, device):
    assert device_of(agent) == device


async def test_a_code_lets_one_device_in_and_only_after_yes(site, seated):
    _, guest = await seated("Ayşe", "Can")
    code = (await show_code(guest))["code"]
    typed = {"code": f" {code[:4]}-{code[4:]}".lower(), "claim": "laptop"}
    laptop = await site.page(**{"User-Agent": ANDROID}).open(**typed)
    assert (laptop.bye["code"], laptop.bye["retry"], laptop.token) == ("awaiting-yes", True, None)
    await guest.until(lambda: "yes" in guest.buttons)
    number = str(guest.buttons["yes"]["send"]["number"])
    assert number in text_of(laptop.bye["panel"]) and number in text_of(guest.panel)
    assert "Chrome, Android" in text_of(guest.panel)
    assert (await laptop.open(**typed)).bye["code"] == "awaiting-yes"

    await guest.tap("yes")
    assert (await site.page().open(code=code, claim="onlooker")).bye["code"] == "code-wrong"
    assert (await laptop.open(**typed)).tiles == guest.tiles and laptop.token != guest.token
    await guest.until(lambda: "signed in with your code" in guest.news[-1].get("text", ""))


async def test_a_code_ends_with_no_with_a_newer_code_or_after_two_minutes(site, seated):
    (host,) = await seated("Ayşe", deal=False)
    refused = await show_code(host) | {"claim": "a"}
    other = await site.page().open(**refused)
    await host.until(lambda: "no" in host.buttons)
    await host.tap("no")
    assert (await other.open(**refused)).bye["code"] == "code-wrong"

    older, late = [await show_code(host) | {"claim": "a"} for _ in range(2)]
    assert (await other.open(**older)).bye["code"] == "code-wrong"
    await other.open(**late)
    await host.until(lambda: "yes" in host.buttons)
    await site.skip(60 * CODE_MINUTES)
    assert "run out" in (await host.tap("yes"))["text"]
    assert (await other.open(**late)).bye["code"] == "code-wrong"


async def test_only_the_showing_browser_is_asked_even_if_it_was_asleep(site, seated):
    (host,) = await seated("Ayşe", deal=False)
    second = await hand_over(site, host)
    hello = await show_code(host) | {"claim": "third"}
    await host.close()
    host.panel = None
    third = await site.page().open(**hello)
    await host.open()
    await host.until(lambda: "yes" in host.buttons)
    await second.do(**host.buttons["yes"]["send"])
    assert not second.news and (await third.open(**hello)).bye["code"] == "awaiting-yes"
    await host.do("dismiss")
    await host.do("browsers")
    await host.tap("yes")
    assert (await third.open(**hello)).view["table"] == site.table.id


async def test_a_code_does_not_outlast_the_link_that_it_came_of(site, discord):
    (ela,) = await discord.seat("Ela")
    page = await site.go_to_table(ela)
    await site.restart(down_for=TOKEN_LIFE - DAY)
    other = await hand_over(site, await page.open())
    await site.restart(down_for=DAY)
    assert (await other.open()).bye["code"] == "expired"


async def test_the_owner_hears_of_a_browser_that_used_their_link_and_signs_it_out(site, discord):
    ela, _ = await discord.seat("Ela", "Can")
    thief = await site.page(**{"User-Agent": ANDROID}).open(**hello_for(await site.address_for(ela)))
    await site.skip(1)
    news = ela.asked("Sign out all")
    assert "Chrome, Android has signed in with your link" in news.text
    code = await show_code(thief) | {"claim": "spare"}

    await ela.tap("Sign out all", news)
    await thief.until(lambda: thief.closed)
    assert thief.bye["code"] == "signed-out" and (await thief.open()).bye["code"] == "expired"
    assert (await thief.open(**code)).bye["code"] == "code-wrong"
    await site.skip(5)
    assert (await site.go_to_table(ela)).board["me"] == 0


async def test_the_chat_lists_browsers_and_signing_out_voids_earlier_launches(site, telegram):
    ayse, _ = await telegram.seat("Ayşe", "Can")
    launch = site.launch(ayse)
    page = await site.page(**{"User-Agent": ANDROID}).open(telegram=launch)
    await ayse.command("devices", private=True)
    assert "Chrome, Android · from the chat app" in ayse.asked("Sign out all").text
    for _ in range(2):
        await site.skip(1)
        await ayse.tap("Sign out all", ayse.asked("Sign out all"))
    await site.restart()
    assert (await page.open(telegram=launch, token=page.token)).bye["code"] == "too-old"
    assert (await page.open(telegram=site.launch(ayse))).board["me"] == 0


async def test_the_page_signs_out_every_browser_but_itself(site, seated):
    (host,) = await seated("Ayşe")
    other = await hand_over(site, host)
    lines = [block.get("text") for block in (await other.do("browsers"))["panel"]["blocks"]]
    assert "This one · Unknown browser · by a code" in lines
    await other.tap("ask-sign-out")
    await other.tap("sign-out")
    await host.until(lambda: host.closed)
    assert host.bye["code"] == "signed-out" and (await other.open()).board["me"] == 0


async def test_a_guest_who_then_comes_from_the_chat_can_be_either(site, telegram):
    ayse, can = await telegram.seat("Ayşe", "Can")
    await site.restart(web_guests_open_tables=True)
    page = await site.page().open(name="Ali")
    await page.do("new", game="101", solo=True)
    solo, tokens = page.view["table"], {"token": page.token}

    await page.open(telegram=site.launch(ayse), **tokens)
    for label, game in ("Ali (guest)", "101"), ("Ayşe (from the chat)", "classic"):
        await page.do("browsers")
        assert page.buttons["become"]["label"] == label
        await page.ask(**page.buttons["become"]["send"])
        assert page.bye["retry"] and (await page.open()).board["game"] == game

    # The next member to use this browser inherits the guest, and not Ayşe's rack.
    await page.open(telegram=site.launch(can), token=page.token, others=page.others)
    assert page.others == [tokens["token"]]
    assert (await page.ask("become", player=site.services.tables.awake(page.view["table"]).host))[
        "code"
    ] == "stale"
    assert (await page.open(**tokens)).view["table"] == solo


async def test_an_invitation_finds_the_seat_of_whichever_person_the_browser_has_been(site, telegram):
    (ayse,), can = await telegram.seat("Ayşe", deal=False), await telegram.member("Can")
    link = await site.invitation(await site.go_to_table(ayse))
    page = await site.guest(link, "Ali")
    as_guest = page.token
    await page.open(telegram=site.launch(can), token=as_guest)
    await page.open(**hello_for(link), token=page.token, others=page.others)
    assert page.token == as_guest and len(site.table.players) == 2
