key-previous-page = ◀ Previous
key-next-page = Next ▶

worth-before-rated = This match will be rated, and counts for the season.
worth-before-limited = This match will be rated. A season takes only your first 3 matches with a guest, an easy computer, or just two members and under 3 hands.
worth-before-no-season = This match will be rated. It counts for no season: that takes a group's members on two sides.
worth-before-no-rival = Not rated: that takes a person on another side.
worth-before-with-guest = With a guest at the table, this match is not rated and goes on no leaderboard.
worth-after-rated = This match was rated, and counted for the season.
worth-after-limited = This match was rated. A season takes only your first 3 like it: with a guest, an easy computer, just two members and under 3 hands, or no rival who stayed.
worth-after-no-season = This match was rated, but counted for no season.
worth-after-no-rival = Not rated: it began with people on one side only.
worth-after-with-guest = A guest was at the table, so this match is not rated and goes on no leaderboard.
last-hand = Last hand: { $title }

deal-unscored = Unscored deal
sheet-unscored = void
sheet-total = Total
sheet-legend = Each hand's own points come first, and then the running total.
no-match = That match is not here to see.
no-replay = This hand cannot be replayed.

record-title = { $hand }: the record
record-text = The deal and every move. On a computer with this bot installed, okey replay tells it move by move.
record-not-sent = I may not send files here. Ask again in our private chat.
key-save-file = Save the file

key-replay = Replay
replay-title = { $hand }: replay
replay-deal = The tiles are dealt.
replay-middle = Indicator { $indicator } · { $stock } in the stock
replay-table = On the table
replay-step = Move
replay-first = ⏮ Deal
replay-previous = ◀ Back
replay-next = Next ▶
replay-last = End ⏭

key-talk = Say something
key-discards = Discards so far
key-history = Your last matches
key-stats = Statistics
key-top = Leaderboard
discards-taken = { $name } took { $tiles }
key-large-tiles = Large tiles
key-face-down = Okeys face down
menu-pace = Speed of the others' turns
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
key-teach-again = Teach me again
