"""A strict stand-in for the Telegram Bot API on loopback.

async with StandIn() as api:
    telegram = Telegram(api.token, api.url, TRAITS)
    ...
    ayse = api.user("Ayşe", "tr")
    group = api.group(ayse)
    ayse.type(f"/okey@{api.username} start", group)
    lobby = await group.until(lambda: group.showing("Join"))
    reply = await ayse.press(lobby, "Join")
"""

import asyncio
import json
import os
import re
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count, islice
from unittest.mock import patch
from urllib.parse import parse_qsl

from aiohttp import web

from tests.support.telegram.strictness import (
    Limits,
    Meter,
    Refusal,
    bad_request,
    flood,
    length,
    parse_html,
    parse_keyboard,
)
from tests.support.telegram.world import Group, Post, Reply, User, Watched

__all__ = ["Fault", "Limits", "Refusal", "StandIn", "bad_request", "flood"]

METERED = ("sendMessage", "sendPhoto", "sendDocument", "editMessageText", "editMessageMedia", "deleteMessage")
IMAGE_SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")


class Fault(Enum):
    TIMEOUT = auto()
    """No effect, and no reply until the caller gives up."""
    SERVER_ERROR = auto()
    BAD_GATEWAY = auto()
    """A proxy's HTML page, which quotes the URL."""
    WRONG_PATH = auto()
    """A proxy's or a self-hosted server's 404 in the Bot API's own form, which quotes the URL."""
    LOG_IN_FIRST = auto()
    """A proxy's 401, in JSON of its own."""
    LOST_REPLY = auto()
    """The call takes effect, then the connection drops."""


@dataclass(slots=True)
class Call:
    at: float
    """By `time.monotonic`."""
    method: str
    chat: int | None
    status: int | None = None
    """None if no reply was given."""
    error: str = ""


@dataclass(slots=True)
class Planned:
    fault: Fault | Refusal
    methods: tuple[str, ...]
    chat: int | None
    times: float


