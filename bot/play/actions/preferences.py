"""What a person chooses for themselves. It is kept with them, on every device."""

from bot.core.rules.game import GameName
from bot.people.accounts import TAUGHT, Pace
from bot.people.translator import Language
from bot.play.actions.registry import Actions, Reply
from bot.play.actor import Actor

actions = Actions()


@actions.add("language", cost=4)
async def speak(actor: Actor, /, language: Language) -> Reply:
    await actor.choose(language=language, chose_language=True)
    return Reply()


@actions.add("prefer", cost=4)
async def prefer(
    actor: Actor, /, large: bool | None = None, pace: Pace | None = None, face_down: bool | None = None
) -> Reply:
    given = {"large": large, "pace": pace, "face_down": face_down}
    if changes := {name: value for name, value in given.items() if value is not None}:
        await actor.choose(**changes)
    return Reply()


@actions.add("taught", cost=4)
async def note_teaching(actor: Actor, /, game: GameName, done: bool = True) -> Reply:
    await actor.choose(**{TAUGHT[game]: done})
    return Reply()
