/** The messages between the page and the server. docs/web-protocol.md says how they follow one another. */

/** "R5", or "F" for a false okey. The wild okey is written as its face, and equals `Board.okey`. */
export type Tile = string;
export type Request = { do: string; [field: string]: unknown };
export type Button = {
  key: string;
  label: string;
  send: Request;
  primary?: true;
  danger?: true;
  chosen?: true;
};

export type Bye = { type: "bye"; code: string; retry: boolean; panel: Panel | null };
export type Welcome = { type: "welcome"; token: string; others: string[]; invited: boolean };
export type News = { type: "news"; text?: string; panel?: Panel };
export type Ack = {
  type: "ack";
  id: number;
  ok: boolean;
  /** Why not. */
  code?: string;
  /** To show for a moment. */
  text?: string;
  hint?: Hint;
  /** To open over the table, in place of any that an earlier ack opened. */
  panel?: Panel;
  /** With the question about a move, whose code is "confirm": close it when the board's `at` is another. */
  at?: number[];
};
export type View = {
  type: "view";
  /** It rises on this socket. Each view is whole, so one that lags or repeats the last is not sent. */
  n: number;
  /** The id of the last request that it takes in. While a change of its own is later, the page keeps its slots. */
  done: number;
  language: "tr" | "en";
  table: string | null;
  /** Null at home and in a lobby. */
  board: Board | null;
  /** Null for a watcher too. */
  rack: Rack | null;
  /** Home, a lobby, or a result over the board. */
  panel: Panel | null;
  /** With `alarm`, the player is losing turns or their seat: ring, and show it through any panel. */
  notice: { text: string; buttons: Button[]; alarm: boolean } | null;
  preferences: Preferences;
};
/** Kept with the person. `{do: "prefer", ...}` sets the first three, and `{do: "taught", game, done}` the last. */
export type Preferences = {
  large: boolean;
  pace: "slow" | "normal" | "fast";
  /** Their own okeys lie face down on the rack. */
  face_down: boolean;
  taught: Board["game"][];
};
/** Sent once, as it happens, to the pages at a table. Those who have muted talk get only their own. */
export type Reaction = {
  type: "reaction";
  table: string;
  seat: number;
  to: number;
  kind: "tea" | "clap" | "laugh" | "wow" | "sad" | "rose";
  emoji: string;
  text: string;
};
export type Message = Welcome | News | Bye | Ack | View | Reaction;

export type Kind = "run" | "set" | "pair";
/** A group on the table, in 101. It keeps its index in `Board.groups` for the whole hand. */
export type Meld = {
  tiles: Tile[];
  kind: Kind;
  owner: number;
  /** By tile: what an okey stands for, such as "R9", or just "9" while its colour is open. Null for other tiles. */
  stands?: (string | null)[];
};
/** A hand as one reader may see it. In 101 a seat sees its own table moves at once, and the others' at their discard. */
export type Board = {
  game: "classic" | "101";
  hand: number;
  /** The hand, the turn and the step of it. A move names the step that it answers. */
  at: number[];
  title: string;
  /** What is happening, or what to do, in a line. */
  status: string;
  /** Seat `me + 1` is on the right, and takes my discards. Null for a watcher. */
  me: number | null;
  /** Null once the hand is over. */
  mover: number | null;
  /** In seconds, as of this view. `left` starts above `of` by `playback`: show no more than `of`. */
  clock: { left: number; of: number } | null;
  /** The seconds that a turn's clock allows for playing out the turns before it, whatever speed is chosen. */
  playback: number;
  indicator: Tile;
  okey: Tile;
  stock: number;
  seats: Seat[];
  groups: Meld[];
  /** The last round and the turn being played, so all that has happened since any reader's own last turn. */
  events: Event[];
};
export type Opening = { way: "melds" | "pairs"; size: number; text: string };
export type Seat = {
  name: string;
  score: number;
  /** Such as "autopilot", or empty. */
  note: string;
  computer: boolean;
  away: boolean;
  team: number | null;
  /** How many tiles are left on its rack. */
  held: number;
  opening: Opening | null;
  /** What this hand has cost it so far, in 101. It joins `score` when the hand ends. */
  penalties: number;
  /** The top three of its discards, the latest last. */
  pile: Tile[];
  says: string | null;
};
/** Applied in order to the board before them, events give the board after them. */
export type Event = {
  /** From 1 in each hand. */
  n: number;
  /** The events of one turn have the same. */
  turn: number;
  seat: number;
  act: "draw" | "take" | "discard" | "finish" | "show" | "pass" | "lay" | "add" | "swap";
  /** None for a draw or a lay. In a swap, the tile given for the okey. */
  tile: Tile | null;
  /** The groups that it laid or changed, and in `melds` each as it then stood. */
  groups: number[];
  melds: Meld[];
  /** If the seat opened by it. */
  opening: Opening | null;
  /** What it added to `penalties` in 101, or to `score` in classic Okey, where `points` is negative. */
  costs: { seat: number; points: number }[];
  /** A computer made the move in a person's seat. */
  covered: boolean;
  /** Who did what, and what that cost whom. */
  text: string;
};

