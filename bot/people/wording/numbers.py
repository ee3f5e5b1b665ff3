"""Fractions, as each language writes them."""

from babel.numbers import format_decimal

from bot.people.translator import Translator


def figure(words: Translator, value: float, places: int = 1, *, signed: bool = False) -> str:
    """With no trailing zeros, and no sign before what rounds to nothing."""
    rounded = round(value, places)
    sign = "−" if rounded < 0 else "+" if rounded and signed else ""
    return sign + format_decimal(abs(rounded), locale=words.language)
