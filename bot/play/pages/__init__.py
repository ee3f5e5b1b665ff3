"""The pages around the game, as titles, blocks and offers. Each surface has one way to draw them."""
