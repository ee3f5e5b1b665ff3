"""The rack of 101."""
