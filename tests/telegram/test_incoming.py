import asyncio

import pytest

from bot.adapters.telegram import incoming
from bot.adapters.telegram.commands import Opening, read
from bot.chat.platform import (
    Address,
    Answer,
    Button,
    Command,
    GroupDetails,
    Message,
    Person,
    Place,
    Standing,
    Tap,
)
from bot.chat.text import lines
from tests.support.telegram.standin import Fault
from tests.support.telegram.world import Reply

DETAILS = GroupDetails(title="Kahvehane")
LOBBY = Message(lines("Lobby"), buttons=((Button("Join", "j"), Button("Leave", "l")),))


def at(group, topic=""):
    return Address("telegram", Place.GROUP, str(group.id), str(topic))


def person(user):
    return Person("telegram", str(user.id), user.name, user.json["language_code"])


@pytest.mark.parametrize(
    ("line", "in_group", "in_private"),
    [
        ("/okey", "", ""),
        ("/okey   BAŞLAT  10 eşli ", "BAŞLAT  10 eşli", "BAŞLAT  10 eşli"),
        ("/OKEY@Okey_Bot start", "start", "start"),
        ("/okey start@okey_bot", "start", "start"),
        ("/okey\nstart", "start", "start"),
        ("/okey@other_bot start", None, None),
        ("/okeyler", None, "/okeyler"),
        ("/help", "help", "help"),
        ("/help@other_bot", None, None),
        ("/rack", "rack", "rack"),
        ("/baslat", "başlat", "başlat"),
        ("/kapat", "kapat", "kapat"),
        ("/bitir", "bitir", "bitir"),
        ("/weather", None, "/weather"),
        ("/istaka@okey_bot", "ıstaka", "ıstaka"),
        ("/BAŞLAT 10", "başlat 10", "başlat 10"),
        ("/play@okey_bot", "start", "start"),
        ("/join AbC123", "join AbC123", "join AbC123"),
        ("/start", "", Opening()),
        ("/start@okey_bot", "", Opening()),
        ("/start@okey_bot 10", "start 10", Opening()),
        ("/start@okey_bot table", None, Opening()),
        (" başlat ", None, "başlat"),
    ],
)
def test_what_a_typed_line_asks_for(line, in_group, in_private):
    assert read(line, "okey_bot", private=False) == in_group
    assert read(line, "okey_bot", private=True) == in_private


async def test_a_command_carries_its_author_and_topic(telegram, inbox, ayse, group):
    topic = group.new_topic()
    ayse.type(f"{telegram.links.command} start", group, topic=topic)
    assert await inbox.next() == (
        "command",
        Command(person(ayse), at(group, topic), "start", details=DETAILS),
    )


async def test_a_reply_chain_is_no_topic(telegram, inbox, ayse, group):
    await telegram.send(at(group), LOBBY)
    ayse.type("/okey table", group, replying_to=group.last)
    assert (await inbox.next())[1].where == at(group)


async def test_the_private_link_opens_the_chat(telegram, inbox, ayse):
    ayse.follow(telegram.links.private)
    ayse.type("K7M2QX")
    private = Address("telegram", Place.PRIVATE, str(ayse.id))
    assert await inbox.next() == ("opened", person(ayse))
    assert await inbox.next() == ("command", Command(person(ayse), private, "K7M2QX"))


async def test_an_edited_command_does_not_run_again(api, telegram, inbox, ayse):
    typed = ayse.type("/okey start")
    api._allowed = ()  # as if an earlier program had subscribed to everything
    ayse.edit(typed, "/okey stop")
    ayse.type("/okey rack")
    assert [(await inbox.next())[1].text for _ in range(2)] == ["start", "rack"]


@pytest.mark.parametrize(("disguise", "admin"), [("admin", True), ("channel", False)])
async def test_nameless_senders_are_anonymous(telegram, inbox, ayse, group, disguise, admin):
    ayse.type(f"{telegram.links.command} stop", group, disguise=disguise)
    _, command = await inbox.next()
    assert command.person.anonymous
    assert (await telegram.standing(at(group), command.person) is Standing.ADMIN) is admin


