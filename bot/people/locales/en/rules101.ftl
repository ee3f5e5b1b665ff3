rules-101-goal-title = The goal
rules-101-goal =
    Points are bad: after the last hand, the lowest total wins.

    You have 21 tiles; the starter has 22 and does not draw. On your turn, draw, put tiles on the table if you can, and discard one. Whoever discards their last tile finishes.

    First you must open: in one go, with melds that add up to 101 or more, or with five pairs or more.
rules-handling-101-chat = Here the bot sorts and counts your tiles, and Open appears when you can.
rules-handling-101-web = Here only the groups that you have arranged count: put a group's tiles side by side, with a gap before the next group, or tap Sort runs or Sort pairs. Open appears once they add up to enough.
example-101-open-melds = Opens with 46 + 36 + 21 = 103
example-101-open-pairs = Opens with five pairs
example-101-open-short = 33 + 27 + 9 = 69 is too little

rules-101-melds-title = Melds
rules-101-melds =
    A run is three or more numbers in a row, in one colour. Unlike in classic Okey, a 1 cannot follow 13. A set is three or four tiles of one number, in different colours. A pair is two tiles alike.

    The okey 🃏 is the tile after the indicator. It stands for any tile, and counts as that tile. A false okey, with a star, is a plain tile with the okey's face. The indicator is never shown for points.
example-101-run-set = A run of 30 and a set of 21
example-101-past-13 = No 1 after 13
example-101-okey-counts = The okey counts 10 here, and 13 there
example-101-false-okey = The false okey is a plain red 5

rules-101-table-title = The table
rules-101-table =
    Once you have opened, even in the same turn, you may lay more groups, lay tiles off on anybody's melds, and get an okey from the table for the tile that it stands for.

    Open with pairs, and you lay only pairs, but may still lay off. Open with melds, and you may lay pairs too once somebody has opened with them.

    You may take your left neighbour's discard only to put it on the table in that turn. Until you discard, Take back undoes it all, and nobody has seen a thing.
example-101-lay-off = Blue 3 or blue 7 can be laid off here
example-101-get-okey = Black 9 gets this okey
example-101-pair-stays = Pairs never grow

rules-101-score-title = Scoring
rules-101-score =
    The winner gets −101. Who opened pays the numbers left in their rack, twice over after opening with pairs. Who did not open pays 202.

    All that is doubled if the winner's last discard is an okey, again if they opened with pairs, and again if they finished from the hand, before anybody had opened.

    Then 101 is added for each discard of an okey or of a tile that could be laid off, and for each okey that an opened player still holds. The finishing discard is free.
example-101-score-melds = Opened with melds: 17
example-101-score-pairs = Opened with pairs: 12 × 2 = 24
example-101-score-okey = Left with an okey: 12 + 101 = 113

rules-101-rulings-title = Rulings
rules-101-rulings =
    Where rule books differ, here:
    • A hand whose stock runs out is scored.
    • Okeys may be taken from the table, but not from a set of three.
    • You may lay off in your opening turn, and usually without limit.
    • Doublings multiply.
    • A finish from the hand still needs 101 or five pairs, and that nobody has opened.
    • Taking back is free.
    • Feeding an opening and having your okey taken are fined only if the table chooses so.
    • If all four open with pairs, the hand is dealt again.
example-101-set-of-three = This okey cannot be taken yet
example-101-set-of-four = Now red 7 gets it

rules-101-options-title = House rules
rules-101-options =
    The host can choose these in Settings.

    • Rising: an opening must beat the opponents' best, by a point or a pair.
    • Partners: each opens alone, points are added up, and the winner's partner pays only penalties.
    • Feeding: if the next player opens with your discard, you pay 10 times its number, or 20 times for pairs.
    • Okey fine: if an opponent takes an okey that you put on the table, you pay 101.
    • Two a side: in one turn you lay off at most two tiles on each end of a run. A third that fits still costs 101 to discard.

    Fines are never doubled, and the winner pays theirs too.
example-101-fed = Opened with your black 13: you pay 130
example-101-okey-lost = Your okey is taken: you pay 101
example-101-two-each = Two tiles on each end, in one turn
