"""Why another move was better, as figures that a player can check by counting tiles.

*Unseen* tiles are those that the seat had not seen in its rack, on the table or in a pile, nor seen go
into another rack. Okeys are never counted among them, since they help any rack.
"""

from enum import StrEnum
from typing import NamedTuple

from bot.core.rules.tiles import Tiles

_CLEARLY_MORE = 1.2
"""Counts that are closer than this, such as 14 and 13, are seldom the true cause of a loss."""


class Why(StrEnum):
    """Each says what the figures of a `Reason` count. Where there is only one figure, it is `better`."""

    SHOW = "show"
    """The points that showing the indicator takes from each opponent."""
    FINISH = "finish"
    """The rack could finish."""
    FINISH_MORE = "finish-more"
    """The points of each finish."""
    PLAY_ON = "play-on"
    """The unseen tiles that would have brought an okey finish."""
    OFFER_FINISHES = "offer-finishes"
    """The discard on offer finished the rack."""
    OFFER_OKEY = "offer-okey"
    """The discard on offer was an okey."""
    OFFER_CLOSER = "offer-closer"
    """The tiles lacking with the discard on offer, and without it."""
    OFFER_WIDER = "offer-wider"
    """The unseen tiles that bring the rack closer, with the discard on offer and without it."""
    OFFER_IDLE = "offer-idle"
    """The tile taken brought the rack no closer, and so many unseen tiles would have."""
    OKEY = "okey"
    """The tiles lacking after each discard, of which the one made was an okey."""
    FARTHER = "farther"
    """The tiles lacking after each discard."""
    WAITS = "waits"
    """The unseen tiles that finish, after each discard."""
    OUTS = "outs"
    """The unseen tiles that bring the rack closer, after each discard."""

    # The rest are for 101, which has `FINISH`, `OFFER_FINISHES` and `OFFER_OKEY` too.
    FINISH_DOUBLED = "finish-doubled"
    """How many times over each finish counts."""
    OFFER_OPENS = "offer-opens"
    """The points in melds with the discard on offer, and without it."""
    OFFER_PAIRS = "offer-pairs"
    """The pairs with the discard on offer, and without it."""
    OFFER_LAYS = "offer-lays"
    """The tiles left after laying all and discarding: with the discard on offer, and with a useless draw."""
    OFFER_SINGLE = "offer-single"
    """The tile taken let no other tile be laid, and so many unseen tiles would have."""
    OFFER_ONLY_PAIRS = "offer-only-pairs"
    """The tile taken could open only with pairs. The figure is the points in melds without it."""
    OKEY_PENALTY = "okey-penalty"
    """The penalty for the okey that was discarded."""
    PLAYABLE = "playable"
    """The number of the group on which the discarded tile could be laid off, counted from 1."""
    OPEN_MELDS = "open-melds"
    """The points that it could have opened with."""
    OPEN_PAIRS = "open-pairs"
    """The pairs that it could have opened with."""
    PAIRS_EARLY = "pairs-early"
    """It opened with pairs. `better` is its points in melds, and `yours` what the tiles left would cost."""
    PAIRS_DEAR = "pairs-dear"
    """What it costs not to open, and what the tiles that an opening with pairs left would cost."""
    FINE = "fine"
    """The fines that each turn makes opponents pay."""
    KEEP_OKEY = "keep-okey"
    """The tiles left by the better turn, of which one is an okey to finish with."""
    LEFT = "left"
    """What the tiles left after each turn would cost if the stock ran out."""
    LEFT_OKEY = "left-okey"
    """The same, where an okey is among them."""
    TILES_LEFT = "tiles-left"
    """How many tiles each turn leaves."""
    FITTING = "fitting"
    """The unseen tiles that would let a tile of the rack be laid, after each turn."""
    OPENERS = "openers"
    """The unseen tiles that would let it open, after each discard."""
    MELDS = "melds"
    """The points in melds after each discard."""
    PAIRS = "pairs"
    """The pairs after each discard."""
    BUILDS = "builds"
    """The points in melds after each discard, had any one of the reason's `tiles` come next."""
    GIFT = "gift"
    """The number on each discard, given to a player who had not opened."""
    GIFT_FINE = "gift-fine"
    """Under the feeding rule, the fine for each discard if the next player opens with it."""


class Reason(NamedTuple):
    why: Why
    better: int = 0
    """The figure for the better move."""
    yours: int = 0
    """The figure for the move that was made."""
    tiles: Tiles = ()
    """Where unseen tiles are counted: each kind that counts for the better move and not for the other."""
    with_pairs: bool = False
    """Whether the figures count seven pairs as a finish in classic, or are doubled for pairs in 101."""


def counted(why: Why, better: Tiles, yours: Tiles = ()) -> Reason | None:
    """A reason from the unseen tiles that each move can use, if the better move can use clearly more."""
    if len(better) <= _CLEARLY_MORE * len(yours):
        return None
    return Reason(why, len(better), len(yours), tuple(sorted(set(better) - set(yours))))
