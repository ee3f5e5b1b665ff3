import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import pytest

from bot.core.computer import simple_move
from bot.core.review.stored import dump_review, load_review
from bot.core.rules.classic.options import Options
from bot.core.rules.games import Options101
from bot.core.store.database import FILENAME, Database
from bot.core.store.invitations import Invitations
from bot.core.store.queues import Queues
from bot.core.tables import formats, lobby, timing
from bot.core.tables.formats import VERSION, dump_table, load_table
from bot.core.tables.formats.codecs import INT, Malformed, record
from bot.core.tables.house_rules import HouseRules
from bot.core.tournaments.formats import dump_tournament, load_tournament

RELEASES = Path(__file__).parents[1] / "scenarios" / "releases"
MERGED_SINCE_1 = {"wants_stop", "turns_since_leaving"}
"""Into the table's vote, and into `covered_turns`."""
MOVED_IN_3 = {
    **dict.fromkeys(("deadline", "overdue"), "timer"),
    **dict.fromkeys(("played", "hands_ended", "covered"), "progress"),
    **dict.fromkeys(("removed", "latecomers", "latecomers_from_hand"), "door"),
}


def stored(release, query):
    with closing(
        sqlite3.connect(f"{(RELEASES / f'{release}.sqlite3').as_uri()}?mode=ro&immutable=1", uri=True)
    ) as database:
        rows = database.execute(query).fetchall()
    assert rows
    return rows


def values(tree, path=()):
    """Every value by its path, less the steps that format 2 added to name the game."""
    if not isinstance(tree, dict | list):
        return {path: tree}
    branches = tree.items() if isinstance(tree, dict) else enumerate(tree)
    return {
        at: value
        for key, branch in branches
        if key not in MERGED_SINCE_1
        for at, value in values(branch, path if key == "classic" else (*path, key)).items()
    }


def as_in_format_2(table, old):
    """What a table now holds, under its old keys. The queue and the invitation have their own test."""
    new = json.loads(dump_table(table))
    return new | {
        **{key: new[part][key] for key, part in MOVED_IN_3.items()},
        **{f"turn_{key}": new["timer"][key] for key in ("began", "seen", "covered")},
        **{key: old.get(key) for key in ("queue", "invitation")},
        "solo": table.solo,
        "moved_to_private": table.moved_to_private,
        "guests": list(table.guests),
        "votes_called": [seat.player for seat in table.seats if seat.called_vote],
        "seats_kept_until": max((seat.kept_until or 0 for seat in table.seats), default=0) or None,
        "host_awaited_since": table.host_wait and table.host_wait.since,
    }


def test_format_2_loads_and_writes_back_with_nothing_lost():
    for (text,) in stored(2, "SELECT snapshot FROM tables"):
        old = json.loads(text)
        assert values(old).items() <= values(as_in_format_2(load_table(2, text), old)).items()
    for (text,) in stored(2, "SELECT record FROM hands"):
        assert (
            values(json.loads(text)).items()
            <= values(json.loads(formats.dump_hand(formats.load_hand(2, text)))).items()
        )


async def test_format_2s_queue_invitation_guests_and_kept_seats_carry_over(tmp_path):
    shutil.copy(RELEASES / "2.sqlite3", path := tmp_path / FILENAME)
    with closing(sqlite3.connect(path)) as database, database:
        id, text = database.execute(
            "SELECT id, snapshot FROM tables WHERE snapshot LIKE '%\"match\":null%'"
        ).fetchone()
        old = json.loads(text) | {
            "queue": [2, 1],
            "invitation": "ABCD2345",
            "guests": [3],
            "seats_kept_until": 5,
        }
        old["seats"][1] |= {"player": 3, "invited": True, "kept_for": 3}
        old["seats"][2] |= {"kept_for": 5}
        database.execute("UPDATE tables SET snapshot = ? WHERE id = ?", (text := json.dumps(old), id))
    async with Database.open(path) as database:
        queues, invitations = Queues(database, lambda: old["active_at"]), Invitations(database, Random(1))
        await queues.load()
        assert queues.of(old["venue"]) == (2, 1)
        assert (
            (await invitations.with_code("ABCD2345")).table
            == (await invitations.with_secret("ABCD2345")).table
            == id
        )
        assert await invitations.tables_of(3) == [id]
    table = load_table(2, text)
    assert (table.guests, table.expected, table.seats[2].kept_until) == ((3,), (5,), 5)


