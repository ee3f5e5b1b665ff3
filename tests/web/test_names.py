"""Who is asked for a name, when it may change, and how the names at one table are told apart."""

from tests.support.web import hello_for


def names(page):
    return [seat["name"] for seat in page.board["seats"]]


async def test_a_guest_who_opens_a_table_for_others_is_asked_a_name_first(site):
    page = await site.page().open()
    await page.tap("host-classic")
    assert page.view["panel"]["name"] == "name" and "start" not in page.buttons
    assert (await page.ask("rename", text="\u3164"))["code"] == "name-blank"
    await page.do("rename", text="  Ayşe\nHanım ")
    await page.tap("start")
    assert names(page)[0] == "Ayşe Hanım"


async def test_a_guest_who_will_not_give_a_name_can_leave_the_lobby(site):
    page = await site.page().open()
    await page.tap("host-classic")
    await page.tap("leave")
    await site.settle()
    assert not site.tables and page.buttons.keys() & {"home", "host-classic"}


async def test_a_returning_visitor_with_no_name_is_asked_one_at_an_invitation(site, seated):
    (host,), visitor = await seated("Ayşe", deal=False), await site.page().open()
    hello = hello_for(await site.invitation(host)) | {"token": visitor.token}
    assert (await visitor.open(**hello)).bye["code"] == "name-needed"
    await visitor.open(**hello, name="Can")
    await host.tap("start")
    assert names(host)[:2] == ["Ayşe", "Can"] and visitor.token == hello["token"]


async def test_a_name_is_fixed_during_a_match_on_the_page_and_on_the_platform(site, telegram):
    (ayse,) = await telegram.seat("Ayşe", deal=False)
    host = await site.go_to_table(ayse)
    guest = await site.guest(await site.invitation(host), "Ali")
    await guest.do("rename", text="[R5] Veli")
    assert "ask-name" in str(await guest.ask("menu"))
    await host.tap("start")
    assert "ask-name" not in str(await guest.ask("menu"))
    assert (await guest.ask("rename", text="çay lazım"))["code"] == "name-fixed"
    ayse.user.name = "kırmızı 5 lazım"
    await ayse.command("rack", private=True)
    await site.settle()
    assert names(guest)[:2] == ["Ayşe", "(R5) Veli"]


async def test_a_guest_cannot_pass_for_a_member_or_a_computer(site, telegram):
    (ayse,) = await telegram.seat("Ayşe", deal=False)
    host = await site.go_to_table(ayse)
    link = await site.invitation(host)
    for name in "\u0410yse", "Ela":
        await site.guest(link, name)
    await host.tap("start")
    await site.skip(5)
    assert names(host) == ["Ayşe", "\u0410yse 2", "Ela", "Onur"]
    assert [seat["note"] for seat in host.board["seats"]] == ["", "guest", "guest", ""]
    assert "👤 \u0410yse 2" in telegram.board.text
