from random import Random

import pytest

from bot.chat.buttons import Key, Verb
from bot.chat.inbound.rule_parser import read_rules
from bot.chat.screens.house_rules import PAGES, keys, page_of
from bot.core.rules.game import GameName
from bot.core.tables.house_rules import HouseRules
from bot.people.translator import LANGUAGES, translator_for
from tests.chat.test_rule_parser import random_rules, random_rules_of_101

DONE = Key("Tamam", Verb.PAGE)
SOME_RULES = {
    game: [HouseRules().for_game(game), *(random(Random(seed)) for seed in range(12))]
    for game, random in ((GameName.CLASSIC, random_rules), (GameName.OKEY101, random_rules_of_101))
}
LONGEST_LABEL = {1: 36, 2: 18, 3: 12, 4: 4, 5: 4}
"""By the buttons in its row: what a phone 330 px wide shows whole."""

every_page = pytest.mark.parametrize(
    ("language", "game", "page"),
    [(language, game, page) for language in LANGUAGES for game in PAGES for page in PAGES[game]],
)


def rows_of(language, page, rules):
    return [list(row) for row in keys(translator_for(language), rules, DONE, page=page)]


@every_page
def test_every_button_sets_what_it_says_and_leaves_its_page_open(language, game, page):
    def ticked(rules):
        return {key.label[2:] for row in rows_of(language, page, rules) for key in row if key.label[0] == "✓"}

    for rules in SOME_RULES[game]:
        for key in (
            key for row in rows_of(language, page, rules) for key in row if key.verb is Verb.SET_RULE
        ):
            after = read_rules(key.detail, rules)
            switches_off = key.label[0] == "✓" and key.detail in {
                f"{name}=off" for name in ("hints", "indicator", "stacked", "rising", "playoff")
            }
            assert (key.label.removeprefix("✓ ") in ticked(after)) != switches_off
            assert read_rules(key.detail, after) == after
            assert page_of(key.detail) == page


@every_page
def test_a_page_fits_a_phone_and_discord_and_leads_to_the_others(language, game, page):
    for rules in SOME_RULES[game]:
        rows = rows_of(language, page, rules)
        assert len(rows) <= 5
        assert all(
            len(key.label) <= LONGEST_LABEL[len(row)] and len(key.detail) <= 20 for row in rows for key in row
        )
        assert {key.detail for key in rows[-1]} == {*PAGES[game], DONE.detail} - {page}
