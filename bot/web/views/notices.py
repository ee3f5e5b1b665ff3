"""The one line over a table that asks for an answer, or explains a turn that was lost."""

from bot.core.tables import seating, stopping
from bot.core.tables.table import Table
from bot.core.tables.timing import LONG_SILENCE, MINUTE
from bot.people.wording.context import TableContext
from bot.web.blocks import button, key
from bot.web.wire import Json


def notice(context: TableContext, table: Table, player: int) -> Json | None:
    words, at = context.words, table.find(player)
    if not table.in_play:
        return None
    if at is None:
        if seating.computer_seats(table) and player not in table.door.removed:
            return _notice(words("web-seat-free"), key(words, "sit"))
        return None
    seat = table.seats[at]
    if not seat.attended:
        return _notice(
            words("web-on-autopilot"), button("return", words("key-im-back"), {"do": "return"}, "primary")
        )
    if table.voting:
        return _vote(context, table, player)
    if table.timer.overdue and table.match and table.turn:
        minutes = LONG_SILENCE // MINUTE
        if table.awaited == player:
            return _notice(words("overdue-own", minutes=minutes))
        said = words("overdue", name=context.name(table.match.mover), minutes=minutes)
        return _notice(said, key(words, "play-on", {"do": "play-on", "turn": list(table.turn)}))
    if seat.out_of_sight or seat.missed:
        return _notice(words("turn-never-came" if seat.out_of_sight else "timed-out"))
    return None


def _vote(context: TableContext, table: Table, player: int) -> Json:
    assert table.vote
    words, vote, voters = context.words, table.vote, stopping.voters(table)
    caller = context.name(table.find(vote.by) or 0)
    said = f"{words('vote-called', name=caller)} ({len(set(vote.yes) & set(voters))}/{len(voters)})"
    if player not in voters:
        return _notice(said)
    yes = button(
        "yes", words("key-vote-yes"), {"do": "vote", "yes": True}, "chosen" if player in vote.yes else ""
    )
    no = button(
        "no", words("key-vote-no"), {"do": "vote", "yes": False}, "chosen" if player in vote.no else ""
    )
    return _notice(said, yes, no)


def _notice(text: str, *buttons: Json) -> Json:
    return {"text": text, "buttons": buttons}
