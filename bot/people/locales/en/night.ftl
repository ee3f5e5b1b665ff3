command-tournament = Hold a tournament: friday 21:00 101 3 rounds
parameter-plan = When, and any rules: friday 21:00 partners

key-standings = Standings
key-check-in = Check in
key-night = The tournament
key-night-plan = Hold a tournament
key-night-last = Last tournament
key-night-withdraw = Withdraw
key-night-manage = Manage
key-night-start = Start
key-night-back = I'm back
key-night-partners = Choose a partner
key-night-accept = Be their partner
key-night-weekly = Weekly
key-night-announce = Announce it
key-night-open-check-in = Open check-in now
key-night-remove-someone = Remove someone
key-night-call-off = Call it off
key-night-yes = Yes

# Formats for dates, in Unicode's letters.
night-date-full = EEEE d MMMM y, HH:mm
night-date-short = EEE d MMM, HH:mm
night-date-day = d MMMM y
night-date-time = HH:mm

night-title = 🏆 Okey night
night-picture-title = Okey night
night-rounds = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}
night-hands = { $hands ->
    [one] 1 hand
   *[other] { $hands } hands
}
night-weekly = weekly
night-organiser = Organised by { $name }
night-round-of = Round { $round } of { $rounds }
night-round-table = Round { $round } · Table { $number }
night-final = Final
night-table-line = Table { $number }: { $names }
night-entrants = Entered: { $count } of at most { $most }
night-unreachable = { $mark } I cannot write to them yet. They need to open a private chat with me, or allow my direct messages.
night-heading-points = Points
night-heading-gained = Margin
night-legend = Each match gives 0 to 3 points, by your place. Ties go by margin: how much better than your average opponent you scored.
night-points = { $points } pts
night-note-final = place { $place } in the final
night-note-withdrew = withdrew

night-check-in-open = Check-in is open
night-state-entry = Check-in opens { $minutes } minutes before. Only those who check in are seated.
night-state-check-in = Check-in is open, and joining now checks you in. It begins at { $time }, or at the organiser's Start, if { $fewest } or more are here.
night-state-round = { $round } · tables still playing: { $tables }
night-state-break = Round { $round } is over. The next begins when all have tapped Continue, or within { $minutes } minutes.
night-state-before-final = Round { $round } is over. The final begins when its players have tapped Continue, or within { $minutes } minutes.
night-cut-short = It has been called off, and ends when this round does.
night-ended = The night is over. Thank you all for playing!
night-ended-early = It was ended early, on the standings.
night-ended-too-few = Fewer than { $fewest } could play on, so it ended on the standings.
night-off = It has been called off.
night-off-too-few = It is called off, because fewer than { $fewest } were here to play.
night-off-missed = It is called off, because I was down at the starting time and for over an hour after. Sorry!
night-delayed = I was down when this should have got under way. Sorry! Check-in is open, and it now begins at { $time }.
night-round-begins = Your racks are in your private chats. No new hand is dealt after { $minutes } minutes.
night-busy = Playing at another table, and so left out of this round: { $names }
night-won = 🏆 { $names } won Okey night!

night-you-entered = You are entered. Remember to check in just before it begins.
night-you-unreached = I am writing to you in private, where your rack will come. If nothing arrives, allow my direct messages and tap again.
night-you-check-in = Check in, or you will not be seated.
night-you-checked-in = You are checked in, and will be seated when it begins.
night-you-play = You are playing at table { $number }.
night-you-were-away = You left your match or were absent from it, so you will not be seated again until you are back.
night-you-next = You will be seated in round { $round }. Its tables are drawn when it begins.
night-you-final-open = The finalists will be known when every table has finished.
night-you-final = You have a seat in the final, unless a tie for it goes against you by lot.
night-you-watch = You are not in the final, unless a finalist drops out.
night-you-are-done = You have no more matches tonight.
night-withdrew = You have withdrawn.
night-withdrew-playing = You have withdrawn from the rounds to come. This match goes on.
night-paired = Your partner is { $name }.
night-asked = { $name } has been asked. Unless they agree, you are drawn a partner.
night-nobody-free = Nobody without a partner has entered yet. Ask yours to tap Join first.

