lobby-title = Okey table
lobby-invite = Tap Join to take a seat. Computers fill the rest when the host starts.
lobby-waiting = ⏳ { $names }: open the private chat and press START, so that your rack can reach you.
lobby-you-host = You are the host. Start when everyone is seated; your rack will appear here.
lobby-you-wait = You have a seat. Your rack will appear here when the host starts.
lobby-code = A friend on Telegram or Discord can take a seat by sending me this in private:
lobby-open = A table is already open here. Tap Join to take a seat.
dms-closed = Your DMs are closed, so only you see this. My rack brings it back at any time.
empty-seat = Empty seat
player-number = Player { $number }
former-player = Former player
note-host = host
note-waiting = waiting
note-autopilot = autopilot
note-left = left
alt-lobby = An Okey table. Seats: { $names }.

key-join = Join
key-leave = Leave
key-start = Start
key-settings = Settings
key-invite = Invitation code
key-open-chat = Open the private chat
key-new-table = New table
key-done = Done
key-yes-start = Yes, without them
key-no-wait = No, wait
key-left = Join again
key-parked = Resume
key-stop-table = Stop table { $number }

joined = You have a seat. Your rack will come in private.
dealt = Dealt! Your rack is in the private chat.
ask-start-anyway = { $names } cannot get a rack yet. Start with a computer in their place?
ask-which-table = Which table should stop?
you-left = You have left the table.
you-stopped = The table has been stopped.
stop-vote = { $name } wants to stop the table: { $votes } of { $needed } votes. Vote with /okey stop.
solo-resumed = Here is your unfinished game, with its own rules. For a new one, /okey leave first.

closed-title = Table closed
lobby-closed-stopped = It was stopped before the deal.
lobby-closed-deserted = Everyone left before the deal.
lobby-closed-idle = Nobody started it for 15 minutes.
lobby-closed-shut-out = I can no longer write in its group. Check my permissions there, then open a new one.
left-title = You left the table
left-text = A computer plays on with your tiles and score. You can come back until the match ends.
parked-title = Your game is waiting
parked-text = It is kept as you left it while you play with friends. /okey start here brings it back.
table-broken = Sorry, this table broke and had to be closed. /okey start opens a new one.

rule-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
rule-single = single hand
rule-partners = partners
rule-clock = { $seconds } s a turn
rule-no-clock = no clock
rule-showing = indicator
rule-no-showing = no indicator
rule-coloured = coloured
rule-stacked = stacked
rule-level-easy = easy computers
rule-level-normal = normal computers
rule-level-hard = hard computers
rule-no-hints = no hints

settings-title = House rules
settings-next = These apply to the next table in this chat.
settings-legend =
    Indicator: showing its twin costs the others 1 point.
    Coloured: 2 points if it is red or black.
    Stacked: pairs with an okey put aside cost 8, not 4.
key-single = 1 hand
key-partners = Partners
key-hints = Hints
key-indicator = Indicator
key-coloured = Coloured
key-stacked = Stacked
