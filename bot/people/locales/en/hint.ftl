hint-show = 💡 Show the indicator: it costs your opponents points, and you keep the tile.
hint-finish = 💡 Finish!

hint-draw = 💡 Draw.
hint-draw-rather = 💡 Draw: { $tile } would help, but the stock promises more.
hint-take = 💡 Take { $tile }, then discard { $spare }.
hint-discard = 💡 Discard { $tile }.
hint-lacking = { $kind ->
    [pairs] For seven pairs
    [melds] For melds
   *[either] For melds or pairs
} you lack { $lacking ->
    [one] 1 tile
   *[other] { $lacking } tiles
}.
hint-lacking-then = That leaves you { $lacking ->
    [one] 1 tile
   *[other] { $lacking } tiles
} short of { $kind ->
    [pairs] seven pairs
    [melds] a rack of melds
   *[either] melds or pairs
}.
hint-helpful = Okeys aside, { $unseen ->
    [one] 1 unseen tile helps
   *[other] { $unseen } unseen tiles help, best first
}: { $tiles }
hint-only-okey = Of the unseen tiles, only an okey brings you closer.
hint-nothing = No unseen tile brings you closer, so the rack must change shape.

hint-complete-draw = 💡 Draw: whatever comes, you can finish.
hint-complete-take = 💡 Take { $tile }: with it you can finish.
hint-complete-discard = 💡 You can finish, but try for an okey finish, which scores more: discard { $tile }. { $unseen ->
    [0] It takes another okey.
    [one] 1 unseen tile would do it: { $tiles }
   *[other] Okeys aside, { $unseen } unseen tiles would do it: { $tiles }
}

hint-later = Hints come on your turn.
