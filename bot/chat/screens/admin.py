"""What a chat's admins can set."""

from collections.abc import Sequence

from bot.chat.buttons import Key, Verb, in_rows, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.screens.labels import name_in_text
from bot.chat.text import bold, lines
from bot.people.translator import Translator

ON_A_PAGE = 12


def panel(words: Translator, *, quiet: bool, only_here: bool, guests: bool, bars: int) -> Screen:
    def switch(name: str, on: bool) -> Key:
        return Key("✓ " * on + words(f"key-{name}"), Verb.ADMIN, f"{name}={'off' if on else 'on'}")

    lists = [
        Key(words("key-bar"), Verb.ADMIN, "bar"),
        Key(words("key-bars"), Verb.ADMIN, "lift") if bars else None,
    ]
    text = lines(bold(words("admin-title")), words("admin-legend"), words("admin-bars", count=bars))
    return Screen(
        text,
        None,
        keyboard([switch("quiet", quiet), switch("only-here", only_here), switch("guests", guests)], lists),
    )


def people(words: Translator, action: str, listed: Sequence[tuple[int, str | None]], first: int) -> Screen:
    """Whom to bar, or whose bar to lift. The numbers tell namesakes apart."""
    shown = list(enumerate(listed, 1))[first : first + ON_A_PAGE]
    rows = [f"{number}. {name_in_text(name or words('former-player'))}" for number, (_, name) in shown]
    keys = [Key(str(number), Verb.ADMIN, f"{action}={id}") for number, (id, _) in shown]
    onward = (
        Key("▶", Verb.ADMIN, f"{action}+{first + ON_A_PAGE}") if first + ON_A_PAGE < len(listed) else None
    )
    text = lines(bold(words(f"admin-{action}")), *rows or [words("admin-nobody")])
    return Screen(text, None, keyboard(*in_rows(keys, 4), [Key(words("key-back"), Verb.ADMIN), onward]))
