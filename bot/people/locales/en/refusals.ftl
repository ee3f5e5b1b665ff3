hand-over = This hand is over.
not-your-turn = It is not your turn yet.
take-first = Draw first, or take the discard.
already-taken = You have your tile. Now discard one.
not-in-rack = That tile is no longer in your rack.
no-finish = Your rack does not finish yet.
cannot-show = The indicator cannot be shown now.
cannot-pass = There is nothing to pass on.
finish-or-pass = The stock is gone: finish or pass.

no-table = That table has closed. /okey start opens a new one.
stale = That button is out of date, so nothing changed.
time-ran-out = Time ran out, and a computer is playing this turn.
not-seated = You have no seat at a table here. /okey start opens one.
already-seated = You already have a seat.
seated-elsewhere = You are already at a table. /okey rack shows it, /okey leave gets you up.
table-full = This table is full. When it has started, /okey start opens another.
side-full = That team is full. Try the other.
already-started = This match has already started. /okey start opens another table.
host-only = Only the host can do that.
too-few-seats = More people than that are already seated.
cannot-stop = Only the host, a chat admin or a majority of its players can stop a table.
parked = This game is waiting for you. /okey start brings it back.

anonymous = Anonymous admins and channels cannot take a seat. Write as yourself to play.
slow-down = Not so fast. Try again in a minute.
too-soon = That looked like a double tap. Tap once more if you mean it.
group-full = This group has as many tables as it can hold. Please wait for one to finish.
house-full = All my tables are busy right now. Please try again in a few minutes.
no-table-here = There is no table here. /okey start opens one.
code-in-private = Send me invitation codes in private, where nobody else can read them.
code-wanted = Add the code that the host gave you, like this: /okey join ABCD-2345
code-wrong = No open table has that code. A code ends when its table starts or closes.
code-tries = Too many wrong codes. Try again in ten minutes.
rematch-lapsed = That match ended a while ago. Use Rematch in its group, or /okey start.
language-locked = While a table is open, only its players and admins can change the language.
groups-only = Leaderboards belong to groups. Here, try /okey stats.

not-saved = I could not save that, so nothing changed. Please try again in a moment.
went-wrong = Sorry, something went wrong. Please try again.

misread-code = An invitation code has eight letters and digits, like ABCD-2345, and never 0, 1, I, L or O.
