"""Who plays, what they are called and which language they read."""
