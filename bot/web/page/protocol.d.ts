/** What the server sends. docs/web-protocol.md says what each field means. */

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

export type Bye = { type: "bye"; code: string; text: string; retry: boolean };
export type Ack = {
  type: "ack";
  id: number;
  ok: boolean;
  code?: string;
  text?: string;
  tiles?: Tile[];
  zone?: "stock" | "offer" | "indicator";
  panel?: Panel;
  replay?: Replay;
};
export type View = {
  type: "view";
  n: number;
  done: number;
  language: "tr" | "en";
  table: string | null;
  board: Board | null;
  rack: Rack | null;
  panel: Panel | null;
  notice: { text: string; buttons: Button[] } | null;
};
export type Message = { type: "welcome"; token: string } | Bye | Ack | View;

export type Kind = "run" | "set" | "pair";
export type Meld = { tiles: Tile[]; kind: Kind; owner: number };
export type Board = {
  game: "classic" | "101";
  hand: number;
  at: number[];
  title: string;
  status: string;
  me: number | null;
  mover: number | null;
  clock: { left: number; of: number } | null;
  indicator: Tile;
  okey: Tile;
  stock: number;
  seats: Seat[];
  groups: Meld[];
  events: Event[];
};
export type Seat = {
  name: string;
  score: number;
  note: string;
  computer: boolean;
  away: boolean;
  team: number | null;
  held: number;
  pile: Tile[];
  says: string | null;
  rack?: Tile[][];
};
export type Event = {
  n: number;
  seat: number;
  act: "draw" | "take" | "discard" | "finish" | "show" | "pass" | "lay" | "add" | "swap";
  tile: Tile | null;
  groups: number[];
  text: string;
};

export type Shape = { rows: number; columns: number };
export type End = "low" | "high";
export type Mark = { start: number; size: number; kind: Kind; points: number | null };
export type Rack = {
  shape: Shape;
  slots: (Tile | null)[];
  marks: Mark[];
  can: string[];
  fits: Record<Tile, { group: number; ends: End[]; okey: boolean }[]>;
  costly: Tile[];
  owed: Tile | null;
  count: string;
  buttons: Button[];
  hints: boolean;
};
export type Move = { act: string; tile?: Tile; tiles?: Tile[]; group?: number; end?: End };

export type Panel = { name: string; title: string; blocks: Block[]; buttons: Button[] };
export type LobbySeat = {
  name: string;
  note: string;
  empty: boolean;
  me: boolean;
  team: number | null;
  buttons: Button[];
};
export type Block =
  | { type: "text"; text: string; strong?: true }
  | { type: "code"; text: string }
  | { type: "buttons"; label: string; buttons: Button[] }
  | { type: "seats"; seats: LobbySeat[] }
  | { type: "tiles"; label: string; note: string; groups: Tile[][]; okey: Tile; verdict: boolean | null }
  | { type: "grid"; head: string[]; rows: { cells: string[]; strong: boolean; send: Request | null }[] }
  | { type: "share"; url: string; qr: string }
  | { type: "link"; label: string; url: string }
  | { type: "input"; label: string; value: string; submit: Button };
export type Replay = { table: string; hand: number; step: number; steps: number; board: Board };
