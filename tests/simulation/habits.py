"""What members do: mostly play, and now and then anything else that a careless or scheming person can."""

import asyncio
import re
from functools import partial
from math import inf

from bot.chat.buttons import MessageKind, Verb
from bot.chat.platform import Standing
from bot.people.translator import LANGUAGES, translator_for
from tests.simulation.clubs import InTheClub
from tests.simulation.coming_back import come_back_to_the_chat, come_back_to_the_page
from tests.simulation.odds import weight
from tests.simulation.pages import OnPage
from tests.support.web import hello_for

RULES = (
    *("4", "6 eşli", "tek el", "2 3 kişi 30 sn", "4 2 seats no clock", "10 4 seats 60 s stacked", ""),
    *("2 hands 4 seats 30 s", "2 points 3 seats no clock", "3 hands 2 seats 30 s", "4 hands 3 seats 60 s"),
    *("6 hands 4 seats 30 s", "8 hands 4 seats", "9 hands 3 seats 30 s"),
)
RULES_101 = ("1 hand 4 seats", "2 hands 4 seats partners", "1 hand 3 seats 30 s", "2 hands 4 seats no clock")
MORE_RULES_101 = ("feeding", "okey fine", "two a side")
COMMANDS = (
    *("", "rack", "table", "settings", "language tr", "language en", "stats", "top", "history"),
    *("join", "rules", "help", "quiet", "devices", "notify", "what", "season", "top month", "stats 101"),
)
EAGER = (Verb.FINISH_SURE, Verb.DISCARD_SURE, Verb.DRAW_SURE, Verb.TAKE_SURE, Verb.SHOW, Verb.FINISH)
ALLOWANCE = re.compile(r"⏱ (\d+)")
PICK = [translator_for(language)("key-pick") for language in LANGUAGES]
WAYS_IN = ("join", "sit", "queue", "watch", "rematch", "new", "notify")


def next_move(rack, chance):
    """The button that carries the game on, if this screen has one."""
    keys = rack.by_verb
    for verb in (*EAGER, "continue"):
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
        await come_back_to_the_page(self.user)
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

    @weight(10)
    async def call_a_vote(self):
        await self.user.say("stop", private=True)
        await self.user.press("call-vote")
        await self.user.pause()
        await self.move()

    @weight(8)
    async def leave_and_return(self):
        user = self.user
        table = user.observer.seat_of(user)
        if table and table.in_play and not table.alone and await user.say("leave", private=True):
            await self.wait(3, 40)
            by_button = partial(self._press_at, table.id)
            await come_back_to_the_chat(user, self.chance.choice(("rack", "", by_button)))

    @weight(15)
    async def invite_in_mid_match(self):
        if await self.user.press("page", detail="more"):
            await self.user.press("invite")
        await self.user.say("rack", private=True)

    @weight(3)
    async def use_a_tool(self):
        await self.user.press(Verb.SORT, Verb.SORT, Verb.HINT)
        await self.user.pause()
        await self.move()

    async def _press_at(self, table):
        """Any way in that the table's messages show."""
        offers = self.user.offers(*self.user.visible())
        ways = [it for it in offers if it.table == table and it.action in ("join", "sit", "watch", "rack")]
        return bool(ways) and await self.chance.choice(ways).press()


