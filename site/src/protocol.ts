/** The messages of the engine's JSON door. They mirror cloakdice.api and cloakdice.widgets.reply. */

export interface Spec {
  kind: string;
  game: string;
}

export interface Action {
  do: string;
  path?: unknown[];
  value?: unknown;
  flag?: string;
  choice?: string;
  at?: number;
  ms?: number;
}

export interface SaveHead {
  game: string;
  seats: { name: string; bot: string | null }[];
}

export interface SaveChange {
  head: SaveHead;
  from: number;
  entries: unknown[];
  turn: number;
  over: boolean;
  fresh: boolean;
}

export interface Job {
  ticket: number;
  text: string;
}

export interface Reply {
  frames: { html: string; hold: number }[];
  follow: string | null;
  query: Record<string, string | null>;
  save: SaveChange | null;
  reopen: boolean;
  store: Record<string, string>;
  job: Job | null;
  shelve: { do: "rename" | "delete" | "export"; id: string; name: string } | null;
  file: [name: string, text: string] | null;
  share: string | null;
  goto: string | null;
}

export interface Failure {
  error: string;
  report?: string;
}

export interface Question {
  id: number;
  game: string;
  text: string;
}

export type WorkerMessage = { id: number; text: string } | { lock: string } | { fatal: string; retry: boolean };
