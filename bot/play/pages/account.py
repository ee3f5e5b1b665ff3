"""A person's own name, and erasing their data."""

from bot.people.translator import Translator
from bot.play.pages.blocks import DISMISS, Input, Offer, Page, offer, page, question


def ask_name(words: Translator, name: str, *ways_out: Offer) -> Page:
    field = Input(words("your-name"), name, offer(words, "save", "rename", "primary"))
    return page("name", words("your-name"), [words("web-name-needed"), field], *ways_out)


def ask_to_forget(words: Translator) -> Page:
    yes = Offer("yes", words("key-yes-forget"), "forget", {}, "danger")
    return question(words, words("key-forget"), [words("ask-forget")], yes)


def forget_in_the_chat(words: Translator) -> Page:
    return page("forget", words("key-forget"), [words("forget-in-chat")], offer(words, "done", DISMISS))
