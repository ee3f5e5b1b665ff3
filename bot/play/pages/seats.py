"""What a reader is shown who is not playing at a table, and the ways in that they are offered."""

from bot.core.store.queues import QUEUE_HOURS
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.play.pages import lobby
from bot.play.pages.blocks import DISMISS, Offer, Page, offer, page, row
from bot.play.views.seating import Role, Seating


def in_place_of_board(context: TableContext, seating: Seating, *, on_web: bool) -> Page | None:
    """None if the reader is to see the match itself."""
    words, role = context.words, seating.role
    if role is Role.REMOVED:
        return page("removed", words("lobby-title"), [words("removed")])
    if not context.dealt and context.closure:
        anew = () if context.private else (offer(words, "new-table", "new"), offer(words, "notify"))
        return page("closed", words("closed-title"), [words(f"lobby-closed-{context.closure}")], *anew)
    if context.closure or (context.dealt and not context.private):
        return None
    if role is Role.PASSED_OVER:
        return _passed_over(context, seating)
    if not context.dealt:
        return lobby.lobby(context, seating, on_web=on_web)
    if role in (Role.PARKED, Role.LEFT):
        # It shows no tile and no score, so it need not follow the match.
        why = "parked" if role is Role.PARKED else "left"
        back = Offer("return", words(f"key-{why}"), "join", {"table": context.table}, "primary")
        return page(
            why, words(f"{why}-title"), [words("daily-parked" if context.daily else f"{why}-text")], back
        )
    if role is Role.SEATED or seating.watching:
        return None
    blocks = [
        *lobby.table_blocks(context),
        about_own_request(context, seating) or _how_to_sit(context, seating),
    ]
    return page("door", words("door-title"), blocks, *ways_in(context, seating))


def ways_in(context: TableContext, seating: Seating) -> list[Offer]:
    """To a table that is open, for someone with no seat at it."""
    words, id = context.words, context.table
    offers = [
        offer(words, "was-playing", table=id) if seating.may_ask else None,
        offer(words, "sit" if context.dealt else "join", "", "primary", table=id)
        if seating.has_room
        else None,
        offer(words, "queue", table=id) if seating.may_queue and not seating.has_room else None,
        offer(words, "not-now", "stop-waiting", table=id) if seating.role is Role.ASKING else None,
        offer(words, "watch", table=id) if seating.may_watch else None,
    ]
    return list(filter(None, offers))


def about_own_request(context: TableContext, seating: Seating) -> str | None:
    if seating.role is Role.REFUSED:
        return context.words("request-refused")
    if seating.own_request is None:
        return None
    names = ", ".join(map(context.name, seating.own_request.undecided))
    return context.words("request-waits", names=names) if names else context.words("request-agreed")


def was_playing(context: TableContext, seating: Seating) -> Page:
    """For a guest who has come in another browser. The invitation never says who somebody is."""
    words = context.words

    def ask_for(at: int) -> Offer:
        label = words("key-ask-for-seat", name=context.bare_name(at))
        return Offer(
            "ask-for-seat", label, "sit", {"table": context.table, "owner": context.occupants[at].player}
        )

    blocks = [
        words("was-playing-code"),
        words("was-playing-ask" if seating.unattended else "was-playing-wait"),
        *(row(ask_for(at)) for at in seating.unattended),
    ]
    return page("was-playing", words("key-was-playing"), blocks, offer(words, "back", DISMISS))


def queued(words: Translator, venue: int, place: int) -> Page:
    leave = offer(words, "leave-queue", venue=venue)
    return page(
        "queued", words("queued-title"), [words("queued-text", place=place, hours=QUEUE_HOURS)], leave
    )


def _passed_over(context: TableContext, seating: Seating) -> Page:
    words, place = context.words, seating.place_in_queue
    said = [words("passed-over-dealt" if context.dealt else "passed-over-lobby")]
    said += [words("passed-over-queued", place=place)] if place else []
    okay = offer(words, "done", "stop-waiting", table=context.table)
    blocks = [*said, *lobby.table_blocks(context)]
    return page("passed-over", words("lobby-title"), blocks, *ways_in(context, seating), okay)


def _how_to_sit(context: TableContext, seating: Seating) -> str:
    if not seating.has_room:
        return context.words("table-full")
    return context.words("door-ask" if seating.guest else "door-sit")
