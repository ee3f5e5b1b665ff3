"""What each command and each button does."""

from collections.abc import Awaitable, Callable

from bot.chat.buttons import Press, Verb
from bot.chat.inbound.handlers import guidance, joining, leaving, opening, playing, preferences, records
from bot.chat.inbound.request import Request

COMMANDS: dict[str | None, Callable[[Request, str], Awaitable[None]]] = {
    None: guidance.unknown,
    "": guidance.bare,
    "start": opening.start,
    "rack": guidance.rack,
    "table": guidance.table,
    "join": joining.join_typed,
    "leave": leaving.leave_typed,
    "stop": leaving.stop_typed,
    "settings": preferences.settings,
    "language": preferences.language_typed,
    "stats": records.stats,
    "top": records.top,
    "history": records.history,
    "rules": guidance.rules,
    "forget": records.ask_to_forget,
    "help": guidance.commands,
}

TAPS: dict[Verb, Callable[[Request, Press], Awaitable[None]]] = {
    Verb.NEW_TABLE: opening.new_table,
    Verb.REMATCH: opening.rematch,
    Verb.JOIN: joining.join,
    Verb.INVITE: joining.invite,
    Verb.START: joining.deal,
    Verb.START_SURE: joining.deal,
    Verb.LEAVE: leaving.leave_lobby,
    Verb.LEAVE_SURE: leaving.leave_match,
    Verb.STOP: leaving.stop,
    Verb.SET_RULE: preferences.set_rule,
    Verb.LANGUAGE: preferences.language,
    Verb.SORT: preferences.sort,
    Verb.PAGE: guidance.turn_page,
    Verb.MY_RACK: guidance.my_rack,
    Verb.RULES: guidance.rules_page,
    Verb.HELP: guidance.commands,
    Verb.NEVER_MIND: guidance.never_mind,
    **dict.fromkeys(playing.ACTS, playing.move),
    Verb.CONTINUE: playing.proceed,
    Verb.HINT: playing.hint,
    Verb.PROMPT: playing.prompt,
    Verb.TOP: records.top_period,
    Verb.HISTORY: records.back_to_history,
    Verb.SHEET: records.sheet,
    Verb.PAST_HAND: records.past_hand,
    Verb.FORGET_SURE: records.forget,
}
