"""What an admin can do for a regular, and the question before a guest's history is moved."""

from bot.people.accounts import Account
from bot.people.names import name_in_text
from bot.people.translator import Translator
from bot.people.web_links import LINK_KEPT
from bot.play.pages.blocks import Page, Share, offer, page, question, row


def regular(words: Translator, guest: Account, *, has_page: bool) -> Page:
    blocks = [
        words("regular-terms"),
        row(offer(words, "regular-link", id=guest.id) if has_page else None),
        row(offer(words, "unmake-regular", "", "danger", id=guest.id)),
    ]
    return page("regular", _name(words, guest), blocks, offer(words, "back", "admin-list", to="regular"))


def regular_link(words: Translator, guest: Account, url: str) -> Page:
    terms = words("regular-link", name=_name(words, guest), hours=LINK_KEPT // 3600)
    return page("link", "", [terms, Share(url)])


def ask_to_bring_history(words: Translator, guest: Account) -> Page:
    yes = offer(words, "yes-bring", "bring-history", "danger", guest=guest.id, sure=True)
    title = words("ask-bring-history", name=_name(words, guest))
    return question(words, title, [words("bring-history-terms")], yes)


def _name(words: Translator, guest: Account) -> str:
    return name_in_text(guest.name) or words("browser-no-name")
