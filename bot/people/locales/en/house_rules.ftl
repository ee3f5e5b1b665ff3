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

parameter-points = Starting points
parameter-single = Play a single hand
parameter-partners = Opposite seats play as a team
parameter-seats = Number of seats
parameter-clock = Time for a turn
parameter-level = How well the computers play
parameter-hints = Offer the Hint button
parameter-indicator = Showing the indicator scores
parameter-coloured = A red or black indicator scores double
parameter-stacked = Pairs with an okey put aside score 8
choice-clock-30 = 30 s
choice-clock-60 = 60 s
choice-clock-120 = 120 s
choice-clock-off = No clock
choice-level-easy = Easy
choice-level-normal = Normal
choice-level-hard = Hard

misread-word = I do not know the setting “{ $word }”. Try: /okey start 10 partners
misread-twice = One setting was given two values ({ $word }). Name each number: 10 points 30 s 3 seats
misread-single = A single hand has no starting points. Choose one or the other.
misread-partners = Partners needs four seats.
misread-points = Starting points are a whole number from 1 to 99.
misread-seats = A table has 2, 3 or 4 seats.
misread-clock = The clock can be 30, 60 or 120 seconds, or off.
