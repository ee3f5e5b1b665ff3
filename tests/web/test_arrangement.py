"""Nothing but the player rearranges their rack, whatever happens on the page and in the chat.

For a longer run: STEPS=5000 pytest tests/web/test_arrangement.py
"""

import os
from collections import Counter
from random import Random

import pytest

from bot.core.computer import Level, choose
from bot.core.tables import turns

STEPS = int(os.environ.get("STEPS", "120"))
OPENS_WITH_TWINS = "K10 K11 K12 K13 R12 Y12 B12 B6 B7 B8 B9 Y1 Y2 Y3 K11 B7 Y2 R9 Y6 Y6 B1 R5"


def groups_on(page):
    slots = page.rack["slots"]
    return Counter(tuple(slots[mark["start"] :][: mark["size"]]) for mark in page.rack["marks"])


def assert_only_came_and_went(before, after):
    held = Counter(filter(None, before)), Counter(filter(None, after))
    changed = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
    assert Counter(old for old, _ in changed if old) == held[0] - held[1], (before, after)


class Fidget:
    """A player who does one thing at random, and knows what it should do to their rack."""

    def __init__(self, site, page, chance):
        self.site, self.page, self.chance, self.wide = site, page, chance, False
        self.done = Counter()

    @property
    def slots(self):
        return list(self.page.rack["slots"])

    async def drag(self):
        slots = self.slots
        one, other = self.chance.choice(self._filled()), self.chance.randrange(len(slots))
        slots[one], slots[other] = slots[other], slots[one]
        await self.page.do("arrange", hand=self.page.board["hand"], slots=slots)
        assert self.slots == slots
        return True

    async def sort_and_undo(self):
        slots = self.slots
        await self.page.do("sort", by=self.chance.choice(["melds", "pairs"]))
        await self.page.do("arrange", hand=self.page.board["hand"], slots=slots)
        assert self.slots == slots
        return True

    async def reload(self):
        slots = self.slots
        await self._reopen()
        assert self.slots == slots
        return True

    async def restart(self):
        slots = self.slots
        await self.site.restart()
        await self._reopen()
        assert self.slots == slots
        return True

    async def turn_the_phone(self):
        slots, groups = self.slots, groups_on(self.page)
        await self._turn()
        assert all(len(group) > 9 for group in groups - groups_on(self.page))
        await self._turn()
        assert self.slots == slots
        if self.chance.random() < 0.5:
            await self._turn()
        return True

    async def draw(self):
        if "draw" not in self.page.rack["can"]:
            return False
        slots = self.slots
        gap = self.chance.choice([at for at, tile in enumerate(slots) if tile is None])
        await self.page.move("draw", slots=[*slots[:gap], "?", *slots[gap + 1 :]], sure=True)
        assert [at for at, tile in enumerate(self.slots) if tile != slots[at]] == [gap]
        return True

    async def discard(self):
        """A twin if there is one, and the answer to any question carries no rack."""
        page, slots = self.page, self.slots
        if "discard" not in page.rack["can"] or len(page.tiles) == 1:
            return False
        twins = [at for at in self._filled() if slots.count(slots[at]) == 2]
        at = self.chance.choice(twins or self._filled())
        tile, slots[at] = slots[at], None
        if (await page.move("discard", tile=tile, slots=slots)).get("code") == "confirm":
            await page.tap("yes")
        await self.site.settle()
        assert self.slots == slots
        return True

    async def open_and_take_back(self):
        page = self.page
        if "discard" not in page.rack["can"] or "back" in page.buttons:
            return False
        await page.do("sort", by="melds")
        if not (key := next((key for key in ("open", "lay") if key in page.buttons), None)):
            return False
        slots, groups, wide = self.slots, groups_on(page), self.wide
        await page.tap(key)
        assert_only_came_and_went(slots, self.slots)
        await self.chance.choice([self.reload, self.restart, self._turn, self.turn_the_phone])()
        await page.tap("back")
        assert all(len(group) > 9 for group in groups - groups_on(page))
        if self.wide != wide:
            await self._turn()
        assert self.slots == slots
        return True

    async def move_in_the_chat(self):
        """With the page closed, or open."""
        table, slots = self.site.table, self.slots
        view = table.match.seat_view(0)
        if closed := self.chance.random() < 0.5:
            await self.page.close()
        move = choose(view, Level.EASY)
        await self.site.services.tables.change(table.id, lambda it: turns.play(it, it.awaited, move, it.turn))
        await self.site.skip(3 * closed)
        if closed:
            await self._reopen()
        assert_only_came_and_went(slots, self.slots)
        return True

    async def _turn(self):
        self.wide = not self.wide
        await self.page.do("shape", wide=self.wide)

    async def _reopen(self):
        """A page may sign in before it knows which way the phone is held."""
        await self.page.open(token=self.page.token, table=self.site.table.id, wide=self.chance.random() < 0.5)
        await self.page.do("shape", wide=self.wide)

    def _filled(self):
        return [at for at, tile in enumerate(self.slots) if tile]


HABITS = {
    Fidget.drag: 4,
    Fidget.sort_and_undo: 1,
    Fidget.reload: 1,
    Fidget.turn_the_phone: 2,
    Fidget.draw: 4,
    Fidget.discard: 2,
    Fidget.open_and_take_back: 4,
    Fidget.move_in_the_chat: 4,
}


@pytest.mark.parametrize(
    ("game", "seed"), [("classic 99 points", 1), ("101 11 hands", 2), ("101 11 hands", 3)]
)
async def test_nothing_but_the_player_rearranges_a_rack(site, telegram, game, seed):
    site.chance.seed(seed)
    player = await telegram.member("Ayşe")
    await player.command(f"start {game} 2 seats easy", private=True)
    fidget = Fidget(site, await site.go_to_table(player, wide=False), Random(seed))
    for step, habit in enumerate(fidget.chance.choices(list(HABITS), HABITS.values(), k=STEPS)):
        if "101" in game and step % 40 == 0:
            await site.stack_101(OPENS_WITH_TWINS)
            habit = Fidget.open_and_take_back
        if "continue" in fidget.page.buttons:
            await fidget.page.tap("continue")
        await site.settle()
        fidget.done[habit] += await habit(fidget)
        assert sorted(fidget.page.tiles) == sorted(map(str, site.table.match.seat_view(0).rack))
    assert {*HABITS} - {*+fidget.done} == ({Fidget.open_and_take_back} if "classic" in game else set())
