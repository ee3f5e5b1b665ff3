"""`okey`, with the waits that no test is about made short."""

from bot.__main__ import main
from bot.app import platforms, services
from bot.chat.platform import Budget
from bot.hosting import supervisor, worker


def brief_budget(calls, seconds, *burst):
    """A bot begins with its budgets used up, and would wait out their whole span."""
    return Budget(calls, seconds / 100, *burst)


if __name__ == "__main__":
    platforms.Budget = brief_budget
    services.CALLS_FINISH_WITHIN = 0.3
    supervisor.FIRST_WAIT = worker.RESTART_AFTER = 0.1
    main()
