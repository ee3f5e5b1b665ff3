web-name-needed = Type a name for the others to know you by.
web-no-way-in = To play here, tap Go to table in the chat, or ask the host for an invitation link.
web-expired = This link has been used or is too old. Tap Go to table in the chat for a new one, or ask for an invitation.
web-invitation-over = This invitation is over: its table has closed, or its host has replaced the link. Ask them for a new one.
web-forgotten = Your name, settings and statistics are erased.
web-replaced = You have the table open in too many places, so this one has closed.
web-malformed = The page sent something that I could not read. Please reload it.
web-busy = I am busy just now. Trying again…
web-too-fast = Not so fast. Trying again in a moment…
web-restart = The table is restarting. Nothing is lost.
web-no-table = That table has closed.
web-stale = The table has moved on, so nothing changed.
web-not-seated = You have no seat at this table.
web-too-few-voters = A vote needs another player who is present, an opponent if you have one.
web-no-latecomers = The host has closed this table to latecomers.

key-go-to-table = Go to table
key-open-table = Open the table
web-link = Your own link to the table. It works once, within { $minutes } minutes. Whoever opens it plays as you, so keep it to yourself.
web-from-local-chat = Play with tiles

web-local-chat = Try it with the chat's buttons
web-key-yes = Yes


web-do-first = You start: discard a tile to your right.
web-do-discard = Discard a tile to your right.

web-101-do-take = Your turn: draw, or take { $tile } if you can put it on the table.
web-101-do-lay = Lay what you like, then discard to your right.
web-101-too-few-melds = The melds that you have arranged count { $has }, and opening takes { $needed }. Leave a gap between groups.
web-101-too-few-pairs = Opening takes { $needed } pairs, and you have arranged { $has }. Leave a gap between them.
web-101-ask-playable = { $tile } fits on the table, so discarding it costs 101 points. Discard it anyway?
web-players-only = Only those who played that match can call its rematch.
