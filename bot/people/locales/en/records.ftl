stats-matches = Matches won: { $won } of { $played }
stats-hands = Hands won: { $won } of { $played }
stats-finishes = Finishes with an okey: { $okey } · with pairs: { $pairs }
stats-streak = Winning streak: { $now } (best { $best })
stats-rating = Rating: { $rating }
stats-unrated = Rating: none yet. It comes with a first rated match against another person.

top-title = Leaderboard
top-all-time = All time
top-month = This month
top-empty = No match of this game has counted here yet. One that was called off does not count, and nor does one with a guest unless every member taps Count it.
heading-won = Won
heading-matches = Matches
heading-rating = Rating

history-title = Your last matches
history-empty = You have not finished a match yet.
history-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
history-pick = Tap a number for its results.
sheet-title = Score sheet
sheet-pick = Tap a hand to see its final racks.
racks-title = { $hand }: final racks
key-all-matches = All matches

ask-forget = Erase your name, settings, statistics and games against computers for good? You leave any table you are at, which ends its match if nobody else is there. Matches with other people stay, with you as “Former player”. So do messages already sent, and a chat's bar on you.
key-yes-forget = Yes, erase
forgotten = Your name, settings and statistics are erased. Write again, and you start as a newcomer.

game-classic = Classic
top-provisional = ◦ marks those with fewer than { $matches } rated matches, or none in { $days } days.
history-uncounted = not counted
note-finished = finished
note-lacking = { $lacking ->
    [0] complete
    [one] 1 tile short
   *[other] { $lacking } tiles short
}
proof-title = { $hand }: proof of a fair deal
proof-text = The fingerprint shown at the deal fixed every tile in advance. On a computer with this bot installed, this line checks it and deals the hand again:
key-record = 📝 Record
