"""A hand split into luck and errors (docs/computer-players.md). It is pure, and can run in a worker."""

from bot.core.review.reasons import Reason, Why
from bot.core.review.review import Decision, Prospect, Review
from bot.core.review.reviewing import position_at, review_hand, review_moves
from bot.core.review.stored import dump_review, load_review

__all__ = [
    "Decision",
    "Prospect",
    "Reason",
    "Review",
    "Why",
    "dump_review",
    "load_review",
    "position_at",
    "review_hand",
    "review_moves",
]
