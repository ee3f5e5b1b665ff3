"""A seat of 101."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import chain

from bot.core.computer import AnyAdvice
from bot.core.computer.okey101 import Advice, room
from bot.core.rules import game
from bot.core.rules.game import Refused
from bot.core.rules.okey101 import arranged, choices, sorting
from bot.core.rules.okey101.choices import Aim
from bot.core.rules.okey101.groups import Kind
from bot.core.rules.okey101.moves import BACK, DRAW, PENALTY, TAKE, Illegal, Move, Penalty
from bot.core.rules.okey101.moves import Act as MoveAct
from bot.core.rules.okey101.position import Way
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Groups, Tile, Tiles, face_of
from bot.core.tables.refusals import Denied
from bot.people.translator import Translator
from bot.people.wording.fines import risk_text
from bot.people.wording.okey101 import hint_text
from bot.play.gestures import Act, Gesture, Unable
from bot.play.hand import laying
from bot.play.hand.seat import Aids
from bot.play.hand.voice import Voice
from bot.play.views.hand import Choice, Count, Hint, Mark, Question, RackView, Zone

PLAIN_MOVES = {Act.DRAW: DRAW, Act.TAKE: TAKE, Act.BACK: BACK}
ZONES: dict[MoveAct, Zone] = {MoveAct.DRAW: "stock", MoveAct.TAKE: "offer", MoveAct.DISCARD: "discard"}
TOO_FEW: dict[StrEnum, Way] = {Illegal.TOO_FEW_POINTS: Way.MELDS, Illegal.TOO_FEW_PAIRS: Way.PAIRS}


@dataclass(frozen=True, slots=True)
class Okey101Seat:
    view: SeatView

    @property
    def may_take_back(self) -> bool:
        return bool(self.view.pending)

    @property
    def just_laid(self) -> Groups:
        laid = (move for move in self.view.pending if move.act is not MoveAct.TAKE)
        return tuple(chain(*(move.groups or (move.tiles,) for move in laid)))

    @property
    def passes_up_finish(self) -> bool:
        return False

    def mark(self, tiles: Tiles) -> Mark | None:
        group = arranged.read_either_way(tiles, self.view.table.indicator)
        return group and Mark(group.kind, None if group.kind is Kind.PAIR else group.points)

    def sorted(self, sort: Sort) -> Groups:
        return sorting.arrange(self.view, sort)

    def on_buttons(self, sort: Sort, before: Groups) -> Groups:
        return sorting.arrange(self.view, sort, before)

    def rack(self, voice: Voice, aids: Aids, *, awaited: bool) -> RackView:
        view, position = self.view, self.view.position
        hint = self.hint(voice, aids.advice) if aids.advice else None
        offered = self._choices(voice, aids, hint) if awaited else ()
        discarding, free = awaited and view.may_lay, list[Act]()
        if discarding:
            free += [Act.DISCARD] * (position.owed is None) + [Act.PUT] * bool(position.opening)
        just_drawn = view.may_lay and view.table.turn > 0 and not view.pending
        return RackView(
            task=self._task(voice, offered) if awaited else "",
            choices=offered,
            free_acts=tuple(free),
            counts=self._counts(voice, aids),
            fits=tuple(laying.fits(position)) if voice.on_web and aids.hints and position.opening else (),
            costly=laying.costly(position) if aids.hints else (),
            warning=risk_text(voice.words, view) if discarding else "",
            owed=position.owed,
            hint=hint,
            newest=view.rack[-1] if just_drawn else position.owed,
        )

    def can_finish(self) -> bool:
        return self.view.may_lay and room.finish(self.view.position) is not None

    def needs_plan(self, gesture: Gesture) -> bool:
        if not self.view.may_lay or gesture.act is not Act.DISCARD:
            return self.view.may_lay and gesture.act is Act.PROPOSED and bool(gesture.aim)
        return len(self.view.rack) > 1 and (self._last_turn or room.may_finish(self.view.position))

    def moves(self, gesture: Gesture, aids: Aids) -> list[game.Move]:
        view, act = self.view, gesture.act
        if act in PLAIN_MOVES:
            return [PLAIN_MOVES[act]]
        if not view.may_lay:
            raise Refused(Unable.DRAW_FIRST if view.to_move else Illegal.NOT_YOUR_TURN)
        if act is Act.DISCARD:
            return [Move(MoveAct.DISCARD, gesture.tile)]
        if act is Act.PROPOSED and aids.plan and gesture.aim in aids.plan.proposals:
            return [*aids.plan.proposals[Aim(gesture.aim)].moves]
        if act is Act.HINTED and isinstance(aids.advice, Advice) and aids.advice.plan:
            return [*aids.advice.plan]
        if act not in (Act.PUT, Act.LAY, Act.LAY_OFF, *laying.OPENINGS):
            raise Refused(Denied.STALE)
        if not (moves := laying.table_moves(view.position, gesture, aids)):
            raise Refused(Illegal.NOT_A_GROUP)
        return [*moves]

    def question(self, voice: Voice, gesture: Gesture, aids: Aids) -> Question | None:
        position, words, tile = self.view.position, voice.words, gesture.tile
        if gesture.act is not Act.DISCARD or tile is None:
            return None
        penalty, named = position.penalty(tile), voice.tile(tile, position.indicator)
        aims = set(aids.plan.proposals) if aids.plan else set()
        if penalty is Penalty.OKEY:
            text = words("ask-101-costly-okey", tile=named)
        elif penalty and aids.hints:
            text = self._ask_about_playable(voice, tile)
        elif Aim.FINISH in aims:
            text = words("ask-101-finish", tile=named)
        elif self._last_turn and aims - {Aim.GET_OKEY}:
            text = words("ask-101-last-turn", tile=named)
        else:
            return None
        return Question(text, words("key-yes-discard", tile=named), gesture)

    def explain(self, voice: Voice, reason: StrEnum, aids: Aids) -> str:
        position = self.view.position
        if reason is Illegal.ALREADY_TAKEN and position.owed is not None:
            return voice.words("do-101-owed", tile=voice.tile(position.owed, position.indicator))
        if voice.on_web and (way := TOO_FEW.get(reason)):
            has = arranged.size_of(position, aids.arranged, way)
            if has < position.needed(way):
                return voice.words(f"web-101-too-few-{way}", has=has, needed=position.needed(way))
        return ""

    def hint(self, voice: Voice, advice: AnyAdvice) -> Hint:
        assert isinstance(advice, Advice)
        position, plan, follow = self.view.position, advice.plan, None
        if plan:
            follow = laying.choice(voice.words, position, Act.HINTED, plan)
        # A group may hold an okey that the plan has yet to take from the table.
        groups = tuple(chain(*(move.groups for move in plan)))
        laid = tuple(chain(*groups))
        on_rack = all(laid.count(tile) <= position.rack.count(tile) for tile in laid)
        return Hint(
            text=hint_text(voice.words, self.view, advice, voice.write),
            zone=None if plan else ZONES.get(advice.move.act),
            tiles=advice.tiles,
            groups=groups if on_rack else (),
            targets=tuple(at for at in range(len(position.groups)) if any(at == it.group for it in plan)),
            follow=follow,
        )

    @property
    def _last_turn(self) -> bool:
        return self.view.table.stock < self.view.table.options.seats

    def _choices(self, voice: Voice, aids: Aids, hint: Hint | None) -> tuple[Choice, ...]:
        view, words, position = self.view, voice.words, self.view.position
        if view.offer is not None:
            draw = Choice(words("key-draw"), Gesture(Act.DRAW))
            take = Choice(
                words("key-take", tile=voice.tile(view.offer, position.indicator)), Gesture(Act.TAKE)
            )
            return (draw,) if aids.plan and not aids.plan.can_take else (draw, take)
        if aids.plan:
            offered = laying.proposed(words, position, aids.plan, hint.follow if hint else None)
        else:
            offered = list(laying.as_arranged(words, position, aids))
        if view.pending:
            offered.append(Choice(words("key-take-back"), Gesture(Act.BACK), eager=False))
        return tuple(offered)

    def _task(self, voice: Voice, offered: tuple[Choice, ...]) -> str:
        view, position, words = self.view, self.view.position, voice.words
        aims = [each.gesture.aim for each in offered if each.gesture.act is not Act.BACK]
        tile = voice.tile(position.owed if view.offer is None else view.offer, position.indicator)
        if view.offer is not None:
            if voice.on_web:
                return words("web-101-do-take", tile=tile)
            task = "draw" if len(offered) == 1 else "take-lay" if position.opening else "take-open"
        elif Aim.FINISH in aims:
            task = "finish"
        elif position.owed is not None:
            task = "owed"
        elif voice.on_web:
            return self._task_on_web(words, bool(aims))
        elif aims:
            task = "lay" if position.opening else "open"
        else:
            task = "first" if view.table.turn == 0 and not view.pending else "discard"
        return words(f"do-101-{task}", tile=tile)

    def _task_on_web(self, words: Translator, can_lay: bool) -> str:
        if self.view.position.opening:
            return words("web-101-do-lay")
        if can_lay:
            return words("web-101-do-open")
        return words("web-do-discard" if self.view.table.turn else "web-do-first")

    def _counts(self, voice: Voice, aids: Aids) -> tuple[Count, ...]:
        """How near the rack is to opening or, after that, what it would cost if the hand ended."""
        view, position, words = self.view, self.view.position, voice.words
        if position.opening:
            plain = (face_of(tile, position.indicator) for tile in view.rack if tile is not position.okey)
            points = sum(face.number for face in plain) << (position.opening.way is Way.PAIRS)
            return (Count(words("count-left", points=points + PENALTY * view.rack.count(position.okey))),)

        def count(way: Way) -> Count:
            needed = position.needed(way)
            has = (
                arranged.size_of(position, aids.arranged, way)
                if voice.on_web
                else choices.count(view, way).has
            )
            return Count(words(f"count-{way}", has=has, needed=needed), has >= needed)

        return count(Way.MELDS), count(Way.PAIRS)

    def _ask_about_playable(self, voice: Voice, tile: Tile) -> str:
        """Only the chat's picture numbers the groups."""
        position = self.view.position
        named = voice.tile(tile, position.indicator)
        if voice.on_web:
            return voice.words("web-101-ask-playable", tile=named)
        at = next(at for at, group in enumerate(position.groups, 1) if group.added(tile, position.indicator))
        return voice.words("ask-101-costly-playable", tile=named, group=at)
