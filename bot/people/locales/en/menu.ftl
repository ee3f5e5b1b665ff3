bot-tagline = Play Okey with friends or against computers
bot-introduction =
    Okey, the Turkish tile game, right in your chat.
    Play against computers at once, or add me to a group and deal your friends in. A turn is two taps.

command-start = Open a table; in private, play against computers
command-rack = Bring your rack to the bottom of the chat
command-table = Show the table again
command-join = Take a seat, or use an invitation code
command-leave = Leave your table
command-stop = Stop the whole match; it asks first
command-settings = Change the house rules
command-language = Türkçe / English
command-stats = Your statistics and rating
command-top = This chat's leaderboard
command-history = Your last matches, hand by hand
command-rules = How to play, in pictures
command-forget = Erase your name, settings and statistics
command-help = List the commands

parameter-code = The invitation code from the host
parameter-language = The language to use

choice-language-tr = Türkçe
choice-language-en = English

command-notify = Be told when the next table opens here
command-quiet = No new messages for results, or back again
command-admin = For admins: bar someone, keep me to one channel
