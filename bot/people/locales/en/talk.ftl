talk-title = Say something to the table
key-mute = 🔇 Mute talk
key-unmute = 🔊 Show talk
talk-muted = Talk and reactions are hidden from you.
talk-unmuted = You see talk and reactions again.

talk-tea = Tea's on me
talk-come-on = Oh, come on
talk-well-played = Well played
talk-good-luck = Good luck
talk-hurry = Any day now
talk-sorry = Sorry!
talk-thanks = Cheers
talk-no-luck = Not my day
talk-lucky = Lucky you
talk-who-shuffled = Who shuffled?
talk-not-over = It's not over
talk-one-more = One more?

player-computer = A computer plays this seat.
player-new = No match has counted for both of you yet.
player-against = Matches against each other: you were ahead in { $ahead }, behind in { $behind } and level in { $level }.
player-together = As partners you have won { $won } of { $played }.

reaction-tea = Tea
reaction-clap = Bravo
reaction-laugh = Haha
reaction-wow = Wow
reaction-sad = Alas
reaction-rose = Rose
reaction-sent = { $sender } to { $to }: { $what }
reaction-too-soon = Wait a few seconds before you send another.
