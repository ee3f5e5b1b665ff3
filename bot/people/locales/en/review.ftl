review-tiles-lucky = Tiles: lucky ({ $luck }).
review-tiles-unlucky = Tiles: unlucky ({ $luck }).
review-tiles-even = Tiles: about average ({ $luck }).
review-cost = Your play: cost { $loss }.
review-cost-nothing = Your play: cost nothing.

review-no-turns = You played no turn of this hand yourself, so there is no play to judge.
review-well-played = Well played: the judge found no mistake.
review-small-losses = No real mistake: only small differences, which add up.
review-matter-of-judgement = The judge would have played otherwise in places, but no simple count of tiles shows why.
review-moments = { $count ->
    [one] A moment worth another look:
   *[other] { $count } moments worth another look:
}
review-caveat = The figures are points gained or lost against the average opponent. The judge is the hard computer: it sees only what you could see, and it can be wrong.

review-file-hand = { $rules }. The indicator is { $indicator }, so the okey is { $okey }.
review-file-not-over = The hand is not over, so it is reviewed as far as it goes.
review-file-seat = Seat { $number }
review-file-line = { $title } (line { $line })
review-file-rack = Rack: { $tiles }
review-file-working = Reviewing hand { $number }
review-file-done = { $count } hands reviewed

review-moment = Your turn { $turn } · cost { $loss }
review-played = Your move: { $moves }
review-better = Better: { $moves }
review-move-draw = draw
review-move-take = take { $tiles }
review-move-discard = discard { $tiles }
review-move-finish = finish, putting { $tiles } aside
review-move-show = show the indicator first
review-move-pass = pass
review-move-lay = lay { $tiles }
review-move-add = lay off { $tiles }
review-move-swap = get an okey for { $tiles }

review-tiles = Namely: { $tiles }
review-extra-tiles = You gave up: { $tiles }
review-with-pairs = This counts seven pairs as a finish too.
review-doubled = After an opening with pairs, the numbers count double.
review-why-show = You held the indicator's twin. Showing it takes { $better ->
    [one] 1 point
   *[other] { $better } points
} from your opponents.
review-why-finish = You could have finished.
review-why-finish-more = Putting { $instead } aside scores { $better }; your finish scored { $yours }.
review-why-play-on = An okey finish scores more, and { $better ->
    [one] 1 unseen tile
   *[other] { $better } unseen tiles
} would have brought it, okeys aside.
review-why-offer-finishes = With { $offer } you could have finished.
review-why-offer-okey = { $offer } was the okey, which stands for any tile.
review-why-offer-closer = With { $offer } you would have been { $better ->
    [one] 1 tile
   *[other] { $better } tiles
} from finishing, not { $yours }.
review-why-offer-wider = With { $offer }, { $better ->
    [one] 1 unseen tile
   *[other] { $better } unseen tiles
} would have brought you closer, okeys aside; without it, { $yours }.
review-why-offer-idle = { $offer } brought you no closer to finishing. Okeys aside, { $better ->
    [one] 1 unseen tile
   *[other] { $better } unseen tiles
} would have.
review-why-okey = { $discarded } was the okey. Without it you were { $yours ->
    [one] 1 tile
   *[other] { $yours } tiles
} from finishing; with it, { $better ->
    [0] your rack was complete
   *[other] { $better }
}.
review-why-farther = Keeping { $discarded } left { $better ->
    [0] your rack complete
    [one] you 1 tile from finishing
   *[other] you { $better } tiles from finishing
}; your move left you { $yours } short.
review-why-waits = Keeping { $discarded } left { $better ->
    [one] 1 unseen tile that finishes
   *[other] { $better } unseen tiles that finish
}, okeys aside; your move left { $yours }.
review-why-outs = Keeping { $discarded } left { $better ->
    [one] 1 unseen tile that brings
   *[other] { $better } unseen tiles that bring
} you closer, okeys aside; your move left { $yours }.

review-why-finish-doubled = That finish counts × { $better }; yours counted × { $yours }.
review-why-offer-opens = With { $offer } you could have opened with { $better }. Without it your melds made { $yours }.
review-why-offer-pairs = With { $offer } you could have opened with { $better } pairs. Without it you had { $yours }.
review-why-offer-lays = With { $offer } you could have ended the turn holding { $better ->
    [one] 1 tile
   *[other] { $better } tiles
}. A draw that fits nowhere leaves { $yours }.
review-why-offer-single = Taking { $offer } let you lay no other tile with it. Okeys aside, { $better ->
    [one] 1 unseen tile
   *[other] { $better } unseen tiles
} would have.
review-why-offer-only-pairs = With { $offer } you could open only with pairs, after which what you hold counts double. Your melds made { $better }.
review-why-okey-penalty = { $discarded } was the okey, and discarding it costs { $better }.
review-why-playable = { $discarded } could be laid off on group { $better }, so discarding it costs 101.
review-why-open-melds = You could have opened with { $better }. Whoever has not opened when the hand ends gets 202.
review-why-open-pairs = You could have opened with { $better } pairs. Whoever has not opened when the hand ends gets 202.
review-why-pairs-early = After opening with pairs, what you hold counts double: { $yours } points. Your melds made { $better }, and there was time to wait.
review-why-pairs-dear = After opening with pairs, what you hold counts double: { $yours } points. Not opening costs { $better }.
review-why-fine = That makes your opponents pay { $better } in fines; your move made them pay { $yours }.
review-why-keep-okey = That keeps the okey in hand, { $better ->
    [one] as your only tile
   *[other] among { $better } tiles
}. It fits whatever comes next, and finishing by discarding it doubles the scores.
review-why-left = That leaves { $better } points in your rack; your move left { $yours }.
review-why-left-okey = An okey left in the rack counts 101. That leaves { $better } points in yours; your move left { $yours }.
review-why-tiles-left = That leaves { $better ->
    [one] 1 tile
   *[other] { $better } tiles
} to get rid of; your move left { $yours }.
review-why-fitting = Okeys aside, { $better ->
    [one] 1 unseen tile
   *[other] { $better } unseen tiles
} would then have helped you lay what you hold; after your move, { $yours }.
review-why-openers = Keeping { $discarded } left { $better ->
    [one] 1 unseen tile that lets
   *[other] { $better } unseen tiles that let
} you open, okeys aside; your move left { $yours }.
review-why-melds = Keeping { $discarded } left { $better } points in melds; your move left { $yours }.
review-why-pairs = Keeping { $discarded } left { $better } pairs; your move left { $yours }.
review-why-builds = Had { $coming } come, your melds would have made { $better } with { $discarded } kept, and { $yours } without it.
review-why-gift-fine = The next player had not opened. If they open with { $discarded } you pay { $yours } (double for pairs); with { $instead }, { $better }.
review-why-gift = The next player had not opened, and a high tile is likelier to let them: yours counts { $yours }, the other { $better }.
