"""A seat of classic Okey."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import chain

from bot.core.computer import AnyAdvice
from bot.core.computer.classic.advice import Advice
from bot.core.rules import game
from bot.core.rules.classic import sorting
from bot.core.rules.classic.hand import Phase
from bot.core.rules.classic.moves import Act as MoveAct
from bot.core.rules.classic.moves import Illegal, Move
from bot.core.rules.classic.placing import is_meld
from bot.core.rules.classic.solver import distance
from bot.core.rules.classic.view import SeatView
from bot.core.rules.game import Refused
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import RACK_SIZE, Groups, Tile, Tiles, face_of, okey_of, without
from bot.core.tables.refusals import Denied
from bot.people.wording.classic import hint_text
from bot.play.gestures import Act, Gesture
from bot.play.hand.seat import Aids
from bot.play.hand.voice import Voice
from bot.play.views.hand import Choice, Hint, Mark, Question, RackView, Zone

ZONES: dict[str, Zone] = {
    Act.DRAW: "stock",
    Act.TAKE: "offer",
    Act.SHOW: "indicator",
    Act.DISCARD: "discard",
}


@dataclass(frozen=True, slots=True)
class ClassicSeat:
    view: SeatView

    @property
    def may_take_back(self) -> bool:
        return False

    @property
    def just_laid(self) -> Groups:
        return ()

    @property
    def passes_up_finish(self) -> bool:
        return self.can_finish()

    def mark(self, tiles: Tiles) -> Mark | None:
        return _mark(tiles, self.view.table.indicator)

    def sorted(self, sort: Sort) -> Groups:
        return sorting.arrange(self.view.rack, self.view.table.indicator, sort)

    def on_buttons(self, sort: Sort, before: Groups) -> Groups:
        """Fourteen tiles. They keep their places while a fifteenth is held, so taking one moves no button."""
        tiles, table = self.view.rack, self.view.table
        if len(tiles) > RACK_SIZE:
            # The starter took nothing, so a loose tile stands apart, and not one out of a meld.
            tiles = without(tiles, tiles[-1] if table.turn else self.sorted(Sort.MELDS)[-1][-1])
        if sort is not Sort.KEPT and Counter(chain(*before)) == Counter(tiles):
            return before
        return sorting.arrange(tiles, table.indicator, sort, before)

    def rack(self, voice: Voice, aids: Aids, *, awaited: bool) -> RackView:
        view, table, words = self.view, self.view.table, voice.words
        choices = [Choice(words("key-show"), Gesture(Act.SHOW))] if view.may_show else []
        if not awaited:
            return RackView(choices=tuple(choices))
        offer, points = voice.tile(table.offer, table.indicator), self._finish_points()
        if table.phase is Phase.TAKE:
            task = words("do-take", tile=offer)
            choices.append(Choice(words("key-draw"), Gesture(Act.DRAW)))
            choices.append(Choice(words("key-take", tile=offer), Gesture(Act.TAKE)))
        elif points:
            task = words("do-finish" if table.offer is None else "do-last-chance", tile=offer, points=points)
            choices.append(Choice(words("key-finish", points=points), Gesture(Act.FINISH)))
        elif voice.on_web:
            task = words("web-do-discard" if table.turn else "web-do-first")
        else:
            task = words("do-discard" if table.turn else "do-first")
        if table.phase is Phase.LAST_CHANCE:
            choices.append(Choice(words("key-pass"), Gesture(Act.PASS), eager=False))
        free = {Phase.DISCARD: (Act.DISCARD,), Phase.LAST_CHANCE: (Act.TAKE,)}.get(table.phase, ())
        newest = view.rack[-1] if table.phase is Phase.DISCARD and table.turn else None
        return RackView(
            task,
            tuple(choices),
            free,
            newest=newest,
            hint=self.hint(voice, aids.advice) if aids.advice else None,
        )

    def can_finish(self) -> bool:
        return self.view.finish() is not None

    def needs_plan(self, gesture: Gesture) -> bool:
        return False

    def moves(self, gesture: Gesture, aids: Aids) -> list[game.Move]:
        if gesture.act.name not in MoveAct.__members__:
            raise Refused(Denied.STALE)
        act, table = self._meant(gesture), self.view.table
        if act is MoveAct.SHOW and (self.view.seat, act, table.indicator) in table.events:
            raise Refused(Denied.STALE)
        if act is MoveAct.SHOW and gesture.tile not in (None, table.indicator):
            raise Refused(Illegal.CANNOT_SHOW)
        return [Move(act, gesture.tile if act is MoveAct.DISCARD else None)]

    def question(self, voice: Voice, gesture: Gesture, aids: Aids) -> Question | None:
        view, table, words, act = self.view, self.view.table, voice.words, self._meant(gesture)
        if act is MoveAct.SHOW:
            return None
        discarded = gesture.tile if act is MoveAct.DISCARD else None
        if act is not MoveAct.FINISH and not aids.passed_up and (points := self._finish_points()):
            for_okey = discarded not in (None, table.okey) and table.okey in view.rack
            text = words("ask-go-for-okey" if for_okey else "ask-pass-up-finish", points=points)
        elif discarded is table.okey:
            text = words("ask-discard-okey")
        elif view.may_show:
            text = words("ask-forfeit-show", points=table.options.showing_points(table.indicator))
        else:
            return None
        tile = voice.tile(table.offer if discarded is None else discarded, table.indicator)
        return Question(text, words(f"key-yes-{act}", tile=tile), gesture)

    def explain(self, voice: Voice, reason: StrEnum, aids: Aids) -> str:
        if reason is not Illegal.NO_FINISH:
            return ""
        return voice.words("no-finish-lacking", lacking=distance(self.view.rack, self.view.table.indicator))

    def hint(self, voice: Voice, advice: AnyAdvice) -> Hint:
        assert isinstance(advice, Advice)
        move, text = advice.move, hint_text(voice.words, self.view, advice, voice.write)
        tile = self.view.table.indicator if move.act is MoveAct.SHOW else move.tile
        return Hint(text, ZONES.get(move.act), () if tile is None else (tile,))

    def _meant(self, gesture: Gesture) -> MoveAct:
        """Once the stock is gone, a discard can be taken only to finish with it."""
        finishing = gesture.act is Act.TAKE and self.view.table.phase is Phase.LAST_CHANCE
        return MoveAct.FINISH if finishing else MoveAct(gesture.act)

    def _finish_points(self) -> int:
        table, finish = self.view.table, self.view.finish()
        return table.options.finish_points(finish, table.indicator) if finish else 0


@lru_cache(20_000)
def _mark(tiles: Tiles, indicator: Tile) -> Mark | None:
    okey = okey_of(indicator)
    if len(tiles) < 3:
        return Mark("pair") if len(tiles) == 2 and (tiles[0] is tiles[1] or okey in tiles) else None
    if not (is_meld(tiles, indicator) or is_meld(tiles[::-1], indicator)):
        return None
    numbers = {face_of(tile, indicator).number for tile in tiles if tile is not okey}
    return Mark("set" if len(numbers) == 1 else "run")
