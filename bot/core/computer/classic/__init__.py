"""Computer players for classic Okey."""
