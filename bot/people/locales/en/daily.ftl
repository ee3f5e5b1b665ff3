command-daily = Today's deal: the same hand for everyone here
daily-name = Daily deal
daily-title = Daily deal · { $date }
daily-today = Today
daily-terms = Everyone plays the same hand against the same computers. You have one try, with no clock. The tiles are shown when the day ends, at { $time } ({ $zone }).
daily-over = Tap a player's number to see their hand.
daily-nobody = Nobody has played it.
daily-heading-loss = Loss
daily-heading-score = Score
daily-legend = Points are your lead over the average opponent. Ties go to the least loss: what your choices cost, as the hard computer judges them.
daily-hard = 🤖 From the same seat, the hard computer scored { $points }.
daily-hard-name = Hard
daily-playing = ⏳ Still playing: { $names }
daily-unfinished = Did not play it out: { $names }
daily-streak = 🔥 { $days } days in a row
daily-your-streak = 🔥 You have played { $days } days in a row.
daily-summary = { $count ->
    [0] The same hand for everyone, and one try each.
    [one] 1 person has played it.
   *[other] { $count } people have played it.
}
key-daily = Today's results
key-daily-play = Play today's deal
key-daily-results = The day's results
key-daily-parting = Where play parted

daily-points = Your points, against the average opponent: { $points }
daily-no-points = The hand was not played out, so it has no points.
daily-opens-later = So that nobody learns the deal beforehand, the racks, the replay, the review and the proof open only when the day ends.
daily-given-up = You left the daily deal
daily-too-late = The day is over
daily-leave = You would get no points, and no second try at today's deal. You need not leave: it waits for you until the day ends, even while you play at another table.
daily-parked = The daily deal is kept as you left it, until the day ends.
daily-shut = The daily deal stays shut until its day ends, since others may still play it.
daily-tried = You have had your one try at today's deal. There is a new one tomorrow.

daily-parting-title = Where play parted · { $date }
daily-parting-turn = Turn { $turn } · parting { $at } of { $of }
daily-rack = The rack that they all had
daily-on-offer = The discard on offer
daily-never-parted = No two hands were played differently.
