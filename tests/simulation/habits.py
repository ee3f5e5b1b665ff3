"""What people do: mostly play, and now and then anything else that a careless or scheming person can."""

import asyncio
import re
from math import inf

from bot.chat.buttons import MessageKind, Verb
from bot.chat.platform import Standing
from bot.people.translator import LANGUAGES, translator_for
from tests.simulation.odds import weight
from tests.simulation.pages import OnPage

RULES = (
    *("4", "6 eşli", "tek el", "2 3 kişi 30 sn", "4 2 seats no clock", "10 4 seats 60 s stacked", ""),
    *("2 hands 4 seats 30 s", "2 points 3 seats no clock"),
)
RULES_101 = ("1 hand 4 seats", "2 hands 4 seats partners", "1 hand 3 seats 30 s", "2 hands 4 seats no clock")
COMMANDS = (
    *("", "rack", "table", "settings", "language tr", "language en", "stats", "top", "history"),
    *("join", "rules", "help", "quiet", "what"),
)
EAGER = (Verb.FINISH_SURE, Verb.DISCARD_SURE, Verb.DRAW_SURE, Verb.TAKE_SURE, Verb.SHOW, Verb.FINISH)
ALLOWANCE = re.compile(r"⏱ (\d+)")
PICK = [translator_for(language)("key-pick") for language in LANGUAGES]
WAYS_IN = (Verb.JOIN, Verb.SIT, Verb.QUEUE, Verb.WATCH, Verb.REMATCH, Verb.NEW_TABLE, Verb.NOTIFY)


def next_move(rack, chance):
    """The button that carries the game on, if this screen has one."""
    keys = rack.by_verb
    for verb in (*EAGER, Verb.CONTINUE):
        if verb in keys:
            return keys[verb]
    if Verb.DRAW in keys:
        return keys[Verb.TAKE if Verb.TAKE in keys and chance.random() < 0.15 else Verb.DRAW]
    tiles = [key for key in rack.keys if key.verb == Verb.DISCARD]
    if tiles and "." in tiles[0].when:  # Only the mover's buttons in 101 carry a step.
        if Verb.TAKE_BACK in keys and chance.random() < 0.1:
            return keys[Verb.TAKE_BACK]
        return keys.get(Verb.PROPOSAL) or min(tiles, key=lambda key: "⚠" in key.label)
    return chance.choice(tiles[12:14]) if len(tiles) == 15 and rack.keys[0].label in PICK else None


class Habits:
    def __init__(self, user):
        self.user, self.chance = user, user.chance

    def sometimes(self, share):
        return self.chance.random() < share

    async def wait(self, *seconds):
        await asyncio.sleep(self.chance.choice(seconds))


class InTurn(Habits):
    @weight(1000)
    async def move(self):
        user = self.user
        if key := next_move(rack := user.rack, self.chance):
            user.old_moves.append((rack, key))
            await user.tap(rack, key)

    @weight(25)
    async def go_to_the_table(self):
        await OnPage(self.user).stay()
        await self.user.pause()
        await self.move()

    @weight(15)
    async def double_tap(self):
        """The second lands on the same button, or on what has come to lie under the finger."""
        user, rack = self.user, self.user.rack
        if not (key := next_move(rack, self.chance)):
            return

        async def again():
            await self.wait(0, 0.1, 0.5)
            under = next((other for other in user.rack.keys if other.spot == key.spot), None)
            await (user.tap(user.rack, under) if under else user.tap(rack, key))

        await asyncio.gather(user.tap(rack, key), again())

    @weight(5)
    async def stall(self):
        await self.wait(25, 29, 33, 58, 63, 125, 200)
        await self.move()

    @weight(0.4)
    async def fall_silent(self):
        await self.wait(400, 1100)

    @weight(1.5)
    async def rejoin_for_time(self):
        user = self.user
        if allowance := ALLOWANCE.search(user.rack.text):
            await asyncio.sleep(int(allowance[1]) - 10)
            await user.say("leave")
            await user.say("join")
            await self.wait(2, 28, 28)
        await self.move()

    @weight(1)
    async def block_the_bot(self):
        """Just as a move's answer is on its way."""
        await self.move()
        self.user.block()
        await self.wait(3, 40, 100)
        if self.sometimes(0.7):
            await self.user.open_chat()

    @weight(3)
    async def use_a_tool(self):
        await self.user.press(Verb.SORT, Verb.SORT, Verb.HINT)
        await self.user.pause()
        await self.move()


class AsHost(Habits):
    @weight(20)
    async def deal(self):
        await self.user.press(Verb.START)

    @weight(3)
    async def invite(self):
        await self.user.press(Verb.INVITE)

    @weight(1.5)
    async def abandon_a_lobby(self):
        await self.wait(400, 700)


