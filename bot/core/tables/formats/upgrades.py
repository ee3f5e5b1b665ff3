"""From each released format to the next, as JSON. These name no class, so no rename can change them."""

from collections.abc import Callable
from typing import Any

Json = Any


def _options_1(options: Json, *, play_off: bool = False) -> Json:
    return options | {"hands": None, "coloured_hand": False, "play_off": play_off}


def _rules_1(rules: Json, *, play_off: bool = False) -> Json:
    return rules | {"options": {"classic": _options_1(rules["options"], play_off=play_off)}}


def _match_1(match: Json) -> Json:
    return {"classic": match | {"options": _options_1(match["options"]), "play_offs": 0}}


def _seat_1(seat: Json) -> Json:
    kept = {key: value for key, value in seat.items() if key not in ("wants_stop", "turns_since_leaving")}
    return kept | {
        "covered_turns": seat["covered_turns"] + seat["turns_since_leaving"],
        "invited": False,
        "late": False,
        "kept_for": None,
        "wants_other_side": False,
        "spoke_at": None,
    }


def _table_1(wrapped: Json) -> Json:
    (table,) = wrapped
    match, seats = table["match"], table["seats"]
    outcome = match and match["hand"]["outcome"]
    hands_ended = match["number"] - (not outcome or outcome["ending"] == "cut-short") if match else 0
    ayes = [seat["player"] for seat in seats if match and seat["wants_stop"]]
    ends_at = None if table["closure"] else table["active_at"]
    vote = {"by": ayes[0], "ends_at": ends_at, "yes": ayes, "no": [], "carried": False} if ayes else None
    return table | {
        "rules": _rules_1(table["rules"]),
        "seats": [_seat_1(seat) for seat in seats],
        "match": match and _match_1(match),
        "played": hands_ended > 0 or any(seat["own_turns"] for seat in seats),
        "hands_ended": hands_ended,
        "vote": vote,
        "turn_began": table["active_at"],
        "latecomers": True,
        "latecomers_from_hand": 0,
        **dict.fromkeys(("moved_to_private", "overdue"), False),
        **dict.fromkeys(("seats_kept_until", "host_awaited_since"), None),
        **dict.fromkeys(("removed", "guests", "queue", "watchers", "covered", "remarks", "votes_called"), ()),
    }


def _options_of_101_2(options: Json) -> Json:
    return options | dict.fromkeys(("feeding", "okey_fine", "two_a_side"), False)


def _rules_2(rules: Json) -> Json:
    if "101" not in rules["options"]:
        return rules
    return rules | {"options": {"101": _options_of_101_2(rules["options"]["101"])}}


def _match_2(wrapped: Json) -> Json:
    if (match := wrapped.get("101")) is None:
        return wrapped
    events = [[*event, None] for event in match["hand"]["events"]]
    hand = match["hand"] | {"events": events, "laid_okeys": ()}
    return {"101": match | {"options": _options_of_101_2(match["options"]), "hand": hand}}


def _home_2(table: Json) -> str:
    if table["solo"] or table["moved_to_private"]:
        return "solo" if table["solo"] else "moved"
    # Only the page lets a guest sit without an invitation.
    opened_by_guest = any(
        seat["player"] in table["guests"] and not seat["invited"] for seat in table["seats"]
    )
    return "page" if opened_by_guest else "group"


def _table_2(table: Json) -> Json:
    """Its queue and its invitation are not here: the database's own migration gives them rows."""
    seated, awaited_since = [old["player"] for old in table["seats"]], table["host_awaited_since"]

    def kept(*keys: str) -> Json:
        return {key: table[key] for key in keys}

    def seat(old: Json) -> Json:
        expected = old["player"] is None and old["kept_for"] not in (None, *seated)
        return old | {
            "kept_for": old["kept_for"] if expected else None,
            "kept_until": table["seats_kept_until"] if expected else None,
            "guest": old["player"] in table["guests"],
            **dict.fromkeys(("regular", "outsider", "counts_it"), False),
            "called_vote": old["player"] in table["votes_called"],
        }

    return {
        **kept("id", "venue", "host", "active_at", "parked", "watchers", "remarks", "vote"),
        **kept("closure", "stopped_by"),
        "event": None,
        "worth": None,
        "rematch_of": None,
        "host_wait": None if awaited_since is None else {"since": awaited_since, "over": False},
        "home": _home_2(table),
        "rules": _rules_2(table["rules"]),
        "seats": [seat(each) for each in table["seats"]],
        "door": kept("removed", "latecomers", "latecomers_from_hand")
        | {"passed_over": [], "requests": [], "called": False},
        "match": table["match"] and _match_2(table["match"]),
        "progress": kept("played", "hands_ended", "covered"),
        "timer": {
            **kept("deadline", "overdue"),
            **{key: table[f"turn_{key}"] for key in ("began", "seen", "covered")},
        },
    }


UPGRADES: tuple[dict[str, Callable[[Json], Json]], ...] = (
    {
        "table": _table_1,
        "hand": lambda wrapped: {"match": _match_1(wrapped[0]), "covered": ()},
        "rules": _rules_1,
        # A stored match keeps its rules, but a chat's next one gets the new default.
        "remembered": lambda rules: [_rules_1(rules, play_off=True)],
    },
    {
        "table": _table_2,
        "hand": lambda hand: hand | {"match": _match_2(hand["match"])},
        "rules": _rules_2,
        "remembered": lambda remembered: [_rules_2(rules) for rules in remembered],
    },
)
VERSION = len(UPGRADES) + 1


def upgraded(kind: str, version: int, stored: Json) -> Json:
    if version not in range(1, VERSION + 1):
        raise ValueError(f"unknown format version {version}")
    for upgrade in UPGRADES[version - 1 :]:
        stored = upgrade[kind](stored)
    return stored
