"""Being a well-behaved process: one to a folder, reconnecting, watchable, with no token in its logs."""