/** The server chooses it, by the game and by whether the page has said that it is `wide`. */
export type Shape = { rows: number; columns: number };
export type End = "low" | "high";
/** Tiles that touch within a row are one group, and are marked if they make a meld or a pair. */
export type Mark = { start: number; size: number; kind: Kind; points: number | null };
export type Rack = {
  shape: Shape;
  /** Row after row. */
  slots: (Tile | null)[];
  marks: Mark[];
  /** The acts that would be accepted now. */
  can: string[];
  /** In 101, where each tile may be put; `okey` if it takes one. Empty without `hints`. */
  fits: Record<Tile, { group: number; ends: End[]; okey: boolean }[]>;
  /** In 101, the tiles whose discard costs 101, inside a group too. Empty without `hints`. */
  costly: Tile[];
  /** In 101, a taken tile that has yet to reach the table. */
  owed: Tile | null;
  /** In 101: "Melds 87/101" and "Pairs 3/5" as arranged, and after opening what the rack would cost. */
  counts: { text: string; enough: boolean }[];
  /** A line on the fines that this turn may bring under the table's house rules, or empty. */
  warning: string;
  /** Their keys are open, open-pairs, lay, lay-off, finish, show, pass and, always last, back. */
  buttons: Button[];
  hints: boolean;
};
/** It holds for as long as the board's `at` is the same. */
export type Hint = {
  at: number[];
  text: string;
  /** The tiles of the rack that it is about, and the groups that it would lay. */
  tiles: Tile[];
  groups: Tile[][];
  /** The groups of the table that it would add to. */
  targets: number[];
  zone: "stock" | "offer" | "indicator" | "discard" | null;
  /** `arrange` sets `groups` out on the rack, and `follow` makes the table moves that the text names. */
  buttons: Button[];
};
/**
 * Sent as `{do: "move", at, ...move, slots}`. `slots` is the rack as it should be afterwards, with "?" where a drawn
 * tile or an okey from the table is to land. It is how the server knows which of two twins left.
 */
export type Move = { act: string; tile?: Tile; tiles?: Tile[]; group?: number; end?: End };

/** `okey` is given if the panel shows a hand's tiles, and then holds for the tiles in its text too. */
export type Panel = { name: string; title: string; blocks: Block[]; buttons: Button[]; okey?: Tile };
/** What follows a line break in a cell is a smaller second line. */
export type GridRow = { cells: string[]; strong: boolean; send: Request | null };
export type LobbySeat = {
  name: string;
  note: string;
  empty: boolean;
  me: boolean;
  team: number | null;
  buttons: Button[];
};
export type Block =
  | { type: "heading"; text: string }
  | { type: "text"; text: string; strong?: true; aside?: true }
  /** Something to copy. */
  | { type: "code"; text: string }
  | { type: "buttons"; label: string; buttons: Button[] }
  | { type: "seats"; seats: LobbySeat[] }
  | {
      type: "tiles";
      label: string;
      note: string;
      groups: Tile[][];
      /** By group, as a meld's on the table. */
      stands: (string | null)[][];
      okey: Tile;
      verdict: boolean | null;
      /** They are the winner's, or in a replay those of the seat that has just moved. */
      lit: boolean;
    }
  | { type: "grid"; head: string[]; rows: GridRow[]; foot: string[] }
  /** From 0 to `of`. A new position is sent as `{...send, step}`. */
  | { type: "slider"; label: string; at: number; of: number; send: Request }
  /** `points` are an SVG polyline's, in a square of side 1. `marks` label its scale from the top down. */
  | {
      type: "chart";
      label: string;
      points: string;
      marks: string[];
      dates: string[];
      /** The points to mark, and the one being shown, by index. */
      dots: number[];
      cursor: number | null;
    }
  | { type: "file"; label: string; name: string; text: string }
  /** `qr` is a data: address for an image. */
  | { type: "share"; url: string; qr: string }
  | { type: "link"; label: string; url: string }
  /** Its button is sent with `text` added. */
  | { type: "input"; label: string; value: string; submit: Button };
