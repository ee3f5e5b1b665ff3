"""The page on which house rules are chosen, for a lobby or for a chat's next table."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from bot.core.rules.catalogue import (
    CLOCK,
    COLOURED,
    GAME,
    HANDS,
    LEVEL,
    PARTNERS,
    POINTS,
    SEATS,
    WHOLE_HAND,
    Rule,
    Topic,
    rules_of,
)
from bot.core.rules.game import GameName
from bot.core.rules.games import ClassicOptions
from bot.core.tables.house_rules import HouseRules
from bot.people.translator import Translator
from bot.people.wording.house_rules import phrases
from bot.play.pages.blocks import DISMISS, Offer, Page, Row, Text, chosen, offer, page, row

USUAL_POINTS = (6, 10, 20, 30)
USUAL_HANDS = {GameName.CLASSIC: (1, 3, 5), GameName.OKEY101: (1, 3, 5, 7, 11)}
POINTS_STEPS = (-10, -1, 1, 10)
SWITCHES_IN_A_ROW = 2
"""More would cut their labels short on a phone."""


def values_of(rule: Rule) -> dict[str, bool | int | str]:
    """All that a rule can be set to, by the word that a button carries."""
    if rule.is_switch:
        return {"off": False, "on": True}
    return {word: word != "off" and word for word in rule.choices} | {str(n): n for n in rule.numbers}


@dataclass(frozen=True, slots=True)
class Settings:
    rules: HouseRules
    table: str | None
    """None for a chat's next table."""
    topic: Topic = Topic.MATCH
    every_length: bool = False
    """The match's topic shows all lengths, in place of the usual ones and the seats."""
    solo: bool = False
    """The next table is one against computers, which has no clock."""
    pinned: bool = False


def settings(words: Translator, shown: Settings) -> Page:
    """Each button names the value that it sets, so a doubled tap does not undo itself."""
    writer = _Writer(words, shown)
    summary = Text(" · ".join(phrases(words, shown.rules, clock=not shown.solo)), strong=True)
    scope = (
        None
        if shown.table
        else words("settings-solo" if shown.solo else "settings-pinned" if shown.pinned else "settings-next")
    )
    title = f"{words('settings-title')}: {words(f'settings-{shown.topic}')}"
    return page("settings", title, [summary, *writer.blocks(), scope], *writer.footer())


class _Writer:
    def __init__(self, words: Translator, shown: Settings) -> None:
        self._words, self._shown, self._rules = words, shown, shown.rules
        self._game = shown.rules.options.game

    def blocks(self) -> Iterator[Row | str | None]:
        if self._shown.every_length:
            yield from self._every_length()
        elif self._shown.topic is Topic.MATCH:
            yield from self._match()
        elif self._shown.topic is Topic.PLAY:
            yield from self._play()
        yield from self._switches()

    def footer(self) -> Iterator[Offer]:
        words, shown = self._words, self._shown
        for topic in Topic:
            if topic is not shown.topic or shown.every_length:
                label = f"{words(f'settings-{topic}')} ›"
                yield Offer(f"settings-{topic}", label, "settings", {"table": shown.table, "topic": topic})
        if shown.every_length:
            return
        if shown.table:
            yield offer(words, "done", DISMISS, "primary")
        else:
            other = next(game for game in GameName if game is not self._game)
            yield self._setting(GAME, other, words(f"key-to-{other}"))

    def _match(self) -> Iterator[Row | str | None]:
        words, usual_hands = self._words, USUAL_HANDS[self._game]
        every = offer(
            words, "every-length", "settings", table=self._shown.table, topic=Topic.MATCH, every=True
        )
        if self._game in POINTS.games:
            yield words("legend-points")
            yield row(*self._choices(POINTS, USUAL_POINTS), replace(every, label="…"))
            labels = (words("rule-hands", hands=n) if n > 1 else words("key-single") for n in usual_hands)
            yield row(*self._choices(HANDS, usual_hands, labels))
        else:
            yield words("legend-hands")
            yield row(*self._choices(HANDS, usual_hands))
            yield row(every)
        yield words(f"legend-partners-{self._game}")
        yield row(*self._choices(SEATS, SEATS.numbers, (f"{seats} 👤" for seats in SEATS.numbers)))
        yield row(*self._choices(PARTNERS, ("off", "on"), (words("key-no-partners"), words("key-partners"))))

    def _every_length(self) -> Iterator[Row | str | None]:
        words, options = self._words, self._rules.options
        if isinstance(options, ClassicOptions):
            start = options.points or ClassicOptions().points or 0
            steps = [step for step in POINTS_STEPS if start + step in POINTS.numbers]
            yield words("legend-points-steps")
            yield row(*(self._setting(POINTS, start + step, f"{step:+}".replace("-", "−")) for step in steps))
        yield words("legend-every-hands")
        yield row(*self._choices(HANDS, HANDS.numbers))

    def _play(self) -> Iterator[Row | str | None]:
        words = self._words
        if not self._shown.solo:
            *timed, untimed = self._choices(
                CLOCK, CLOCK.choices, (words(f"choice-clock-{c}") for c in CLOCK.choices)
            )
            yield from (words("legend-clock"), row(*timed), row(untimed))
        yield words("legend-level")
        yield row(*self._choices(LEVEL, LEVEL.choices, (words(f"choice-level-{c}") for c in LEVEL.choices)))

    def _switches(self) -> Iterator[Row | str | None]:
        """Every switch of the topic that has no buttons of its own."""
        words, topic = self._words, self._shown.topic
        rules = [
            r for r in rules_of(self._game) if r.is_switch and r.topic is topic and topic is not Topic.MATCH
        ]
        plain = [rule for rule in rules if rule not in (COLOURED, WHOLE_HAND)]
        for at in range(0, len(plain), SWITCHES_IN_A_ROW):
            together = plain[at : at + SWITCHES_IN_A_ROW]
            yield from (words(f"legend-{rule.key}") for rule in together)
            yield row(*map(self._switch, together))
        if COLOURED in rules:
            yield words("legend-coloured")
            labels = words("key-no-coloured"), words("key-coloured")
            whole_hand = self._choices(WHOLE_HAND, ["on"], [words("key-wholehand")])
            yield row(*self._choices(COLOURED, ("off", "on"), labels), *whole_hand)

    def _switch(self, rule: Rule) -> Offer:
        on = self._rules.is_on(rule)
        setting = self._setting(rule, "off" if on else "on", self._words(f"key-{rule.key}"))
        return chosen(replace(setting, key=rule.key), on)

    def _choices(self, rule: Rule, values: Iterable[int | str], labels: Iterable[str] = ()) -> list[Offer]:
        """The choice that would change nothing is the current one."""
        carried, meanings = list(map(str, values)), values_of(rule)
        return [
            chosen(
                self._setting(rule, word, label), self._rules.changed({rule: meanings[word]}) == self._rules
            )
            for word, label in zip(carried, list(labels) or carried, strict=True)
        ]

    def _setting(self, rule: Rule, value: int | str, label: str) -> Offer:
        fields = {"table": self._shown.table, "name": rule.key, "value": str(value)}
        every = {"every": True} if self._shown.every_length else {}
        return Offer(f"{rule.key}={value}", label, "rule", fields | every)
