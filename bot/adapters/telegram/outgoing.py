"""Text and buttons in Telegram's terms."""

import html
import re

from telegram.constants import KeyboardButtonStyle

from bot.adapters.quoted import Quoted, with_commands
from bot.adapters.telegram.commands import shortcut
from bot.chat.platform import Button, Keyboard, Tone
from bot.chat.text import Span, Style, Text, code

STYLES = {
    Tone.PRIMARY: KeyboardButtonStyle.PRIMARY,
    Tone.SUCCESS: KeyboardButtonStyle.SUCCESS,
    Tone.DANGER: KeyboardButtonStyle.DANGER,
}

# Telegram finds @usernames in any text and pings their owners. `/okey@name` is not one.
USERNAME = re.compile(r"(?<!\w)@(?=\w)", re.ASCII)
WORD_JOINER = "\u2060"


def html_of(text: Text, addressee: str) -> str:
    """`addressee` is what a command must end in to be sure to arrive from this chat: "@the_bot", or ""."""
    pieces = with_commands(text)
    return "".join(_html(_command(p, addressee) if isinstance(p, Quoted) else p) for p in pieces)


def _command(command: Quoted, addressee: str) -> Span:
    """A tap on a command sends its first word alone, and a tap on code copies all of it."""
    if command.arguments or command.as_code:
        return code(str(command))
    return Span(f"/{shortcut(command.entry, command.language)}{addressee}")


def _html(span: Span) -> str:
    escaped = html.escape(span.text, quote=False)
    if span.style is Style.CODE:
        return f"<code>{escaped}</code>"
    escaped = USERNAME.sub(f"@{WORD_JOINER}", escaped)
    if span.style is Style.BOLD:
        return f"<b>{escaped}</b>"
    if span.style is Style.MENTION and span.user.isdecimal():
        return f'<a href="tg://user?id={span.user}">{escaped}</a>'
    return escaped


def keyboard_of(buttons: Keyboard) -> dict[str, object]:
    """For a call's `api_kwargs`. The library's button objects add half a millisecond to a rack's edit."""
    rows = [[_button(button) for button in row] for row in buttons]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


def _button(button: Button) -> dict[str, object]:
    link: dict[str, object] = {"web_app": {"url": button.url}} if button.mini_app else {"url": button.url}
    action = link if button.url else {"callback_data": button.data}
    style = {"style": STYLES[button.tone]} if button.tone in STYLES else {}
    return {"text": button.label, **action, **style}
