"""Properties of 101's screens, on a real rack message that is shown made-up positions."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from bot.chat.buttons import Press, Verb
from bot.chat.inbound.handlers import TAPS, okey101
from bot.chat.screens.draft import Draft
from bot.chat.screens.page import draw
from bot.chat.text import plain
from bot.core.rules.game import GameName, Refused
from bot.core.rules.okey101 import position as positions
from bot.core.rules.okey101.groups import Kind, read_group
from bot.core.rules.okey101.hand import Hand, Phase
from bot.core.rules.okey101.match import Match
from bot.core.rules.okey101.moves import TAKE
from bot.core.rules.okey101.options import Options
from bot.core.rules.okey101.position import Way
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Tile, without
from bot.core.tables.table import Closure, Progress, Remark
from bot.people.names import LONGEST_NAME
from bot.people.translator import LANGUAGES, translator_for
from bot.play.actor import Actor
from bot.play.pages.past_hands import past_hand
from bot.play.pages.rules import EXAMPLE_INDICATOR, PAGES_101, rules_page
from tests.rules.okey101.referee import all_moves
from tests.rules.okey101.samples import greedy_hand, sample_position

LONGEST_CAPTION = 1024
LONGEST_LABEL = {1: 40, 2: 19, 3: 16, 4: 10, 5: 6}
"""By the buttons in its row."""


class Desk:
    """Four people's racks. Taps reach the real handlers, but a move is only noted, and nothing is sent."""

    def __init__(self, bot):
        self.table, self.services = bot.table, bot.services
        self.messages = bot.services.updater.tables[self.table.id]
        self.racks = [self.messages.people[seat.player].rack for seat in self.table.seats]

    def show(self, match, **changes):
        self.messages.shown.table = replace(self.table, match=match, **changes)
        for rack in self.racks:
            rack.clear_state()

    async def tap(self, press):
        """The match after the move, if it was one."""
        after = []

        async def named(_):
            return self.messages

        async def get(_):
            return self.messages.table

        async def change(id, step, by):
            after.append(step(self.messages.table).match)

        services = replace(self.services, tables=SimpleNamespace(get=get, change=change))
        request = SimpleNamespace(
            named=named,
            rack_at=lambda _: self.racks[0],
            actor=Actor(services, self.racks[0].account),
            services=services,
            words=translator_for("en"),
        )
        await TAPS[press.verb](request, press)
        return next(iter(after), None)


@pytest.fixture
async def desk(telegram, bot):
    await telegram.seat(*(letter * LONGEST_NAME for letter in "𝒜𝒞𝒟𝒢"), rules="101")
    await bot.settle()
    return Desk(bot)


def match_at(position):
    """With the first seat to move from there."""
    owed, rack = position.owed, position.rack
    racks = (rack if owed is None else without(rack, owed), *[(Tile.R1,)] * 3)
    piles = ((), (), (), (Tile.R1 if owed is None else owed,))
    hand = Hand(b"", 0, position.indicator, racks, (Tile.R1,) * 9, piles, position.openings, position.groups)
    match = Match.with_hand(Options(), hand)
    return match if owed is None else replace(match, hand=replace(hand, phase=Phase.TAKE)).play(0, TAKE)


def outcome(position):
    groups = (
        (each.kind, each.tiles if each.kind is Kind.RUN else sorted(each.tiles)) for each in position.groups
    )
    return repr((sorted(position.rack), sorted(groups), position.opening))


def assert_fits(screen):
    assert len(plain(screen.text).encode("utf-16-le")) // 2 <= LONGEST_CAPTION, plain(screen.text)
    assert len(screen.buttons) <= 5
    for row in screen.buttons:
        for button in row:
            assert len(button.label) <= LONGEST_LABEL[len(row)] and len(button.data.encode()) <= 64, button


async def reachable(desk, match):
    """The tiles that buttons discard, and the positions that they lead to by one table move."""
    desk.show(match)
    rack, discards, outcomes, seen, waiting = desk.racks[0], set(), set(), set(), [Draft()]
    while waiting:
        rack.state.draft = draft = waiting.pop()
        assert_fits(screen := rack.build())
        presses = [Press.read(button.data) for row in screen.buttons for button in row]
        for press in [*presses, *[replace(presses[0], verb=Verb.BY_HAND, detail="")] * (not draft.by_hand)]:
            if press.verb is Verb.DISCARD:
                discards.add(Tile[press.detail])
            elif press.verb in okey101.TAPS:
                rack.state.draft = draft
                try:
                    after = await desk.tap(press)
                except Refused:
                    assert press.verb is Verb.OPEN
                    continue
                if after:
                    outcomes.add(outcome(after.seat_view(0).position))
                elif (
                    key := replace(rack.state.draft, groups=tuple(sorted(rack.state.draft.groups)))
                ) not in seen:
                    seen.add(key)
                    waiting.append(rack.state.draft)
    return discards, outcomes


