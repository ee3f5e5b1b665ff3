"""Which messages a table has, and when each is out of date."""
