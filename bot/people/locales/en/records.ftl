stats-matches = Matches won: { $won } of { $played }
stats-hands = Hands won: { $won } of { $played }
stats-finishes = Finishes with an okey: { $okey } · with pairs: { $pairs }
stats-streak = Winning streak: { $now } (best { $best })
stats-rating = Rating: { $rating }
stats-unrated = Rating: none yet. It comes with your first match against another person.

top-title = Leaderboard
top-all-time = All time
top-month = This month
top-empty = No match has been finished here in this period.
heading-won = Won
heading-matches = Matches
heading-rating = Rating

history-title = Your last matches
history-empty = You have not finished a match yet. /okey start deals one.
history-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
history-called-off = called off
history-pick = Tap a number for its score sheet.
sheet-title = Score sheet
sheet-pick = Tap a hand to see its final racks.
racks-title = Hand { $hand }: final racks
key-all-matches = All matches

ask-forget = Erase your name, settings and statistics for good? You leave any table you are at, and appear as “Former player” in other people's histories.
key-yes-forget = Yes, erase
forgotten = Your name, settings and statistics are erased. Write again, and you start as a newcomer.
