"""Pure functions from what a reader may know to a screen. None of them is ever given a table or a match."""
