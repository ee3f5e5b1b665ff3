talk-title = Say something to the table
key-mute = 🔇 Mute talk
key-unmute = 🔊 Show talk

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
