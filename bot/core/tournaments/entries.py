"""What entrants and the organiser do, as pure steps: each gives the new tournament or raises `Refused`."""

from dataclasses import replace

from bot.core.rules.game import Refused
from bot.core.tournaments.tournament import (
    CHECK_IN,
    DAY,
    FEWEST,
    FURTHEST_DAYS,
    GATHERING,
    MOST,
    Barrier,
    Ending,
    Entrant,
    Night,
    Phase,
    Plan,
    Status,
    Tournament,
)


def new(id: str, venue: str, club: str, organiser: int, plan: Plan, now: float) -> Tournament:
    starts_at = _checked(plan.starts_at, now)
    return Tournament(id, venue, club, organiser, plan, starts_at, _phase_at(plan.starts_at, now))


def why_not_join(tournament: Tournament, player: int) -> Barrier | None:
    entrant = tournament.entrant(player)
    if entrant and entrant.status is Status.REMOVED:
        return Barrier.REMOVED
    if entrant and entrant.status is Status.CHECKED_IN:
        return None
    if not tournament.takes_entries:
        return Barrier.TOO_LATE
    full = sum(each.stays for each in tournament.entrants) >= MOST
    return Barrier.FULL if full and not (entrant and entrant.stays) else None


def join(night: Night, player: int, *, reachable: bool = True) -> Tournament:
    """Once check-in has opened, joining is checking in."""
    tournament = night.tournament
    if reason := why_not_join(tournament, player):
        raise Refused(reason)
    status = Status.CHECKED_IN if reachable or player in tournament.checked_in else Status.UNREACHED
    if tournament.phase is Phase.ENTRY:
        status = Status.ENTERED
    if tournament.entrant(player):
        return tournament.with_entrant(player, status=status)
    return replace(tournament, entrants=(*tournament.entrants, Entrant(player, status)))


def withdraw(night: Night, player: int) -> Tournament:
    """A match that they are playing goes on, and their results stand."""
    tournament = _unpaired(night.tournament, _staying(night.tournament, player))
    if tournament.begun:
        return tournament.with_entrant(player, status=Status.WITHDRAWN)
    return replace(tournament, entrants=tuple(each for each in tournament.entrants if each.player != player))


def remove(night: Night, player: int) -> Tournament:
    tournament = _unpaired(night.tournament, _staying(night.tournament, player))
    return tournament.with_entrant(player, status=Status.REMOVED)


def free_partners(tournament: Tournament, player: int) -> list[int]:
    """Those whom the player could ask."""
    free = [each.player for each in tournament.entrants if each.stays and each.partner is None]
    return [other for other in free if other != player] if tournament.partners and player in free else []


def askers(tournament: Tournament, player: int) -> list[int]:
    """Those who are waiting for the player to agree to be their partner."""
    free = free_partners(tournament, player)
    return [each.player for each in tournament.entrants if each.player in free and each.asked == player]


def ask_partner(night: Night, player: int, other: int) -> Tournament:
    """Two who have asked each other are a pair."""
    tournament = night.tournament
    if _staying(tournament, player).partner == other:
        return tournament
    if other not in free_partners(tournament, player):
        raise Refused(Barrier.NO_SUCH_PARTNER)
    if _staying(tournament, other).asked == player:
        return paired(tournament, player, other)
    return tournament.with_entrant(player, asked=other)


def paired(tournament: Tournament, one: int, other: int) -> Tournament:
    tournament = tournament.with_entrant(one, partner=other, asked=None)
    return tournament.with_entrant(other, partner=one, asked=None)


def go_on(night: Night, player: int) -> Tournament:
    """Continue, and I'm back."""
    if _staying(night.tournament, player).status is not Status.CHECKED_IN:
        raise Refused(Barrier.NOT_ENTERED)
    if night.table_of(player):
        # A button from an earlier round must not vouch for this one.
        raise Refused(Barrier.STILL_PLAYING)
    return night.tournament.with_entrant(player, ready_after=len(night.tournament.rounds))


# What the organiser does.


def open_check_in(night: Night, now: float) -> Tournament:
    return move(night, None, now) if _not_begun(night).phase is Phase.ENTRY else night.tournament


def can_start(tournament: Tournament) -> bool:
    return tournament.phase is Phase.CHECK_IN and len(tournament.checked_in) >= FEWEST


def start(night: Night, now: float) -> Tournament:
    """Early, with those who have checked in."""
    tournament = _not_begun(night)
    if not can_start(tournament):
        raise Refused(Barrier.TOO_FEW)
    return replace(tournament, starts_at=now)


def move(night: Night, to: float | None, now: float) -> Tournament:
    """Those who have checked in must do so again, unless it is only put off by a little."""
    tournament, starts_at = _not_begun(night), _checked(to, now)
    if tournament.phase is not Phase.CHECK_IN or starts_at > now + GATHERING + CHECK_IN:
        entrants = (replace(it, status=Status.ENTERED) if it.stays else it for it in tournament.entrants)
        tournament = replace(tournament, phase=_phase_at(to, now), entrants=tuple(entrants))
    # Whoever is now called to check in learns the new time from that call.
    entered = [each.player for each in tournament.entrants]
    to_tell = entered if tournament.phase is Phase.ENTRY else tournament.checked_in
    return replace(tournament, starts_at=starts_at, moved_on=tuple(to_tell), delayed=False)


def call_off(night: Night) -> Tournament:
    """Matches that are being played are played out, so nobody is placed last for it."""
    if night.tournament.phase is Phase.ROUND:
        return replace(night.tournament, cut_short=True)
    return night.tournament.ended(Ending.CALLED_OFF)


def _checked(starts_at: float | None, now: float) -> float:
    if starts_at is None:
        return now + GATHERING
    if not now < starts_at <= now + FURTHEST_DAYS * DAY:
        raise Refused(Barrier.BAD_TIME)
    return starts_at


def _phase_at(starts_at: float | None, now: float) -> Phase:
    return Phase.CHECK_IN if starts_at is None or now >= starts_at - CHECK_IN else Phase.ENTRY


def _not_begun(night: Night) -> Tournament:
    if night.tournament.begun:
        raise Refused(Barrier.BEGUN)
    return night.tournament


def _staying(tournament: Tournament, player: int) -> Entrant:
    if (entrant := tournament.entrant(player)) is None or not entrant.stays:
        raise Refused(Barrier.NOT_ENTERED)
    return entrant


def _unpaired(tournament: Tournament, going: Entrant) -> Tournament:
    """Before the first round, whoever loses their partner gets another. Afterwards, a computer."""
    if tournament.begun or not going.partner:
        return tournament
    return tournament.with_entrant(going.partner, partner=None).with_entrant(going.player, partner=None)
