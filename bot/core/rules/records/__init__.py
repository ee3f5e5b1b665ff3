"""A hand of either game as text (docs/hand-records.md)."""

from bot.core.rules.records.judging import Verdict, judge_records
from bot.core.rules.records.writing import write_record

__all__ = ["Verdict", "judge_records", "write_record"]
