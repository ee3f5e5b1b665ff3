import asyncio

import pytest

from bot.adapters.discord import ephemeral
from bot.chat.menu import MENU
from bot.chat.platform import (
    Address,
    Answer,
    Button,
    Forbidden,
    Gone,
    GroupDetails,
    Image,
    Message,
    Person,
    Place,
)
from bot.chat.text import lines

LOBBY = Message(lines("Lobby"), buttons=((Button("Join", "j"),),))


def rack(tiles):
    return Message(lines(tiles), Image(tiles.encode(), "rack.png", tiles), ((Button("Draw", "d"),),))


def at(channel):
    return Address("discord", Place.GROUP, str(channel.id))


@pytest.fixture
async def join(rig, discord, inbox, ayse):
    """Ayşe's tap on the public lobby."""
    await discord.send(at(rig.channel), LOBBY)
    await ayse.press(rig.messages()[-1], "Join")
    return (await inbox.next())[1]


async def test_the_menu_is_declared_in_both_languages(rig, discord, ayse):
    (okey,) = rig.env.backend.commands[None].values()
    names = [(entry["name"], entry["name_localizations"]["tr"]) for entry in okey["options"]]
    assert sorted(names) == sorted([(entry.name, entry.turkish) for entry in MENU] + [("bitir", "bitir")])
    assert ("stop", "kapat") in names
    options = {option["name"]: option for option in okey["options"][0]["options"]}
    assert (options["points"]["min_value"], options["points"]["max_value"]) == (1, 99)
    assert options["partners"]["name_localizations"] == {"tr": "eşli"}
    assert options["level"]["choices"][0] == {
        "value": "easy",
        "name": "Easy",
        "name_localizations": {"tr": "Kolay"},
    }
    for part in (okey, *okey["options"], *options.values()):
        assert max(len(part["description"]), len(part["description_localizations"]["tr"])) <= 100


async def test_a_command_thinks_privately_until_it_is_answered(rig, discord, inbox, ayse):
    result = await ayse.slash("start", rig.channel, points=10, partners=True, hints=False, clock="off")
    _, command = await inbox.next()
    assert command.text == "start points=10 partners=on hints=off clock=off"
    assert (command.person, command.where) == (Person("discord", str(ayse.id), "Ayşe", "tr"), at(rig.channel))
    assert result.deferred and result.ephemeral

    reply = await discord.send(command.whisper, Message(lines("Opened")))
    assert [post.text for post in ayse.messages(rig.channel)] == ["Opened"]
    await discord.edit(command.whisper, reply, Message(lines("Dealt")))
    assert [post.text for post in ayse.messages(rig.channel)] == ["Dealt"]
    assert rig.messages() == []


async def test_a_reply_sent_at_once_waits_for_the_acknowledgement(rig, discord, inbox, ayse):
    async def reply(command):
        await discord.send(command.whisper, Message(lines("Quick")))

    inbox.command = reply
    assert (await ayse.slash("help", rig.channel)).response.content == "Quick"


async def test_direct_messages_are_addressed_by_user(discord, inbox, ayse):
    private = Address("discord", Place.PRIVATE, str(ayse.id))
    await ayse.slash("join", code=" K7M2 ")
    _, command = await inbox.next()
    assert (command.where, command.text) == (private, "join code=K7M2")
    message = await discord.send(private, rack("R1"))
    await ayse.press(ayse.showing("Draw"), "Draw")
    _, tap = await inbox.next()
    assert (tap.where, tap.message, tap.data, tap.on_whisper) == (private, message, "d", False)


async def test_commands_and_taps_name_their_server_and_channel(rig, inbox, ayse, join):
    assert join.details == GroupDetails(str(rig.guild.id), f"{rig.guild.name} #okey")
    await ayse.slash("help", rig.new_channel("sohbet"))
    assert (await inbox.next())[1].details == GroupDetails(str(rig.guild.id), f"{rig.guild.name} #sohbet")
    await ayse.slash("help")
    assert (await inbox.next())[1].details == GroupDetails()


async def test_a_command_says_what_keeps_the_bot_from_posting(rig, discord, inbox, ayse):
    async def lacking():
        for channel in (rig.channel, thread):
            await ayse.slash("start", channel)
        return [(await inbox.next())[1].details.lacking for _ in range(2)]

    thread = rig.thread()
    rig.deny(rig.channel, "send")
    assert await lacking() == [("send",), ()]
    rig.deny(rig.channel, "threads")
    assert await lacking() == [(), ("threads",)]
    rig.deny(rig.channel, "view", "send", "threads")
    assert await lacking() == [("view", "send"), ("view", "threads")]
    rig.deny(rig.channel)
    rig.install_without_bot()
    assert await lacking() == [("member",), ("member",)]


async def test_a_thread_is_a_chat_of_its_own(rig, discord, inbox, ayse):
    thread = rig.thread()
    message = await discord.send(at(thread), LOBBY)
    await ayse.press(ayse.showing("Join", thread), "Join")
    _, tap = await inbox.next()
    assert (tap.where, tap.message) == (at(thread), message)


async def test_an_answer_is_for_the_tapper_alone(rig, discord, inbox, ayse):
    await discord.send(at(rig.channel), LOBBY)
    assert (await ayse.press(rig.messages()[-1], "Join")).followups == []
    inbox.answer = Answer("*Can* is first")
    (answer,) = (await ayse.press(rig.messages()[-1], "Join")).followups
    assert (answer.content, answer.ephemeral) == (r"\*Can\* is first", True)


