"""What the pages say of hands and matches that are over."""

from dataclasses import replace
from random import Random

import pytest

from bot.chat.screens.page import CAPTION, draw
from bot.chat.text import plain
from bot.core import computer
from bot.core.rules.game import GameName
from bot.core.rules.games import ClassicOptions, Options101, begin
from bot.core.rules.okey101.hand import Ending, Outcome
from bot.core.store.archive import PastMatch
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.results import results_of
from bot.core.tables.table import Closure, Presence, Progress, Seat, Table
from bot.people.accounts import Account
from bot.people.translator import LANGUAGES, translator_for
from bot.people.wording.context import TableContext
from bot.play.pages import past_hands, records, results, seasons
from bot.play.pages.blocks import Grid
from bot.play.pages.replay import replay
from bot.play.views.results import hand_result
from bot.play.views.results.replay import frame, moments

NAMES = "Ayşe", "Can", "Deniz", "Ece"
ENGLISH = translator_for("en")


def played(match):
    while not match.hand_over:
        move = computer.choose(match.seat_view(match.mover), computer.Level.EASY)
        match = match.play(match.mover, move)
    return match


def table_for(match, people=4):
    seats = tuple(Seat(at + 1 if at < people else None, own_turns=1) for at in range(match.options.seats))
    return Table("t", "1", 1, HouseRules(match.options), seats, 0, match=match, progress=Progress(True, 1))


def context_of(table, words=ENGLISH, names=NAMES):
    accounts = {id: Account(id, "test", str(id), name, "en") for id, name in enumerate(names, 1)}
    return TableContext.of(table, accounts, words, 1, waiting=lambda _: False, muted=False)


def rows(page):
    (grid,) = (block for block in page.blocks if isinstance(block, Grid))
    return [(line.mark, *line.cells) for line in (*grid.lines, *filter(None, [grid.total]))]


def scored(match, before, after):
    return replace(match.ended(), scores_at_deal=before, scores=after, over=False)


def test_the_sheet_gives_each_hands_points_the_running_total_and_one_column_to_a_team():
    first = scored(begin(ClassicOptions(partners=True), bytes(32), 0), (20, 20), (20, 18))
    second = scored(first.next_hand(bytes(32)), (20, 18), (16, 18))
    page = past_hands.score_sheet(context_of(table_for(second)), [first, second], second, with_history=False)
    assert page.blocks[1].headings == ("Ayşe & Deniz", "Can & Ece")
    assert rows(page) == [
        ("1", ("0", "20"), ("−2", "18")),
        ("2", ("−4", "16"), ("0", "18")),
        ("Total", ("16", ""), ("18", "")),
    ]
    assert [(plate.name, plate.score) for plate in page.picture.plates] == [
        ("Ayşe & Deniz", 16),
        ("Can & Ece", 18),
    ]
    assert "Ayşe & Deniz 16 · Can & Ece 18\nEach hand's own" in plain(draw(page).text)
    told = plain(draw(results.announcement(context_of(table_for(second)), second)).text)
    assert "Ayşe & Deniz 16 (−4) · Can & Ece 18" in told


def test_a_long_sheet_has_pages_and_each_shows_the_whole_matchs_total():
    hands = [
        replace(scored(begin(ClassicOptions(), bytes(32), 0), (n,) * 4, (n,) * 4), number=n)
        for n in range(1, 26)
    ]
    page = past_hands.score_sheet(
        context_of(table_for(hands[-1])), hands[10:20], hands[-1], with_history=False
    )
    assert [(turner.key, turner.fields["hand"]) for turner in page.footer] == [("previous", 1), ("next", 21)]
    assert rows(page)[-1][1].text == "25"


