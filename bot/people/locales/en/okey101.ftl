game-101 = 101
key-play-classic = Play classic
key-play-101 = Play 101

do-101-draw = Your turn: draw from the stock.
do-101-take-open = Your turn: draw, or take { $tile } and open with it.
do-101-take-lay = Your turn: draw, or take { $tile } and lay it.
do-101-first = You start: tap a tile to discard it.
do-101-discard = Now tap a tile to discard it.
do-101-open = You can open! Or wait, and tap a tile to discard it.
do-101-lay = Lay what you like, then tap a tile to discard it.
do-101-owed = You took { $tile }, so it must go on the table now. Or take back, and draw.
do-101-finish = You can finish!
ask-101-costly-okey = That is an okey { $tile }, and discarding it costs 101 points. Discard it anyway?
ask-101-costly-playable = { $tile } fits group { $group } on the table, so discarding it costs 101 points. Discard it anyway?
ask-101-finish = You could finish. Discard { $tile } and play on instead?
ask-101-last-turn = This may be your last turn, and you could still put tiles on the table. Discard { $tile } without?

key-aim-finish = Finish
key-aim-open-melds = Open · { $size }
key-aim-open-pairs = Open · { $size } pairs
key-aim-lay-all = Lay · { $size ->
    [one] 1 tile
   *[other] { $size } tiles
}
key-lay-off = Lay · { $size ->
    [one] 1 tile
   *[other] { $size } tiles
}
key-aim-get-okey = Get okey
key-take-back = Take back
key-by-hand = ✋ By hand
key-open-chosen = Open · { $has }/{ $needed }
key-unchoose = Undo last

by-hand-opening-choose = Choose the groups to open with, one by one.
by-hand-opening-tile = Choose the groups to open with: first a tile, then its group.
by-hand-opening-nothing = The rest of your rack has no group to choose.
by-hand-choose = Choose what to put on the table.
by-hand-tile = Choose a tile to put on the table.
by-hand-nothing = Nothing else can go on the table. Go back to discard.
by-hand-legend = → 3 lays the tile off on group 3; ⇄ 🃏 takes the okey in exchange.
by-hand-owed = You took { $tile }, so it must be among them.
would-add = { $tiles } on group { $group }
would-swap = { $tiles } for the okey in group { $group }
by-hand-chosen = Chosen: { $groups }

count-melds = Melds { $has }/{ $needed }
count-pairs = Pairs { $has }/{ $needed }
count-left = Left in your rack: { $points ->
    [one] 1 point
   *[other] { $points } points
}
size-melds = { $size }
size-pairs = { $size } pairs
caption-nobody-opened = Nobody has opened yet
alt-groups = On the table: { $groups }.

did-open-melds = opened with { $size }
did-open-pairs = opened with { $size } pairs
did-get-okey = { $count ->
    [one] got an okey
   *[other] got { $count } okeys
}
did-lay = { $count ->
    [one] laid 1 tile
   *[other] laid { $count } tiles
}
did-cost = (⚠ +101)

tip-101-goal = 🎓 Open with runs and sets that add up to 101, or with five pairs. Open appears by itself.
tip-101-score = 🎓 Points are bad here: not opening costs 202; once open, you pay only for the tiles that you still hold.
tip-101-runs = 🎓 In 101 a run stops at 13: a 1 cannot follow it. High tiles reach 101 sooner.
tip-101-by-hand = 🎓 To lay less than is proposed, or to keep an okey, tap More, then By hand.
tip-101-hint = 🎓 Unsure? Hint shows a move and the reason.
tip-101-take = 🎓 You may take a discard only to put it on the table at once. Take appears when you can.
tip-101-take-back = 🎓 Nobody sees these moves until you discard, and Take back undoes them for free.
tip-101-costly = 🎓 A tile with ⚠ is an okey, or fits a group on the table. Discarding it costs 101.

hint-101-offer-opens = 💡 Take { $tile }: with it you can open.
hint-101-offer-fits = 💡 Take { $tile }: it can go on the table at once.
hint-101-offer-weak = 💡 Draw: you could use { $tile }, but drawing promises more.
hint-101-offer-useless = 💡 Draw: you could not put { $tile } on the table in this turn.
hint-101-taken-useless = 💡 Take back: { $tile } cannot reach the table from here.
hint-101-finish = 💡 Finish: all your tiles but one can go on the table.
hint-101-open-melds = 💡 Open with { $size }: a rack that never opens costs 202.
hint-101-open-pairs = 💡 Open with { $size } pairs: a rack that never opens costs 202. What is left will count double.
hint-101-open-with = 💡 Open with { $tiles }, then lay whatever else you can.
hint-101-lay-all = 💡 Lay what you can ({ $size }): tiles left in your rack count against you.
hint-101-lay-but-okey = 💡 Lay { $tiles } and hold an okey: finishing with it doubles the score.
hint-101-get-okey = 💡 Get the okey with { $tile }: finishing with it doubles the score.
hint-101-costly = 💡 Discard { $tile }. It costs 101, but no other discard looks better.
hint-101-keep-okey = 💡 Discard { $tile } and hold the okey: finishing with it doubles the score.
hint-101-no-pairs = 💡 Discard { $tile }, and do not open with pairs now: the tiles left would count double.
hint-101-safer = 💡 Discard { $tile }: the next player is less likely to want it than { $other }.
hint-101-openers = 💡 Discard { $tile }. Okeys aside, { $size } of the unseen tiles would then let you open.
hint-101-count = 💡 Discard { $tile }: that leaves you { $size } in melds.
hint-101-fitting = 💡 Discard { $tile }. Okeys aside, you could then put { $size } of the unseen tiles on the table.
hint-101-left = 💡 Discard { $tile }: the numbers left then add up to { $size }.

hand-all-pairs = The hand is void
ending-101-stock-gone = The stock ran out
ending-101-all-pairs = All four opened with pairs: it is dealt again
ending-101-cut-short = This hand was not played out
doubling-none = A plain finish
doubling-with-okey = With an okey
doubling-pairs = By pairs
doubling-from-hand = From the hand
doublings = { $how }: points × { $times }
standing-winner = finished
standing-partner = partner finished
standing-melds = sum of tiles left
standing-pairs = sum of tiles left, double for pairs
standing-not-opened = did not open
standing-okeys = { $count ->
    [one] okey in hand
   *[other] { $count } okeys in hand
}
standing-penalties = { $count ->
    [one] 1 penalty
   *[other] { $count } penalties
}
note-not-opened = did not open
note-tiles-left = { $count ->
    [one] 1 tile left
   *[other] { $count } tiles left
}
hands-played-101 = 101 · { $count ->
    [one] 1 hand
   *[other] { $count } hands
} · lowest wins
stats-101 =
    Hands opened: { $opened }
    Finishes with an okey: { $okey } · by pairs: { $pairs } · from the hand: { $hand }

not-a-group = Those tiles make no run, set or pair.
mixed-groups = Lay melds or pairs, not both at once.
too-few-points = That is not enough points to open with.
too-few-pairs = That is not enough pairs to open with.
taken-unused = The tile that you took must go on the table, in your opening if you have not opened. Or take back, and draw.
not-opened = Open first.
only-pairs = You opened with pairs, so you lay only pairs.
no-pairs-yet = You can lay pairs once somebody has opened with pairs.
no-such-group = That group is not on the table.
does-not-fit = That tile does not fit there.
cannot-swap = That tile cannot take an okey from there.
keep-a-tile = Keep a tile to discard.
nothing-to-take-back = There is nothing to take back.
