import pytest
from PIL import Image

from bot.render.glyphs import drawable, font, legible
from bot.render.sprites import Sprite, SpriteCache
from bot.render.text import Style, line

STYLE = Style(28, 20)


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Çağla Işıl İÖÜŞ", "Çağla Işıl İÖÜŞ"),
        ("Александра Ωμέγα", "Александра Ωμέγα"),
        ("C\u0327ag\u0306la", "Çağla"),
        ("𝓜𝓮𝓱𝓶𝓮𝓽", "Mehmet"),
        ("Ａｌｉ", "Ali"),
        ("🔥Ali🔥Veli👨‍👩‍👧", "Ali Veli"),
        ("Ali (علي)", "Ali"),
        ("\u202eAli\x00\n\tVeli\ud800", "Ali Veli"),
        ("X" + "\u0336\u0353" * 60 + "y", "Xy"),
        (":)", ":)"),
        ("محمد علي", "Mhmd Ly"),
        ("-=李小龙=-", "-=LiXiaoLong=-"),
        ("🔥", "Player 2"),
        ("👨‍👩‍👧", "Player 2"),
        ("🔥李🔥", "Li"),
        ("\u3164\u2800\u200b\ufffd", "Player 2"),
        ("", "Player 2"),
    ],
)
def test_a_name_keeps_what_the_font_has_or_is_spelt_in_latin_letters(name, drawn):
    assert legible(name, "Player 2") == drawn


def test_no_character_is_drawn_as_the_missing_glyph():
    face = font(20)
    box = bytes(face.getmask("李"))
    assert any(box)
    kept = {letter for code in range(0, 0x20000, 61) for letter in drawable(chr(code))}
    assert len(kept) > 40
    assert [letter for letter in kept if bytes(face.getmask(letter)) == box] == []


def test_text_shrinks_before_it_is_cut():
    whole = line("Abdurrahman", STYLE, 500).image
    shrunk = line("Abdurrahman", STYLE, whole.width - 20).image
    assert shrunk.height < whole.height
    assert shrunk.width / shrunk.height == pytest.approx(whole.width / whole.height, rel=0.1)


def test_text_that_cannot_shrink_enough_ends_in_an_ellipsis():
    cut = line("W" * 300, STYLE, 100).image
    assert cut.width <= 100
    tail = cut.crop((cut.width - 10, 0, cut.width, cut.height))
    assert tail.getbbox()[1] > cut.height * 2 / 3


def test_a_cache_keeps_the_recently_used_within_its_budget():
    cache, made = SpriteCache(35_000), []

    @cache
    def square(shade):
        made.append(shade)
        return Sprite(Image.new("L", (100, 100), shade))

    for shade in (1, 2, 3, 1, 4, 1, 2):
        assert square(shade).image.getpixel((0, 0)) == shade
        assert cache.weight <= cache.budget
    assert made == [1, 2, 3, 4, 2]
