"""The review of a hand of classic Okey."""
