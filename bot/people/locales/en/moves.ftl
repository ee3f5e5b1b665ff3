did-101-lay = laid { $tiles }
did-101-add = laid off { $tiles }
did-101-swap = got an okey for { $tiles }

tiles-held = { $count ->
    [one] 1 tile
   *[other] { $count } tiles
}
penalties-so-far = ⚠ Penalties in this hand: { $paid }
key-lay-off-all = Lay off all
key-set-out = Arrange them
web-101-do-open = You can open! Or wait, and discard to your right.

draw-first = Draw first.
which-group = That tile fits more than one group. Put it on the one that you mean.
nothing-fits = None of your loose tiles fits on the table.
no-hints = This table plays without hints.
no-finish-lacking = Not yet: however it is arranged, your rack is { $lacking ->
    [one] 1 tile
   *[other] { $lacking } tiles
} short of melds or seven pairs.
