"""A table before the deal, and what its host is asked there."""

import zlib
from collections.abc import Iterable, Iterator

from bot.core.rules.game import GameName
from bot.core.store.invitations import Invitation
from bot.core.store.results import LIMITED_A_MONTH
from bot.core.tables.formats import dump_rules
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.stopping import Leaving
from bot.people.names import name_in_text
from bot.people.translator import Translator
from bot.people.web_links import invitation_url
from bot.people.wording.context import TableContext
from bot.people.wording.house_rules import phrases
from bot.play.pages.blocks import (
    DISMISS,
    QUESTION,
    TEAMS,
    Block,
    Code,
    Offer,
    Page,
    SeatLine,
    Seats,
    Share,
    offer,
    page,
    row,
)
from bot.play.pages.results import shortness
from bot.play.views.seating import Role, Seating

NAMED_IN_QUEUE = 3


def lobby(context: TableContext, seating: Seating, *, on_web: bool) -> Page:
    """A group's has everybody's buttons. One person's has only those that they can use."""
    words, id = context.words, context.table
    hosting = seating.may_host or not context.private
    start = offer(words, "start", "", "primary", table=id) if hosting else None
    leave = leave_offer(words, id)
    queue = offer(words, "queue", table=id) if seating.may_queue and not seating.has_room else None
    to_count = ", ".join(map(context.name, seating.to_count_it))
    may_count = context.me in seating.to_count_it if context.private else to_count
    count_it = offer(words, "count-it", "", "primary", table=id) if may_count else None
    worth = words(f"worth-before-{context.worth}", limit=seating.limit or "", most=LIMITED_A_MONTH)
    blocks = [
        *table_blocks(context),
        words("count-it-wanted", names=to_count) if to_count else worth,
        *shortness(context),
        *_what_to_do(context, seating, on_web),
    ]
    if not context.private:
        blocks += (
            _ways_in(context, seating, leave, queue),
            *_hosting(context, seating, start, count_it, on_web),
        )
        return page("lobby", words("lobby-title"), blocks)
    if seating.role is Role.SEATED:
        blocks += _hosting(context, seating, None, count_it, on_web) if hosting else [row(count_it)]
        return page("lobby", words("lobby-title"), blocks, leave, _other_side(context), start)
    title, expected = words("lobby-title"), seating.role is Role.EXPECTED
    if expected and seating.place_in_queue:
        title = words("seat-offered")
    elif expected and seating.rematch:
        title = words("rematch-called", name=context.name(host_seat(context)))
    decline = offer(words, "not-now", "stop-waiting", table=id) if expected else None
    join = offer(words, "join", "", "primary", table=id) if seating.has_room else None
    return page("lobby", title, blocks, decline, queue, join)


def table_blocks(context: TableContext) -> list[Block | str | None]:
    """The rules, who sits where, and who is waiting: all that one should see before taking a seat."""
    seats = Seats(tuple(_seat(context, at) for at in range(len(context.occupants))))
    return [" · ".join(phrases(context.words, context.rules)), seats, queue_line(context)]


def queue_line(context: TableContext) -> str | None:
    named, rest = ", ".join(context.queue[:NAMED_IN_QUEUE]), len(context.queue) - NAMED_IN_QUEUE
    return context.words("in-queue", names=named + f" +{rest}" * (rest > 0)) if named else None


def host_seat(context: TableContext) -> int:
    return next(at for at, occupant in enumerate(context.occupants) if occupant.host)


def ask_to_start(context: TableContext, unreachable: Iterable[int], *, queue_waits: bool) -> Page:
    """`unreachable` are the seats of those who could not be shown a rack."""
    words, id = context.words, context.table
    cut_off, expected = ", ".join(map(context.name, unreachable)), _expected(context)
    to_queue = offer(words, "seats-to-queue", table=id) if expected and queue_waits else None
    terms = [
        words("ask-start-expected", names=expected) if expected else None,
        words("ask-start-anyway", names=cut_off) if cut_off else None,
        row(to_queue),
    ]
    yes = offer(words, "yes-start", "start", "danger", table=id, anyway=True)
    return page(QUESTION, words("ask-start"), terms, offer(words, "no-wait", DISMISS), yes)


def ask_whom_to_remove(context: TableContext) -> Page:
    words = context.words
    rows = (
        row(Offer("remove", f"✕ {context.bare_name(at)}", "remove", {"table": context.table, "player": id}))
        for at, id in _removable(context)
    )
    return page(QUESTION, words("key-remove"), [words("ask-remove"), *rows], offer(words, "back", DISMISS))


