"""The review of a hand of 101."""
