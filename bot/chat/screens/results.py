"""How a hand ended, and how the match did."""

from bot.chat.buttons import MessageKind, Row, Verb, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Tone
from bot.chat.screens import parts, table
from bot.chat.screens.context import HandView, ScreenContext
from bot.chat.screens.games import screens_of
from bot.chat.screens.parts import key
from bot.chat.screens.rack import MORE, talk_key
from bot.chat.text import bold, lines
from bot.core.tables.table import Closure
from bot.core.tables.timing import RESULT_SHOWN
from bot.people.wording.standings import MEDALS, headline, what_it_counts_for
from bot.render.pictures import Ranked, Ranking


def for_onlookers(context: ScreenContext, view: HandView, *, hand_over: bool) -> Screen:
    if context.closure:
        return standings(context, view)
    return hand_result(context, view) if hand_over else table.public_table(context, view)


def hand_result(context: ScreenContext, view: HandView, *, ready: bool = False) -> Screen:
    words, story = context.words, screens_of(context).hand_story(context, view)
    then = None if context.alone else words("next-hand-in", seconds=RESULT_SHOWN)
    if context.paused or ready:
        then = words("paused" if context.paused else "next-hand-waiting")
    text = lines(
        *story.verdict,
        parts.scores(context, view, changes=True),
        *parts.remarks(context),
        then,
        *parts.unreachable(context),
    )
    racks, scores, proof = parts.looking_back(context, view.number)
    rows: list[Row] = [*table.onlookers_keys(context), [racks, scores, proof]]
    if context.me is not None:
        go_on = (
            key(context, "wait", Verb.PROMPT)
            if ready
            else key(context, "continue", Verb.CONTINUE, "", Tone.PRIMARY)
        )
        # In the middle, where neither Finish was nor Draw will be.
        rows = [[racks, go_on, scores], [proof, talk_key(context), key(context, "more", Verb.PAGE, MORE)]]
    return Screen(text, story.picture, context.keyboard(*rows, hand=view.number), story.alt)


def announcement(context: ScreenContext, view: HandView) -> Screen:
    """The short message that a group hears."""
    verdict = screens_of(context).hand_story(context, view).verdict
    buttons = keyboard(
        parts.looking_back(context, view.number)[:2], on=MessageKind.NOTICE, table=context.table
    )
    return Screen(lines(*verdict, parts.scores(context, view, changes=True)), None, buttons)


def standings(context: ScreenContext, view: HandView) -> Screen:
    words, story = context.words, screens_of(context).hand_story(context, view)
    finished = context.closure is Closure.FINISHED
    places = [place or 0 for place in context.places] if finished else [0] * len(context.places)
    order = sorted(range(len(places)), key=lambda seat: places[seat])
    winners = [seat for seat in order if places[seat] == 1]

    def row(seat: int) -> str:
        mark = MEDALS.get(places[seat], f"{places[seat]}.") if finished else "•"
        note = f" ({note})" if (note := context.note(seat)) else ""
        return f"{mark} {context.name(seat)} {str(view.scores[seat]).replace('-', '−')}{note}"

    rows = list(map(row, order))
    ending = story.verdict if finished else what_it_counts_for(context)
    picture = Ranking(
        title=words("standings-title" if finished else "unfinished-title"),
        subtitle=screens_of(context).match_summary(context, view),
        headings=(words("heading-points"),),
        rows=tuple(
            Ranked(
                places[seat],
                context.plate(seat, lit=seat in winners),
                (str(view.scores[seat]),),
                not finished,
            )
            for seat in order
        ),
        last_hand=story.under_standings if finished else None,
    )
    text = lines(bold(headline(context, winners)), *rows, "", *ending)
    return Screen(
        text, picture, context.keyboard(*_afterwards(context, view)), f"{', '.join(rows)}. {story.alt}"
    )


def _afterwards(context: ScreenContext, view: HandView) -> list[Row]:
    if not context.played:
        anew = key(context, "play" if context.private else "new-table", Verb.NEW_TABLE, tone=Tone.PRIMARY)
        return [[anew]]
    racks, scores, proof = parts.looking_back(context, view.number)
    notify = None if context.private else key(context, "notify", Verb.NOTIFY)
    rematch = key(context, "rematch", Verb.REMATCH, tone=Tone.PRIMARY)
    return [[racks, None if context.private and context.me is None else rematch, scores], [proof, notify]]
