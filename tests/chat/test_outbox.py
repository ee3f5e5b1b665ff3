"""The order and pace of calls, on a virtual clock."""

import asyncio
from dataclasses import replace
from itertools import pairwise
from random import Random

from bot.adapters.telegram import TRAITS
from bot.chat.delivery.outbox import Outbox
from bot.chat.delivery.pacing import DRAFTS, DRAFTS_AT_EASE
from bot.chat.delivery.slots import Note, Posted, Screen, Urgency
from bot.chat.platform import Address, Document, Gone, NoPictures, OutcomeUnknown, Place, RetryAfter
from bot.chat.text import lines, plain
from bot.core.background import Background
from bot.core.store.chats import ChatStore
from bot.core.store.database import Database
from bot.render.pictures import Ranking
from tests.support.machine import Connection, Disk, VirtualLoop

GROUP = Address("telegram", Place.GROUP, "-1")


def private(number):
    return Address("telegram", Place.PRIVATE, str(number))


class Wire:
    name, traits, healthy = "telegram", TRAITS, True

    def __init__(self):
        self.now = asyncio.get_running_loop().time
        self.calls, self.failures = [], {}
        self.easel, self.drawing_takes = asyncio.Lock(), lambda text: 0.005
        self.chats = ChatStore(Database(Connection(Disk(Random(1)))))
        self.outbox = self.restarted()

    def restarted(self):
        return Outbox([self], Background(self.now), self.chats, self.draw, on_moved=None)

    async def draw(self, picture):
        """One at a time, like the worker."""
        async with self.easel:
            await asyncio.sleep(self.drawing_takes(picture.title))
        return b"jpeg"

    def post(self, to, text, urgency=Urgency.ANSWER):
        self.outbox.refresh(note := Note(to, Screen(lines(text), Ranking(text, "", (), ()))), urgency)
        return note

    @property
    def texts(self):
        return [text for _, text in self.calls]

    async def send(self, to, message):
        self.calls.append((self.now(), text := plain(message.text)))
        await asyncio.sleep(0.1)
        if failures := self.failures.get(text):
            raise failures.pop()
        return "1"

    async def edit(self, at, message_id, message):
        await self.send(at, message)

    async def delete(self, at, message_id):
        self.calls.append((self.now(), "delete"))


def virtual(test):
    async def wired():
        await test(Wire())

    def run():
        with asyncio.Runner(loop_factory=VirtualLoop) as runner:
            runner.run(wired())

    return run


@virtual
async def test_answers_come_first_then_results_views_and_deletes(wire):
    wire.outbox.retire(Posted(private(0), "1", 0, pictured=False))
    for number, urgency in enumerate((Urgency.VIEW, Urgency.RESULT, Urgency.ANSWER), 1):
        wire.post(private(number), urgency.name, urgency)
    await asyncio.sleep(1)
    assert wire.texts == ["ANSWER", "RESULT", "VIEW", "delete"]


@virtual
async def test_a_view_that_has_waited_long_overtakes_a_new_result(wire):
    wire.healthy = False
    wire.post(private(1), "old view", Urgency.VIEW)
    await asyncio.sleep(25)
    wire.post(private(2), "new result", Urgency.RESULT)
    wire.healthy = True
    await asyncio.sleep(1)
    assert wire.texts == ["old view", "new result"]


@virtual
async def test_old_views_that_must_hold_back_keep_no_result_waiting(wire):
    wire.healthy = False
    for number in range(1, 201):
        wire.post(private(number), "old view", Urgency.VIEW)
    await asyncio.sleep(25)
    wire.post(private(0), "new result", Urgency.RESULT)
    wire.healthy = True
    await asyncio.sleep(1)
    assert wire.texts[:3] == ["old view", "new result", "old view"]


@virtual
async def test_only_the_newest_screen_is_sent_and_an_unchanged_one_is_not(wire):
    note = wire.post(private(1), "first")
    note.content = Screen(lines("second"))
    for _ in range(2):
        wire.outbox.refresh(note, Urgency.ANSWER)
        await asyncio.sleep(5)
    assert wire.texts == ["second"]


@virtual
async def test_a_change_while_a_screen_is_drawn_follows_it(wire):
    wire.drawing_takes = lambda text: 1
    note = wire.post(private(1), "first")
    await asyncio.sleep(0.5)
    note.content = replace(note.content, text=lines("second"))
    wire.outbox.refresh(note, Urgency.ANSWER)
    await asyncio.sleep(5)
    assert wire.texts == ["first", "second"]


@virtual
async def test_calls_held_up_by_a_slow_picture_do_not_bunch_past_the_budget(wire):
    wire.drawing_takes = lambda text: 3 if text == "25" else 0.001
    for number in range(100):
        wire.post(private(number), str(number))
    await asyncio.sleep(10)
    times = [at for at, _ in wire.calls]
    assert len(times) == 100
    assert min(later - earlier for earlier, later in zip(times, times[30:], strict=False)) > 1


