from itertools import chain

import pytest

from bot.chat.screens.rules import rules
from bot.core.rules.classic.options import Options
from bot.core.rules.classic.solver import best_finish
from bot.core.rules.game import GameName
from bot.core.rules.notation import read_tiles
from bot.people.translator import LANGUAGES, translator_for
from bot.people.wording.rules_pages import EXAMPLE_INDICATOR, PAGES
from tests.rules.referee import is_meld, is_pair
from tests.rules.tables import MELDS, PAIRS

LONGEST_CAPTION = 1024


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_fits_a_caption_and_the_referee_agrees_with_its_ticks_and_crosses(language):
    screens = [rules(translator_for(language), GameName.CLASSIC, page) for page in range(len(PAGES))]
    assert all(sum(len(span.text) for span in screen.text) < LONGEST_CAPTION for screen in screens)
    for shelf in chain(*(screen.picture.shelves for screen in screens)):
        legal = {
            is_meld(group, EXAMPLE_INDICATOR) or is_pair(group, EXAMPLE_INDICATOR) for group in shelf.groups
        }
        assert shelf.verdict is None or legal == {shelf.verdict}, shelf.label


def points_for(rack, **options):
    return Options(**options).finish_points(
        best_finish(read_tiles(rack), EXAMPLE_INDICATOR), EXAMPLE_INDICATOR
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("example", "points"),
    [
        ("score-melds", points_for(f"{MELDS} R8")),
        ("score-okey", points_for(f"{MELDS} R5")),
        ("score-pairs", points_for(f"{PAIRS} R8")),
        ("score-show", Options().showing_points(EXAMPLE_INDICATOR)),
        ("stacked", points_for(f"{PAIRS} R5", stacked=True)),
        ("whole-hand", points_for(f"{MELDS} R8", coloured_hand=True)),
    ],
)
def test_an_example_names_what_it_scores_beside_the_indicator_shown(example, points, language):
    caption = translator_for(language)(f"example-{example}")
    assert [word for word in caption.split() if word.isdigit()] == [str(points)]
