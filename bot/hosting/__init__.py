"""Being a well-behaved process: one to a folder, reconnecting, watchable, and discreet in its logs."""