night-tell-entered = I can reach you here, so this is where your rack will come. It begins on { $date }.
night-tell-call = It begins at { $time }. Tap Check in, or you will not be seated.
night-tell-moved = It has been moved to { $date }.
night-tell-asked = { $name } would like to be your partner.
night-tell-busy = A round has begun without you, since you are playing at another table. Finish there, and you will be seated in the next, if there is one.
night-tell-away = You left your match or were absent from it. To be seated again, tap I'm back.
night-tell-off = The tournament of { $date } has been called off.
night-tell-removed = You have been removed from this tournament.

night-plan-title = Hold a tournament
night-plan-now = 📅 Now: it begins at your Start, or after { $minutes } minutes.
night-plan-help = For any other time or rule, type it in the group:
night-plan-example = /okey tournament friday 21:00 101 3 rounds
night-now = Now
night-tonight = Tonight
night-tomorrow = Tomorrow
night-day-earlier = −1 day
night-earlier = −30 min
night-later = +30 min
night-day-later = +1 day
night-announced = It is announced in the group. To play in it yourself, tap Join.
night-manage-title = Manage the tournament
night-manage-help = To move it to any other time, type in the group:
night-manage-example = /okey tournament move saturday 20:30
night-put-off = +{ $minutes } min
night-moved = Moved to { $date }.
night-check-in-opened = Check-in is open. Tap Start once enough have checked in.
night-starting = It is starting.
night-removed-them = { $name } has been removed.
night-ask-call-off = Call the tournament off?
night-ask-end = End it on the standings? Matches that are being played are finished first.
night-ask-ends-weekly = There will be none next week either.
night-ask-remove = Remove { $name }? They will not be seated again, lose their place in the standings, and cannot rejoin.
night-ask-withdraw = Withdraw? You will not be seated again. Your results so far stand.

night-none = There is no such tournament.
night-over = That tournament is over.
night-one-at-a-time = This group already has a tournament. Its organiser or an admin can move it or call it off, under Manage.
night-bad-time = That time is past, or more than 14 days ahead. When should it be?
night-full = The tournament is full.
night-too-late = It is too late to enter this tournament.
night-too-early = Check-in has not opened yet.
night-removed = You have been removed from this tournament.
night-not-entered = Only somebody who is in the tournament can do that.
night-still-playing = Your match is being played.
night-begun = The tournament has already begun.
night-too-few = At least four people must check in first.
night-no-such-partner = One of you already has a partner, or is no longer entered.
night-organiser-only = Only the organiser or an admin can do that.
night-table-runs-on = A tournament's table cannot be stopped, and nor can a daily deal. You can leave it.

night-ask-time = At what time? Add one, such as "friday 21:00", "tomorrow 9pm" or "now".
night-ask-one-time = I could not make one day and time of that. When should it be? For example: "friday 21:00".
night-ask-which = Do you mean "{ $first }" or "{ $second }"? Type it again with one of those.
night-ask-later = That time has passed. Which day do you mean?
night-ask-nearer = That is more than 14 days ahead. Could it be sooner?
night-ask-clock-change = The clocks change then, so that time comes twice or not at all. Could it be another?
night-ask-time-only = I did not understand "{ $word }". Only the time can be changed: when should it be?
night-ask-number = What is "{ $word }"? Write a time as in "21:30", and name any other number, as in "10 points".
night-ask-rounds = How many rounds? There can be 1 to 7, as in "3 rounds".
night-ask-table = A tournament's tables always have four seats and a clock. Leave those out, or choose 30, 60 or 120 seconds.
night-morning = am
