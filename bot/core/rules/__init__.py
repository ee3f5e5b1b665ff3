"""The rules of Okey as values: no I/O, no clock."""
