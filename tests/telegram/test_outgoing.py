import pytest

from bot.adapters.telegram import TRAITS, Telegram
from bot.chat.menu import MENU
from bot.chat.platform import (
    Address,
    Button,
    Document,
    Failure,
    Forbidden,
    Gone,
    Image,
    Message,
    Moved,
    NoPictures,
    OutcomeUnknown,
    Person,
    Place,
    RetryAfter,
    Standing,
    Tone,
)
from bot.chat.text import Span, Style, bold, code, lines, plain
from bot.people.translator import LANGUAGES
from tests.support.telegram.standin import Fault, Refusal, bad_request, flood

PNG = b"\x89PNG\r\n\x1a\n"
TEXT = Message(lines("Hello"))
PICTURE = Message(lines("Rack"), Image(PNG + b"one", "rack.png", "A rack"), ((Button("Draw", "d"),),))


def at(chat, topic=""):
    return Address("telegram", Place.GROUP if chat.id < 0 else Place.PRIVATE, str(chat.id), str(topic))


async def test_text_stays_text(telegram, group):
    name = '<a href="x">Ali & </b>"Veli"'
    text = lines(name, bold(name), code(name), "https://example.org")
    await telegram.send(at(group), Message(text))
    assert group.last.text == plain(text)
    assert group.last.html.count("<") == 4
    assert not group.last.preview


async def test_a_document_arrives_as_a_file_with_its_caption(telegram, group):
    await telegram.send(at(group), Message(lines("<Hand 1>"), document=Document("Işıl".encode(), "hand.txt")))
    assert (group.last.text, group.last.document) == ("<Hand 1>", ("hand.txt", "Işıl".encode()))


async def test_only_a_mention_pings(telegram, ayse, group):
    mention = Span("@everyone", Style.MENTION, str(ayse.id))
    await telegram.send(at(group), Message(lines("@somebody", bold("@another"), mention, "/okey@some_bot")))
    assert group.last.pings == (ayse.id,)
    assert group.last.text.endswith("/okey@some_bot")


@pytest.mark.parametrize("in_group", [True, False])
async def test_a_tap_on_any_quoted_command_runs_that_command(telegram, inbox, ayse, group, in_group):
    ayse.open()
    await inbox.next()
    chat, names = group if in_group else ayse.chat, [e.name_in(tongue) for e in MENU for tongue in LANGUAGES]
    await telegram.send(at(chat), Message(lines(*(f"Try /okey {name} first." for name in names))))
    group.bot_spoke_last = False
    for command in chat.last.commands:
        ayse.type(command, group if in_group else None)
    assert [(await inbox.next())[1].text for _ in names] == names


@pytest.mark.parametrize(
    ("line", "html"),
    [
        ("Try: /okey start 10 partners", "Try: <code>/okey start 10 partners</code>"),
        ("/okey başlat 3 kişi zor yaz.", "<code>/okey başlat 3 kişi zor</code> yaz."),
        ("Like /okey join ABCD-2345.", "Like <code>/okey join ABCD-2345</code>."),
        (code("/okey stop"), "<code>/okey stop</code>"),
        ("/okey start opens one, /okey stop 2 ends it", "/play opens one, /stop 2 ends it"),
        ("/okey nonsense", "/okey nonsense"),
    ],
)
async def test_a_command_with_arguments_is_copied_whole(telegram, ayse, line, html):
    ayse.open()
    await telegram.send(at(ayse.chat), Message(lines(line)))
    assert ayse.chat.last.html == html


async def test_buttons_keep_their_rows_and_tones(telegram, group):
    first = tuple(Button(tone.name, tone.name, tone=tone) for tone in Tone)
    link = Button("Add", url=telegram.links.add_to_group)
    await telegram.send(at(group), Message(lines("Pick"), buttons=(first, (link,))))
    tones, (add,) = group.last.rows
    assert [key.style for key in tones] == [None, "primary", "success", "danger"]
    assert (add.url, add.data) == (link.url, None)


async def test_a_picture_is_sent_edited_and_deleted_in_its_topic(telegram, group):
    topic = group.new_topic()
    where = at(group, topic)
    message = await telegram.send(where, PICTURE)
    assert (group.last.photo, group.last.topic) == (PNG + b"one", topic)
    newer = Message(lines(bold("Yours")), Image(PNG + b"two", "rack.png", ""), ((Button("❤️5", "t"),),))
    await telegram.edit(where, message, newer)
    (post,) = group.messages
    assert (post.photo, post.text, post.buttons[0].label) == (PNG + b"two", "Yours", "❤️5")
    await telegram.delete(where, message)
    assert group.messages == []


async def test_an_edit_can_take_the_buttons_away(telegram, group):
    message = await telegram.send(at(group), Message(lines("Sure?"), buttons=PICTURE.buttons))
    await telegram.edit(at(group), message, TEXT)
    assert (group.last.text, group.last.rows) == ("Hello", ())


