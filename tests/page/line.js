/** A stand-in for the server, at the far end of a line that delays messages and can be cut. It knows no rules. */

const SHAPES = { false: { rows: 4, columns: 9 }, true: { rows: 2, columns: 16 } };

export class Line {
  online = true;
  lastId = 0;
  /** Whether the next move is refused, as by a rule or a question. */
  refusing = false;
  onView = () => {};

  #random;
  #wide = false;
  #step = 0;
  #done = 0;
  #up = [];
  #down = [];
  #waiting = new Map();
  /** The arrangement that was last stored, and which way up it was made. */
  #stored;
  #beforeLaying = null;

  constructor(random, count) {
    this.#random = random;
    this.tiles = Array.from({ length: count }, random.tile);
    this.#stored = { wide: false, slots: this.#holding([]) };
  }

  get quiet() {
    return !this.#up.length && !this.#down.length;
  }

  get slots() {
    const { wide, slots } = this.#stored;
    return this.#holding(wide === this.#wide ? slots : slots.filter(Boolean));
  }

  request(request) {
    this.#up.push(structuredClone({ ...request, id: ++this.lastId }));
    return new Promise((resolve) => this.#waiting.set(this.lastId, resolve));
  }

  /** Carry one message, either way. */
  deliver() {
    if (this.#up.length && (!this.#down.length || this.#random.below(2)))
      return this.#answer(this.#up.shift());
    const message = this.#down.shift();
    if (message?.type === "view") this.onView(message);
    else if (message) this.#waiting.get(message.id)(message);
  }

  /** Lose all that is on its way. */
  cut() {
    [this.online, this.#up, this.#down] = [false, [], []];
    for (const resolve of this.#waiting.values()) resolve(null);
  }

  connect(wide) {
    [this.online, this.#wide, this.#done] = [true, wide, 0];
    this.onView(this.#view());
  }

  /** The player draws or discards with the chat's buttons, or a computer does for them. */
  moveInChat() {
    if (this.tiles.length < 22) this.tiles.push(this.#random.tile());
    else this.tiles.splice(this.#random.below(this.tiles.length), 1);
    this.#beforeLaying = null;
    this.#store(this.slots);
    this.#step++;
    if (this.online) this.#down.push(this.#view());
  }

  #answer(request) {
    const code = this.#refusal(request);
    if (!code) this.#apply(request);
    this.#done = request.id;
    this.#down.push(this.#view(), { type: "ack", id: request.id, ok: !code, code });
  }

  #refusal({ do: name, at, slots, tile, tiles = tile ? [tile] : [] }) {
    if (slots && slots.length !== this.slots.length) return "stale";
    if (name !== "move") return undefined;
    if (at[2] !== this.#step) return "stale";
    const count = (some, face) => some.filter((other) => other === face).length;
    const held = tiles.every((face) => count(tiles, face) <= count(this.tiles, face));
    return this.refusing || !held ? "refused" : undefined;
  }

  #apply({ do: name, act, slots = this.slots, wide, tile, tiles = tile ? [tile] : [] }) {
    if (name === "shape") this.#wide = wide;
    if (name === "sort") this.#store([...this.tiles].sort());
    if (name === "arrange") this.#store(slots);
    if (name !== "move") return;
    this.#step++;
    const before = this.#beforeLaying;
    this.#beforeLaying = act === "lay" ? (before ?? [...this.tiles]) : null;
    if (act === "back" && before) this.tiles = before;
    if (act === "draw") this.tiles.push(this.#random.tile());
    for (const face of tiles) this.tiles.splice(this.tiles.indexOf(face), 1);
    this.#store(slots);
  }

  #store(slots) {
    this.#stored = { wide: this.#wide, slots: this.#holding(slots) };
  }

  /** Just the tiles that are held, with none moved. A new one goes to a "?", or else to the last free slot. */
  #holding(wanted) {
    const { rows, columns } = SHAPES[this.#wide];
    const spare = [...this.tiles];
    const slots = Array.from({ length: rows * columns }, (_, at) =>
      spare.includes(wanted[at]) ? spare.splice(spare.indexOf(wanted[at]), 1)[0] : null,
    );
    for (const tile of spare) {
      const landing = wanted.findIndex((face, at) => face === "?" && !slots[at]);
      slots[landing < 0 ? slots.lastIndexOf(null) : landing] = tile;
    }
    return slots;
  }

  #view() {
    const seats = [{ pile: [] }, { pile: [] }];
    const board = { hand: 1, at: [1, 0, this.#step], me: 0, stock: 9, seats, groups: [] };
    const rack = { shape: SHAPES[this.#wide], slots: this.slots };
    return { type: "view", done: this.#done, table: "T", board, rack };
  }
}
