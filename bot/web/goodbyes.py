"""What a page shows when it is turned away: why, and buttons that lead on from there.

These buttons say `hello` again, with their fields added to what the page said before. With `afresh`,
the page first drops what it was opened with, and `typed` names the field that takes an input's text.
"""

from collections.abc import Mapping

from bot.core.rules.game import Refused
from bot.people.translator import Translator
from bot.play.pages.blocks import Block, Input, Link, Offer, Page, Text, Tone, Value, page
from bot.web.refusals import WORTH_RETRYING, AwaitingYes, Declined, refusal_text
from bot.web.tabs import Entrance
from bot.web.wire import Hello

NOBODY_KNOWN = (Declined.NO_WAY_IN, Declined.EXPIRED, Declined.SIGNED_OUT, Declined.FORGOTTEN)
"""The page has no token that works, so trying again would change nothing."""


def goodbye(
    words: Translator, refusal: Refused, hello: Hello, entrance: Entrance, chats: Mapping[str, str]
) -> Page | None:
    """None if the page is only to connect again. `chats` has the bot's address on each platform."""

    def again(key: str, label: str, tone: Tone = "", **fields: Value) -> Offer:
        return Offer(key, label, "hello", fields, tone)

    reason, retry = refusal.reason, again("again", words("page-again"), "primary")
    # A frame inside Discord can follow no link.
    links = [Link(words(f"open-{name}"), url) for name, url in chats.items() if not hello.activity]
    blocks: list[Block | str] = [refusal_text(words, reason)]
    buttons = [again("home", words("key-home"), afresh=True)] * _has_a_home(reason, hello, entrance)
    match reason:
        case Declined.NAME_NEEDED:
            submit = again("again", words("key-continue-named"), "primary", typed="name")
            blocks.append(Input(words("your-name"), "", submit))
        case Declined.CODE_NEEDED | Declined.CODE_WRONG:
            submit = again("again", words("key-enter"), "primary", typed="code")
            blocks += Input(words("device-code"), "", submit), *links
        case Declined.AWAITING_YES if isinstance(refusal, AwaitingYes):
            blocks.append(Text(words("awaiting-yes-number", number=refusal.number), strong=True))
            buttons = [again("cancel", words("key-give-up"), afresh=True)]
        case Declined.TOO_OLD:
            buttons.append(again("send-link", words("key-send-link"), "primary", send_link=True))
        case Declined.LINK_SENT:
            blocks += links
            buttons.append(again("send-link", words("key-send-link-again"), send_link=True))
        case _ if reason in WORTH_RETRYING:
            return None
        case _ if reason in NOBODY_KNOWN:
            blocks += links
            buttons.append(again("code", words("key-have-code"), afresh=True, code=""))
        case _:
            buttons.append(retry)
    return page(reason, words("page-title"), blocks, *buttons)


def _has_a_home(reason: str, hello: Hello, entrance: Entrance) -> bool:
    """Whether saying hello without what the page was opened with could lead anywhere else."""
    if entrance.guests_open_tables or hello.others:
        return True
    if reason in (Declined.SIGNED_OUT, Declined.FORGOTTEN):
        return False
    opened_with = hello.invite, hello.link, hello.telegram, hello.code
    return hello.token is not None and any(each is not None for each in opened_with)
