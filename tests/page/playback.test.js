import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Playback } from "../../bot/web/page/board/playback.js";

const OPENING = { way: "melds", size: 104, text: "" };
const seat = (more) => ({ score: 0, held: 21, opening: null, penalties: 0, pile: [], ...more });
const event = (n, act, more) => ({
  n,
  act,
  seat: 1,
  tile: null,
  groups: [],
  opening: null,
  costs: [],
  text: act,
  ...more,
});
const RUN = { tiles: ["K7", "K8", "R5"], stands: [null, null, "K9"] };

/** Seat 1 takes K9, opens, gets the okey with it, adds that to its own run, and pays for its discard. */
const BEFORE = {
  ...{ game: "101", me: 0, mover: 1, playback: 4, okey: "R5", stock: 20, status: "" },
  seats: [seat({ pile: ["Y1", "K9"] }), seat()],
  groups: [RUN],
  events: [event(1, "discard", { seat: 0, tile: "K9" })],
};
const AFTER = {
  ...BEFORE,
  mover: 0,
  seats: [seat({ pile: ["Y1"] }), seat({ held: 17, opening: OPENING, penalties: 101, pile: ["K6"] })],
  groups: [
    { tiles: ["K7", "K8", "K9"], stands: [null, null, null] },
    { tiles: ["B1", "B2", "B3", "R5"], stands: [null, null, null, "B4"] },
  ],
  events: [
    ...BEFORE.events,
    event(2, "take", { tile: "K9" }),
    event(3, "lay", { groups: [1], opening: OPENING }),
    event(4, "swap", { tile: "K9", groups: [0] }),
    event(5, "add", { tile: "R5", groups: [1] }),
    event(6, "discard", { tile: "K6", costs: [{ seat: 1, points: 101 }] }),
  ],
};

let now = 0;
beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  mock.method(performance, "now", () => now);
});
afterEach(() => mock.reset());

/** Each board that is drawn, and how long they all take. */
function played(board, pace) {
  const boards = [];
  const playback = new Playback(() => boards.push(playback.shown(board)));
  playback.reset(BEFORE);
  playback.hear(board, pace);
  boards.push(playback.shown(board));
  const began = now;
  while (playback.event) {
    now += 10;
    mock.timers.tick(10);
  }
  return { boards, seconds: (now - began) / 1000 };
}

test("a turn that arrives whole is shown one move at a time", () => {
  const told = played(AFTER, "normal").boards.map(({ status, mover, seats: [me, other], groups }) =>
    [status, mover, me.pile, other.held, other.opening?.size, other.penalties, other.pile]
      .concat(groups.map(({ tiles, stands }) => tiles.map((tile, at) => stands[at] ?? tile).join("")))
      .join(" "),
  );
  assert.deepEqual(told, [
    "take 1 Y1 22  0  K7K8K9",
    "lay 1 Y1 19 104 0  K7K8K9 B1B2B3",
    "swap 1 Y1 19 104 0  K7K8K9 B1B2B3",
    "add 1 Y1 18 104 0  K7K8K9 B1B2B3B4",
    "discard 1 Y1 17 104 101 K6 K7K8K9 B1B2B3B4",
    " 0 Y1 17 104 101 K6 K7K8K9 B1B2B3B4",
  ]);
  assert.deepEqual(played(AFTER, "normal").boards[1].groups[0], RUN);
});

test("the pace is the player's, but costs none of their own turn's clock", () => {
  const seconds = (board) => ["slow", "normal", "fast"].map((pace) => played(board, pace).seconds);
  const [slow, normal, fast] = seconds({ ...AFTER, mover: 1 });
  assert.ok(slow > normal && normal > AFTER.playback && AFTER.playback > fast);
  assert.ok(Math.max(...seconds(AFTER)) <= AFTER.playback + 0.02);
});

test("skipping tells of all that was skipped, and one's own move is never played out", () => {
  const passed = [];
  const playback = new Playback((events) => passed.push(...events));
  playback.reset(BEFORE);
  passed.push(...playback.hear(AFTER, "slow"));
  assert.equal(playback.skip(), true);
  assert.deepEqual([passed, playback.shown(AFTER), playback.skip()], [AFTER.events.slice(1), AFTER, false]);

  playback.reset(BEFORE);
  playback.hear({ ...AFTER, me: 1 }, "slow");
  assert.equal(playback.event, null);
});
