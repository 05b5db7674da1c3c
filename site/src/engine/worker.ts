/** Gives Python the packs that each question needs, and passes the question through the engine's door. */

import type { Interpreter } from "../../tools/interpreter.cjs";
import { messageOf } from "../page/files";
import type { Question, WorkerMessage } from "./protocol";
import { addData, addPack, call, fetchData, fetchPack, startPython } from "./python";
import { type Contents, dropSnapshot, findSnapshot, keepSnapshot } from "./snapshot";

const SHARED = "engine";

let restored = false;
/** What Python's memory holds. */
let contents: Contents = { packs: [], prepared: [] };
const loading = new Map<string, Promise<void>>();

function tell(message: WorkerMessage): void {
  postMessage(message);
}

/** If this worker began from a snapshot, that may be the cause, so another is worth starting without it. */
async function fail(error: unknown): Promise<void> {
  if (restored) await dropSnapshot();
  tell({ fatal: messageOf(error).trim().split("\n").pop() ?? "", retry: restored });
}

const snapshot = findSnapshot().then((found) => {
  restored = found !== undefined;
  contents = found?.contents ?? contents;
  return found;
});

async function boot(): Promise<Interpreter> {
  const memory = snapshot.then((found) => found?.memory());
  const engine = snapshot.then((found) => (found ? undefined : fetchPack(SHARED)));
  const [python, pack] = await Promise.all([startPython(memory, fail), engine, memory]);
  if (pack) {
    addPack(python, pack);
    python.run("quick_start.prepare(); from cloakdice.api import Door, prepare; door = Door()");
  }
  Object.assign(self, { pythonBytes: python.bytes }); // for the benchmark
  return python;
}

const booted = boot();
booted.catch(fail);

async function loadPack(name: string): Promise<void> {
  await snapshot;
  if (contents.packs.includes(name)) return;
  const [pack, python] = await Promise.all([fetchPack(name), booted]);
  addPack(python, pack);
  contents.packs.push(name);
}

/** Files are no part of Python's memory, so even a restored worker needs these. */
async function loadData(game: string): Promise<void> {
  const [texts, python] = await Promise.all([fetchData(game), booted]);
  addData(python, texts);
}

function once(key: string, load: () => Promise<void>): Promise<void> | undefined {
  if (!loading.has(key)) loading.set(key, load());
  return loading.get(key);
}

async function loadFor({ game, use }: Question): Promise<void> {
  const packs = [...(game ? [game, ...(WANTED[game]?.[use] ?? [])] : []), ...(WANTED[SHARED]?.[use] ?? [])];
  const data = game ? once(`data of ${game}`, () => loadData(game)) : undefined;
  await Promise.all([data, ...packs.map((name) => once(name, () => loadPack(name)))]);
}

/** The questions that have come before any was answered. */
let firstQuestions: Question[] | undefined = [];

/**
 * Prepares each kind of widget that the first page opens. If any was new, the memory is copied for later visits.
 * No question has passed through the door by then, so the copy holds nothing of the reader's.
 */
async function getReady(questions: Question[]): Promise<Interpreter> {
  const python = await booted;
  const preparedBefore = contents.prepared.length;
  // The list may grow during this loop.
  for (const question of questions) {
    await loadFor(question);
    const name = `${question.game} ${question.use}`;
    if (!question.spec || contents.prepared.includes(name)) continue;
    call(python, "prepare", JSON.stringify(question.spec));
    contents.prepared.push(name);
  }
  firstQuestions = undefined;
  if (contents.prepared.length > preparedBefore) {
    // What has been imported lives for good, so the collector need not pause to look through it again.
    python.run("import gc; gc.freeze()");
    keepSnapshot(python.copyMemory, contents);
  }
  return python;
}

let ready: Promise<Interpreter> | undefined;

self.onmessage = async ({ data }: MessageEvent<Question>) => {
  firstQuestions?.push(data);
  ready ??= getReady(firstQuestions ?? []);
  try {
    const [python] = await Promise.all([ready, loadFor(data)]);
    tell({ id: data.id, text: call(python, "door", data.text) });
  } catch (error) {
    void fail(error);
  }
};

// A worker's death raises no event, but it does release its locks.
const lock = `cloakdice-${Math.random()}`;
navigator.locks
  ?.request(lock, () => {
    tell({ lock });
    return new Promise(() => {});
  })
  .catch(() => {});
