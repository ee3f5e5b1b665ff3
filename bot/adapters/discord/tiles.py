"""Tiles on Discord, whose dark theme hides ⬛ and whose phones wrap a row of five labels such as "🔷13"."""

import re
from collections.abc import Mapping

import discord

from bot.chat.screens.labels import JOKER, SUITS

COLOURS = dict(zip(SUITS, ("red", "yellow", "black", "blue"), strict=True))
EMOJI_NAMES = {f"{suit}{n}": f"{colour}_{n}" for suit, colour in COLOURS.items() for n in range(1, 14)}
EMOJI_NAMES[JOKER] = "okey"
FACE = re.compile(rf"{JOKER}|(?:{'|'.join(SUITS)})(?P<number>1[0-3]|[1-9])(?!\d)")
BLACK, BLACK_IN_A_FRAME = "⬛", "🔳"

Emojis = Mapping[str, discord.PartialEmoji]
"""The application's own, by name: all of `EMOJI_NAMES`, or none."""


def legible(text: str) -> str:
    return text.replace(BLACK, BLACK_IN_A_FRAME)


def button_face(label: str, emojis: Emojis) -> tuple[discord.PartialEmoji | None, str | None]:
    """A tile becomes the button's one emoji. Among words its number stays, so that they still read."""
    faces = list(FACE.finditer(label))
    if not emojis or len(faces) != 1:
        return None, legible(label)
    (face,) = faces
    emoji, before, after = emojis[EMOJI_NAMES[face[0]]], label[: face.start()], label[face.end() :]
    if not before and not any(map(str.isalnum, after)):
        return emoji, after.strip() or None
    return (emoji, f"{before}{face['number']}{after}") if face["number"] else (None, label)
