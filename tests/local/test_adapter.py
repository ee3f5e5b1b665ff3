"""The adapter alone, over real sockets."""

import shutil
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import aiohttp
import pytest

from bot.adapters.local import Local, history, sockets, wire
from bot.adapters.local.history import KEPT_PER_CHAT, KEPT_SECONDS, KEPT_VISITORS
from bot.adapters.local.platform import HISTORY_FILE
from bot.chat.inbound.rule_parser import read_rules
from bot.chat.inbound.typed import read_language
from bot.chat.platform import (
    Answer,
    Button,
    CannotStart,
    Command,
    Gone,
    GroupDetails,
    Image,
    Message,
    Person,
    Standing,
    Tap,
    Unavailable,
)
from bot.chat.text import lines
from bot.core.tables.house_rules import HouseRules
from tests.support.local import GROUP, Server, private, soon

pytestmark = pytest.mark.asyncio(loop_scope="session")

RACK = Message(lines("Your turn"), Image(b"secret", "rack.png", "A rack"), ((Button("Draw", "draw"),),))


def saying(text):
    return Message(lines(text))


def texts(messages):
    return [message["text"][0]["text"] for message in messages]


@pytest.mark.parametrize("host", ["127.0.0.1:9", "localhost:8080", "localhost", "[::1]:8080"])
async def test_any_loopback_name_and_port_is_served(server, visitor, host):
    http = visitor().http
    assert (await http.get(server.url, headers={"Host": host})).status == 200
    socket = await http.ws_connect(f"{server.url}/live", origin=f"http://{host}", headers={"Host": host})
    assert (await socket.receive_json())["type"] == "you"


@pytest.mark.parametrize("host", ["other.example", "localhost.example", "127.0.0.1.example:80", "0.0.0.0"])
@pytest.mark.parametrize("path", ["/", "/main.js", "/live"])
async def test_other_host_names_are_refused(server, visitor, host, path):
    response = await visitor().http.get(server.url + path, headers={"Host": host, "Origin": f"http://{host}"})
    assert response.status == 403
    assert not response.cookies


@pytest.mark.parametrize("origin", [None, "null", "http://other.example", "http://127.0.0.1:9"])
async def test_another_origin_cannot_connect_even_with_the_cookie(server, visitor, origin):
    http = visitor().http
    await http.get(server.url)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await http.ws_connect(f"{server.url}/live", origin=origin)
    assert server.inbox.opens.empty()


async def test_the_page_is_locked_down(server, visitor):
    response = await visitor().http.get(server.url)
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    (cookie,) = response.cookies.values()
    assert cookie["httponly"] and cookie["samesite"] == "Lax"


async def test_an_id_does_not_give_away_the_cookie_or_stand_in_for_it(server, visitor):
    ada = await visitor().connect()
    (cookie,) = ada.http.cookie_jar
    assert ada.id not in cookie.value
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        headers = {"Cookie": f"{cookie.key}={ada.id}"}
        await visitor().http.ws_connect(f"{server.url}/live", origin=server.url, headers=headers)


@pytest.mark.parametrize(
    ("accepted", "word"), [("tr-TR,en;q=0.8", "Yerel masa"), ("de,tr", "Local table"), ("", "Yerel masa")]
)
async def test_the_page_speaks_the_browsers_language_or_else_the_default(server, visitor, accepted, word):
    page = await (await visitor().http.get(server.url, headers={"Accept-Language": accepted})).text()
    assert word in page and "{{" not in page


async def test_turkish_suggestions_are_turkish_and_mean_what_the_english_ones_do():
    def suggested(language, command):
        (entry,) = (entry for entry in wire.menus(language)["group"] if entry["word"] == command)
        return [option["word"] for option in entry["options"] if not option["word"].endswith("=")]

    turkish, english = suggested("tr", "başlat"), suggested("en", "start")
    assert {"eşli=açık", "süre=kapalı", "seviye=kolay"} <= set(turkish)
    assert not {"on", "off", "easy", "hard"} & {word.partition("=")[2] for word in turkish}
    for words in zip(turkish, english, strict=True):
        assert len({read_rules(word, HouseRules()) for word in words}) == 1
    assert list(map(read_language, suggested("tr", "dil"))) == ["tr", "en"]


