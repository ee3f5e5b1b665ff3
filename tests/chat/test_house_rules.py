"""The settings page, as the chat draws it."""

from random import Random

import pytest

from bot.chat.screens.page import draw
from bot.core.rules.catalogue import GAME, HANDS, POINTS, RULES, Topic, rules_of
from bot.core.rules.game import GameName
from bot.core.tables.house_rules import HouseRules
from bot.people.translator import LANGUAGES, translator_for
from bot.play.pages.blocks import Row
from bot.play.pages.settings import Settings, settings, values_of
from tests.chat.test_rule_parser import random_rules, random_rules_of_101

SOME_RULES = {
    game: [HouseRules().for_game(game), *(random(Random(seed)) for seed in range(12))]
    for game, random in ((GameName.CLASSIC, random_rules), (GameName.OKEY101, random_rules_of_101))
}
PARTS = [*((topic, False) for topic in Topic), (Topic.MATCH, True)]
BY_KEY = {rule.key: rule for rule in RULES}
LONGEST_LABEL = {1: 36, 2: 18, 3: 12, 4: 4, 5: 4}
"""By the buttons in its row: what a phone 330 px wide shows whole."""


def page_of(rules, topic, every, language="en", table="0123456789ab"):
    return settings(translator_for(language), Settings(rules, table, topic, every))


def offers_of(rules, topic, every):
    return [
        offer
        for block in page_of(rules, topic, every).blocks
        if isinstance(block, Row)
        for offer in block.offers
        if offer.action == "rule"
    ]


def pressed(rules, offer):
    rule = BY_KEY[offer.fields["name"]]
    return rules.changed({rule: values_of(rule)[offer.fields["value"]]})


@pytest.mark.parametrize(("topic", "every"), PARTS)
@pytest.mark.parametrize("game", GameName)
def test_every_button_sets_what_it_says_and_twice_is_once(game, topic, every):
    for rules in SOME_RULES[game]:
        for offer in offers_of(rules, topic, every):
            after = pressed(rules, offer)
            assert pressed(after, offer) == after
            assert BY_KEY[offer.fields["name"]].topic is topic
            if every and offer.fields["name"] == "points":
                assert after.options.points == (rules.options.points or 20) + int(
                    offer.label.replace("−", "-")
                )
                continue
            (again,) = (each for each in offers_of(after, topic, every) if each.key == offer.key)
            switched_off = offer.key in BY_KEY and offer.tone == "chosen"
            assert (again.tone == "chosen") != switched_off


@pytest.mark.parametrize("game", GameName)
def test_the_buttons_reach_every_rule_and_every_length(game):
    usual = HouseRules().for_game(game)
    offers = [offer for part in PARTS for offer in offers_of(usual, *part)]
    unnamed = {rule.key for rule in rules_of(game)} - {offer.fields["name"] for offer in offers}
    assert unnamed == {GAME.key, "single"}
    assert {int(o.fields["value"]) for o in offers if o.fields["name"] == "hands"} == set(HANDS.numbers)


def test_the_steps_reach_all_starting_points():
    reached = [HouseRules()]
    for rules in reached:
        steps = (o for o in offers_of(rules, Topic.MATCH, True) if o.fields["name"] == "points")
        reached += {pressed(rules, step) for step in steps} - set(reached)
    assert {rules.options.points for rules in reached} == set(POINTS.numbers)


@pytest.mark.parametrize(("topic", "every"), PARTS)
@pytest.mark.parametrize("game", GameName)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_page_fits_a_phone_and_both_platforms(language, game, topic, every):
    for rules in SOME_RULES[game]:
        for table in "0123456789ab", None:
            rows = draw(page_of(rules, topic, every, language, table)).buttons
            assert len(rows) <= 5
            for row in rows:
                assert all(len(button.label) <= LONGEST_LABEL[len(row)] for button in row), row
                assert all(len(button.data.encode()) <= 64 for button in row)