@pytest.mark.parametrize("message", [TEXT, PICTURE])
async def test_an_edit_that_changes_nothing_succeeds(api, telegram, group, message):
    await telegram.edit(at(group), await telegram.send(at(group), message), message)
    assert "not modified" in api.refused[0].error


async def test_a_deleted_message_is_gone_and_easy_to_delete(telegram, group):
    message = await telegram.send(at(group), TEXT)
    group.delete(group.last)
    await telegram.delete(at(group), message)
    with pytest.raises(Gone):
        await telegram.edit(at(group), message, TEXT)


async def test_a_picture_cannot_become_text(telegram, group):
    with pytest.raises(Gone):
        await telegram.edit(at(group), await telegram.send(at(group), PICTURE), TEXT)


async def test_a_private_chat_takes_messages_only_while_open(telegram, ayse):
    with pytest.raises(Forbidden, match="initiate"):
        await telegram.send(at(ayse.chat), TEXT)
    ayse.open()
    message = await telegram.send(at(ayse.chat), TEXT)
    ayse.block()
    with pytest.raises(Forbidden, match="blocked"):
        await telegram.edit(at(ayse.chat), message, TEXT)


@pytest.mark.parametrize(
    "trouble",
    [
        lambda group, topic: group.kick_bot(),
        lambda group, topic: group.close_topic(topic),
        lambda group, topic: group.delete_topic(topic),
        lambda group, topic: setattr(group, "text_allowed", False),
        lambda group, topic: group.api.chats.clear(),
    ],
    ids=["kicked", "closed topic", "deleted topic", "muted", "unknown chat"],
)
async def test_a_chat_that_takes_no_messages_is_forbidden(telegram, group, trouble):
    topic = group.new_topic()
    trouble(group, topic)
    with pytest.raises(Forbidden):
        await telegram.send(at(group, topic), TEXT)


async def test_losing_the_right_to_send_photos(telegram, group):
    group.photos_allowed = False
    with pytest.raises(NoPictures):
        await telegram.send(at(group), PICTURE)


async def test_a_group_that_became_a_supergroup_says_where_it_went(api, telegram, ayse):
    group = api.group(ayse, kind="group")
    supergroup = group.migrate()
    with pytest.raises(Moved) as moved:
        await telegram.send(at(group), TEXT)
    assert moved.value.chat == str(supergroup.id)


@pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")
@pytest.mark.parametrize("as_timedelta", ["0", "1"])
async def test_a_flood_wait_is_passed_on_and_not_retried(api, telegram, group, monkeypatch, as_timedelta):
    monkeypatch.setenv("PTB_TIMEDELTA", as_timedelta)
    api.fail(flood(37))
    with pytest.raises(RetryAfter) as wait:
        await telegram.send(at(group), TEXT)
    assert (wait.value.seconds, group.messages) == (37, [])


@pytest.mark.parametrize(
    ("fault", "failure", "delivered"),
    [
        (Fault.SERVER_ERROR, OutcomeUnknown, 0),
        (Fault.BAD_GATEWAY, OutcomeUnknown, 0),
        (Fault.LOST_REPLY, OutcomeUnknown, 1),
        (bad_request("canceled by new edit message request"), OutcomeUnknown, 0),
        (bad_request("message can't be edited"), Gone, 0),
        (bad_request("BUTTON_DATA_INVALID"), Failure, 0),
        (Refusal(403, "Forbidden: user is deactivated"), Forbidden, 0),
    ],
)
async def test_faults_become_neutral_failures(api, telegram, group, fault, failure, delivered):
    api.fail(fault)
    with pytest.raises(Failure) as raised:
        await telegram.send(at(group), PICTURE)
    assert (raised.type, len(group.messages)) == (failure, delivered)


async def test_a_timeout_leaves_the_outcome_unknown(api, serve, group):
    telegram = Telegram(api.token, api.url, TRAITS, timeout=0.2)
    await serve(telegram)
    api.fail(Fault.TIMEOUT)
    with pytest.raises(OutcomeUnknown):
        await telegram.send(at(group), TEXT)


async def test_what_each_person_is_to_a_group(api, telegram):
    expected = {
        "owner": Standing.ADMIN,
        "member": Standing.MEMBER,
        "muted": Standing.MEMBER,
        "left": Standing.OUTSIDER,
        "muted and left": Standing.OUTSIDER,
        "banned": Standing.BANNED,
        "stranger": Standing.OUTSIDER,
    }
    *members, _ = users = [api.user(name) for name in expected]
    group = api.group(*members)
    for user in members:
        for word, happen in {"muted": group.restrict, "left": group.leave, "banned": group.ban}.items():
            if word in user.name:
                happen(user)
    people = [Person("telegram", str(user.id), user.name) for user in users]
    assert {person.name: await telegram.standing(at(group), person) for person in people} == expected


async def test_a_reply_that_the_library_cannot_read_is_a_failure(telegram, ayse, group):
    group.member_json = lambda _: {"status": "restricted", "user": ayse.json}
    with pytest.raises(OutcomeUnknown, match="unreadable"):
        await telegram.standing(at(group), Person("telegram", str(ayse.id), ayse.name))
