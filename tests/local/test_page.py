"""The page in a real browser, shown screens made up here."""

from io import BytesIO

import PIL.Image
import pytest
from playwright.async_api import expect

from bot.chat.platform import Answer, Button, Image, Message
from bot.chat.text import bold, lines
from tests.support.local import GROUP, LAPTOP, PHONE, private, soon

pytestmark = pytest.mark.asyncio(loop_scope="module")


def rack(name, text_lines=7):
    picture = BytesIO()
    PIL.Image.new("RGB", (768, 640), "green").save(picture, "PNG")
    buttons = tuple(tuple(Button(f"{name}{r}{c}", f"{name}{r}{c}") for c in range(5)) for r in range(5))
    text = lines(*["Something happened at the table."] * text_lines)
    return Message(text, Image(picture.getvalue(), "rack.png", f"Rack {name}"), buttons)


def button(page, name):
    return page.get_by_role("button", name=name)


async def arrive(server, open_page, size=LAPTOP):
    page = await open_page(server.url, size)
    return page, private(await soon(server.inbox.opens.get()))


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
async def test_a_rack_fits_the_window_and_holds_still(server, open_page, size):
    page, chat = await arrive(server, open_page, size)
    await server.local.send(chat, Message(lines("Welcome")))
    sent = await server.local.send(chat, rack("a"))
    await expect(page.locator(".message").last).to_be_in_viewport(ratio=0.999)
    await expect(page.get_by_alt_text("Rack a")).to_be_in_viewport(ratio=0.999)

    async def layout(name):
        return [
            await x.bounding_box() for x in (page.get_by_alt_text(f"Rack {name}"), button(page, f"{name}22"))
        ]

    before = await layout("a")
    await server.local.edit(chat, sent, rack("b", text_lines=1))
    assert await layout("b") == before
    await server.local.edit(chat, sent, rack("c", text_lines=20))
    assert (await layout("c"))[1] == before[1]


@pytest.mark.parametrize(("size", "most_lines"), [(PHONE, 14), ((360, 740), 8), (LAPTOP, 14)])
async def test_a_long_text_pushes_no_part_of_a_rack_out_of_the_window(server, open_page, size, most_lines):
    page, chat = await arrive(server, open_page, size)
    sent = await server.local.send(chat, rack("0"))
    for count in range(1, most_lines + 1):
        await server.local.edit(chat, sent, rack(str(count), text_lines=count))
        picture = page.get_by_alt_text(f"Rack {count}")
        for part in (picture, page.locator("#private .text").last, button(page, f"{count}44")):
            await expect(part).to_be_in_viewport(ratio=0.999)
        assert (await picture.bounding_box())["height"] >= 200


async def test_the_focus_keeps_its_place_through_edits_replacements_and_a_restart(server, open_page):
    page, chat = await arrive(server, open_page)
    first = await server.local.send(chat, rack("a"))
    await button(page, "a00").focus()
    for key in ("ArrowDown", "ArrowDown", "End", "ArrowLeft"):
        await page.keyboard.press(key)
    await expect(button(page, "a23")).to_be_focused()

    await server.local.edit(chat, first, Message(lines("Sure?"), rack("a").image, ((Button("No", "no"),),)))
    await expect(button(page, "No")).to_be_focused()
    await server.local.edit(chat, first, rack("b"))
    await expect(button(page, "b23")).to_be_focused()

    second = await server.local.send(chat, rack("c"))
    await server.local.delete(chat, first)
    await expect(button(page, "c23")).to_be_focused()
    await server.local.delete(chat, second)
    third = await server.local.send(chat, rack("d"))
    await expect(button(page, "d23")).to_be_focused()

    await server.stop()
    await expect(page.get_by_text("Connection lost")).to_be_visible()
    await server.start()
    await server.local.edit(chat, third, rack("e"))
    await expect(button(page, "e23")).to_be_focused()
    await expect(page.get_by_text("Connection lost")).to_be_hidden()
    await page.keyboard.press("Enter")
    assert (await soon(server.inbox.taps.get())).data == "e23"


async def test_a_tap_means_what_was_pressed_and_text_is_never_markup(server, open_page):
    page, chat = await arrive(server, open_page)
    markup = "<img src=x> &amp; <b>"
    server.inbox.answer = Answer(markup)
    sent = await server.local.send(chat, Message(lines(bold(markup)), buttons=((Button("Old", "old"),),)))
    await expect(page.locator("#private strong")).to_have_text(markup)
    await button(page, "Old").hover()
    await page.mouse.down()
    await server.local.edit(chat, sent, Message(lines("Changed"), buttons=((Button(markup, "new"),),)))
    await expect(button(page, markup)).to_be_visible()
    await page.mouse.up()
    await expect(page.locator("#private").get_by_role("status")).to_have_text(markup)
    assert server.inbox.taps.get_nowait().data == "old"


async def test_a_phone_marks_the_group_unread_and_comes_to_the_private_chat(server, open_page):
    page, chat = await arrive(server, open_page, PHONE)
    await server.local.send(GROUP, Message(lines("A table"), buttons=((Button("My rack", "rack"),),)))
    unread = page.get_by_role("img", name="New message")
    await expect(unread).to_be_visible()
    await expect(page.get_by_text("A table")).to_be_hidden()
    await button(page, "Group").click()
    await expect(unread).to_be_hidden()

    await server.local.send(chat, Message(lines("Your turn")))
    await expect(page.get_by_text("Your turn")).to_be_visible()

    server.inbox.answer = Answer(url=server.local.links.private)
    await button(page, "Group").click()
    await button(page, "My rack").click()
    await expect(page.get_by_text("Your turn")).to_be_visible()


async def test_the_box_suggests_commands_and_then_their_options(server, open_page):
    page = await open_page(server.url, locale="tr-TR")
    await soon(server.inbox.opens.get())
    await expect(page.get_by_label("Adın")).to_have_value("Martı")
    box = page.locator("#group").get_by_role("combobox")
    await box.fill("basl")
    await box.press("ArrowDown")
    await box.press("Enter")
    await page.get_by_role("option", name="seviye=hard").click()
    await box.press("Enter")
    command = await soon(server.inbox.commands.get())
    assert (command.where, command.text, command.person.language) == (GROUP, "başlat seviye=hard", "tr-TR")
    await expect(box).to_have_value("")
