"""The simulation's people hold tournaments: they come late, vanish, withdraw and sit at other tables.

python -m tests.simulation.run --seeds 1-20 --nights 10
"""

from unittest.mock import patch

from bot.chat.buttons import MessageKind
from tests.simulation import members, world
from tests.simulation.coming_back import come_back_to_the_page
from tests.simulation.habits import AnyTime, Habits
from tests.simulation.invariants.check import present
from tests.simulation.odds import weight
from tests.simulation.pages import OnPage

GROUP_SIZES = 12, 7
TIMES = ("now", "now", "now", "in 11 minutes", "in 4 minutes", "şimdi her hafta")
LENGTHS = ("1 round", "2 tur", "2 tur", "3 rounds", "3 rounds")
RULES = ("classic single hand", "klasik tek el eşli", "101 1 hand", "101 tek el eşli", "classic 2 hands")
KEENNESS = {
    **{"night-go-on": 300, "night-check-in": 200, "night-join": 100, "night-partner": 30, "night-start": 40},
    **{"night": 3, "night-partners": 6, "night-withdraw": 0.4, "night-manage": 1},
}
ANSWERS = ("night-move", "night-remove", "night-remove-someone", "night-call-off", "night-withdraw")


class AtNight(Habits):
    """In place of `AnyTime`, to which it falls back now and then."""

    @weight(300)
    async def follow_the_night(self):
        user = self.user
        if (table := user.observer.seat_of(user)) and table.event:
            own = next((post for post in user.visible() if post.keys[0].surface == MessageKind.RACK), None)
            if (
                own is None
                or own.keys[0].table != table.id
                or user not in map(user.observer.user, present(table))
            ):
                await user.say("rack", private=True)
        elif table:
            await (AnyTime(user).leave() if self.sometimes(0.3) else AnyTime(user).keep_up())
        elif not await self._choose(user.offers(*user.visible()[:5])) and self.sometimes(0.3):
            await user.say("tournament")

    @weight(40)
    async def organise(self):
        plan = (self.chance.choice(part) for part in (TIMES, LENGTHS, RULES))
        await self.user.say(f"tournament {' '.join(plan)} 30 s")

    @weight(1.5)
    async def manage_the_night(self):
        """Whether or not it is theirs to manage."""
        user = self.user
        if self.sometimes(0.5):
            await user.say(
                f"tournament {self.chance.choice(('move in 5 minutes', 'start', 'cancel', 'withdraw'))}"
            )
        else:
            await user.press("night-manage")
        for _ in range(self.chance.choice((1, 3))):
            await user.press(*ANSWERS)

    @weight(15)
    async def bring_a_weekly_night_forward(self):
        await self.user.say("tournament start")

    @weight(2)
    async def vanish(self):
        await self.wait(200, 500, 1200)

    @weight(3)
    async def follow_on_the_page(self):
        user = self.user
        await come_back_to_the_page(user)
        for _ in range(4):
            await user.pause()
            if not user.page.closed and not await self._choose(user.page.offers(), watch=20):
                break
        await OnPage(user).stay(60)

    @weight(5)
    async def do_something_else(self):
        await self.user.do(AnyTime(self.user))

    async def _choose(self, offers, **more):
        keenness = KEENNESS | more
        distinct = list({offer[:3]: offer for offer in offers if offer.action in keenness}.values())
        weights = [keenness[offer.action] for offer in distinct]
        if chosen := self.chance.choices([*distinct, None], [*weights, 30])[0]:
            await chosen.press()
            if chosen.action == "night-partners":
                await self.user.press("night-partner")
        return bool(distinct)


def simulate_nights(seed, nights, focus=(), short=1):
    """As `simulate`, until so many tournaments have been played."""
    with patch.object(members, "AnyTime", AtNight), patch.multiple(world, GROUP_SIZES=GROUP_SIZES, GUESTS=0):
        return world.observe(lambda simulation: simulation.run(nights, of="nights"), seed, focus, short)
