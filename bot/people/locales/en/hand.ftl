turn-of = { $name } is playing
paused = Paused until a player is back.
paused-rack = The table is paused. Tap any button to go on.
on-autopilot = You are on autopilot. Tap any button to take your seat back.
timed-out = ⌛ Your time ran out, so a computer played your last turn.
group-shut = I cannot write in the group, so the match goes on here.
no-pictures = 🚫 I may not send pictures here. An admin can allow them in my permissions.
cannot-reach = ⏳ { $name }: I cannot reach you. Open the private chat and press START.
nudge = it is your turn!
status = { $hand } · okey { $okey } · { $stock } in the stock
fingerprint = 🔒 Deal fingerprint:
time-left = ⏱ { $seconds } s

do-take = Your turn: draw, or take { $tile }.
do-discard = Now tap a tile to discard it.
do-first = You start: tap a tile to discard it.
do-finish = You can finish for { $points } points!
do-last-chance = The stock is gone, but { $tile } completes your rack: { $points } points!
ask-pass-up-finish = You could finish for { $points } points. Really go without?
ask-discard-okey = That is an okey 🃏. Really discard it?
ask-forfeit-show = You could still show the indicator (−{ $points } to your opponents). Go on without?
answer-below = Are you sure? Answer under the tiles.
about-okey = The okey is { $tile } in this hand. It is wild, and shows as 🃏 in your rack.
pick-a-tile = Tap the tile that you want to discard.
your-turn = It is your turn.

did-draw = drew
did-take = took { $tile }
did-discard = discarded { $tile }
did-show = showed the indicator (−{ $points } to the opponents)
did-finish = finished
did-pass = passed

key-draw = Draw
key-take = Take { $tile }
key-show = Show indicator
key-finish = Finish · { $points } pts
key-pass = Pass
key-pick = 👇 Pick a tile
key-wait = ⏳ Waiting
key-im-back = I'm back
key-okey-is = Okey: { $tile }
key-hint = Hint
key-more = More
key-back = Back
key-my-rack = My rack
key-no = No
key-yes-draw = Yes, draw
key-yes-take = Yes, take { $tile }
key-yes-discard = Yes, discard { $tile }
key-yes-pass = Yes, pass
key-yes-leave = Yes, leave
key-continue = Continue
key-rematch = Rematch

sorted-melds = Sorted into melds
sorted-pairs = Sorted into pairs
sorted-colour = Sorted by colour
sorted-number = Sorted by number
sorted-kept = Your order stays: a new tile takes the discarded one's place

caption-stock = Stock
caption-indicator = Indicator
caption-okey = Okey
discards-title = Discards so far
alt-rack = Your rack: { $tiles }.
alt-table = Indicator { $indicator }, { $stock } in the stock. Last discards: { $discards }.
alt-finish = The winning rack: { $tiles }, with { $aside } put aside.

tip-take = 🎓 Draw from the stock, or take your left neighbour's discard if it fits.
tip-discard = 🎓 End your turn by discarding the tile that you need least.
tip-show = 🎓 You hold the indicator's twin. Show it before your first move, and your opponents lose points.
tip-goal = 🎓 Get all 14 tiles into runs (🔷2 🔷3 🔷4) and sets (❤️7 🟡7 ⬛7). Finish appears by itself.
tip-okey = 🎓 The okey 🃏 stands for any tile. Keep it.
tip-sort = 🎓 Your rack sorts itself. To stop that, tap More, then Keep order.
tip-false-okey = 🎓 A tile with a star is a false okey: not wild, just a plain tile with the okey's face.
tip-pairs = 🎓 Seven pairs finish too, for double points.
tip-hint = 🎓 Unsure? Hint shows a good move and the reason.

hand-won = { $name } finished!
hand-you-won = You finished!
hand-void = Nobody finished
hand-stock-gone = The stock ran out
hand-too-long = 200 turns were played
hand-cut-short = This hand was not played out
how-melds = Melds
how-melds-okey = Melds, okey put aside
how-pairs = Seven pairs
how-pairs-okey = Seven pairs, okey put aside
cost-others = the others lose { $points }
cost-team = the other team loses { $points }
next-hand-in = The next hand comes when everyone taps Continue, or in { $seconds } s.
next-hand-waiting = Waiting for the others…

standings-title = Standings
heading-points = Points
hands-played = { $count ->
    [one] 1 hand
   *[other] { $count } hands
}
match-you-won = 🏆 You won the match!
match-won = 🏆 { $names } won the match!
match-stopped = The match was called off.
match-deserted = Everyone has left the match.
match-idle = The match was closed because nobody came back.

turn-never-came = 📡 Your turn did not reach you, so a computer played it. It does not count as missed.
moved-here = This table has made way for another in its group, and goes on here.
overdue = { $name } has not moved for { $minutes } minutes. Play on puts that seat on autopilot until they are back.
overdue-own = You have not moved for { $minutes } minutes, so the others may put you on autopilot.
no-clock-silence = After { $minutes } minutes without a move, the others may put a player on autopilot.
clock-warning = ⏰ Your time is nearly up!
your-turn-waits = It is your turn: go back to your rack.
computer-for = 🤖 for { $name }
hand-number = Hand { $hand }
hand-of = Hand { $hand } of { $hands }
play-off = Play-off
play-off-next = First place is tied, so there is a play-off.
hand-won-for = A computer finished for { $name }

ask-go-for-okey = You could finish for { $points } points. Play on, to finish with an okey?
key-yes-finish = Yes, finish
key-stock = Stock: { $stock }
key-play-on = Play on
key-sort-melds = Sort runs
key-sort-pairs = Sort pairs
key-sort-kept = Keep order
key-sort-colour = By colour
key-sort-number = By number
key-racks = Racks
key-scores = Scores
key-proof = 🔒 Proof
unfinished-title = Not played out
match-stopped-by = { $name } stopped the match.
match-voted-off = The match was called off by a vote.
counts-for-nobody = It counts for nobody.
counts-as-loss = It counts as a loss for { $names }.
counts-as-win = It counts as a win by forfeit for { $names }.
