/** The tile under the finger is the one that moves, it lands where it was dropped, and nothing but the player rearranges their rack. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../bot/web/page/game.js";
import { dropped, facesOf, groupWith, landing, piecesOf, without } from "../../bot/web/page/rack/grid.js";
import { newPiece } from "../../bot/web/page/rack/identity.js";
import { chance } from "./chance.js";
import { Line } from "./line.js";

const SEEDS = 120;
const STEPS = 120;

const slotOf = (grid, { id }) => grid.slots.findIndex((piece) => piece?.id === id);
const rowOf = ({ columns, slots }, row) => slots.slice(row * columns, (row + 1) * columns);

/** Whatever is on both racks is in the same slot on both. */
function assertUnmoved(before, after) {
  for (const piece of piecesOf(before)) {
    const slot = slotOf(after, piece);
    if (slot >= 0) assert.equal(slot, slotOf(before, piece), `${piece.tile} moved`);
  }
}

/** They lie where the outline or the caret was shown, and only tiles of that row have made way. */
function assertLanded(before, after, pieces, to, shown) {
  const { columns } = before;
  const start = slotOf(after, pieces[0]);
  assert.deepEqual(after.slots.slice(start, start + pieces.length), pieces);
  assert.deepEqual([Math.floor(start / columns), shown.row], Array(2).fill(Math.floor(to / columns)));
  const rest = without(before, pieces);
  assert.equal(piecesOf(after).length, piecesOf(rest).length + pieces.length);
  if (pieces.length === 1) assert.ok(Math.abs(start - to) <= (rest.slots[to] ? 1 : 0), "it landed elsewhere");
  if (shown.size) assert.equal(start % columns, shown.column);

  const row = rowOf(rest, shown.row);
  assertUnmoved(shown.size ? rest : without(rest, row), after);
  const order = [...row.slice(0, shown.column), ...pieces, ...row.slice(shown.column)];
  const landed = rowOf(after, shown.row).filter(Boolean);
  assert.deepEqual(
    landed,
    order.filter((piece) => landed.includes(piece)),
  );
}

class Player {
  wide = false;
  /** Whether the rack may yet be laid out anew, for a sort or a turned phone. */
  awaitsLayout = false;

  constructor(seed) {
    this.random = chance(seed);
    this.line = new Line(this.random, this.random.pick([14, 21]));
    this.open();
  }

  get grid() {
    return this.game.grid;
  }

  get piece() {
    return this.random.pick(piecesOf(this.grid));
  }

  open() {
    this.game = new Game(this.line, this.wide);
    this.line.onView = (view) => this.game.show(view);
    this.line.connect(this.wide);
  }

  /** Something happens that is not the player's doing. */
  async meanwhile(happen) {
    const before = this.grid;
    happen();
    await null;
    if (!this.awaitsLayout) assertUnmoved(before, this.grid);
  }

  async rest() {
    if (!this.line.online) await this.meanwhile(() => this.line.connect(this.game.wide));
    while (!this.line.quiet) await this.meanwhile(() => this.line.deliver());
    this.awaitsLayout = false;
    assert.equal(this.game.busy, false);
    assert.deepEqual(facesOf(this.grid), this.line.slots);
  }

  /** A tap on a gap is a drop on it. Gives the rack afterwards. */
  drop(pieces) {
    const { grid, random } = this;
    const [to, after] = [random.below(grid.slots.length), random.below(2) === 1];
    const next = dropped(grid, pieces, to, after);
    assertLanded(grid, next, pieces, to, landing(grid, pieces, to, after));
    return next;
  }

  sendAway(act, pieces) {
    const tiles = pieces.map((piece) => piece.tile);
    if (tiles.includes("?") || piecesOf(this.grid).length < 10) return;
    this.game.move(act === "lay" ? { act, tiles } : { act, tile: tiles[0] }, without(this.grid, pieces));
  }
}

const DOINGS = {
  drag: (me) => me.game.arrange(me.drop([me.piece])),
  dragGroup: (me) => me.game.arrange(me.drop(groupWith(me.grid, me.piece).pieces.slice(0, 5))),
  discard: (me) => me.sendAway("discard", [me.piece]),
  lay: (me) => me.sendAway("lay", groupWith(me.grid, me.piece).pieces.slice(0, 3)),
  takeBack: (me) => me.game.ask({ do: "move", at: me.game.board.at, act: "back" }),
  undo: (me) => me.game.undo(),
  moveInChat: (me) => me.meanwhile(() => me.line.moveInChat()),
  deliver: (me) => me.meanwhile(() => me.line.deliver()),
  cut: (me) => me.meanwhile(() => me.line.cut()),
  rest: (me) => me.rest(),

  draw(me) {
    if (me.game.taking || piecesOf(me.grid).length >= 22) return;
    me.game.move({ act: "draw" }, me.drop([newPiece("?")]));
  },

  changeTheServersMind(me) {
    me.line.refusing = me.random.below(3) === 0;
  },

  sort(me) {
    me.awaitsLayout = true;
    me.game.sort({ do: "sort" });
  },

  turn(me) {
    me.awaitsLayout = true;
    me.wide = !me.wide;
    me.game.turn(me.wide);
  },

  async discardOneOfTwins(me) {
    await me.rest();
    const before = me.grid;
    const twin = piecesOf(before).find((one, at, all) =>
      all.some((it, other) => other !== at && it.tile === one.tile),
    );
    if (!twin || piecesOf(before).length < 10) return;
    me.sendAway("discard", [twin]);
    await me.rest();
    assert.deepEqual(facesOf(me.grid), facesOf(me.line.refusing ? before : without(before, [twin])));
  },

  async changeAndUndo(me) {
    await me.rest();
    const racks = [facesOf(me.grid)];
    for (const change of ["drag", "sort", "dragGroup"]) {
      DOINGS[change](me);
      await me.rest();
      if (facesOf(me.grid).join() !== racks.at(-1).join()) racks.push(facesOf(me.grid));
    }
    for (const rack of racks.reverse().slice(1)) {
      me.game.undo();
      assert.deepEqual(facesOf(me.grid), rack);
    }
  },

  async turnAndTurnBack(me) {
    await me.rest();
    me.game.arrange(me.drop([me.piece]));
    const before = facesOf(me.grid);
    for (const _ of [1, 2]) {
      DOINGS.turn(me);
      await me.rest();
    }
    assert.deepEqual(facesOf(me.grid), before);
  },

  async reload(me) {
    await me.rest();
    const earlier = facesOf(me.grid);
    DOINGS.drag(me);
    await me.rest();
    const before = facesOf(me.grid);
    me.line.cut();
    me.open();
    assert.deepEqual(facesOf(me.grid), before);
    if (before.join() === earlier.join()) return;
    me.game.undo();
    assert.deepEqual(facesOf(me.grid), earlier);
  },
};
const MIX = [...Object.keys(DOINGS), ...Array(3).fill("drag"), ...Array(12).fill("deliver")];

test("whatever happens, and however late the server hears of it, the rack stays the player's", async () => {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const [me, done] = [new Player(seed), []];
    try {
      while (done.length < STEPS) {
        done.push(me.random.pick(MIX));
        await DOINGS[done.at(-1)](me);
      }
      await me.rest();
    } catch (error) {
      throw new Error(`Seed ${seed}, after: ${done.slice(-12).join(" ")}\n${error.stack}`);
    }
  }
});