class AnyTime(Habits):
    @weight(300)
    async def keep_up(self):
        """Answer what is waiting, get back to one's game, or look for one."""
        user = self.user
        posts = user.visible()
        own = next((post for post in posts if post.keys[0].surface == MessageKind.RACK), None)
        keys = own.by_verb if own else {}
        if any(Verb.VOTE in post.by_verb for post in posts[:3]) and self.sometimes(0.8):
            await user.press(Verb.VOTE, detail="yes" if self.sometimes(0.6) else "no")
        elif Verb.PLAY_ON in keys:
            await user.tap(own, keys[Verb.PLAY_ON])
        elif Verb.DISCARD in keys:
            await self._come_back(own)
        elif Verb.LEAVE in keys:
            await self._wait_in_lobby(own)
        elif (back := self._way_back(own)) and self.sometimes(0.9):
            await user.tap(own, back)
        elif Verb.JOIN in keys and self.sometimes(0.6):
            await user.tap(own, keys[Verb.JOIN])
        elif user.chat.closed and self.sometimes(0.3):
            await user.open_chat()
        elif not (self.sometimes(0.75) and await user.press(*WAYS_IN, Verb.MY_RACK)):
            await self.open_table()

    @weight(3)
    async def open_table(self):
        if self.sometimes(0.35):
            await self.open_101()
        else:
            await self.user.say(f"start classic {self.chance.choice(RULES)}", private=self.sometimes(0.1))

    @weight(2)
    async def open_101(self):
        await self.user.say(f"start 101 {self.chance.choice(RULES_101)}", private=self.sometimes(0.1))

    @weight(0.7)
    async def abandon_a_table(self):
        """Deal alone, and go."""
        await self.user.say("start", private=self.sometimes(0.3))
        await self.user.press(Verb.START)
        await self.wait(400, 900)

    @weight(1)
    async def deal_and_leave(self):
        await self.user.say("start", private=True)
        await self.leave()

    @weight(2.5)
    async def stop(self):
        await self.user.say(self.chance.choice(("stop", "bitir")), private=self.sometimes(0.5))
        await self.user.press(Verb.STOP_SURE, Verb.CALL_VOTE, *[Verb.NEVER_MIND] * self.sometimes(0.3))

    @weight(2)
    async def call_a_vote(self):
        await self.user.say("stop", private=True)
        await self.user.press(Verb.CALL_VOTE)

    @weight(2)
    async def leave(self):
        await self.user.say("leave", private=self.sometimes(0.5))
        await self.user.press(Verb.LEAVE_SURE)

    @weight(0.7)
    async def forget_and_return(self):
        await self.user.say("forget", private=True)
        await self.user.press(Verb.FORGET_SURE)
        await self.user.open_chat()
        await self.user.press(Verb.SIT)

    @weight(0.5)
    async def get_banned(self):
        """Go on trying every way in, until the ban is lifted."""
        user, standings, standing = self.user, self.user.group.chat.standings, self.user.standing
        standings[user.id], user.banned_at = Standing.BANNED, user.now()
        for _ in range(8):
            await asyncio.sleep(30)
            await (user.press(*WAYS_IN) if self.sometimes(0.7) else self.use_an_invitation())
        standings[user.id], user.banned_at = standing, inf

    @weight(3)
    async def bar_somebody(self):
        """Or lift a bar."""
        user = self.user
        if user.standing is Standing.ADMIN:
            await user.say("admin")
            await user.pause()
            for action in ("lift", "bar"):
                if await user.press(Verb.ADMIN, detail=action):
                    await user.press(Verb.ADMIN, detail=f"{action}=")
                    return

    @weight(3)
    async def use_an_invitation(self):
        if code := self.user.simulation.invitation:
            await self.user.say(f"join {code}", private=True)

    @weight(4)
    async def talk(self):
        await self.user.press(Verb.PAGE, detail="talk")
        await self.user.press(Verb.SAY)

    @weight(4)
    async def look_back(self):
        for _ in range(2):
            await self.user.press(Verb.PAST_HAND, Verb.SHEET, Verb.PROOF)

    @weight(4)
    async def type_a_command(self):
        await self.user.say(self.chance.choice(COMMANDS), private=self.sometimes(0.5))

    @weight(8)
    async def tap_anything(self):
        if posts := self.user.visible():
            post = self.chance.choice(posts[:4])
            await self.user.tap(post, self.chance.choice(post.keys))

    @weight(4)
    async def tap_an_old_move(self):
        """Their own, or somebody else's with its data forged."""
        user, other = self.user, self.chance.choice(list(self.user.simulation.users.values()))
        if user.old_moves and self.sometimes(0.7):
            await user.tap(*self.chance.choice(user.old_moves))
        elif other.old_moves and (posts := user.visible()):
            await user.tap(self.chance.choice(posts), self.chance.choice(other.old_moves)[1])

    @weight(1)
    async def delete_a_message(self):
        if posts := self.user.visible():
            self.user.delete(self.chance.choice(posts))

    async def _come_back(self, rack):
        if "bilgisayar oynuyor" in rack.text or "on autopilot" in rack.text or self.sometimes(0.1):
            await self.user.tap(rack, rack.keys[0])

    async def _wait_in_lobby(self, lobby):
        if Verb.START not in lobby.by_verb:
            await self.user.say("rack", private=True)
        elif self.sometimes(0.8):
            await self.user.do(AsHost(self.user))

    @staticmethod
    def _way_back(post):
        keys = post.keys if post else ()
        ways = (key for key in keys if key.verb in (Verb.START_SURE, Verb.NEVER_MIND, Verb.PAGE))
        return next((key for key in ways if key.verb != Verb.PAGE or not key.detail), None)
