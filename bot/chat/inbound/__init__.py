"""Commands and taps coming in: reading them, limiting them, and acting on them."""