def test_a_void_deal_of_101_has_no_number_and_the_hand_after_it_is_the_first():
    dealt = begin(Options101(), bytes(32), 0)
    void = replace(dealt, hand=dealt.hand.ended(Outcome(Ending.ALL_PAIRS)))
    hand = played(void.next_hand(bytes(range(32))))
    context = context_of(table_for(hand))
    page = past_hands.score_sheet(context, [void, hand], hand, with_history=False)
    assert [row[0] for row in rows(page)] == ["void", "1", "Total"]
    assert [line.offer.fields["hand"] for line in page.blocks[1].lines] == [1, 2]
    assert past_hands.past_hand(context, hand).title == "Hand 1: final racks"
    assert past_hands.proof(context, void).title.startswith("Unscored deal")


def test_a_partner_who_left_is_second_of_two_teams_and_gets_no_medal():
    match = scored(begin(ClassicOptions(partners=True), bytes(32), 0), (2, 2), (2, 0))
    before = table_for(match).with_seat(0, presence=Presence.LEFT)
    table = before.closed(Closure.FINISHED)
    page = results.standings(context_of(table), table.match, None, on_web=False)
    assert [row[:2] for row in rows(page)] == [
        ("🥇", ("Deniz", "")),
        ("🥈", ("Can", "")),
        ("🥈", ("Ece", "")),
        ("2.", ("Ayşe", "left")),
    ]
    past = PastMatch(results_of(before, table)[-1], NAMES, (None,) * 4)
    assert rows(records.history(ENGLISH, 1, [past], 0, 0))[0][1].text == "2nd (left)"


@pytest.mark.parametrize(
    ("people", "guest", "said"),
    [(2, False, "This match was rated,"), (2, True, "A guest was at the table"), (1, False, "Not rated")],
)
@pytest.mark.parametrize("on_web", [False, True])
def test_the_standings_say_what_the_match_was_stored_as(people, guest, said, on_web):
    before = table_for(begin(ClassicOptions(), bytes(32), 0), people).with_seat(1, guest=guest)
    table = before.closed(Closure.FINISHED)
    assert said in plain(draw(results.standings(context_of(table), table.match, None, on_web=on_web)).text)
    stored = results_of(before, table)[-1]
    assert (stored.rated, stored.worth == "with-guest") == ("was rated" in said, guest)


def test_an_empty_leaderboard_does_not_claim_that_nothing_was_played():
    said = plain(draw(seasons.leaderboard(ENGLISH, "1", GameName.CLASSIC, [])).text)
    assert "guest" in said and "finished" not in said


@pytest.mark.parametrize("options", [ClassicOptions(), Options101(hands=1)])
def test_a_replay_tells_every_step_and_ends_on_the_final_racks(options):
    match = played(begin(options, Random(2).randbytes(32), 0))
    context, steps = context_of(table_for(match)), moments(match)
    pages = [replay(context, hand_result(context, match), frame(steps, at)) for at in range(len(steps) + 1)]
    told = [page.blocks[0].text for page in pages]
    assert told.count("The tiles are dealt.") == 1 and told[1].startswith("Ayşe: ") and pages[-1] == pages[-2]
    racks = [sorted(tile for group in shelf.groups for tile in group) for shelf in pages[-1].shelves[:4]]
    assert racks == [sorted(rack) for rack in match.hand.racks]
    assert "[" not in plain(draw(pages[5]).text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_result_fits_a_caption_whatever_the_names(language):
    match = played(begin(Options101(hands=1), Random(2).randbytes(32), 0))
    table = table_for(match).closed(Closure.FINISHED)
    context = context_of(table, translator_for(language), [emoji * 24 for emoji in "🐈🐕🐢🐘"])
    page = results.standings(context, table.match, None, on_web=False)
    text = plain(draw(replace(page, blocks=page.blocks * 2)).text)
    assert CAPTION - 200 < len(text.encode("utf-16-le")) // 2 <= CAPTION and text.endswith("…")


def test_a_hand_in_play_has_no_result_and_no_replay():
    match = begin(ClassicOptions(), bytes(32), 0)
    for look in (lambda: hand_result(context_of(table_for(match)), match)), (lambda: moments(match)):
        with pytest.raises(ValueError, match="over"):
            look()
