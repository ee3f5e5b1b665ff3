command-daily = Today's deal: the same hand for everyone here
daily-name = Daily deal
daily-title = Daily deal · { $date }
daily-today = Today
daily-terms = Everyone plays the same hand, from the same seat, against the same computers. You have one try, with no clock, until { $until }. Then the tiles are shown.
daily-midnight = midnight ({ $zone })
daily-over = This day is over. Tap a player to see their hand.
daily-nobody = Nobody has played it.
daily-heading-loss = Loss
daily-legend = Points are what you gained on the average opponent. Ties go to the least loss: what your choices cost, as the hard computer judges them.
daily-hard = 🤖 From the same seat, the hard computer scored { $points }.
daily-hard-name = Hard
daily-playing = playing
daily-unfinished = not played out
daily-streak = 🔥 { $days } days in a row
daily-your-streak = 🔥 Your streak: { $days ->
    [one] 1 day.
   *[other] { $days } days.
}
daily-summary = { $count ->
    [0] Today's deal: be the first to play it out.
    [one] Today's deal: 1 person has played it.
   *[other] Today's deal: { $count } people have played it.
}
key-daily = Today's results
key-daily-results = The day's results
key-daily-parting = Where play parted

daily-points = Your points on the daily deal: { $points }
daily-no-points = The hand was not played out, so it has no points.
daily-opens-later = Others may still play this deal, so the racks, the replay, the review and the proof open when the day ends.
daily-given-up = You left the daily deal
daily-too-late = The day is over
daily-leave = You cannot try today's deal again, and it gives you no points and no day of your streak. It can wait until the day ends without your leaving, even while you play at another table.
daily-parked = The daily deal is kept as you left it, until the day ends.
daily-shut = The daily deal stays shut until its day ends, since others may still play it.
daily-tried = You have had your one try at today's deal. There is a new one tomorrow.

daily-parting-title = Where play parted · { $date }
daily-parting-turn = Turn { $turn } · parting { $at } of { $of }
daily-rack = The rack that they all had
daily-on-offer = The discard on offer
daily-never-parted = No two hands were played differently.
