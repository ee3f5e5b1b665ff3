import pytest

from bot.chat.screens.page import draw
from bot.core.rules.classic.options import Options
from bot.core.rules.classic.solver import best_finish
from bot.core.rules.game import GameName
from bot.core.rules.notation import read_tiles
from bot.people.translator import LANGUAGES, translator_for
from bot.play.pages.rules import EXAMPLE_INDICATOR, PAGES_OF, rules_page
from tests.rules.referee import is_meld, is_pair
from tests.rules.tables import MELDS, PAIRS

LONGEST_CAPTION = 1024


def pages_of(game, language="en", on_web=False):
    return [rules_page(translator_for(language), game, n, on_web=on_web) for n in range(len(PAGES_OF[game]))]


@pytest.mark.parametrize("game", GameName)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_fits_a_caption(language, game):
    assert all(
        sum(len(span.text) for span in draw(page).text) < LONGEST_CAPTION for page in pages_of(game, language)
    )


def test_the_referee_agrees_with_the_ticks_and_crosses():
    for shelf in (shelf for page in pages_of(GameName.CLASSIC) for shelf in page.shelves):
        legal = {
            is_meld(group, EXAMPLE_INDICATOR) or is_pair(group, EXAMPLE_INDICATOR) for group in shelf.groups
        }
        assert shelf.verdict is None or legal == {shelf.verdict}, shelf.label


@pytest.mark.parametrize("game", GameName)
def test_each_surface_is_told_how_its_own_tiles_are_handled(game):
    chat, web = (
        " ".join(repr(page.blocks) for page in pages_of(game, on_web=on_web)) for on_web in (False, True)
    )
    assert "the bot sorts" in chat and "the bot sorts" not in web
    assert "a gap" in web and "a gap" not in chat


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
