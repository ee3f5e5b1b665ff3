import pytest
from discord import ButtonStyle

from bot.adapters.discord.outgoing import markdown_of
from bot.chat.platform import (
    Address,
    Button,
    Document,
    Failure,
    Forbidden,
    Gone,
    Image,
    Message,
    NoPictures,
    OutcomeUnknown,
    Person,
    Place,
    RetryAfter,
    Standing,
    Tone,
    Unavailable,
)
from bot.chat.text import Span, Style, bold, code, lines

TEXT = Message(lines("Hello"))
PICTURE = Message(lines("Rack"), Image(b"one", "rack.png", "A rack"), ((Button("Draw", "d"),),))


def at(channel):
    return Address("discord", Place.GROUP, str(channel.id))


def private(user):
    return Address("discord", Place.PRIVATE, str(user.id))


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("Işıl (20) - 3.5 puan: ❤️5", "Işıl (20) - 3.5 puan: ❤️5"),
        ("*a* _b_ ~~c~~ ||d|| `e` \\", r"\*a\* \_b\_ \~\~c\~\~ \|\|d\|\| \`e\` \\"),
        ("<#1> <t:1:R> <:e:1> </okey:1>", r"\<#1> \<t:1:R> \<:e:1> \</okey:1>"),
        ("[x](https://example.org)", r"\[x\](https\://example.org)"),
        ("discord.gg/abc", r"discord\.gg/abc"),
        ("# big\n -# small\n> quote\n1. Ayşe", "\\# big\n \\-# small\n\\> quote\n1\\. Ayşe"),
        ("@everyone", "@\u200beveryone"),
    ],
)
def test_text_stays_text(text, escaped):
    assert markdown_of(lines(text)) == escaped


def test_no_span_breaks_out_of_its_style():
    assert markdown_of(lines(bold("a**b"), code("c`d"))) == "**a\\*\\*b**\n`cˋd`"
    assert markdown_of((Span("https:"), Span("//example.org"))) == r"https\://example.org"


async def test_only_a_mention_pings(rig, discord, ayse):
    can = rig.user("Can")
    mention = Span("Ayşe", Style.MENTION, str(ayse.id))
    await discord.send(at(rig.channel), Message(lines(f"<@{can.id}>", code(f"<@{can.id}>"), mention)))
    assert rig.messages()[-1].pings == (ayse.id,)


async def test_buttons_keep_their_rows_and_tones(rig, discord):
    first = tuple(Button(tone.name, tone.name, tone=tone) for tone in Tone)
    link = Button("Add", url=discord.links.add_to_group)
    await discord.send(at(rig.channel), Message(lines("Pick"), buttons=(first, (link,))))
    tones, (add,) = rig.messages()[-1].rows
    assert [key.style.name for key in tones] == ["secondary", "primary", "success", "danger"]
    assert (add.url, add.style) == (link.url, ButtonStyle.link)


async def test_a_picture_is_sent_edited_and_deleted(rig, discord):
    where = at(rig.channel)
    message = await discord.send(where, PICTURE)
    await discord.edit(where, message, PICTURE)
    assert (rig.messages()[-1].photo, rig.messages()[-1].alt) == (b"one", "A rack")
    await discord.edit(where, message, Message(lines("Over"), Image(b"two", "rack.png", "")))
    (post,) = rig.messages()
    assert (post.text, post.photo, post.rows) == ("Over", b"two", ())
    await discord.delete(where, message)
    with pytest.raises(Gone):
        await discord.edit(where, message, PICTURE)


async def test_a_document_arrives_as_a_file_or_is_refused_like_a_picture(rig, discord):
    message = Message(lines("Hand 1"), document=Document("Işıl".encode(), "hand.txt"))
    await discord.send(at(rig.channel), message)
    assert rig.messages()[-1].document == ("hand.txt", "Işıl".encode())
    rig.forbid_pictures(rig.channel)
    with pytest.raises(NoPictures):
        await discord.send(at(rig.channel), message)


async def test_no_view_is_kept(rig, discord):
    message = await discord.send(at(rig.channel), PICTURE)
    await discord.edit(at(rig.channel), message, PICTURE)
    assert not rig.client.persistent_views


async def test_a_direct_channel_is_opened_once_even_across_a_restart(rig, discord, serve, ayse):
    message = await discord.send(private(ayse), TEXT)
    discord = await serve()
    await discord.edit(private(ayse), message, Message(lines("Edited")))
    await discord.send(private(ayse), TEXT)
    assert [post.text for post in ayse.messages()] == ["Edited", "Hello"]
    assert [call.path for call in rig.env.http_requests].count("/users/@me/channels") == 1


async def test_closed_dms_are_forbidden(discord, ayse):
    ayse.close_dms()
    with pytest.raises(Forbidden):
        await discord.send(private(ayse), PICTURE)


async def test_without_attach_files_text_still_goes(rig, discord):
    rig.forbid_pictures(rig.channel)
    with pytest.raises(NoPictures):
        await discord.send(at(rig.channel), PICTURE)
    await discord.send(at(rig.channel), TEXT)
    assert [post.text for post in rig.messages()] == ["Hello"]


async def test_errors_become_neutral_failures(rig, discord):
    message = await discord.send(at(rig.channel), TEXT)
    expected = {
        (400, 50007): Forbidden,
        (403, 50278): Forbidden,
        (404, 10003): Forbidden,
        (403, 50001): Forbidden,
        (403, 50013): Forbidden,
        (400, 160005): Forbidden,
        (400, 50083): Gone,
        (429, 30046): Gone,
        (403, 400001): NoPictures,
        (400, 40003): RetryAfter,
        (429, 0): RetryAfter,
        (401, 0): Unavailable,
        (503, 0): OutcomeUnknown,
        (400, 50035): Failure,
    }
    raised = {}
    for error in expected:
        rig.fail("PATCH", "/channels/*", *error)
        with pytest.raises(Failure) as failure:
            await discord.edit(at(rig.channel), message, TEXT)
        raised[error] = failure.type
    assert raised == expected


async def test_a_thread_that_a_new_message_cannot_revive_is_forbidden(rig, discord):
    rig.fail("POST", "/channels/*", 400, 50083)
    with pytest.raises(Forbidden):
        await discord.send(at(rig.thread()), TEXT)


async def test_who_is_an_admin(rig, discord, ayse):
    ids = [rig.user("Boss", admin=True).id, rig.guild.owner.id, ayse.id, rig.env.create_user("Stranger").id]
    for where in (at(rig.channel), at(rig.thread())):
        verdicts = [await discord.standing(where, Person("discord", str(user), "")) for user in ids]
        assert verdicts == [Standing.ADMIN, Standing.ADMIN, Standing.MEMBER, Standing.OUTSIDER]


async def test_who_cannot_see_a_channel_is_an_outsider(rig, discord):
    left, banned, shut_out = users = [rig.user(name) for name in ("Left", "Banned", "Shut out")]
    rig.leave(left)
    rig.ban(banned)
    rig.deny(rig.channel, "view", user=shut_out)
    verdicts = [
        await discord.standing(at(rig.channel), Person("discord", str(user.id), "")) for user in users
    ]
    assert verdicts == [Standing.OUTSIDER] * 3
