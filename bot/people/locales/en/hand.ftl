turn-of = { $name } is playing
paused = Paused until a player is back.
paused-rack = The table is paused. Tap any button to go on.
on-autopilot = You are on autopilot. Tap any button to take your seat back.
timed-out = ⌛ Your time ran out, so a computer played that turn.
group-shut = I cannot write in the group, so the match goes on here.
no-pictures = 🚫 I may not send pictures here. An admin can allow them in my permissions.
cannot-reach = ⏳ { $name }: I cannot reach you. Open the private chat and press START.
nudge = it is your turn!
status = Hand { $hand } · okey { $okey } · { $stock } in the stock
fingerprint = 🔒 Deal fingerprint:
time-left = ⏱ { $seconds } s

do-take = Your turn: draw, or take { $tile }.
do-discard = Now tap a tile to discard it.
do-first = You start: tap a tile to discard it.
do-finish = You can finish for { $points } points!
do-last-chance = The stock is gone, but { $tile } completes your rack: { $points } points!
ask-pass-up-finish = You could finish for { $points } points. Really go without?
ask-discard-okey = That is an okey 🃏. Really discard it?
ask-forfeit-show = You could still show the indicator (−{ $points } to the others). Go on without?
ask-leave = Leave the table? A computer takes over, and unless you come back you place last.
ask-leave-solo = Leave? This game ends, and you place last.
answer-below = Are you sure? Answer under the tiles.
about-okey = The okey is { $tile } in this hand. It is wild, and shows as 🃏 in your rack.
pick-a-tile = Tap the tile that you want to discard.
your-turn = It is your turn.

did-draw = drew
did-take = took { $tile }
did-discard = discarded { $tile }
did-show = showed the indicator (−{ $points } to the others)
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
key-sort = Sort
key-hint = Hint
key-more = More
key-back = Back
key-my-rack = My rack
key-no = No
key-yes-draw = Yes, draw
key-yes-take = Yes, take it
key-yes-discard = Yes, discard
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
tip-show = 🎓 You hold the indicator's twin. Show it before your first move, and the others lose points.
tip-goal = 🎓 Get all 14 tiles into runs (🔷2 🔷3 🔷4) and sets (❤️7 🟡7 ⬛7). Finish appears by itself.
tip-okey = 🎓 The okey 🃏 stands for any tile. Keep it.
tip-sort = 🎓 Your rack sorts itself. Sort tries other orders.
tip-false-okey = 🎓 A tile with a star is a false okey: not wild, just a plain tile with the okey's face.
tip-pairs = 🎓 Seven pairs finish too, for double points.
tip-hint = 🎓 Unsure? Hint shows a good move and the reason.

hand-won = { $name } finished!
hand-you-won = You finished!
hand-void = Nobody finished
hand-stock-gone = The stock ran out
hand-too-long = 200 turns were played
hand-cut-short = The match ended in the middle of this hand
how-melds = Melds
how-melds-okey = Melds, okey put aside
how-pairs = Seven pairs
how-pairs-okey = Seven pairs, okey put aside
cost-others = the others lose { $points }
cost-team = the other team loses { $points }
next-hand-in = The next hand comes when everyone taps Continue, or in { $seconds } s.
next-hand-waiting = Waiting for the others…
check-deal = Check this deal:

standings-title = Standings
heading-points = Points
hands-played = { $count ->
    [one] 1 hand
   *[other] { $count } hands
}
match-you-won = 🏆 You won the match!
match-won = 🏆 { $names } won the match!
match-stopped = The match was stopped.
match-deserted = Everyone has left the match.
match-idle = The match was closed because nobody came back.