async def test_notices_give_way_to_the_next_and_go_by_themselves(
    rig, discord, inbox, ayse, join, monkeypatch
):
    def seen(user):
        return [post.text for post in user.messages(rig.channel)[1:]]

    can, lobby = rig.user("Can"), rig.messages()[-1]
    await discord.send(join.whisper, rack("R1"))
    for user, refusal in ((can, "Not you"), (ayse, "Not yet"), (ayse, "Still not")):
        inbox.answer = Answer(refusal)
        await user.press(lobby, "Join")
    await rig.until(lambda: seen(ayse) == ["R1", "Still not"])

    monkeypatch.setattr(ephemeral, "NOTICE_LIFE", 0.01)
    await ayse.slash("stop", rig.channel)
    await discord.send(inbox.heard[-1][1].whisper, Message(lines("No table")))
    await rig.until(lambda: seen(ayse) == ["R1"])
    assert seen(can) == ["Not you"]


async def test_two_replies_to_one_command_are_two_messages(rig, discord, inbox, ayse):
    await ayse.slash("rack", rig.channel)
    _, command = await inbox.next()
    await asyncio.gather(*(discord.send(command.whisper, rack(tiles)) for tiles in ("R1", "R2")))
    assert [(post.photo, post.ephemeral) for post in ayse.messages(rig.channel)] == [
        (b"R1", True),
        (b"R2", True),
    ]


async def test_taps_at_the_same_moment_all_arrive(rig, discord, inbox):
    await discord.send(at(rig.channel), LOBBY)
    users = [rig.user(f"user{number}") for number in range(5)]
    await asyncio.gather(*(user.press(rig.messages()[-1], "Join") for user in users))
    assert len({tap.whisper for _, tap in inbox.heard}) == 5


async def test_a_whispered_rack_is_sent_edited_and_deleted_privately(rig, discord, ayse, join):
    public = rig.messages()
    message = await discord.send(join.whisper, rack("R1"))
    await discord.edit(join.whisper, message, rack("R2"))
    mine = ayse.showing("Draw", rig.channel)
    assert (mine.photo, mine.alt, mine.ephemeral) == (b"R2", "R2", True)
    assert rig.user("Can").messages(rig.channel) == public
    await discord.delete(join.whisper, message)
    assert ayse.messages(rig.channel) == public


async def test_a_whisper_never_touches_the_public_message(rig, discord, join):
    public = rig.messages()
    with pytest.raises(Gone):
        await discord.edit(join.whisper, join.message, rack("secret"))
    with pytest.raises(Gone):
        await discord.delete(join.whisper, join.message)
    assert rig.messages() == public


async def test_a_tap_on_a_whisper_renews_the_right_to_edit_it(rig, discord, inbox, ayse, join):
    message = await discord.send(join.whisper, rack("R1"))
    await rig.expire_interactions()
    with pytest.raises(Forbidden):
        await discord.edit(join.whisper, message, rack("R2"))

    await ayse.press(ayse.showing("Draw", rig.channel), "Draw")
    _, tap = await inbox.next()
    assert (tap.message, tap.on_whisper) == (message, True)
    await discord.edit(tap.whisper, message, rack("R3"))
    assert ayse.showing("Draw", rig.channel).photo == b"R3"
    await discord.delete(tap.whisper, message)
    assert ayse.showing("Draw", rig.channel) is None


async def test_a_tap_counts_even_if_its_acknowledgement_came_too_late(rig, discord, inbox, ayse):
    await discord.send(at(rig.channel), LOBBY)
    rig.fail("POST", "/interactions/*", 404, 10062)
    with pytest.raises(AssertionError, match="never acknowledged"):
        await ayse.press(rig.messages()[-1], "Join")
    assert (await inbox.next())[1].data == "j"


async def test_old_interactions_are_forgotten(rig, serve, inbox, ayse, monkeypatch):
    monkeypatch.setattr(ephemeral, "TOKEN_LIFE", 0)
    discord = await serve()
    await ayse.slash("help", rig.channel)
    with pytest.raises(Forbidden, match="expired"):
        await discord.send((await inbox.next())[1].whisper, LOBBY)


async def test_only_so_many_interactions_are_kept(rig, serve, inbox, ayse, monkeypatch):
    monkeypatch.setattr(ephemeral, "MOST_INTERACTIONS", 1)
    discord = await serve()
    await ayse.slash("help", rig.channel)
    await ayse.slash("rules", rig.channel)
    older, newer = (command.whisper for _, command in inbox.heard)
    await discord.send(newer, LOBBY)
    with pytest.raises(Forbidden):
        await discord.send(older, LOBBY)


async def test_after_a_restart_buttons_work_and_whispers_are_over(rig, serve, inbox, ayse, join):
    discord = await serve()
    with pytest.raises(Forbidden):
        await discord.send(join.whisper, rack("R1"))
    await ayse.press(rig.messages()[-1], "Join")
    assert (await inbox.next())[1].message == join.message


async def test_deletions_are_reported(rig, discord, inbox):
    thread, other = rig.thread(), rig.guild.create_text_channel("other")
    message = await discord.send(at(rig.channel), LOBBY)
    rig.delete(rig.messages()[-1])
    assert await inbox.next() == ("deleted", at(rig.channel), message)
    for channel in (thread, other):
        rig.delete_channel(channel)
        assert await inbox.next() == ("removed", at(channel))
    rig.kick_bot()
    assert await inbox.next() == ("removed", at(rig.channel))
