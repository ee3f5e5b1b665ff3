"""What pictures are made of: felt, wood, tiles, plates."""
