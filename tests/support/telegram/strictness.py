"""What the Bot API refuses: bad markup, bad keyboards, and too many calls."""

import html
import math
import re
from collections import defaultdict, deque
from dataclasses import dataclass

TAG = re.compile(r'<(/?)([a-z-]+)(?: href="([^"<>]*)")?>')
TAGS = {"a", "b", "i", "u", "s", "code", "pre", "blockquote", "tg-spoiler"}
STRAY = re.compile(r"[<>]|&(?!(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);)")
USERNAME = re.compile(r"(?<!\w)@\w{4,32}")


class Refusal(Exception):
    """An error reply. The library picks its exception by the status and the parameters."""

    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status, self.description, self.parameters = status, description, parameters


def bad_request(description, **parameters):
    return Refusal(400, f"Bad Request: {description}", **parameters)


def forbidden(description):
    return Refusal(403, f"Forbidden: {description}")


def flood(seconds):
    return Refusal(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


def length(text):
    return len(text.encode("utf-16-le")) // 2


def parse_html(markup):
    """The text that a reader sees, and whom it pings: user ids and @usernames."""
    pieces, pings, open_tags, position = [], [], [], 0

    def take(raw):
        if stray := STRAY.search(raw):
            raise bad_request(f"can't parse entities: unescaped {stray[0]}")
        pieces.append(html.unescape(raw))
        if not {"code", "pre"} & set(open_tags):
            pings.extend(USERNAME.findall(pieces[-1]))

    for tag in TAG.finditer(markup):
        take(markup[position : tag.start()])
        closing, name, href = tag.groups()
        position = tag.end()
        if name not in TAGS:
            raise bad_request(f'can\'t parse entities: Unsupported start tag "{name}"')
        if not closing:
            open_tags.append(name)
            if href and href.startswith("tg://user?id="):
                pings.append(int(href.partition("=")[2]))
        elif not open_tags or open_tags.pop() != name:
            raise bad_request(f'can\'t parse entities: Unmatched end tag "{name}"')
    take(markup[position:])
    if open_tags:
        raise bad_request(f"can't parse entities: Can't find end tag for \"{open_tags[-1]}\"")
    return "".join(pieces).strip(), tuple(pings)


@dataclass(frozen=True, slots=True)
class Key:
    label: str
    data: str | None
    url: str | None
    style: str | None
    web_app: str | None = None


def parse_keyboard(markup):
    rows = markup.get("inline_keyboard", ())
    if any(len(row) > 8 for row in rows) or sum(map(len, rows)) > 100:
        raise bad_request("reply markup is too long")
    return tuple(tuple(map(_parse_key, row)) for row in rows)


def _parse_key(button):
    key = Key(
        button.get("text"),
        button.get("callback_data"),
        button.get("url"),
        button.get("style"),
        button.get("web_app", {}).get("url"),
    )
    if not key.label or (key.data, key.url, key.web_app).count(None) != 2:
        raise bad_request("can't parse inline keyboard button: a text and exactly one action are required")
    if key.data is not None and not 1 <= len(key.data.encode()) <= 64:
        raise bad_request("BUTTON_DATA_INVALID")
    if key.url is not None and not key.url.startswith(("https://", "http://", "tg://")):
        raise bad_request("BUTTON_URL_INVALID")
    # Telegram takes only https. Loopback stands in for it here.
    if key.web_app is not None and not key.web_app.startswith(("https://", "http://127.0.0.1:")):
        raise bad_request("BUTTON_URL_INVALID")
    if key.style not in (None, "primary", "success", "danger"):
        raise bad_request("can't parse inline keyboard button: invalid button style specified")
    return key


@dataclass(frozen=True)
class Limits:
    """The published budgets. `slack` forgives the seconds by which the network bunches well-paced calls."""

    group_calls: int = 20
    group_seconds: float = 60
    private_rate: float = 1
    private_burst: int = 3
    overall_rate: int = 30
    slack: float = 0.05


class Meter:
    def __init__(self, limits):
        self._limits = limits
        self._overall = deque(maxlen=limits.overall_rate)
        self._groups = defaultdict(lambda: deque(maxlen=limits.group_calls))
        self._drained_at = {}

    def charge(self, chat_id, now):
        limits = self._limits
        wait = _window_wait(self._overall, 1, now)
        if chat_id < 0:
            wait = max(wait, _window_wait(self._groups[chat_id], limits.group_seconds, now))
        else:
            drained_at = max(self._drained_at.get(chat_id, now), now) + 1 / limits.private_rate
            wait = max(wait, drained_at - now - limits.private_burst / limits.private_rate)
        if wait > limits.slack:
            raise flood(math.ceil(wait))
        self._overall.append(now)
        if chat_id < 0:
            self._groups[chat_id].append(now)
        else:
            self._drained_at[chat_id] = drained_at


def _window_wait(times, seconds, now):
    return times[0] + seconds - now if len(times) == times.maxlen else 0
