key-review = 🔍 Review
key-look-again = Look again
key-see-in-replay = See in replay
key-retry = Try again
key-mistake = Turn { $turn }
key-mistake-drawing = Turn { $turn }, draw

review-title = { $hand }: review
review-not-yet = The review is being worked out. You will get it as soon as it is ready.
review-no-moves = This hand's moves were not kept in a form that can be played through again, so it has no review.
review-failed = The review could not be worked out. Look again in an hour.
review-busy = Too many people are waiting for a review. Look again in a few minutes.
review-old-hand = This hand is from before the bot noted which turns a computer played for you, so those are judged as yours too.
not-your-hand = Only the players of a hand can see its review, and each sees their own.
page-review-ready = Your review is ready.

prospects = Your prospects through the hand
prospects-now = Your prospects, with every rack in view: { $points }
prospects-deal = Deal
prospects-end = End

retry-title = Your turn { $turn }, again
retry-rack = Your rack
retry-piles = Discards so far
retry-which-way = What would you lay?
retry-which-tile = Which tile would you discard?
retry-which-move = What would you play?
retry-lay-nothing = lay nothing
retry-other-tiles = Other tiles
retry-take-back = Take back
retry-move-draw = Draw
retry-move-take = Take { $tile }
retry-move-finish = Finish
retry-move-show = Show the indicator
retry-move-pass = Pass
retry-move-lay = Lay the rest
retry-finishes = You finish the hand!
retry-best = The judge knows no better move. Your move in the hand cost { $before }.
retry-better = Better: this costs { $loss }, and your move in the hand cost { $before }. The judge knows a better one still.
retry-close = Good: the judge knows nothing much better. Your move in the hand cost { $before }.
retry-same = This costs { $loss }, as your move in the hand did.
retry-worse = Worse: this costs { $loss }, and your move in the hand cost { $before }.
retry-counts-for-nothing = This is practice: it changes nothing and counts for nothing. The judge is the hard computer, and it can be wrong.

honour-luckiest = 🍀 Luckiest: { $names } ({ $luck })
honour-best = 🎯 Best player, as the hard computer sees it: { $names }

profile-reviews = Luck and play
profile-luck = Luck in { $hands ->
    [one] 1 reviewed hand
   *[other] { $hands } reviewed hands
}: { $luck }. Chance stays within ±{ $allowed } about 19 times in 20.
profile-loss = Your play costs { $now } a hand, as the hard computer sees it.
profile-loss-lately = Your play cost { $now } a hand in your last { $hands }, and { $before } before, as the hard computer sees it.
profile-loss-chart = What your play costs a hand
