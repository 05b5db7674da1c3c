/** The messages of the engine's JSON door. They mirror cloakdice.api and cloakdice.widgets.messages. */

export interface Spec {
  kind: string;
  game: string;
}

/** The engine's markup spells most actions. The shell makes the rest, from clicks, fields, files, timers and jobs. */
export interface Action {
  do: string;
  [field: string]: unknown;
}

export interface Request {
  spec?: Spec;
  job?: string;
  action?: Action;
  [field: string]: unknown;
}

export interface SaveHead {
  game: string;
  name?: string;
  seed: number | string;
  seats: { name: string; bot: string | null }[];
  table?: { daily?: string } | null;
}

export interface BackedUpGame {
  id: string;
  turn: number;
  over: boolean;
  updated: number;
  save: SaveHead & { journal: JournalEntry[] };
}

export interface JournalEntry {
  move: string;
}

export interface Shelve {
  do: "rename" | "delete" | "undelete" | "export" | "back-up" | "restore";
  id: string;
  name: string;
  games: BackedUpGame[];
}

export interface UndoOffer {
  words: string;
  action: Action;
}

/** Something that happened; see cloakdice.core.facts and cloakdice.drawing.effects. */
export type Fact =
  | { kind: "moved"; piece: string; path: string[] }
  | { kind: "rolled"; pictures: string[]; place: string | null }
  | { kind: "revealed"; cards: string[]; places: string[] }
  | { kind: "paid"; payer: number | null; payee: number | null; words: string }
  | { kind: "scored"; seat: number; words: string }
  | { kind: "damaged"; piece: string; words: string }
  | { kind: "blasted"; places: string[] }
  | { kind: "removed"; piece: string };

export interface Frame {
  html: string;
  hold: number;
  facts: Fact[];
}

export interface SaveChange {
  head: SaveHead;
  from: number;
  entries: JournalEntry[];
  turn: number;
  over: boolean;
  fresh: boolean;
  /** The game's result, if that has changed. It is stored apart, so that it outlives the save. */
  result: string | null;
}

export interface Job {
  ticket: number;
  text: string;
  in_background: boolean;
}

export interface Reply {
  frames: Frame[];
  follow: Action | null;
  query: Record<string, string | null>;
  save: SaveChange | null;
  reopen: boolean;
  store: Record<string, string>;
  job: Job | null;
  shelve: Shelve | null;
  undo: UndoOffer | null;
  file: [name: string, text: string] | null;
  share: string | null;
  share_words: string;
  fetch: string | null;
  goto: string | null;
}

export interface Failure {
  error: string;
  report?: string;
}

export interface Question {
  id: number;
  game: string;
  /** What decides the packs that it needs: a kind of widget to open, `job` or `upload`. */
  use: string;
  /** The widget that it opens, as the page's markup gives it. This holds nothing of the reader's. */
  spec: Spec | undefined;
  text: string;
}

export type WorkerMessage = { id: number; text: string } | { lock: string } | { fatal: string; retry: boolean };