async def test_each_chat_is_greeted_once_and_the_first_visitor_is_admin(server, visitor):
    ada = await visitor().connect("tr-TR")
    await ada.connect("tr-TR")
    bob = await visitor().connect("en-GB")
    first, second = [await soon(server.inbox.opens.get()) for _ in range(2)]
    assert first == Person("local", ada.id, "Martı", "tr-TR")
    assert second == Person("local", bob.id, "Robin", "en-GB")
    assert server.inbox.adds.get_nowait() == (GROUP, first) and server.inbox.adds.empty()
    assert await server.local.standing(GROUP, first) is Standing.ADMIN
    assert await server.local.standing(GROUP, second) is Standing.MEMBER


async def test_a_private_message_cannot_be_seen_or_tapped_by_another(server, visitor):
    ada, bob = await visitor().connect(), await visitor().connect()
    rack = await server.local.send(private(ada), RACK)
    await server.local.send(GROUP, saying("for all"))
    assert (await ada.hear("message"))["message"]["picture"]["src"] == "data:image/png;base64,c2VjcmV0"
    assert (await bob.hear("message"))["chat"] == "group"

    for chat in ("private", "group"):
        assert (await bob.tap(chat, rack, "draw"))["text"] == "That message is gone."
    assert server.inbox.taps.empty()
    await bob.connect()
    assert (texts(bob.group), bob.private) == (["for all"], [])


async def test_a_tap_carries_the_newest_name_and_gets_its_answer(server, visitor):
    ada = await visitor().connect()
    rack = await server.local.send(private(ada), RACK)
    await ada.hear("message")
    for typed in ("  Işıl\n\0Su ", "   "):
        await ada.say("rename", name=typed)
        assert (await ada.hear("you"))["name"] == "Işıl Su"
    server.inbox.answer = Answer("Draw first", alert=True)
    answer = await ada.tap("private", rack, "draw")
    assert (answer["text"], answer["alert"]) == ("Draw first", True)
    person = Person("local", ada.id, "Işıl Su", "en-GB")
    assert server.inbox.taps.get_nowait() == Tap(person, private(ada), rack, "draw")


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("/okey start 1", "start 1"),
        (" start  1", "start 1"),
        ("/help", "help"),
        ("/OKEY", ""),
        ("okeys", "okeys"),
    ],
)
async def test_the_prefix_of_a_command_is_optional(server, visitor, typed, text):
    ada = await visitor().connect()
    await ada.say("command", chat="group", text=typed)
    person = Person("local", ada.id, ada.name, "en-GB")
    assert await soon(server.inbox.commands.get()) == Command(
        person, GROUP, text, details=GroupDetails(title="Yerel masa")
    )
    assert (await ada.hear("message"))["message"]["author"] == {"id": ada.id, "name": ada.name}


@pytest.mark.parametrize(
    "frame",
    [
        "not json",
        "[]",
        '{"type": "command", "chat": "somebody", "text": "help"}',
        '{"type": "command", "chat": "group", "text": "\\ud800"}',
        '{"type": "command", "chat": "group", "text": "%s"}' % ("x" * 201),
        '{"type": "rename", "name": "%s"}' % ("x" * 25),
        " " * 5000,
    ],
    ids=["garbage", "no act", "no such chat", "half a letter", "long command", "long name", "long frame"],
)
async def test_nonsense_ends_the_connection_and_nothing_else(server, visitor, frame):
    ada = await visitor().connect()
    await ada.socket.send_str(frame)
    assert (await soon(ada.socket.receive())).type is aiohttp.WSMsgType.CLOSE
    assert server.inbox.commands.empty()
    assert (await ada.connect()).name == "Robin"


async def test_an_unknown_deleted_or_misaddressed_message_is_gone(server, visitor):
    ada = await visitor().connect()
    deleted = await server.local.send(GROUP, saying("brief"))
    await server.local.delete(GROUP, deleted)
    for message in ("unknown", deleted, await server.local.send(private(ada), RACK)):
        with pytest.raises(Gone):
            await server.local.edit(GROUP, message, RACK)
        with pytest.raises(Gone):
            await server.local.delete(GROUP, message)


