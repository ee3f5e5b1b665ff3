key-previous-page = ◀ Previous
key-next-page = Next ▶

worth-before-rated = This match will be rated, and counts for the season.
worth-before-limited = This match will be rated. { $limit ->
    [guest] Of your matches with a guest
    [easy] Of your matches with an easy computer
   *[short] Of your short matches between two members
}, at most { $most } a month count for the season.
worth-before-no-season = This match will be rated. It counts for a season only if members of a group play against each other.
worth-before-no-rival = As the seats are now, it will not be rated: two people must play against each other.
worth-before-with-guest = With a guest at the table, this match is not rated and goes on no leaderboard.
worth-after-rated = This match was rated, and counted for the season.
worth-after-limited = This match was rated. Only a few matches of this kind count for each player's season.
worth-after-no-season = This match was rated, but counted for no season.
worth-after-no-rival = Not rated: no two people played against each other.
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
