"""Commands as messages quote them, and as people write them back."""

import pytest

from bot.chat.platform import Address, Command, Message, Person, Place
from bot.chat.text import code, lines


def private(user):
    return Address("discord", Place.PRIVATE, str(user.id))


async def test_a_quoted_command_is_a_mention_of_its_registered_name(rig, discord, ayse):
    (okey,) = rig.env.backend.commands[None].values()
    await discord.send(private(ayse), Message(lines("/okey start opens one.", "Önce: /okey kapat")))
    (post,) = ayse.messages()
    assert post.content == f"</okey start:{okey['id']}> opens one.\nÖnce: </okey stop:{okey['id']}>"


async def test_until_it_is_registered_a_quoted_command_is_code(rig, serve, ayse):
    rig.fail("PUT", "/applications/*", 500)
    await (await serve()).send(private(ayse), Message(lines("Önce: /okey kapat")))
    assert ayse.messages()[-1].content == "Önce: `/okey kapat`"


@pytest.mark.parametrize(
    ("line", "pasted", "written"),
    [
        (code("/okey join ABCD-2345"), "join code=ABCD-2345", "join code=ABCD-2345"),
        ("Şöyle: /okey katıl ABCD-2345", "join code=ABCD-2345", "katıl code=ABCD-2345"),
        ("Try /okey start 10 partners next.", "start 10 partners", "start 10 partners"),
        (code("/okey başlat 10 eşli"), "start 10 eşli", "başlat 10 eşli"),
        (code("/okey kapat"), "stop", "kapat"),
    ],
)
async def test_a_quoted_line_works_as_shown(discord, inbox, ayse, line, pasted, written):
    await discord.send(private(ayse), Message(lines(line)))
    shown = ayse.messages()[-1].content.split("`")[1]
    await ayse.paste(shown)
    await ayse.write(shown)
    assert [command.text for _, command in inbox.heard] == [pasted, written]


async def test_a_direct_message_is_a_command(rig, discord, inbox, ayse):
    lines_ = {
        "/okey join ABCD-2345": "join ABCD-2345",
        "ABCD-2345": "ABCD-2345",
        "`/OKEY başlat puan: 6`": "başlat points=6",
    }
    for line, text in lines_.items():
        await ayse.write(line)
        assert await inbox.next() == (
            "command",
            Command(Person("discord", str(ayse.id), "Ayşe"), private(ayse), text),
        )


async def test_chatter_in_a_server_and_the_bots_own_doings_are_not_heard(rig, discord, inbox, ayse):
    await ayse.member.send(rig.channel, "/okey start")
    await discord.delete(private(ayse), await discord.send(private(ayse), Message(lines("help"))))
    await ayse.slash("bitir")
    assert [(call[0], call[1].text) for call in inbox.heard] == [("command", "bitir")]
