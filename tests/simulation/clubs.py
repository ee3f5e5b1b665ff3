"""What members do as a club."""

import asyncio

from bot.chat.platform import Standing
from tests.simulation.odds import weight


class InTheClub:
    def __init__(self, user):
        self.user, self.chance = user, user.chance

    @weight(3)
    async def open_the_clubs_page(self):
        user = self.user
        await user.say("club", private=self.chance.random() < 0.3)
        await user.pause()
        await user.choose(user.offers(*user.visible()[:1]), or_else=10)

    @weight(4)
    async def play_the_daily_deal(self):
        await self.user.say("daily")
        await self.user.press("daily-play")

    @weight(2)
    async def compare_daily_deals(self):
        await self.user.say("daily", private=self.chance.random() < 0.3)
        for wanted in ("daily",), ("daily-parting", "hand"), ("daily-parting", "replay", "review"):
            await self.user.press(*wanted)

    @weight(2)
    async def ask_for_alerts(self):
        await self.user.say("club")
        if await self.user.press("alerts"):
            await self.user.press("alerts", "stop-alerts")

    @weight(6)
    async def make_a_regular(self, undo=0.15):
        user = self.user
        if user.standing is Standing.ADMIN:
            await user.say("admin")
            await user.press("admin-list", detail="regular")
            if self.chance.random() < undo:
                return await user.press("regular") and await user.press("unmake-regular")
            await user.press("admin-list", detail="make-regular")
            await user.press("make-regular")
        return None


async def listen_for_calls(member):
    await member.open_chat()
    await member.say("club")
    await member.press("alerts")
    await asyncio.sleep(5)
    (post,) = (post for post in member.visible() if "stop-alerts" in post.by_verb)
    await member.tap(post, next(key for key in post.keys if key.detail.endswith("00-00")))
