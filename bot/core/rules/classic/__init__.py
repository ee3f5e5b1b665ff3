"""Classic Okey (docs/rules.md)."""
