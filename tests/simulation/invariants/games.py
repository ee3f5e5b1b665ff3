"""Each game's tiles and points, counted afresh."""

from bot.core.rules.tiles import Tile, okey_of
from tests.rules.okey101.referee import fines


class Classic:
    @staticmethod
    def laid(hand):
        return ()

    @staticmethod
    def made_public(hand):
        return {event.tile for event in hand.events}

    @staticmethod
    def scores(match):
        hand, options, gains = match.hand, match.options, []
        doubled = options.coloured and hand.indicator.name[0] in "RK"
        for seat, act, tile in hand.events:
            if act == "show":
                gains.append((seat, 2 if doubled else 1))
            if act == "finish":
                feats = (len(hand.outcome.finish.groups) == 7) + (tile is okey_of(hand.indicator))
                points = (2, 4, 8 if options.stacked else 4)[feats]
                gains.append((seat, points * 2 if doubled and options.coloured_hand else points))
        sides = len(match.scores)
        return tuple(
            score - sum(points for seat, points in gains if seat % sides != side)
            for side, score in enumerate(match.scores_at_deal)
        )

    @staticmethod
    def has_run_its_course(match, hands_scored):
        options = match.options
        if options.points is None:
            return match.hand.outcome.winner is not None
        return match.number >= options.hands if options.hands else min(match.scores) <= 0

    @staticmethod
    def is_better(score, other):
        return score > other


class Okey101:
    @staticmethod
    def laid(hand):
        return [group.tiles for group in hand.groups]

    @staticmethod
    def made_public(hand):
        """A turn's table moves count only once it has ended in a discard, or has ended the hand."""
        moves = [event.move for event in hand.events]
        while moves and moves[-1].act != "discard" and not hand.outcome:
            moves.pop()
        return {tile for move in moves for tile in (move.tile, *sum(move.groups, ()))}

    @staticmethod
    def scores(match):
        hand, totals = match.hand, list(match.scores_at_deal)
        if hand.outcome is None or hand.outcome.ending not in ("finished", "stock-gone"):
            return tuple(totals)
        okey, sides = okey_of(hand.indicator), len(totals)
        winner = next((seat for seat, rack in enumerate(hand.racks) if not rack), None)
        openings = {}
        for at, (seat, move, *_) in enumerate(hand.events):
            if move.act == "lay":
                openings.setdefault(seat, (at, len(move.groups[0]) == 2))
        factor, fined = 1, fines(hand, match.options)
        if winner is not None:
            first_opening = min(at for at, _ in openings.values())
            from_hand = all(event.move.act != "discard" for event in hand.events[first_opening:-1])
            factor = 2 ** ((hand.events[-1].move.tile is okey) + openings[winner][1] + from_hand)
        for seat, rack in enumerate(hand.racks):
            points = 101 * sum(event.seat == seat and event.penalty is not None for event in hand.events)
            points += fined[seat]
            if winner is not None and seat % sides == winner % sides:
                points -= 101 * factor * (seat == winner)
            elif seat in openings:
                left = sum(int((okey if tile is Tile.F else tile).name[1:]) for tile in rack if tile != okey)
                points += left * factor * (1 + openings[seat][1]) + 101 * rack.count(okey)
            else:
                points += 202 * factor
            totals[seat % sides] += points
        return tuple(totals)

    @staticmethod
    def has_run_its_course(match, hands_scored):
        return hands_scored == match.options.hands

    @staticmethod
    def is_better(score, other):
        return score < other


def game_of(match):
    return {"classic": Classic, "101": Okey101}[match.options.game]
