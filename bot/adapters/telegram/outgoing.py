"""Text and buttons in Telegram's terms."""

import html
import re

from telegram.constants import KeyboardButtonStyle

from bot.chat.platform import Button, Keyboard, Tone
from bot.chat.text import Span, Style, Text

STYLES = {
    Tone.PRIMARY: KeyboardButtonStyle.PRIMARY,
    Tone.SUCCESS: KeyboardButtonStyle.SUCCESS,
    Tone.DANGER: KeyboardButtonStyle.DANGER,
}

# Telegram finds @usernames in any text and pings their owners. `/okey@name` is not one.
USERNAME = re.compile(r"(?<!\w)@(?=\w)", re.ASCII)
WORD_JOINER = "\u2060"


def html_of(text: Text) -> str:
    return "".join(map(_html, text))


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


def _button(button: Button) -> dict[str, str]:
    action = {"url": button.url} if button.url else {"callback_data": button.data}
    style = {"style": STYLES[button.tone]} if button.tone in STYLES else {}
    return {"text": button.label, **action, **style}
