"""The page in a real browser, shown screens made up here."""

from contextlib import aclosing
from functools import cache
from io import BytesIO

import PIL.Image
import pytest
import pytest_asyncio
from playwright.async_api import expect

from bot.chat.platform import Answer, Button, Document, Image, Message
from bot.chat.text import bold, lines
from tests.support.local import (
    GROUP,
    LAPTOP,
    PHONE,
    PHONE_ON_ITS_SIDE,
    SMALL_PHONE,
    Profiles,
    Server,
    private,
    soon,
)

pytestmark = pytest.mark.asyncio(loop_scope="session")

MEASURE_RACK = """async (alt) => {
  let picture;
  while (!(picture = document.querySelector(`[alt="${alt}"]`))) await new Promise((go) => setTimeout(go));
  const message = picture.closest(".message");
  const parts = [message, picture, message.querySelector(".text"), ...message.querySelectorAll("button")];
  const seen = await new Promise((report) => {
    const observer = new IntersectionObserver((entries) => (observer.disconnect(), report(entries)));
    for (const part of parts) observer.observe(part);
  });
  return seen.map((part) => ({ ...part.boundingClientRect.toJSON(), shown: part.intersectionRatio }));
}"""


@cache
def picture():
    png = BytesIO()
    PIL.Image.new("RGB", (768, 640), "green").save(png, "PNG")
    return png.getvalue()


def rack(name, text_lines=7):
    buttons = tuple(tuple(Button(f"{name}{r}{c}", f"{name}{r}{c}") for c in range(5)) for r in range(5))
    text = lines(*["Something happened at the table."] * text_lines)
    return Message(text, Image(picture(), "rack.png", f"Rack {name}"), buttons)


def button(page, name):
    return page.get_by_role("button", name=name)


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def visit(browser, tmp_path_factory):
    """One page for all these tests, since loading it takes longer than most of them."""
    server = Server(tmp_path_factory.mktemp("page"))
    await server.start()
    async with aclosing(Profiles(browser)) as profiles:
        page = await profiles.open(server.url)
        yield server, page, private(await soon(server.inbox.opens.get())), profiles
    await server.stop()


@pytest_asyncio.fixture(loop_scope="session")
async def server(visit):
    """With both chats emptied, and the page on the private one."""
    server, page, chat, profiles = visit
    server.inbox.answer = Answer()
    await server.local.send(chat, Message(lines("A new message turns a phone to this chat")))
    history, _ = server.local._serving()
    for where in (GROUP, chat):
        for message in await history.ids(where):
            await server.local.delete(where, message)
    await expect(page.locator(".message")).to_have_count(0)
    yield server
    profiles.check()


async def arrive(visit, size=LAPTOP):
    _, page, chat, _ = visit
    await page.set_viewport_size({"width": size[0], "height": size[1]})
    return page, chat


async def measure(page, name):
    """The boxes of a rack's picture and of its buttons, every part of which must be in the window."""
    _, picture, text, *buttons = parts = await soon(page.evaluate(MEASURE_RACK, f"Rack {name}"))
    assert all(part["shown"] >= 0.999 for part in parts), parts
    assert text["height"] >= 72 and min(button["height"] for button in buttons) >= 36
    return picture, buttons


@pytest.mark.parametrize("size", [PHONE, SMALL_PHONE, PHONE_ON_ITS_SIDE, LAPTOP])
async def test_a_rack_fits_the_window_and_holds_still(server, visit, size):
    page, chat = await arrive(visit, size)
    await server.local.send(chat, Message(lines("Welcome")))
    sent = await server.local.send(chat, rack("a"))
    before = await measure(page, "a")
    await server.local.edit(chat, sent, rack("b", text_lines=1))
    assert await measure(page, "b") == before
    await server.local.edit(chat, sent, rack("c", text_lines=20))
    _, _, _, *buttons = await soon(page.evaluate(MEASURE_RACK, "Rack c"))
    assert buttons == before[1]


async def test_a_long_text_pushes_no_part_of_a_rack_out_of_the_window(server, visit):
    line_counts = {PHONE: range(1, 15), (360, 740): range(1, 9), LAPTOP: range(1, 15)}
    # Here the text scrolls, so its length changes nothing else.
    line_counts |= dict.fromkeys((SMALL_PHONE, PHONE_ON_ITS_SIDE, (844, 390)), (1, 14))
    page, chat = await arrive(visit)
    sent = await server.local.send(chat, rack("0"))
    for (width, height), counts in line_counts.items():
        await page.set_viewport_size({"width": width, "height": height})
        for count in counts:
            await server.local.edit(chat, sent, rack(str(count), text_lines=count))
            picture, _ = await measure(page, count)
            assert picture["height"] >= 200, (width, height, count)


async def test_the_focus_keeps_its_place_through_edits_replacements_and_a_restart(server, visit):
    page, chat = await arrive(visit)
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


async def test_a_tap_means_what_was_pressed_and_text_is_never_markup(server, visit):
    page, chat = await arrive(visit)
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


async def test_a_phone_marks_the_group_unread_and_comes_to_the_private_chat(server, visit):
    page, chat = await arrive(visit, PHONE)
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


async def test_the_page_follows_the_chosen_language_and_suggests_commands_in_it(server, visit):
    page, chat = await arrive(visit)
    box = page.locator("#group").get_by_role("combobox")

    async def choose(language):
        server.inbox.languages[chat.chat] = language
        await box.fill(f"language {language}")
        await box.press("Enter")
        await soon(server.inbox.commands.get())

    await choose("tr")
    await expect(page.get_by_label("Adın")).to_have_value("Robin")
    await expect(page.locator("#group .message")).to_have_count(1)  # the menus come before the chats
    await box.fill("basl")
    await box.press("ArrowDown")
    await box.press("Enter")
    await page.get_by_role("option", name="seviye=zor").click()
    await box.press("Enter")
    command = await soon(server.inbox.commands.get())
    assert (command.where, command.text, command.person.language) == (GROUP, "başlat seviye=zor", "en-GB")
    await expect(box).to_have_value("")
    await choose("en")
    await expect(page.get_by_label("Your name")).to_have_value("Robin")


async def test_a_document_can_be_saved(server, visit):
    page, chat = await arrive(visit)
    await server.local.send(chat, Message(lines("Hand 1"), document=Document("Işıl".encode(), "hand.txt")))
    async with page.expect_download() as saving:
        await page.get_by_role("link", name="hand.txt").click()
    saved = await saving.value
    assert (saved.suggested_filename, (await saved.path()).read_bytes()) == ("hand.txt", "Işıl".encode())
