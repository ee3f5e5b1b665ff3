"""The stand-in is worth only as much as it refuses."""

import pytest

from bot.adapters.telegram import TRAITS, Telegram
from bot.chat.platform import Address, Button, Failure, Image, Message, Place, RetryAfter
from bot.chat.text import lines
from tests.support.telegram.standin import Limits, Refusal, StandIn
from tests.support.telegram.strictness import Meter, parse_html

PHOTO = Image(b"\xff\xd8\xff", "a.jpg", "")


@pytest.fixture
async def api():
    async with StandIn(limits=Limits(group_calls=2)) as api:
        yield api


@pytest.mark.parametrize("markup", ["a < b", "a & b", "<b>open", "<b><i>x</b></i>", "<marquee>x</marquee>"])
def test_bad_html_is_refused(markup):
    with pytest.raises(Refusal, match="can't parse entities"):
        parse_html(markup)


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        (Message(lines(" ")), "empty"),
        (Message(lines("x" * 4097)), "too long"),
        (Message(lines("🃏" * 513), PHOTO), "caption is too long"),
        (Message(lines("x"), Image(b"no picture", "a.png", "")), "Image_process_failed"),
        (Message(lines("x"), buttons=((Button("x", "ş" * 33),),)), "Button_data_invalid"),
    ],
)
async def test_limits_are_enforced(telegram, group, message, reason):
    with pytest.raises(Failure, match=reason):
        await telegram.send(Address("telegram", Place.GROUP, str(group.id)), message)


async def test_privacy_mode_passes_only_what_is_addressed(telegram, inbox, ayse, group):
    for line in ("/okey bare", "chatter", "/okey@okey_test_bot addressed"):
        ayse.type(line, group)
    assert (await inbox.next())[1].text == "addressed"


@pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")
async def test_topics_share_the_budget_of_their_group(api, serve, group):
    telegram = Telegram(api.token, api.url, TRAITS)
    await serve(telegram)
    first, second, third = (
        Address("telegram", Place.GROUP, str(group.id), str(group.new_topic())) for _ in range(3)
    )
    await telegram.send(first, Message(lines("x")))
    await telegram.send(second, Message(lines("x")))
    with pytest.raises(RetryAfter):
        await telegram.send(third, Message(lines("x")))


@pytest.mark.parametrize(
    ("allowed", "refused", "allowed_again"),
    [
        ([(-1, second) for second in range(20)], (-1, 59), (-1, 60)),
        ([(1, 0), (1, 0), (1, 0), (1, 1)], (1, 1.5), (1, 2)),
        ([(chat, 0) for chat in range(1, 31)], (31, 0.5), (31, 1)),
    ],
    ids=["group", "private", "overall"],
)
def test_budgets(allowed, refused, allowed_again):
    meter = Meter(Limits())
    for call in allowed:
        meter.charge(*call)
    with pytest.raises(Refusal, match="retry after 1"):
        meter.charge(*refused)
    meter.charge(*allowed_again)
