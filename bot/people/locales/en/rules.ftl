rules-goal-title = The goal
rules-goal =
    Be first to get your 14 tiles into melds, or into seven pairs.

    On your turn, draw from the stock or take your left neighbour's last discard. Then discard a tile. The starter has 15 and only discards.

    To finish, put the fifteenth tile aside.
rules-handling-classic-chat = Here the bot sorts your tiles, and Finish appears when your rack is complete.
rules-handling-classic-web = Here you drag a tile, or tap it and then its place. Leave a gap between groups, or tap Sort runs. To finish, put the last tile on the stock: a complete rack wins however it is arranged.
example-melds = All in melds
example-pairs = Seven pairs

rules-melds-title = Melds
rules-melds =
    A run is three or more numbers in a row, in one colour. A 1 may follow 13, and then ends the run.

    A set is three or four tiles of one number, all in different colours.

    A pair is two tiles alike in colour and number. Pairs and melds do not mix.
example-run = Runs
example-past-one = Nothing follows a high 1
example-set = Sets
example-same-colour = Colours must differ

rules-okey-title = The okey
rules-okey =
    One tile is turned up: the indicator. The next number in its colour is the okey 🃏 (after 13 comes 1). Both okeys stand for any tile.

    The two false okeys, with a star, are not wild. They play as plain tiles with the okey's colour and number.
example-indicator = Indicator red 4, so red 5 is the okey
example-wild = The okey stands for any tile
example-false-okey = The false okey is a plain red 5
example-false-not-wild = It is not wild

rules-score-title = Points
rules-score =
    Everyone starts with 20 points, unless the host chose otherwise. Winning points always means that the others lose them: 2 for melds, 4 if you put an okey aside, 4 for seven pairs.

    Dealt the indicator's twin? Show it before you first take a tile, or as the starter before your first discard. The others lose 2 if it is red or black, and otherwise 1.

    The match ends when someone is at 0 or below, and the highest score wins. A tie for first place is played off by everyone, for up to three more hands.
example-score-melds = Melds: the others lose 2
example-score-okey = Melds, and an okey put aside: 4
example-score-pairs = Seven pairs: 4
example-score-show = Showing a red or black indicator: 2

rules-rulings-title = Fine points
rules-rulings =
    • The start moves one seat to the right after every hand.
    • When the stock runs out the hand is void, unless the next player finishes with the last discard.
    • A hand is also void after 200 turns. Points for showing the indicator stand.
    • An okey may pair with a false okey.
    • Pairs with an okey put aside score 4, unless the table plays “stacked”.
    • “Coloured” doubles only the indicator's point, unless the table colours the whole hand.
example-okey-and-false = An okey and a false okey are a pair
example-okey-before-one = The okey as 11, never after the 1
example-set-of-five = A set has at most four tiles

rules-options-title = House rules
rules-options =
    The host can choose these in Settings.

    • A fixed number of hands, void ones included. Scores may go below 0.
    • A single hand: the first finish ends the match, with no play-off.
    • Partners sit opposite and share one score.
    • Whole hand coloured: a red or black indicator doubles the finish too. With no colours, showing always scores 1.
    • Stacked: pairs with an okey put aside score 8.
    • Two or three seats, no showing, or no play-off.
example-stacked = Stacked: pairs and an okey aside, 8
example-whole-hand = Whole hand coloured: melds here score 4
