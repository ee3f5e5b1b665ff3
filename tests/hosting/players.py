"""People who play against a bot that the test cannot look into."""

import re

from bot.people.translator import translator_for
from tests.support.people import TelegramPlayer, TelegramRoom, tiles_on
from tests.support.process import eventually


def tiles(rack):
    return sorted(key.label for key in tiles_on(rack))


async def playing_alone(api, name="Ayşe"):
    """Someone in a game against the computers on Telegram, whose turn it is."""
    player = TelegramPlayer(TelegramRoom(api), api.user(name), "en")
    player.user.type("/okey start")
    await eventually(player.choice)
    return player


async def play_steps(player, steps):
    """Tap so many times, and wait until it is the player's move again."""
    for _ in range(steps):
        rack, key = await eventually(lambda: player.choice() and (player.rack, player.choice()))
        await player.press(rack, key)
        await eventually(lambda rack=rack: player.rack != rack and player.choice())


def next_label(labels, language="en"):
    """What a plain player presses among a rack's buttons: None while waiting, and once the hand is over."""
    words = translator_for(language)
    for name in ("finish", "show", "yes-discard", "draw"):
        wanted = words(f"key-{name}", points="", tile="").partition("·")[0].strip()
        if label := next((label for label in labels if label.startswith(wanted)), None):
            return label
    if words("key-pick") in labels:
        return [label for label in labels if re.fullmatch(r"\W+\d+\*?", label)][-1]
    return None
