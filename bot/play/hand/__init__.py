"""A hand in play: what a seat may do, what it is asked and told, and how its rack is laid out."""
