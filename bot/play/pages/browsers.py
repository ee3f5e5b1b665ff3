"""A person's browsers: the list, the ways into another one, and the news that one has come in."""

from collections.abc import Iterable, Sequence

from bot.core.store.tokens import Token, Way
from bot.core.tables.timing import DAY
from bot.people.accounts import Account
from bot.people.translator import Translator
from bot.people.web_links import LINK_MINUTES, code_url
from bot.play.browsers import CODE_MINUTES, Browser, Claim
from bot.play.pages.blocks import (
    DISMISS,
    QUESTION,
    Block,
    Code,
    Link,
    Offer,
    Page,
    Row,
    Share,
    Text,
    offer,
    page,
    question,
    row,
)


def browsers(words: Translator, tokens: Sequence[Token], here: Browser | None, now: float) -> Page:
    """`here` is None in the chat."""

    def line(token: Token) -> Text:
        about = device_name(words, token.device), words(f"browser-by-{token.way}")
        if here and token.digest == here.token.digest:
            return Text(" · ".join((words("browser-this"), *about)), strong=True)
        days = max(0, int((now - token.issued_at) // DAY))
        return Text(" · ".join((*about, words("browser-since", days=days))))

    others = [token for token in tokens if not (here and token.digest == here.token.digest)]
    blocks = [
        words("browsers-listed" if tokens else "browsers-none"),
        *map(line, tokens),
        row(_sign_out(words, "ask-sign-out", on_web=here is not None) if others or not here else None),
        identities(words, here.others) if here else None,
    ]
    other_device = offer(words, "other-device", "", "primary") if here else None
    return page("browsers", words("browsers-title"), blocks, other_device)


def identities(words: Translator, others: Iterable[Account]) -> Row | None:
    def label(account: Account) -> str:
        name = account.name or words("browser-no-name")
        return words("become-guest" if account.guest else "become-member", name=name)

    offers = (Offer("become", label(account), "become", {"player": account.id}) for account in others)
    return row(*offers, label=words("browser-also-knows"))


def histories(words: Translator, others: Iterable[Account]) -> Row | None:
    """For someone with a platform's account, whose browser has also been these people."""

    def bring(guest: Account) -> Offer:
        label = words("key-bring-history", name=guest.name or words("browser-no-name"))
        return Offer("bring-history", label, "bring-history", {"guest": guest.id})

    return row(*(bring(account) for account in others if account.guest))


def ask_to_sign_out(words: Translator, *, on_web: bool, guest: bool) -> Page:
    terms = words("sign-out-others" if on_web else "sign-out-all"), None if guest else words("sign-out-links")
    return question(words, words("ask-sign-out"), terms, _sign_out(words, "sign-out", on_web=on_web))


def entered(words: Translator, token: Token) -> Page:
    sign_out = _sign_out(words, "sign-out", on_web=False)
    blocks = [entry_line(words, token), words("browser-not-you")]
    return page("entered", words("browser-entered-title"), blocks, offer(words, "browsers"), sign_out)


def entry_line(words: Translator, token: Token) -> str:
    key = "browser-entered-by-code" if token.way is Way.CODE else "browser-entered-by-link"
    return words(key, device=device_name(words, token.device))


def personal_link(words: Translator, url: str) -> Page:
    return page("link", "", [words("web-link", minutes=LINK_MINUTES), Link(words("key-open-table"), url)])


def other_device(words: Translator, base: str, code: str) -> Page:
    blocks: list[Block | str] = [
        words("other-device-scan", minutes=CODE_MINUTES),
        Share(code_url(base, code)),
        words("other-device-type", address=code_url(base, "")),
        Code(f"{code[:4]}-{code[4:]}"),
    ]
    return page("other-device", words("key-other-device"), blocks, offer(words, "done", DISMISS))


def ask_to_let_in(words: Translator, claim: Claim) -> Page:
    terms = words("let-in-terms", device=device_name(words, claim.device), number=claim.number)
    no = offer(words, "no", "let-in", number=claim.number, yes=False)
    yes = Offer("yes", words("key-yes-let-in"), "let-in", {"number": claim.number, "yes": True}, "primary")
    return page(QUESTION, words("ask-let-in"), [terms, words("let-in-warning")], no, yes)


def device_name(words: Translator, device: str) -> str:
    return device or words("browser-unknown")


def _sign_out(words: Translator, action: str, *, on_web: bool) -> Offer:
    return Offer(action, words("key-sign-out-others" if on_web else "key-sign-out-all"), action, {}, "danger")
