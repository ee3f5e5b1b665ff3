clock-warning-last = ⏰ Your time is nearly up! If you miss this turn too, a computer takes over your seat.
absent-once = ⌛ Your time ran out, and your turn went to a computer. Miss the next one too, and it takes over your seat.
absent-autopilot = 🤖 A computer is playing for you until you are back.
absent-autopilot-counts = 🤖 A computer is playing for you until you are back. If it plays more of your turns than you do, you place last.
absent-paused = ⏸ Nobody is at the table, so the match waits until one of you is back.
