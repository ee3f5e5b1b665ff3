import assert from "node:assert/strict";
import { test } from "node:test";
import { packed } from "../../bot/web/page/board/packing.js";
import { chance } from "./chance.js";

const SMALL_PHONE = { width: 350, height: 150, largest: 27 };

test("a group keeps its row as others arrive and grow, and a full table can still be read", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const { below, pick } = chance(seed);
    const groups = [];
    let before = packed(groups, [], SMALL_PHONE);
    while (groups.reduce((sum, { size }) => sum + size, 0) < 70) {
      const meld = groups.length > 3 && below(4) === 0 && pick(groups.filter(({ pair }) => !pair));
      if (meld) meld.size++;
      else groups.push(below(5) ? { size: pick([3, 3, 3, 4, 5]), pair: false } : { size: 2, pair: true });
      const after = packed(groups, before.rows, SMALL_PHONE);
      assert.deepEqual(after.rows.slice(0, before.rows.length), before.rows, `seed ${seed}`);
      if (groups.length < 4) assert.equal(after.tile, SMALL_PHONE.largest, `seed ${seed}`);
      before = after;
    }
    assert.ok(before.tile >= 15.5, `seed ${seed}: ${before.tile}`);
  }
});
