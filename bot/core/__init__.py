"""The game itself: no platform, no picture, no language."""
