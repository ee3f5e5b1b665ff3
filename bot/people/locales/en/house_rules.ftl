rule-game-classic = classic
rule-game-101 = 101 Okey
rule-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
rule-hands = { $hands } hands
rule-single = single hand
rule-partners = partners
rule-clock = { $seconds } s a turn
rule-no-clock = no clock
rule-indicator = indicator
rule-no-indicator = no indicator
rule-coloured = coloured
rule-wholehand = whole hand coloured
rule-stacked = stacked
rule-rising = rising
rule-feeding = feeding
rule-okey_fine = okey fine
rule-two_a_side = two a side
rule-no-playoff = no play-off
rule-level-easy = easy computers
rule-level-normal = normal computers
rule-level-hard = hard computers
rule-no-hints = no hints

settings-title = House rules
settings-next = These apply to the next table in this chat.
settings-1-title = Match
settings-1-legend =
    Start with 6, 10, 20 or 30 points and play until someone reaches 0, or play a fixed number of hands.
    Partners sit opposite and share a score; that takes four seats.
settings-101-legend =
    Play 1, 3, 5, 7 or 11 hands. The lowest total wins.
    Partners sit opposite and add up their points; that takes four seats.
    Rising: an opening must beat the opponents' best, by a point or by a pair.
settings-2-title = Play
settings-clock-legend = When a turn's time is up, a computer plays that turn.
settings-2-legend =
    Easy, Normal, Hard: how well the computers play.
    Hints: everyone gets a Hint button.
settings-3-title = Scoring
settings-3-legend =
    Indicator: showing its twin costs the others 1 point.
    Coloured: 2 points if it is red or black. Whole hand: the finish is then doubled too.
    Stacked: pairs with an okey put aside cost 8, not 4.
    Play-off: a tie for first place adds up to three hands.
key-single = 1 hand
key-no-partners = No partners
key-partners = Partners
key-hints = Hints
key-indicator = Indicator
key-no-coloured = No colours
key-coloured = Coloured
key-wholehand = Whole hand
key-stacked = Stacked
key-rising = Rising
key-to-classic = ⇄ Classic
key-to-101 = ⇄ 101 Okey
key-playoff = Play-off

parameter-game = Classic Okey or 101
parameter-points = Starting points
parameter-hands = Play this many hands, whatever the scores
parameter-single = Play a single hand
parameter-partners = Opposite seats play as a team
parameter-seats = Number of seats
parameter-clock = Time for a turn
parameter-level = How well the computers play
parameter-hints = Offer the Hint button
parameter-indicator = Showing the indicator scores
parameter-coloured = Showing a red or black indicator scores double
parameter-wholehand = A red or black indicator doubles the finish too
parameter-stacked = Classic: pairs with an okey put aside score 8. 101: the same as rising
parameter-playoff = Play off a tie for first place
parameter-rising = 101: an opening must beat the opponents' best
parameter-feeding = 101: you pay if the next player opens with your discard
parameter-okey_fine = 101: you pay 101 if an opponent takes your okey from the table
parameter-two_a_side = 101: lay off at most two tiles a turn on each end of a run
choice-game-classic = Classic
choice-game-101 = 101
choice-clock-30 = 30 s
choice-clock-60 = 60 s
choice-clock-120 = 120 s
choice-clock-off = No clock
choice-level-easy = Easy
choice-level-normal = Normal
choice-level-hard = Hard

setting-off = no { $name }
misread-ambiguous = That can be read in two ways: “{ $first }” or “{ $second }”. Which do you mean? Type it again that way.
misread-word = I do not know the setting “{ $word }”. Try something like: 10 partners
misread-stray = I cannot tell which setting “{ $word }” belongs to. Try something like: no hints
misread-tangled = I cannot follow that line. Name each setting once, with commas: 10 points, 3 seats
misread-twice = One setting was given two values ({ $word }). Name each number: 10 points 30 s 3 seats
misread-switch = “{ $word }” can only be on or off.
misread-single = A single hand has no starting points and no further hands. Choose one or the other.
misread-partners = Partners needs four seats.
misread-coloured = The whole hand can be coloured only if coloured is on.
misread-points = Starting points are a whole number from 1 to 99.
misread-hands = A match can be set to last from 1 to 11 hands.
misread-seats = A table has 2, 3 or 4 seats.
misread-clock = The clock can be 30, 60 or 120 seconds, or off.
misread-level = The computers can be easy, normal or hard.
misread-game = The game can be classic or 101.
misread-only-classic = “{ $word }” is a rule of classic Okey, not of 101. Leave out one or the other. For 101, try: 101 partners 5 hands
misread-only-101 = “{ $word }” is a rule of 101, not of classic Okey. Leave out one or the other. For 101, try: 101 rising 5 hands
