"""The whole conversation, written once for every platform."""
