"""The daily deal: one hand a day that a whole club plays, each person alone (docs/daily-deal.md)."""
