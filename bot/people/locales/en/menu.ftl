bot-tagline = Play Okey with friends or against computers
bot-introduction =
    Okey, the Turkish tile game, right in your chat.
    Play against computers at once, or add me to a group and deal your friends in. A turn is two taps.

command-start = Open a table; in private, play against computers
command-rack = Bring your rack to the bottom of the chat
command-table = Show the table again
command-join = Take a seat, or use an invitation code
command-leave = Leave your table
command-stop = Stop the table
command-settings = Change the house rules
command-language = Türkçe / English
command-stats = Your statistics and rating
command-top = This chat's leaderboard
command-history = Your last matches, hand by hand
command-rules = How to play, in pictures
command-forget = Erase your name, settings and statistics
command-help = List the commands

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
parameter-code = The invitation code from the host
parameter-language = The language to use

choice-clock-30 = 30 s
choice-clock-60 = 60 s
choice-clock-120 = 120 s
choice-clock-off = No clock
choice-level-easy = Easy
choice-level-normal = Normal
choice-level-hard = Hard
choice-language-tr = Türkçe
choice-language-en = English
