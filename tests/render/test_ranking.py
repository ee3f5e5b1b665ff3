from PIL import ImageStat

from bot.render import draw
from bot.render.pictures import Plate, Ranked, Ranking

PLACES_END = 80
"""Places and medals are left of this."""


def row(place, name="Ayşe", *, lit=False, provisional=False):
    return Ranked(place, Plate(name, "", lit=lit), ("-4",), provisional)


def drawn(*rows):
    return draw(Ranking("", "", ("",), rows))


def light_in_places(*rows):
    """The bright pixels among the places: a few for a number, many for a medal."""
    image = drawn(*rows)
    return sum(image.crop((24, 60, PLACES_END, image.height - 20)).getchannel("R").histogram()[170:])


def test_with_no_winner_there_is_no_crown_and_no_medal():
    numbers = light_in_places(row(7), row(8), row(9))
    assert 0 < light_in_places(row(1), row(2), row(3)) < 2 * numbers
    assert light_in_places(row(1, lit=True), row(2), row(3)) > 4 * numbers


def test_those_who_share_first_place_each_get_a_crown():
    assert light_in_places(row(1, lit=True), row(1, lit=True)) > 1.8 * light_in_places(row(1, lit=True))


def test_a_provisional_row_comes_last_dimmed_and_without_a_place():
    newcomer = row(1, "Can", provisional=True)
    assert drawn(newcomer, row(2)) == drawn(row(2), newcomer)
    assert light_in_places(newcomer) == 0
    dimmed, plain = (ImageStat.Stat(drawn(each).convert("L")).stddev for each in (newcomer, row(1, "Can")))
    assert dimmed < plain
