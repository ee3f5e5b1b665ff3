hint-draw = 💡 Draw.
hint-take = 💡 Take { $tile }.
hint-discard = 💡 Discard { $tile }.
hint-finish = 💡 Finish!
hint-show = 💡 Show the indicator: it costs the others points, and you keep the tile.
hint-pass = 💡 Pass.
hint-complete = Your rack is complete; wait for an okey to put aside, which scores more.
hint-why = { $kind ->
    [pairs] For seven pairs
   *[melds] For melds
} you lack { $lacking ->
    [one] 1 tile
   *[other] { $lacking } tiles
}. { $unseen ->
    [0] Only an okey would help now.
   *[other] These help: { $tiles } ({ $unseen } unseen).
}
hint-later = Hints come on your turn.
