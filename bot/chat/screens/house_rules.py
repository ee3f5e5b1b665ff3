"""House rules in words, and the buttons that change them."""

from bot.chat.buttons import Key, Row, Verb, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Tone
from bot.chat.text import Text, bold, lines
from bot.core.computer import LEVELS
from bot.core.rules.catalogue import CLOCKS
from bot.core.rules.classic.options import SEATS_RANGE
from bot.core.rules.game import GameName
from bot.core.rules.games import AnyOptions, ClassicOptions, Options101
from bot.core.tables.house_rules import HouseRules
from bot.people.translator import Translator
from bot.people.wording.house_rules import HANDS_OF_101, HANDS_OFFERED, POINTS_OFFERED, phrases

MATCH, PLAY, SCORING = "settings-1", "settings-2", "settings-3"
PAGES = {GameName.CLASSIC: (MATCH, PLAY, SCORING), GameName.OKEY101: (MATCH, PLAY)}
_PAGE_OF = {"game": ""} | dict.fromkeys(("clock", "level", "hints"), PLAY)
_PAGE_OF |= dict.fromkeys(("indicator", "stacked", "coloured", "wholehand", "playoff"), SCORING)


def other_game(words: Translator, rules: HouseRules) -> Key:
    other = next(game for game in GameName if game is not rules.options.game)
    return Key(words(f"key-to-{other}"), Verb.SET_RULE, f"game={other}")


def page_of(setting: str) -> str:
    """The page that has the button with this detail."""
    return _PAGE_OF.get(setting.partition("=")[0], MATCH)


def explanation(words: Translator, rules: HouseRules, *, clock: bool = True, page: str = MATCH) -> Text:
    page, game = _known(page, rules), rules.options.game
    return lines(
        bold(f"{words('settings-title')}: {words(f'{page}-title')}"),
        " · ".join(phrases(words, rules, clock=clock)),
        "",
        words("settings-clock-legend") if clock and page == PLAY else None,
        words("settings-101-legend" if (game, page) == (GameName.OKEY101, MATCH) else f"{page}-legend"),
    )


def keys(
    words: Translator, rules: HouseRules, done: Key | None, *, clock: bool = True, page: str = MATCH
) -> list[Row]:
    """Each key names the value that it sets, so a doubled tap sets it twice instead of undoing it."""
    page, options = _known(page, rules), rules.options
    if page == PLAY:
        rows = _play(words, rules, clock)
    elif isinstance(options, Options101):
        rows = _match_of_101(words, options)
    else:
        rows = (_match if page == MATCH else _scoring)(words, options)
    others = [
        Key(f"{words(f'{other}-title')} ›", Verb.PAGE, other)
        for other in PAGES[options.game]
        if other != page
    ]
    return [*rows, [*others, done]]


def remembered(words: Translator, rules: HouseRules, *, solo: bool, page: str = MATCH) -> Screen:
    """A chat's rules for its next table."""
    text = lines(explanation(words, rules, clock=not solo, page=page), "", words("settings-next"))
    return Screen(
        text, None, keyboard(*keys(words, rules, other_game(words, rules), clock=not solo, page=page))
    )


def _known(page: str, rules: HouseRules) -> str:
    return page if page in PAGES[rules.options.game] else MATCH


def _match(words: Translator, options: ClassicOptions) -> list[Row]:
    down_from = None if options.hands else options.points
    return [
        [_choice(str(points), f"points={points}", points == down_from) for points in POINTS_OFFERED],
        [_choice(words("key-single"), "single=on", options.points is None)]
        + [
            _choice(words("rule-hands", hands=hands), f"hands={hands}", hands == options.hands)
            for hands in HANDS_OFFERED
        ],
        *_seating(words, options),
    ]


def _match_of_101(words: Translator, options: Options101) -> list[Row]:
    return [
        [_choice(str(hands), f"hands={hands}", hands == options.hands) for hands in HANDS_OF_101],
        *_seating(words, options),
        [_switch(words, "rising", options.rising)],
    ]


def _seating(words: Translator, options: AnyOptions) -> list[Row]:
    return [
        [_choice(f"{seats} 👤", f"seats={seats}", seats == options.seats) for seats in SEATS_RANGE],
        [
            _choice(words("key-no-partners"), "partners=off", not options.partners),
            _choice(words("key-partners"), "partners=on", options.partners),
        ],
    ]


def _play(words: Translator, rules: HouseRules, clock: bool) -> list[Row]:
    *timed, untimed = (
        _choice(
            words(f"choice-clock-{seconds or 'off'}"), f"clock={seconds or 'off'}", seconds == rules.clock
        )
        for seconds in CLOCKS
    )
    levels = LEVELS[rules.options.game]
    clocks: list[Row] = [timed, [untimed]] if clock else []
    return [
        *clocks,
        [_choice(words(f"choice-level-{level}"), f"level={level}", level is rules.level) for level in levels],
        [_switch(words, "hints", rules.hints)],
    ]


def _scoring(words: Translator, options: ClassicOptions) -> list[Row]:
    coloured, whole_hand = options.coloured, options.coloured_hand
    return [
        [_switch(words, "indicator", options.showing)],
        [
            _choice(words("key-no-coloured"), "coloured=off", not coloured),
            _choice(words("key-coloured"), "coloured=on", coloured and not whole_hand),
            _choice(words("key-wholehand"), "wholehand=on", coloured and whole_hand),
        ],
        [_switch(words, "stacked", options.stacked), _switch(words, "playoff", options.play_off)],
    ]


def _choice(label: str, setting: str, chosen: bool) -> Key:
    return Key("✓ " * chosen + label, Verb.SET_RULE, setting, Tone.PRIMARY if chosen else Tone.PLAIN)


def _switch(words: Translator, name: str, on: bool) -> Key:
    return _choice(words(f"key-{name}"), f"{name}={'off' if on else 'on'}", on)
