"""What a reader may know of a table, as frozen values that hold no secret."""