async def test_being_added_moved_and_removed(api, telegram, inbox, ayse):
    group = api.group(ayse, kind="group", with_bot=False)
    group.add_bot()
    ayse.type(f"/start@{api.username} table", group)
    supergroup = group.migrate()
    supergroup.kick_bot()
    assert await inbox.next() == ("added", at(group), person(ayse))
    assert await inbox.next() == ("moved", at(group), str(supergroup.id))
    assert await inbox.next() == ("removed", at(supergroup))


async def test_a_new_supergroup_is_not_greeted_though_the_reason_comes_late(
    api, telegram, inbox, ayse, monkeypatch
):
    monkeypatch.setattr(incoming, "MIGRATION_TOLD_WITHIN", 0.2)
    group, other = api.group(ayse, kind="group"), api.group(api.user("Can"), with_bot=False)
    supergroup = group.migrate(told=False)
    other.add_bot(service_message=False)
    await api.until(lambda: not api.undelivered)
    group.tell_of_migration()
    await inbox.until(lambda: len(inbox.heard) >= 2)
    assert {call[:2] for call in inbox.heard} == {("moved", at(group)), ("added", at(other))}
    assert ("moved", at(group), str(supergroup.id)) in inbox.heard


async def test_an_unreadable_update_alone_is_skipped_and_not_quoted(api, telegram, inbox, ayse, caplog):
    ayse.type("before")
    ayse.type_unreadably("between us")
    ayse.type("after")
    assert [(await inbox.next())[1].text for _ in range(2)] == ["before", "after"]
    await api.until(lambda: not api.undelivered)
    assert "unreadable" in caplog.text and "between us" not in caplog.text


async def test_being_blocked_and_restarted(telegram, inbox, ayse):
    ayse.block()
    ayse.open()
    assert [await inbox.next(), await inbox.next()] == [("blocked", person(ayse)), ("opened", person(ayse))]


async def test_a_tap_names_the_message_as_send_did(telegram, inbox, ayse, group):
    where = at(group, group.new_topic())
    message = await telegram.send(where, LOBBY)
    assert await ayse.press(group.last, "Join") == Reply()
    assert await inbox.next() == ("tap", Tap(person(ayse), where, message, "j", details=DETAILS))


async def test_answers_reach_the_tapper(telegram, inbox, ayse, group):
    await telegram.send(at(group), LOBBY)
    inbox.answer = Answer(url=telegram.links.private)
    assert await ayse.press(group.last, "Join") == Reply(url=telegram.links.private)
    inbox.answer = Answer("x" * 300, alert=True)
    assert await ayse.press(group.last, "Join") == Reply("x" * 199 + "…", alert=True)


async def test_a_tap_on_a_deleted_message_still_arrives(telegram, inbox, ayse, group):
    message = await telegram.send(at(group), LOBBY)
    lobby = group.last
    group.delete(lobby)
    await ayse.press(lobby, "Join")
    assert (await inbox.next())[1].message == message


async def test_a_tap_is_answered_even_if_the_inbox_breaks(telegram, inbox, ayse, group, caplog):
    async def broken(tap):
        raise RuntimeError("broken inbox")

    inbox.tap = broken
    await telegram.send(at(group), LOBBY)
    assert await ayse.press(group.last, "Join") == Reply()
    ayse.type("/help")
    assert (await inbox.next())[1].text == "help"


async def test_a_slow_tap_holds_up_its_author_alone(api, telegram, inbox, ayse):
    can = api.user("Can")
    group = api.group(ayse, can)
    release, begun = asyncio.Event(), []

    async def tap(tap):
        begun.append((tap.person.name, tap.data))
        if begun == [("Ayşe", "j")]:
            await release.wait()
        return Answer()

    inbox.tap = tap
    await telegram.send(at(group), LOBBY)
    hers = [ayse.tap(group.last, "Join"), ayse.tap(group.last, "Leave")]
    await can.press(group.last, "Join")
    release.set()
    await asyncio.gather(*hers)
    assert begun == [("Ayşe", "j"), ("Can", "j"), ("Ayşe", "l")]


async def test_an_answer_that_hangs_does_not_hold_up_the_next_tap(api, telegram, inbox, ayse, group):
    await telegram.send(at(group), LOBBY)
    api.fail(Fault.TIMEOUT, "answerCallbackQuery")
    first = ayse.tap(group.last, "Join")
    await api.until(lambda: any(call.method == "answerCallbackQuery" for call in api.calls))
    assert await ayse.press(group.last, "Leave") == Reply()
    assert not first.done()
