from io import BytesIO

import PIL.Image
import pytest

from bot.adapters.discord import registration
from bot.adapters.discord.tiles import EMOJI_NAMES
from bot.chat.platform import Address, Button, Message, Place, Unavailable
from bot.chat.text import lines
from bot.render.emoji import tile_emoji

PNG = b"\x89PNG\r\n\x1a\n"
SHOWN = {
    "⬛5": ("black_5", None),
    "🔷13": ("blue_13", None),
    "❤️1*": ("red_1", "*"),
    "🟡10⚠": ("yellow_10", "⚠"),
    "🃏": ("okey", None),
    "Take ⬛5": ("black_5", "Take 5"),
    "⬛12 al": ("black_12", "12 al"),
    "⚠⬛7": ("black_7", "⚠7"),
    "Take 🃏": (None, "Take 🃏"),
    "⬛1 ⬛2": (None, "🔳1 🔳2"),
}
BUTTONS = [Button(label, str(number)) for number, label in enumerate(SHOWN)]
RACK = Message(lines("Can discarded ⬛5"), buttons=(tuple(BUTTONS[:5]), tuple(BUTTONS[5:])))


@pytest.fixture
def drawn():
    return []


@pytest.fixture
async def serve_with_emojis(serve, drawn, monkeypatch):
    monkeypatch.setattr(registration, "FIRST_WAIT", 0.001)
    return lambda: serve(draw_tile=lambda name: drawn.append(name) or PNG)


async def send_rack(rig, discord):
    await discord.send(Address("discord", Place.GROUP, str(rig.channel.id)), RACK)
    return rig.messages()[-1]


async def uploaded(rig, discord):
    await rig.until(lambda: discord._registration.emojis)
    return discord


async def test_a_tile_is_its_buttons_emoji_and_is_uploaded_once(rig, serve_with_emojis, drawn):
    await uploaded(rig, await serve_with_emojis())
    post = await send_rack(rig, await uploaded(rig, await serve_with_emojis()))
    assert {key.label: key.shown for key in post.buttons} == SHOWN
    assert len(drawn) == len(rig.emojis) == 53


async def test_without_emojis_black_is_framed_and_the_upload_is_tried_again(rig, serve_with_emojis):
    rig.fail("POST", "/applications/*", 500, times=None)
    discord = await serve_with_emojis()
    post = await send_rack(rig, discord)
    assert (post.content, post.buttons[0].shown) == ("Can discarded 🔳5", (None, "🔳5"))
    assert (post.text, [key.label for key in post.buttons]) == ("Can discarded ⬛5", list(SHOWN))
    rig.mend()
    await uploaded(rig, discord)


async def test_a_deleted_emoji_costs_one_retry_and_comes_back(rig, serve_with_emojis):
    discord = await uploaded(rig, await serve_with_emojis())
    rig.delete_emoji("black_5")
    with pytest.raises(Unavailable):
        await send_rack(rig, discord)
    await send_rack(rig, discord)
    assert (await send_rack(rig, await uploaded(rig, discord))).buttons[0].shown == ("black_5", None)


def test_every_tile_has_a_light_picture_of_its_own_that_discord_takes():
    pictures = {tile_emoji(name) for name in EMOJI_NAMES.values()}
    assert len(pictures) == 53
    for picture in pictures:
        image = PIL.Image.open(BytesIO(picture))
        assert (image.format, image.size) == ("PNG", (128, 128)) and len(picture) <= 256 * 1024
        assert image.convert("L").getpixel((12, 116)) > 180
