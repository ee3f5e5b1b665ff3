"""One layout for each kind of picture."""
