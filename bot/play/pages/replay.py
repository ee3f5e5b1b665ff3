"""One step of a hand that is over."""

from bot.people.wording.context import TableContext
from bot.play.hand import story
from bot.play.hand.voice import Voice
from bot.play.pages.blocks import Offer, Page, Shelf, Slider, Text, page, row
from bot.play.pages.review import in_replay, marked
from bot.play.pages.scores import hand_name, looking_back, review_offer, signed
from bot.play.views.plates import plate
from bot.play.views.results import HandResult
from bot.play.views.results.replay import Frame
from bot.play.views.results.review import OwnReview


def replay(context: TableContext, result: HandResult, frame: Frame, own: OwnReview | None = None) -> Page:
    words, view = context.words, frame.match.public_view()
    told = story.happenings(context, Voice(words, marked), view)
    moves = [each for each in told if each.number > frame.moves_before]

    def rack(seat: int) -> Shelf:
        whose = plate(context, seat, score=view.scores[seat], lit=any(each.seat == seat for each in moves))
        label = f"{context.name(seat)} · {signed(view.scores[seat])}"
        return Shelf(label, frame.racks[seat], view.indicator, plate=whose)

    def to(key: str, step: int) -> Offer:
        step = max(0, min(step, frame.last_step))
        return Offer(
            key, words(f"replay-{key}"), "replay", {"match": context.table, "hand": result.deal, "step": step}
        )

    blocks = [
        Text(" ".join(story.recap(words, moves)) or words("replay-deal"), strong=True),
        words("replay-middle", indicator=marked(view.indicator), stock=view.stock),
        *(in_replay(context, result.deal, own, frame.step) if own else ()),
        *map(rack, context.seats),
        Shelf(words("replay-table"), frame.laid, view.indicator) if frame.laid else None,
        row(looking_back(context, result.deal)[0], review_offer(context, result.deal)),
        Slider(frame.step, frame.last_step, to("step", frame.step)),
    ]
    return page(
        "replay",
        words("replay-title", hand=hand_name(words, result)),
        blocks,
        to("first", 0),
        to("previous", frame.step - 1),
        to("next", frame.step + 1),
        to("last", frame.last_step),
    )
