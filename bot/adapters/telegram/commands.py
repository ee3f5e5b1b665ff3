"""The slash commands: the menus that offer them, and what a typed line asks for."""

import re
from dataclasses import dataclass

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    MenuButtonCommands,
    MenuButtonWebApp,
    WebAppInfo,
)

from bot.chat.menu import MENU, Entry, introduction, tagline
from bot.people.translator import LANGUAGES, Language

SLASH = re.compile(r"/(?P<name>[^\s@]+)(?:@(?P<bot>\w+))?\s*(?P<rest>.*)", re.DOTALL)
ADDED_BY_LINK = "table"
"""What the add-to-group link has Telegram send after `/start`."""
TO_ASCII = str.maketrans("çğıöşüÇĞİÖŞÜ", "cgiosuCGIOSU")


def _fold(name: str) -> str:
    return name.translate(TO_ASCII).lower()


def shortcut(entry: Entry, language: Language) -> str:
    """Command names must be ASCII, and `/start` is Telegram's own."""
    name = _fold(entry.name_in(language))
    return "play" if name == "start" else name


SHORTCUTS = {shortcut(entry, language): entry.name_in(language) for entry in MENU for language in LANGUAGES}
SHORTCUTS |= {name: name for entry in MENU for name in entry.also}


@dataclass(frozen=True, slots=True)
class Opening:
    """`/start` in private, which Telegram sends when somebody opens the chat."""


def read(line: str, username: str, *, private: bool) -> str | Opening | None:
    """What would follow `/okey` to say the same, or None for a line that is not meant for this bot."""
    line = line.strip()
    slash = SLASH.fullmatch(line)
    if slash is None:
        return line if private else None
    if slash["bot"] and slash["bot"].lower() != username.lower():
        return None
    name = _fold(slash["name"])
    rest = re.sub(rf"(?i)@{username}\b", "", slash["rest"]).strip()
    if name == "okey":
        return rest
    if name == "start":
        if private:
            return Opening()
        # Being added has already earned a greeting.
        return None if rest == ADDED_BY_LINK else rest and f"start {rest}"
    # Unaddressed ones count too: in a small group, Android sends a menu's command without the bot's name.
    if name in SHORTCUTS:
        return f"{SHORTCUTS[name]} {rest}".strip()
    return line if private else None


async def publish(bot: Bot, web_url: str | None) -> None:
    for language in LANGUAGES:
        # English is also for everyone whose language is not offered.
        code = None if language == "en" else language
        in_private = [_listing(entry, language) for entry in MENU if entry.in_private]
        in_groups = [BotCommand("okey", tagline(language))]
        in_groups += [_listing(entry, language) for entry in MENU if entry.in_groups]
        await bot.set_my_commands(in_private, BotCommandScopeAllPrivateChats(), code)
        await bot.set_my_commands(in_groups, BotCommandScopeAllGroupChats(), code)
        await bot.set_my_short_description(tagline(language), code)
        await bot.set_my_description(introduction(language), code)
    # Set either way, or a button to a page that is no longer served would stay.
    home = MenuButtonWebApp("Okey", WebAppInfo(f"{web_url}/table"))
    has_page = web_url is not None and web_url.startswith("https://")
    await bot.set_chat_menu_button(menu_button=home if has_page else MenuButtonCommands())


def _listing(entry: Entry, language: Language) -> BotCommand:
    return BotCommand(shortcut(entry, language), entry.description(language))
