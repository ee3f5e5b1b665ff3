"""Where a record's hand stands in its match: the optional `scores:` and `hand:` headers."""

import re
from dataclasses import replace

from bot.core.rules.classic.match import Match as ClassicMatch
from bot.core.rules.games import DEFAULTS, AnyOptions, ClassicOptions, Options101
from bot.core.rules.notation import NotationError, quoted
from bot.core.rules.okey101.hand import Hand as Hand101
from bot.core.rules.okey101.match import Match as Match101
from bot.core.rules.okey101.options import HANDS_RANGE
from bot.core.rules.records import classic
from bot.core.rules.records.reading import Record, RecordError, on_line

AnyMatch = ClassicMatch | Match101

_PLAY_OFF = "play-off"
_HAND = re.compile(r"([1-9][0-9]{0,3})(?: ?(?:of|/) ?([1-9][0-9]{0,3}))?")
_SCORE = re.compile(r"[-+]?[0-9]{1,6}")


def write_standing(match: AnyMatch) -> dict[str, str]:
    """The headers, each left empty where it would say no more than its absence does."""
    view, usual = match.public_view(), DEFAULTS[match.options.game]
    if isinstance(match, Match101):
        hand = f"{match.public_view().hand} of {match.options.hands}"
    elif match.options.points is None:
        return {"hand": "1 of 1"}
    elif match.play_offs:
        hand = _PLAY_OFF
    else:
        hand = f"{match.number} of {match.options.hands}" if match.options.hands else str(match.number)
    first = f"1 of {usual.hands}" if usual.hands else "1"
    level = set(view.scores_at_deal) == {_first_score(usual)}
    return {
        "hand": "" if hand == first else hand,
        "scores": "" if level else ", ".join(map(str, view.scores_at_deal)),
    }


def match_at_deal(record: Record) -> AnyMatch:
    """Without the headers it is the first hand of a usual match. Raises `RecordError` on a faulty one."""
    options, match = record.options, _first_hand(record)
    for at, (key, (number, text)) in enumerate(record.standing):
        if key in dict(record.standing[:at]):
            raise RecordError(number, f"a second '{key}:' line")
        with on_line(number):
            if key == "hand":
                match = _numbered(match, text)
            else:
                scores = _read_scores(text, options)
                match = replace(match, scores=scores, scores_at_deal=scores)
    return match


def _first_score(options: AnyOptions) -> int:
    return options.points or 0 if isinstance(options, ClassicOptions) else 0


def _first_hand(record: Record) -> AnyMatch:
    options = record.options
    if isinstance(options, Options101):
        return Match101.with_hand(options, Hand101.dealt(record.deal, record.starter))
    scores = (_first_score(options),) * options.sides
    return ClassicMatch(options, classic.dealt(record, options), scores, scores)


def _read_scores(text: str, options: AnyOptions) -> tuple[int, ...]:
    """By side."""
    words = re.findall(r"[^\s,;]+", text.replace("\N{MINUS SIGN}", "-"))
    if len(words) != options.seats or not all(map(_SCORE.fullmatch, words)):
        raise NotationError(f"the scores are {options.seats} whole numbers, one a seat, not {quoted(text)}")
    scores = tuple(map(int, words))
    if any(score != scores[options.side_of(seat)] for seat, score in enumerate(scores)):
        raise NotationError("partners have the same score")
    return scores[: options.sides]


def _numbered(match: AnyMatch, text: str) -> AnyMatch:
    if isinstance(match, ClassicMatch) and re.sub("[- ]", "", text) == "playoff":
        return replace(match, play_offs=1)
    if not (said := _HAND.fullmatch(text)):
        raise NotationError(f"the hand is a number, as in '2' or '2 of 5', not {quoted(text)}")
    number, hands = int(said[1]), int(said[2]) if said[2] else None
    if isinstance(match, Match101):
        hands = hands or max(number, match.options.hands)
    if hands and (hands not in HANDS_RANGE or number > hands):
        raise NotationError(f"there is no hand {number} of {hands}: a match has at most {HANDS_RANGE[-1]}")
    if isinstance(match, Match101):
        assert hands
        return replace(match, options=replace(match.options, hands=hands), number=number, scored=number - 1)
    if hands == 1:
        level = (0,) * match.options.sides
        return replace(match, options=replace(match.options, points=None), scores=level, scores_at_deal=level)
    return replace(match, options=replace(match.options, hands=hands), number=number)
