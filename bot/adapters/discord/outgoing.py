"""A message in Discord's terms."""

import io
import re
from itertools import groupby
from typing import TypedDict

import discord

from bot.adapters.discord import commands
from bot.adapters.discord.registration import Registration
from bot.adapters.discord.tiles import Emojis, button_face, legible
from bot.adapters.quoted import Quoted, with_commands
from bot.chat.platform import Keyboard, Message, Tone
from bot.chat.text import Span, Style, Text, code

STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.PRIMARY: discord.ButtonStyle.primary,
    Tone.SUCCESS: discord.ButtonStyle.success,
    Tone.DANGER: discord.ButtonStyle.danger,
}

# discord.utils.escape_markdown lets channels, timestamps, links and numbered lists through.
MARKUP = re.compile(
    r"""
      [\\*_~`|<\[\]]                # emphasis, code, spoilers, <#channel>, <t:time>, [label](link)
    | :(?=//)                       # a bare link
    | (?<=discord)\.(?=gg|com)      # an invitation, which needs no scheme
    """,
    re.VERBOSE | re.IGNORECASE,
)
LINE_MARKUP = re.compile(r"^(\s*(?:\d+(?=\.\s)|(?=[-#>])))", re.MULTILINE)  # lists, headings, quotes


class Parts(TypedDict):
    """The arguments that all of discord.py's ways to send and to edit have in common."""

    content: str
    view: discord.ui.View
    allowed_mentions: discord.AllowedMentions


class Formatter:
    """Uses as much of the registration as there is so far."""

    def __init__(self, registration: Registration) -> None:
        self._registration = registration

    def parts(self, message: Message) -> Parts:
        return Parts(
            content=markdown_of(message.text, self._registration.command_id),
            view=_view(message.buttons, self._registration.emojis),
            allowed_mentions=_mentions(message.text),
        )


def escape(text: str) -> str:
    text = LINE_MARKUP.sub(r"\1\\", MARKUP.sub(r"\\\g<0>", text))
    return discord.utils.escape_mentions(text)


def markdown_of(text: Text, command_id: int | None = None) -> str:
    # Neighbours are joined first, or markup could be put together from harmless halves.
    runs = groupby(text, lambda span: (span.style, span.user))
    joined = tuple(Span(legible("".join(span.text for span in run)), *key) for key, run in runs)
    return "".join(
        _command(piece, command_id) if isinstance(piece, Quoted) else _markdown(piece)
        for piece in with_commands(joined)
    )


def _command(command: Quoted, command_id: int | None) -> str:
    """A mention taps whole, but takes no arguments, and knows a command by its English name only."""
    if command.arguments or command.as_code or command_id is None:
        return _markdown(code(commands.as_typed(command)))
    return f"</okey {command.entry.name}:{command_id}>"


def _markdown(span: Span) -> str:
    text, style, user = span.text, span.style, span.user
    if style is Style.MENTION and user.isdecimal():
        return f"<@{user}>"
    if style is Style.BOLD and text:
        return f"**{escape(text)}**"
    if style is Style.CODE and text:
        # Nothing can be escaped inside code, so a backtick gives way to its look-alike.
        return f"`{text.replace('`', 'ˋ')}`"
    return escape(text)


def _mentions(text: Text) -> discord.AllowedMentions:
    users = {span.user for span in text if span.style is Style.MENTION and span.user.isdecimal()}
    return discord.AllowedMentions(
        everyone=False, roles=False, replied_user=False, users=[discord.Object(user) for user in users]
    )


def files_of(message: Message) -> list[discord.File]:
    """A `File` can be sent once only; the second time it silently uploads nothing."""
    file, alt = message.image or message.document, message.image.alt[:1024] if message.image else ""
    return [discord.File(io.BytesIO(file.data), file.filename, description=alt or None)] if file else []


def _view(buttons: Keyboard, emojis: Emojis) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row, in_row in enumerate(buttons):
        for button in in_row:
            emoji, label = button_face(button.label, emojis)
            view.add_item(
                discord.ui.Button(
                    label=label,
                    emoji=emoji,
                    custom_id=button.data or None,
                    url=button.url or None,
                    style=STYLES[button.tone],
                    row=row,
                )
            )
    # discord.py keeps every live view that it sends, for ever. Taps are read from the interaction instead.
    view.stop()
    return view