class StandIn(Watched):
    """`latency` delays every reply; with `limits`, calls beyond the budgets get a 429."""

    token = "123456:stand-in-secret"
    username = "okey_test_bot"

    def __init__(self, *, latency=0.0, limits=None):
        super().__init__()
        self.latency = latency
        self.me = {"id": 123456, "is_bot": True, "first_name": "Okey", "username": self.username}
        self.ids = count(1_000_000)
        self.chats = {}
        self.calls = []
        self.observers = []
        """Each is called with every version of every message, as it is sent or edited."""
        self.unanswered = {}
        self.menus = {}
        self.descriptions = {}
        self.menu_button = None
        self.webhook = ""
        self._meter = limits and Meter(limits)
        self._planned = []
        self._updates = deque()
        self._update_ids = count(1)
        self._allowed = ()
        self._poll = asyncio.Event()

    async def __aenter__(self):
        app = web.Application(client_max_size=10 * 2**20)
        app.router.add_post("/bot{token}/{method}", self._handle)
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        # Or a proxy that the machine is set up with would be asked for the stand-in.
        self._no_proxy = patch.dict(os.environ, no_proxy="127.0.0.1")
        self._no_proxy.start()
        return self

    async def __aexit__(self, *_):
        self._no_proxy.stop()
        await self._runner.cleanup()

    def __repr__(self):
        return f"the Bot API, last called with {self.calls[-5:]}"

    def user(self, name, language="en"):
        return User(self, name, language)

    def group(self, *members, title="Kahvehane", kind="supergroup", with_bot=True):
        """The first member owns it. With `with_bot` the bot is there already, and is not told so."""
        group = Group(self, title, members, kind)
        if with_bot:
            group.bot_status = "member"
        return group

    def fail(self, fault, *methods, chat=None, times=1):
        """Meet the next calls (by default any send, edit or delete) with a `Fault` or a `Refusal`."""
        self._planned.append(Planned(fault, methods or METERED, chat and chat.id, times))

    def mend(self):
        self._planned.clear()

    @property
    def refused(self):
        return [call for call in self.calls if call.error]

    @property
    def undelivered(self):
        """The updates that the bot has not confirmed."""
        return list(self._updates)

    def push(self, **update):
        if not self._allowed or update.keys() <= set(self._allowed):
            self._updates.append({"update_id": next(self._update_ids), **update})
            self._poll.set()

    def json_of(self, post):
        message = post.chat.envelope(post.id, self.me, post.topic)
        if post.photo:
            sizes = ((90, 68), (320, 240), (800, 600), (1024, 768))
            photo = [
                {"file_id": f"f{w}", "file_unique_id": f"u{w}", "width": w, "height": h} for w, h in sizes
            ]
            message |= {"photo": photo, "caption": post.text}
        elif post.document:
            document = {"file_id": "d", "file_unique_id": "d", "file_name": post.document[0]}
            message |= {"document": document, "caption": post.text}
        else:
            message["text"] = post.text
        if post.rows:
            message["reply_markup"] = {"inline_keyboard": [list(map(_key_json, row)) for row in post.rows]}
        return message

    async def _handle(self, request):
        method, form = request.match_info["method"], await _read(request)
        chat_id = int(form["chat_id"]) if "chat_id" in form else None
        call = Call(time.monotonic(), method, chat_id)
        self.calls.append(call)
        fault = self._fault_for(call)
        try:
            if fault is Fault.TIMEOUT:
                self.touch()
                await asyncio.Future()
            if fault is Fault.BAD_GATEWAY:
                response = web.Response(status=502, text=f"<h1>{request.path}</h1>", content_type="text/html")
            elif fault is Fault.WRONG_PATH:
                body = {"ok": False, "error_code": 404, "description": f"No route to {request.path}"}
                response = web.json_response(body, status=404)
            elif fault is Fault.LOG_IN_FIRST:
                response = web.json_response({"error": "Log in first"}, status=401)
            else:
                response = await self._respond(request.match_info["token"], call, form, fault)
            if fault is Fault.LOST_REPLY:
                request.transport.abort()
            else:
                call.status = response.status
        finally:
            self.touch()
        await asyncio.sleep(self.latency)
        return response

    def _fault_for(self, call):
        for planned in self._planned:
            if planned.times > 0 and call.method in planned.methods and planned.chat in (None, call.chat):
                planned.times -= 1
                return planned.fault
        return None

    async def _respond(self, token, call, form, fault):
        try:
            if not re.fullmatch(r"\d+:[\w-]+", token, re.ASCII):
                raise Refusal(404, "Not Found")
            if token != self.token:
                raise Refusal(401, "Unauthorized")
            if fault is Fault.SERVER_ERROR:
                raise Refusal(500, "Internal Server Error")
            if isinstance(fault, Refusal):
                raise fault.with_traceback(None)
            if self._meter and call.method in METERED:
                self._meter.charge(call.chat, call.at)
            handler = getattr(self, "_do_" + re.sub("[A-Z]", r"_\g<0>", call.method).lower(), None)
            if handler is None:
                raise Refusal(404, "Not Found")
            return web.json_response({"ok": True, "result": await handler(form)})
        except Refusal as refusal:
            call.error = refusal.description
            body = {"ok": False, "error_code": refusal.status, "description": refusal.description}
            if refusal.parameters:
                body["parameters"] = refusal.parameters
            return web.json_response(body, status=refusal.status)

    async def _do_get_me(self, form):
        return self.me

    async def _do_delete_webhook(self, form):
        self.webhook = ""
        return True

    async def _do_get_updates(self, form):
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        self._poll.set()
        poll = self._poll = asyncio.Event()
        if "allowed_updates" in form:
            self._allowed = json.loads(form["allowed_updates"])
        while self._updates and self._updates[0]["update_id"] < int(form.get("offset", 0)):
            self._updates.popleft()
        if not self._updates:
            self.touch()
            with suppress(TimeoutError):
                async with asyncio.timeout(float(form.get("timeout", 0))):
                    await poll.wait()
        if poll is not self._poll:
            raise Refusal(409, "Conflict: terminated by other getUpdates request")
        return list(islice(self._updates, int(form.get("limit", 100))))

    async def _do_answer_callback_query(self, form):
        reply = Reply(form.get("text", ""), form.get("url", ""), form.get("show_alert") == "true")
        if len(reply.text) > 200:
            raise bad_request("MESSAGE_TOO_LONG")
        if reply.url and not re.fullmatch(rf"https://t\.me/{self.username}\?start=[\w-]{{1,64}}", reply.url):
            raise bad_request("URL_INVALID")
        waiting = self.unanswered.pop(form["callback_query_id"], None)
        if waiting is None or waiting.done():
            raise bad_request("query is too old and response timeout expired or query ID is invalid")
        waiting.set_result(reply)
        return True

    async def _do_send_message(self, form):
        return self._show(form, None, form.get("text", ""), form.get("parse_mode"), None)

    async def _do_send_photo(self, form):
        return self._show(form, None, form.get("caption", ""), form.get("parse_mode"), _photo(form, "photo"))

    async def _do_send_document(self, form):
        if not isinstance(form.get("document"), bytes) or not form["document"]:
            raise bad_request("file must be non-empty")
        document = form["document filename"], form["document"]
        return self._show(form, None, form.get("caption", ""), form.get("parse_mode"), None, document)

    async def _do_edit_message_text(self, form):
        old = self._existing(form, "edit")
        if old.photo or old.document:
            raise bad_request("there is no text in the message to edit")
        return self._show(form, old, form.get("text", ""), form.get("parse_mode"), None)

    async def _do_edit_message_media(self, form):
        media = json.loads(form["media"])
        old, photo = self._existing(form, "edit"), _photo(form, media["media"].removeprefix("attach://"))
        return self._show(form, old, media.get("caption", ""), media.get("parse_mode"), photo)

    async def _do_delete_message(self, form):
        post = self._existing(form, "delete")
        post.chat.delete(post)
        return True

    async def _do_get_chat_member(self, form):
        return self._chat(form).member_json(int(form["user_id"]))

    async def _do_set_my_commands(self, form):
        menu = json.loads(form["commands"])
        for item in menu:
            if not re.fullmatch("[a-z0-9_]{1,32}", item["command"]):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 1 <= len(item["description"]) <= 256:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        scope = json.loads(form.get("scope", '{"type": "default"}'))["type"]
        self.menus[scope, form.get("language_code")] = {item["command"]: item["description"] for item in menu}
        return True

    async def _do_set_chat_menu_button(self, form):
        self.menu_button = json.loads(form["menu_button"])
        return True

    async def _do_set_my_description(self, form):
        return self._describe(form, "description", 512)

    async def _do_set_my_short_description(self, form):
        return self._describe(form, "short_description", 120)

    def _describe(self, form, field, limit):
        if len(form[field]) > limit:
            raise bad_request("BOT_DESCRIPTION_INVALID")
        self.descriptions[field, form.get("language_code")] = form[field]
        return True

    def _chat(self, form):
        chat = self.chats.get(int(form["chat_id"]))
        if chat is None:
            raise bad_request("chat not found")
        chat.admit()
        return chat

    def _existing(self, form, verb):
        post = self._chat(form).posts.get(int(form["message_id"]))
        if post is None:
            raise bad_request(f"message to {verb} not found")
        return post

    def _show(self, form, old, markup, parse_mode, photo, document=None):
        chat = self._chat(form)
        topic = old.topic if old else int(form.get("message_thread_id", 0)) or None
        text, pings = parse_html(markup) if parse_mode == "HTML" else (markup.strip(), ())
        media = photo or document
        if not text and not media:
            raise bad_request("message text is empty")
        if length(text) > (1024 if media else 4096):
            raise bad_request("message caption is too long" if media else "message is too long")
        rows = parse_keyboard(json.loads(form.get("reply_markup", "{}")))
        if isinstance(chat, Group) and any(key.web_app for row in rows for key in row):
            raise bad_request("BUTTON_TYPE_INVALID")
        chat.admit_post(topic, photo=bool(photo), new=not old)
        preview = not media and not json.loads(form.get("link_preview_options", "{}")).get("is_disabled")
        message_id = old.id if old else next(chat.message_ids)
        post = Post(chat, message_id, topic, text, markup, pings, photo, rows, preview, document)
        if post == old:
            raise bad_request("message is not modified: content and reply markup are exactly the same")
        chat.posts[post.id] = post
        chat.touch()
        for observe in self.observers:
            observe(post)
        return self.json_of(post)


async def _read(request):
    body = await request.read()
    boundary = request.headers.get("Content-Type", "").partition("boundary=")[2].strip('"')
    if not boundary:
        return dict(parse_qsl(body.decode(), keep_blank_values=True))
    # Under load, aiohttp's multipart reader would cost more than the bot being measured.
    form = {}
    for part in (b"\r\n" + body).split(f"\r\n--{boundary}".encode())[1:-1]:
        headers, _, content = part.partition(b"\r\n\r\n")
        name = re.search(rb'; name="([^"]+)"', headers)[1].decode()
        if filename := re.search(rb'; filename="([^"]+)"', headers):
            form |= {name: content, f"{name} filename": filename[1].decode()}
        else:
            form[name] = content.decode()
    return form


def _photo(form, part):
    photo = form.get(part)
    if not isinstance(photo, bytes) or not photo.startswith(IMAGE_SIGNATURES):
        raise bad_request("IMAGE_PROCESS_FAILED")
    return photo


def _key_json(key):
    fields = {"text": key.label, "callback_data": key.data, "url": key.url, "style": key.style}
    fields["web_app"] = key.web_app and {"url": key.web_app}
    return {name: value for name, value in fields.items() if value}