def test_format_1_loads_and_writes_back_with_nothing_lost():
    for (text,) in stored(1, "SELECT snapshot FROM tables"):
        (old,) = json.loads(text)
        assert values(old).items() <= values(as_in_format_2(load_table(1, text), old)).items()
    for (text,) in stored(1, "SELECT record FROM hands"):
        written = json.loads(formats.dump_hand(formats.load_hand(1, text)))
        assert values(*json.loads(text)).items() <= values(written["match"]).items()
    for (text,) in stored(1, "SELECT rules FROM matches UNION SELECT rules FROM venues"):
        written = json.loads(formats.dump_rules(formats.load_rules(text)))
        assert values(json.loads(text)).items() <= values(written["value"]).items()


def test_format_1s_votes_and_turns_after_leaving_carry_over():
    (text,) = stored(1, "SELECT snapshot FROM tables WHERE id = '5d983195d90e'")[0]
    (old,) = json.loads(text)
    old["seats"][1] |= {"wants_stop": True, "covered_turns": 1, "turns_since_leaving": 2}
    table = load_table(1, json.dumps([old]))
    assert table.voting and table.vote.yes == (2,) and table.seats[1].covered_turns == 3


def test_a_stored_match_keeps_its_rules_while_a_chats_next_gets_the_play_off():
    for (text,) in stored(1, "SELECT snapshot FROM tables"):
        table = load_table(1, text)
        assert not table.rules.options.play_off and not (table.match and table.match.options.play_off)
    (text,) = stored(1, "SELECT rules FROM venues")[0]
    assert formats.load_remembered(text) == (HouseRules(Options(10)),)


def test_the_current_format_is_exactly_the_one_recorded():
    """A changed key or value fails here, and needs a new version."""
    for (text,) in stored(VERSION, "SELECT snapshot FROM tables"):
        assert dump_table(load_table(VERSION, text)) == text
    for (text,) in stored(VERSION, "SELECT record FROM hands"):
        assert formats.dump_hand(formats.load_hand(VERSION, text)) == text
    ((text,),) = stored(VERSION, "SELECT snapshot FROM tournaments")
    assert dump_tournament(load_tournament(VERSION, text)) == text
    ((packed,),) = stored(VERSION, "SELECT review FROM reviews")
    assert zlib.decompress(dump_review(load_review(packed))) == zlib.decompress(packed)


def test_a_renamed_field_fails_until_its_stored_key_is_given():
    @dataclass
    class Renamed:
        missed_turns: int

    with pytest.raises(TypeError, match="missed_turns"):
        record(Renamed, missed=INT)
    codec = record(Renamed, missed=("missed_turns", INT))
    assert codec.write(Renamed(2)) == {"missed": 2} and codec.read({"missed": 2}) == Renamed(2)
    for damaged in {"missed": 2, "more": 1}, {}, {"missed": "2"}:
        with pytest.raises(Malformed):
            codec.read(damaged)


@pytest.mark.parametrize("seed", range(9))
def test_a_stored_table_loads_equal_at_every_move(seed):
    chance = Random(seed)
    seats = chance.choice((2, 3, 4))
    options = Options(chance.choice((None, 2)), seats=seats, partners=seats == 4, stacked=seed % 2 == 0)
    if seed >= 6:
        options = Options101(2, seed % 2 == 0, seats, seats == 4)
    table = lobby.new("1", 1, HouseRules(options), 1e9 + chance.random(), chance)
    tables = [table, lobby.start(lobby.join(table, 2), 1, chance)]
    while not (table := tables[-1]).closure:
        match = table.match
        if match.hand_over:
            match = match.next_hand(chance.randbytes(32))
        else:
            match = match.play(match.mover, simple_move(match.seat_view(match.mover)))
        tables.append(timing.settle(table, replace(table, match=match), table.active_at, chance))

    for table in tables:
        # By repr too, since a tile equals its bare number.
        assert (loaded := load_table(VERSION, dump_table(table))) == table and repr(loaded) == repr(table)


def test_a_snapshot_from_a_newer_release_is_refused():
    table = lobby.new("1", 1, HouseRules(), 0, Random(1))
    with pytest.raises(ValueError, match="format version"):
        load_table(VERSION + 1, dump_table(table))
