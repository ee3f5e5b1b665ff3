"""101 Okey (docs/rules-101.md)."""