class AnyTime(Habits):
    @weight(300)
    async def keep_up(self):
        """Answer what is waiting, get back to one's game, or look for one."""
        user = self.user
        posts = user.visible()
        own = next((post for post in posts if post.keys[0].surface == MessageKind.RACK), None)
        keys, asked = own.by_verb if own else {}, user.offers(*posts[:3])
        if await user.choose([it for it in asked if it.action in ("vote", "seat-answer", "play-on")], 100):
            return
        if Verb.DISCARD in keys:
            await self._take_over_from_the_autopilot(own)
        elif "leave" in keys and "invite" in keys:
            await user.choose(user.offers(own), or_else=3)
        elif (back := self._way_back(own)) and self.sometimes(0.9):
            await user.tap(own, back)
        elif user.chat.closed and self.sometimes(0.3):
            await user.open_chat()
        elif user.observer.seat_of(user) and self.sometimes(0.8):
            await self._wait_at_the_table(posts)
        elif not await user.choose(user.offers(*posts[:6]), or_else=12):
            await self.open_table()

    @weight(6)
    async def meet_on_the_page(self):
        """At their own table, at home, or by the latest invitation."""
        links = self.user.simulation.invitations.links
        invitation = hello_for(self.chance.choice(links)) if links and self.sometimes(0.4) else {}
        await come_back_to_the_page(self.user, **invitation)
        await OnPage(self.user).stay()

    @weight(3)
    async def look_at_the_season(self):
        for command in "stats", "season":
            await self.user.pause()
            await self.user.say(command)
        for _ in range(2):
            await self.user.press("season", "profile", "rivals", "top")

    @weight(12)
    async def be_in_the_club(self):
        await self.user.do(InTheClub(self.user))

    @weight(1.5)
    async def abandon_a_lobby(self):
        if (table := self.user.observer.seat_of(self.user)) and table.in_lobby:
            await self.wait(400, 700)

    @weight(2)
    async def lose_the_rack(self):
        if self.user.rack:
            self.user.delete(self.user.rack)
            await come_back_to_the_chat(self.user, "rack")

    @weight(3)
    async def open_table(self):
        if self.sometimes(0.35):
            await self.open_101()
        else:
            await self.user.say(f"start classic {self.chance.choice(RULES)}", private=self.sometimes(0.1))

    @weight(2)
    async def open_101(self):
        more = (rule for rule in MORE_RULES_101 if self.sometimes(0.3))
        rules = " ".join((self.chance.choice(RULES_101), *more))
        await self.user.say(f"start 101 {rules}", private=self.sometimes(0.1))

    @weight(0.7)
    async def abandon_a_table(self):
        """Deal alone, and go."""
        await self.user.say("start", private=self.sometimes(0.3))
        await self.user.press("start")
        await self.wait(400, 900)

    @weight(1)
    async def deal_and_leave(self):
        await self.user.say("start", private=True)
        await self.leave()

    @weight(2.5)
    async def stop(self):
        await self.user.say(self.chance.choice(("stop", "bitir")), private=self.sometimes(0.5))
        await self.user.answer()

    @weight(2)
    async def leave(self):
        await self.user.say("leave", private=self.sometimes(0.5))
        await self.user.answer("leave")

    @weight(0.7)
    async def forget_and_return(self):
        await self.user.say("forget", private=True)
        await self.user.press("forget")
        await self.user.open_chat()
        await self.user.press("sit")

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
            if await user.press("admin-list"):
                await user.press("bar", "lift")

    @weight(3)
    async def use_an_invitation(self):
        if codes := self.user.simulation.invitations.codes:
            await self.user.say(f"join {self.chance.choice(codes)}", private=True)

    @weight(4)
    async def talk(self):
        await self.user.press("page", detail="talk")
        await self.user.press("say")

    @weight(4)
    async def look_back(self):
        for _ in range(2):
            await self.user.press("hand", "sheet", "proof", "replay", "record")

    @weight(2)
    async def ask_for_a_review(self):
        for action in "review", "retry", "retry":
            await self.user.press(action)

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
        user, other = self.user, self.chance.choice(self.user.simulation.members)
        if user.old_moves and self.sometimes(0.7):
            await user.tap(*self.chance.choice(user.old_moves))
        elif other.old_moves and (posts := user.visible()):
            await user.tap(self.chance.choice(posts), self.chance.choice(other.old_moves)[1])

    @weight(1)
    async def delete_a_message(self):
        if posts := self.user.visible():
            self.user.delete(self.chance.choice(posts))

    async def _take_over_from_the_autopilot(self, rack):
        if "bilgisayar oynuyor" in rack.text or "on autopilot" in rack.text or self.sometimes(0.1):
            await self.user.tap(rack, rack.keys[0])

    async def _wait_at_the_table(self, posts):
        user, id = self.user, self.user.observer.seat_of(self.user).id
        if not await user.choose(
            [it for it in user.offers(*posts) if it.table == id and it.action != "join"], 20
        ):
            await user.say("rack", private=True)

    @staticmethod
    def _way_back(post):
        keys = post.keys if post else ()
        return next((key for key in keys if key.verb in ("dismiss", "no", "page") and not key.detail), None)