@pytest.mark.parametrize("opened", [False, True])
async def test_the_buttons_reach_every_legal_move_and_no_other(desk, monkeypatch, opened):
    monkeypatch.setitem(positions.LEAST, Way.MELDS, 30)  # So that a small rack can open, in many ways.
    monkeypatch.setitem(positions.LEAST, Way.PAIRS, 2)
    random, moves = Random(1), 0
    for _ in range(40 if opened else 25):
        shape = random.choice(((4, 3), (2, 5), (1, 8)))
        position = sample_position(random, random.randint(4, 7), 4, *shape, opened)
        legal = {outcome(position.after(move)) for move in all_moves(position)}
        discards, outcomes = await reachable(desk, match_at(position))
        assert discards == set(position.rack) and not outcomes ^ legal, position
        moves += len(legal)
    assert moves > 100


def screens(desk, match):
    """All that the first seat and the group are shown."""
    desk.show(match)
    return desk.racks[0].build(), desk.messages.group.build()


async def test_no_screen_depends_on_a_hidden_tile_or_on_a_move_that_could_be_taken_back(desk):
    random, pending = Random(2), 0
    for match in (match for _ in range(3) for match in greedy_hand(random, Options()) if not match.hand_over):
        hand = match.hand
        hidden = [*hand.stock, *(tile for rack in hand.racks[1:] for tile in rack)]
        random.shuffle(hidden)
        racks = (hand.racks[0], *(tuple(hidden.pop() for _ in rack) for rack in hand.racks[1:]))
        twin = replace(hand, racks=racks, stock=tuple(hidden))
        if match.mover != 0:
            twin, pending = replace(twin, pending=(), step=0), pending + len(hand.pending)
        assert screens(desk, match) == screens(desk, replace(match, hand=twin))
    assert pending > 10


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_screen_fits_both_platforms_with_the_longest_names(desk, language):
    random, remarks = Random(3), (Remark(1, "well-played", 1),) * 2
    for rack in desk.racks:
        rack.account.language = language
    for match in (match for _ in range(4) for match in greedy_hand(random, Options(hands=1))):
        seats = tuple(replace(seat, missed=1) for seat in desk.table.seats)
        desk.show(
            match, seats=seats, remarks=remarks, progress=Progress(covered=tuple(range(match.turn + 1)))
        )
        rack = desk.racks[match.mover]
        rack.account.sort = random.choice(list(Sort))
        if not match.hand_over and random.random() < 0.5:
            await desk.services.assistant.advice(desk.table.id, match.seat_view(match.mover))
        assert_fits(rack.build())
        if match.hand_over:
            context = rack.of.context(rack.account)
            tied = replace(
                context, closure=Closure.FINISHED, places=(1,) * 4, departures=(None,) * 4, me=None
            )
            assert_fits(rack.of.match_for(tied, match))
            assert_fits(draw(past_hand(context, match)))
        else:
            rack.page = "more"
            assert len(plain(rack.build().text).encode("utf-16-le")) // 2 <= LONGEST_CAPTION
            rack.page = ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_pages_fit_and_the_rules_agree_with_their_examples(language):
    pages = [
        draw(rules_page(translator_for(language), GameName.OKEY101, page, on_web=False))
        for page in range(len(PAGES_101))
    ]
    for page in pages:
        assert_fits(page)
    for shelf in pages[0].picture.shelves:
        groups = [read_group(tiles, EXAMPLE_INDICATOR) for tiles in shelf.groups]
        points = [group.points for group in groups if group.kind is not Kind.PAIR]
        assert shelf.verdict == (sum(points) >= 101 if points else len(groups) >= 5)
        assert not points or f"{' + '.join(map(str, points))} = {sum(points)}" in shelf.label
    for shelf in pages[1].picture.shelves:
        assert {read_group(tiles, EXAMPLE_INDICATOR) is not None for tiles in shelf.groups} == {shelf.verdict}
