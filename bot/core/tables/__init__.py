"""Lobbies, seating and absence, and the live tables around them."""
