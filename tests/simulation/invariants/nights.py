"""A tournament loses no entry, seats the right people once, never sticks, and crowns whoever won."""

import json
from collections import Counter, defaultdict
from fractions import Fraction
from math import inf

from bot.people.translator import LANGUAGES, translator_for
from tests.simulation.invariants.check import Check

MOVES_ON_WITHIN = 200
"""Seconds with no table running: a break, and time to notice that it is due."""
NEWS_ARRIVES_WITHIN = 90
REQUESTS_TAKE = 300
ENTERED = [
    translator_for(it)(key) for it in LANGUAGES for key in ("night-you-entered", "night-you-checked-in")
]
TYPED = {f"tournament {word}": f"night-{word}" for word in ("move", "start", "withdraw")}
SEATS = "SELECT seat, side, score, place, departure, game FROM match_seats JOIN matches ON id = match_id"


class Nights(Check):
    def __init__(self, observer):
        super().__init__(observer)
        self._open, self._texts = {}, {}
        self._stirred_at = {}
        self._asked_at = defaultdict(dict)
        """By user, when they last asked for each action."""
        self._closed_at, self._endings, self._heard = {}, {}, {}

    def asked(self, request):
        self._look()
        typed = TYPED.get(" ".join(request.text.split()[:2]))
        self._asked_at[request.user][request.action or typed] = self.now()

    def answered(self, request):
        if request.action in ("night-join", "night-check-in") and request.refusal in ENTERED:
            night = json.loads(self.disk.one("SELECT snapshot FROM tournaments WHERE id = ?", request.detail))
            kept = request.user in [self.user(each["player"]) for each in night["entrants"]]
            self.require(kept or self._asked(request.user, "night-withdraw", "forget"), "an entry was lost")

    def stored(self, before, table):
        if table.policy != "tournament":
            return
        self._look()
        self._stirred_at[table.event.id] = self.now()
        if before is None:
            drawn = self._open[table.event.id]["rounds"][-1]["tables"][table.event.number - 1]
            self.require(
                [seat.player or 0 for seat in table.seats] == drawn, "a table is not as it was drawn"
            )
        if table.closure:
            self._closed_at[table.id] = self.now()

    def posted(self, post):
        if (
            (key := post.by_verb.get("night"))
            and key.surface == "t"
            and "🥇" in post.text
            and "📅" not in post.text
        ):
            self._heard[key.detail] = post

    def each_second(self):
        self._look()
        faults = self.simulation.faults
        # A break begins again when the date steps back.
        calm_since = max(faults.troubled_until, faults.stepped_at, self.disk.backed_up_at)
        for id, night in self._open.items():
            running = any(table.event and table.event.id == id for table in self.observer.open.values())
            if running or (not night["rounds"] and self.simulation.date() < night["starts_at"]):
                self._stirred_at[id] = self.now()
            waited = self.now() - max(self._stirred_at[id], calm_since)
            self.require(
                waited < MOVES_ON_WITHIN + 300 * (night["phase"] == "entry"), f"stuck: tournament {id}"
            )
        for id, (_, ended_at) in list(self._endings.items()):
            if self.now() > max(ended_at, calm_since) + NEWS_ARRIVES_WITHIN:
                self._check_podium(self._endings.pop(id)[0])

    def _look(self):
        ids = json.dumps(list(self._open))
        find = "SELECT id, snapshot FROM tournaments WHERE open OR id IN (SELECT value FROM json_each(?))"
        for id, text in self.disk.rows(find, ids) if not self.disk.sqlite.in_transaction else ():
            if self._texts.get(id) != text:
                self._texts[id], before, night = text, self._open.pop(id, None), json.loads(text)
                if before:
                    self._check_change(before, night)
                if (
                    not before
                    or before["phase"] != night["phase"]
                    or before["starts_at"] != night["starts_at"]
                ):
                    self._stirred_at[id] = self.now()
                if not night["ending"]:
                    self._open[id] = night
                else:
                    self.tally["nights"] += bool(night["rounds"])
                    self.tally[f"nights {night['ending']}{'' if night['rounds'] else ' before a round'}"] += 1
                    self._endings[id] = night, self.now()

    def _check_change(self, before, night):
        was, now = _statuses(before), _statuses(night)
        for player, status in was.items():
            if status != "withdrawn" and now.get(player, "withdrawn") == "withdrawn":
                self.tally["withdrawals"] += 1
                self.require(self._asked(self.user(player), "night-withdraw", "forget"), "an entry was lost")
        self.tally["late entries"] += bool(before["rounds"] and now.keys() - was.keys())
        called_off = night["cut_short"] > before["cut_short"] or (
            night["ending"] == "called-off" and not night["cut_short"]
        )
        if called_off or night["moved_on"] != before["moved_on"]:
            managers = self.user(night["organiser"]), self._group(night).users[0]
            actions = ["night-call-off"] if called_off else ["night-move", "night-start"]
            allowed = any(self._asked(user, *actions) for user in managers)
            self.require(allowed, "a tournament was changed by somebody with no right to")
        if len(night["rounds"]) > len(before["rounds"]):
            self._check_round(night)

    def _check_round(self, night):
        *earlier, round = night["rounds"]
        seated = [player for table in round["tables"] for player in table if player]
        checked_in = {player for player, status in _statuses(night).items() if status == "checked-in"}
        self.tally.update({"finals" if round["final"] else "rounds": 1, "busy players": len(round["busy"])})
        self.require(len(seated) == len(set(seated)), "somebody was drawn for two seats")
        self.require(checked_in >= set(seated), "somebody was seated without checking in")
        absent, back = set(), set()
        for player, id, (*_, departure, _) in self._results(night, earlier):
            if departure:
                tapped_at = self._asked_at[self.user(player)].get("night-go-on", -inf)
                (back if tapped_at + REQUESTS_TAKE > self._closed_at[id] else absent).add(player)
        self.tally["absentees"] += len(absent)
        self.require(not absent.intersection(seated), "an absent player was seated again unasked")
        if not round["final"]:
            self.require(
                not checked_in - {*seated, *round["busy"], *absent, *back}, "somebody was given a bye"
            )

    def _check_podium(self, night):
        group, winners = self._group(night), self._winners(night)
        if post := self._heard.pop(night["id"], None):
            self.tally["podiums"] += 1
            title = post.text.splitlines()[0]
            named = [player for player in winners if self.user(player) and self.user(player).id in title]
            forgotten = not all(map(self.observer.exists, winners))
            self.require(named or forgotten, f"the podium has the wrong winner: {title}")
        elif winners and not group.chat.closed and group.chat.troubled_until < self._stirred_at[night["id"]]:
            self.observer.complain(f"the group never got the podium of {night['id']}")

    def _winners(self, night):
        """By the final, then place points, then points gained. A pair has the better of its two."""
        side_of = {
            it["player"]: frozenset({it["player"], it["partner"]} - {0, None}) for it in night["entrants"]
        }
        scored, finals = defaultdict(dict), Counter()
        for player, id, own in self._results(night, night["rounds"]):
            _, side, score, place, departure, game = own
            others = [row for row in self.disk.rows(f"{SEATS} WHERE id = ?", id) if row[1] != side]
            places = {it[1]: min(row[3] or 9 for row in others if row[1] == it[1]) for it in others}.values()
            ahead = sum((other > place) + (other == place) / 2 for other in places)
            lead = score - Fraction(sum(row[2] for row in others), len(others))
            figures = 0 if departure else 3 * ahead / len(places), -lead if game == "101" else lead
            if night["rounds"][int(id[-3]) - 1]["final"]:
                finals[side_of[player]] = max(finals[side_of[player]], 5 - place)
            else:
                scored[side_of[player]][id] = max(figures, scored[side_of[player]].get(id, figures))
        statuses = _statuses(night)
        merits = {
            side: (finals[side], *map(sum, zip(*matches.values(), strict=True)))
            for side, matches in scored.items()
            if any(statuses[player] != "removed" for player in side)
        }
        return [player for side, merit in merits.items() if merit == max(merits.values()) for player in side]

    def _results(self, night, rounds):
        for round, drawn in enumerate(rounds, 1):
            for number, players in enumerate(drawn["tables"], 1):
                id = f"{night['id']}{round}{number:02}"
                for row in self.disk.rows(f"{SEATS} WHERE id = ?", id):
                    if players[row[0]]:
                        yield players[row[0]], id, row

    def _asked(self, user, *actions):
        asked_at = self._asked_at[user]
        return user is None or any(asked_at.get(it, -inf) + REQUESTS_TAKE > self.now() for it in actions)

    def _group(self, night):
        chat = self.disk.one("SELECT chat FROM venues WHERE id = ?", night["venue"])
        return next(group for group in self.simulation.groups if group.name == chat.partition("+")[0])


def _statuses(night):
    return {each["player"]: each["status"] for each in night["entrants"]}