@virtual
async def test_views_are_spread_out_and_leave_room_for_an_answer(wire):
    for number in range(1, 101):
        wire.post(private(number), "view", Urgency.VIEW)
    await asyncio.sleep(2)
    wire.post(private(0), "answer")
    await asyncio.sleep(0.02)
    views = [at for at, text in wire.calls if text == "view"]
    assert "answer" in wire.texts and min(later - earlier for earlier, later in pairwise(views)) > 1 / 30


@virtual
async def test_an_answer_does_not_queue_behind_a_backlog_of_pictures(wire):
    wire.drawing_takes = lambda text: 0.5
    for number in range(1, 41):
        wire.post(private(number), "view", Urgency.VIEW)
    await asyncio.sleep(5.1)
    sent = len(wire.calls)
    wire.post(private(0), "answer")
    await asyncio.sleep(30)
    assert wire.texts.index("answer") - sent <= DRAFTS_AT_EASE


@virtual
async def test_a_picture_that_cannot_be_drawn_holds_up_nothing(wire):
    wire.drawing_takes = {"sound": 0.005}.__getitem__
    for number in range(2 * DRAFTS):
        wire.post(private(number), "faulty")
    wire.post(private(1), "sound")
    await asyncio.sleep(1)
    assert [text.strip() for text in wire.texts] == ["faulty"] * 2 * DRAFTS + ["sound"]
    assert not wire.outbox.backlog


@virtual
async def test_the_budgets_of_a_private_chat_and_of_all_chats(wire):
    for _ in range(6):
        wire.post(private(0), "one chat")
    await asyncio.sleep(10)
    assert [int(at) for at, _ in wire.calls] == [0, 0, 0, 1, 2, 3]

    for number in range(1, 71):
        wire.post(private(number), "many chats")
    await asyncio.sleep(10)
    assert [int(at) for at, _ in wire.calls[6:]] == [10] * 30 + [11] * 30 + [12] * 10


@virtual
async def test_a_restart_does_not_refill_a_groups_budget(wire):
    for _ in range(20):
        wire.post(GROUP, "before")
    await asyncio.sleep(10)
    wire.outbox = wire.restarted()
    await wire.outbox.load()
    wire.post(GROUP, "after")
    await asyncio.sleep(60)
    assert len(wire.calls) == 21 and wire.calls[-1][0] > wire.calls[0][0] + 60


@virtual
async def test_a_quick_restart_does_not_refill_a_private_chats_budget(wire):
    for text in ("before", "after"):
        for _ in range(3):
            wire.post(private(1), text)
        await asyncio.sleep(0.5)
        wire.outbox = wire.restarted()
        await wire.outbox.load()
    await asyncio.sleep(10)
    assert [int(at) for at, _ in wire.calls] == [0, 0, 0, 1, 2, 3]


@virtual
async def test_a_quick_restart_does_not_refill_the_overall_budget(wire):
    for number in range(30):
        wire.post(private(number), "before")
    await asyncio.sleep(0.5)
    wire.outbox = wire.restarted()
    await wire.outbox.load()
    wire.post(GROUP, "after")
    await asyncio.sleep(10)
    assert [int(at) for at, _ in wire.calls] == [0] * 30 + [1]


@virtual
async def test_a_flood_wait_holds_its_own_chat_alone(wire):
    wire.failures["held"] = [RetryAfter(40)]
    wire.post(private(1), "held")
    await asyncio.sleep(1)
    wire.post(private(2), "free")
    await asyncio.sleep(60)
    assert [(int(at), text) for at, text in wire.calls] == [(0, "held"), (1, "free"), (40, "held")]


@virtual
async def test_a_send_of_unknown_outcome_is_repeated_once(wire):
    wire.failures["maybe"] = [OutcomeUnknown()] * 5
    wire.post(private(1), "maybe")
    await asyncio.sleep(3600)
    assert wire.texts == ["maybe", "maybe"] and not wire.outbox.backlog


@virtual
async def test_a_failed_edit_of_an_old_message_leaves_its_successor_be(wire):
    note = wire.post(private(1), "first")
    await asyncio.sleep(5)
    note.content, wire.failures["second"] = Screen(lines("second"), note.content.picture), [Gone()]
    wire.outbox.refresh(note, Urgency.ANSWER)
    await asyncio.sleep(0.05)
    note.posted = successor = replace(note.posted, message="2")
    await asyncio.sleep(5)
    assert wire.texts == ["first", "second"] and note.posted is successor


@virtual
async def test_where_no_file_may_be_sent_the_reader_is_told(wire):
    wire.failures["Hand 1"] = [NoPictures()]
    screen = Screen(lines("Hand 1"), alt="No files here.", document=Document(b"game: 101", "hand.txt"))
    wire.outbox.refresh(Note(GROUP, screen), Urgency.ANSWER)
    await asyncio.sleep(10)
    assert wire.texts == ["Hand 1", "Hand 1\n\nNo files here."]
