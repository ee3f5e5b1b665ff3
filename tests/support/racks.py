"""Racks for `Bot.stack_the_deal`, where the indicator is R4 and so R5 is the okey."""

LOOSE = "R1 R2 R3 Y7 K7 B7 K10 K11 B1 B4 Y2 Y12 R9 K2"
ONE_SHORT = "R1 R2 R3 Y7 K7 B7 K9 K10 K11 K12 B1 B2 B3 Y13"
STARTING = f"{LOOSE} Y9"
WINNING = f"{ONE_SHORT} B4"