def invitation(words: Translator, invited: Invitation, web_url: str) -> Page:
    code = Code(f"/okey {words('word-join')} {invited.code[:4]}-{invited.code[4:]}")
    link = (words("invitation-link"), Share(invitation_url(web_url, invited.secret))) if web_url else ()
    return page(
        "invitation",
        words("invitation-title"),
        [*link, words("invitation-code"), code, words("invitation-lasts")],
        offer(
            words, "invite-anew" if web_url else "invite-new-code", "invite", table=invited.table, anew=True
        ),
        offer(words, "done", DISMISS, "primary"),
    )


def leave_offer(words: Translator, table: str) -> Offer:
    return offer(words, "leave", table=table, agreed=Leaving.GOES_ON)


def invite_offer(context: TableContext, *, on_web: bool) -> Offer:
    label = context.words("key-invite-by-link" if on_web else "key-invite")
    return Offer("invite", label, "invite", {"table": context.table})


def table_opened(words: Translator, table: str, rules: HouseRules, title: str) -> Page:
    """For someone who asked to be told. It is never updated, so its Join holds only under these rules."""
    join = offer(words, "join", "", "primary", table=table, side=None, terms=terms_of(rules))
    return page(
        "opened", words("table-opened"), [name_in_text(title), " · ".join(phrases(words, rules))], join
    )


def terms_of(rules: HouseRules) -> str:
    """Short enough for a button, and different whenever the rules are."""
    return f"{zlib.crc32(dump_rules(rules).encode()):x}"


def _what_to_do(context: TableContext, seating: Seating, on_web: bool) -> Iterator[str]:
    words = context.words
    waiting = ", ".join(context.name(at) for at, occupant in enumerate(context.occupants) if occupant.waiting)
    if seating.host_silent and not context.hosting and (seating.may_host or not context.private):
        yield words("lobby-host-silent", name=context.name(host_seat(context)))
    if seating.role is Role.SEATED:
        if context.hosting or not seating.may_host:
            yield words("lobby-you-host" if context.hosting else "lobby-you-wait")
        if not on_web:
            yield words("lobby-rack-here")
    elif seating.role is Role.EXPECTED:
        yield words("lobby-seat-offered")
    elif waiting and not context.private:
        yield words("lobby-waiting", names=waiting)
    elif seating.has_room:
        yield words("lobby-invite")
    else:
        yield words("lobby-kept", names=_expected(context)) if seating.seats_kept else words("table-full")
        if seating.may_queue:
            yield words("lobby-queue")


def _seat(context: TableContext, at: int) -> SeatLine:
    occupant, options = context.occupants[at], context.rules.options
    swapping = occupant.wants_other_side and options.partners
    return SeatLine(
        context.bare_name(at),
        context.words("note-other-side") if swapping else context.note(at),
        empty=occupant.name is None,
        me=at == context.me,
        host=occupant.host,
        team=options.side_of(at) if options.partners else None,
    )


def _ways_in(context: TableContext, seating: Seating, leave: Offer, queue: Offer | None) -> Block | None:
    """At a full table Queue takes Join's place, so that Leave never slides under a finger."""
    if context.rules.options.partners:
        return row(*(_join_side(context, side, "join") for side in range(len(TEAMS))), leave, queue)
    if seating.has_room or any(it.waiting or it.expected is not None for it in context.occupants):
        return row(offer(context.words, "join", "", "primary", table=context.table), leave, queue)
    return row(queue, leave)


def _other_side(context: TableContext) -> Offer | None:
    options = context.rules.options
    if not options.partners or context.me is None:
        return None
    return _join_side(context, 1 - options.side_of(context.me), "other-side")


def _join_side(context: TableContext, side: int, key: str) -> Offer:
    label = f"{context.words('key-join')} {TEAMS[side]}"
    return Offer(key, label, "join", {"table": context.table, "side": side})


def _hosting(
    context: TableContext, seating: Seating, start: Offer | None, count_it: Offer | None, on_web: bool
) -> list[Block | None]:
    words, id, options = context.words, context.table, context.rules.options
    other = next(game for game in GameName if game is not options.game)
    switch = Offer(
        "other-game", words(f"key-to-{other}"), "rule", {"table": id, "name": "game", "value": other}
    )
    company = bool(_removable(context))
    return [
        row(start, offer(words, "settings", table=id), switch),
        row(
            invite_offer(context, on_web=on_web),
            offer(words, "call-fourth", table=id) if seating.may_call else None,
        ),
        row(
            count_it,
            offer(words, "remove", table=id) if company else None,
            offer(words, "change-partners", table=id) if company and options.partners else None,
        ),
    ]


def _removable(context: TableContext) -> list[tuple[int, int]]:
    """Each seat and its player, but for the reader's own."""
    own = context.me if context.private else host_seat(context)
    return [(at, it.player) for at, it in enumerate(context.occupants) if it.name is not None and at != own]


def _expected(context: TableContext) -> str:
    return ", ".join(context.name(at) for at, it in enumerate(context.occupants) if it.expected is not None)