async def test_a_chat_keeps_only_its_newest_messages(server, visitor):
    sent = [await server.local.send(GROUP, saying(str(n))) for n in range(KEPT_PER_CHAT + 2)]
    assert [message["id"] for message in (await visitor().connect()).group] == sent[2:]


async def test_a_crowd_pushes_out_only_visitors_who_are_long_gone(server, visitor, monkeypatch):
    def wait(seconds):
        monkeypatch.setattr(history, "time", SimpleNamespace(time=lambda: time.time() + seconds))

    playing, gone = await visitor().connect(), await visitor().connect()
    for each in (playing, gone):
        await each.say("rename", name=f"Guest {each.id[:4]}")
        await each.hear("you")
        rack = await server.local.send(private(each), saying("Kept"))
        await each.hear("message")
    wait(KEPT_SECONDS - 60)
    await playing.tap("private", rack)
    wait(KEPT_SECONDS + 60)
    others = [await visitor().connect() for _ in range(KEPT_VISITORS)]
    assert len({other.name for other in others}) == len(others)

    await playing.connect()
    assert playing.name.startswith("Guest") and len(playing.private) == 1
    await gone.connect()
    assert not gone.name.startswith("Guest") and gone.private == []


async def test_visitors_whom_the_first_release_counted_are_not_taken_for_long_gone(server, visitor):
    ada = await visitor().connect()
    await server.local.send(private(ada), saying("Kept"))
    await ada.socket.close()
    await server.stop()
    with closing(sqlite3.connect(server.data_dir / HISTORY_FILE, isolation_level=None)) as database:
        database.execute("UPDATE visitors SET last_visit = 1")
    await server.start()
    for _ in range(KEPT_VISITORS + 1):
        await visitor().connect()
    assert texts((await ada.connect()).private) == ["Kept"]


async def test_everything_survives_a_restart_with_a_page_open(server, visitor):
    ada = await visitor().connect()
    await soon(server.inbox.opens.get())
    await ada.say("rename", name="Ada")
    await ada.hear("you")
    first = await server.local.send(private(ada), saying("one"))
    await server.local.send(private(ada), saying("two"))

    await server.stop()
    assert not server.local.healthy
    with pytest.raises(Unavailable):
        await server.local.send(GROUP, RACK)
    await server.start()

    await server.local.edit(private(ada), first, saying("edited"))
    await ada.connect()
    assert (ada.name, texts(ada.private)) == ("Ada", ["edited", "two"])
    await ada.tap("private", first)
    assert server.inbox.opens.empty()


async def test_a_sent_message_is_on_disk_without_a_clean_stop(server, tmp_path_factory):
    sent = await server.local.send(GROUP, saying("kept"))
    after_crash = Server(shutil.copytree(server.data_dir, tmp_path_factory.mktemp("crash") / "data"))
    await after_crash.start()
    try:
        await after_crash.local.delete(GROUP, sent)
        with pytest.raises(Gone):
            await after_crash.local.delete(GROUP, sent)
    finally:
        await after_crash.stop()


async def test_a_busy_port_is_explained(server, tmp_path):
    second = Local("127.0.0.1", server.port, tmp_path / "second", "en", pytest.fail)
    with pytest.raises(CannotStart, match=rf"port {server.port}: another program.*OKEY_LOCAL_PORT"):
        await second.serve(server.inbox)


async def test_a_damaged_history_file_is_named(tmp_path):
    (tmp_path / HISTORY_FILE).write_text("not a database, whatever its name says")
    with pytest.raises(CannotStart, match=HISTORY_FILE):
        await Local("127.0.0.1", 0, tmp_path, "en", pytest.fail).serve(None)


async def test_sockets_are_limited(visitor, monkeypatch):
    monkeypatch.setattr(sockets, "MOST_SOCKETS", 1)
    await visitor().connect()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        await visitor().connect()
