"""A tournament: its entries, seating, rounds and standings as pure steps, and a director around them."""
