/** Boots Python, and passes each question through the engine's door. */

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { type Interpreter, startInterpreter } from "../tools/interpreter.cjs";
import { download, fileUrl, messageOf } from "./files";
import type { Question, WorkerMessage } from "./protocol";
import { dropSnapshot, keepSnapshot, loadSnapshot } from "./snapshot";

/** Storing a snapshot waits until the first widget has been answered. */
const KEEP_AFTER_MS = 300;
const APP = "/app";
const NO_PACKAGES = JSON.stringify({ info, packages: {} });

let restored = false;
let imported: string[] = [];
let fresh = true;

function tell(message: WorkerMessage): void {
  postMessage(message);
}

/** If this worker began from a snapshot, that may be the cause, so another is worth starting without it. */
async function fail(error: unknown): Promise<void> {
  if (restored) await dropSnapshot();
  tell({ fatal: messageOf(error).trim().split("\n").pop() ?? "", retry: restored });
}

async function fetchPack(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const { body } = await download(fileUrl(`${name}.pack`));
  const unzipped = new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return new Uint8Array(await unzipped.catch<never>(() => Promise.reject(new Error(`${name}.pack arrived damaged`))));
}

function unpack(python: Interpreter, packName: string, pack: Uint8Array): void {
  let at = pack.indexOf(10) + 1;
  const listing: [string, number][] = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  for (const [name, size] of listing) {
    python.files.mkdirTree(`${APP}/${name}`.replace(/\/[^/]*$/, ""));
    python.files.writeFile(`${APP}/${name}`, pack.subarray(at, at + size));
    at += size;
  }
  python.run(`import quick_start; quick_start.add_pack(${JSON.stringify(packName)})`);
}

async function boot(): Promise<Interpreter> {
  const engine = fetchPack("engine");
  const stdlib = fetchPack("stdlib");
  // The type is set here because a host that gets it wrong would otherwise stall the boot.
  const wasm = download(fileUrl("pyodide.wasm")).then((response) =>
    response.headers.get("content-type") === "application/wasm"
      ? response
      : new Response(response.body, { headers: { "content-type": "application/wasm" } }),
  );
  for (const file of [engine, stdlib, wasm]) file.catch(fail);

  // Pyodide asks for fixed file names and only warns when one fails, so it is handed the downloads above.
  const plainFetch = globalThis.fetch;
  globalThis.fetch = (input, options) => {
    if (String(input).endsWith("/pyodide.asm.wasm")) return wasm;
    if (String(input).endsWith("/python_stdlib.zip")) return stdlib.then((zip) => new Response(zip));
    return plainFetch(input, options);
  };
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const made = instantiate(source, imports);
    made.catch(fail);
    return made;
  };

  const indexURL = new URL(".", import.meta.url).href;
  const options = { indexURL, packageBaseUrl: indexURL, lockFileContents: NO_PACKAGES, env: { PYTHONPATH: APP } };
  const memory = loadSnapshot().then((found) => {
    restored = found !== undefined;
    imported = found?.games ?? [];
    return found?.memory;
  });
  const python = await startInterpreter(loadPyodide, createPyodideModule, options, memory);
  const pack = await engine;
  if (!restored) {
    python.run("import sys; sys.path_importer_cache.clear()");
    unpack(python, "engine", pack);
    python.run("quick_start.prepare(); from cloakdice.api import Door; door = Door()");
  }
  Object.assign(self, { pythonBytes: python.bytes }); // for the benchmark
  return python;
}

const booted = boot();
const games = new Map<string, Promise<void>>();
booted.catch(fail);

async function loadGame(game: string): Promise<void> {
  const [pack, python] = await Promise.all([fetchPack(game), booted]);
  unpack(python, game, pack);
  // Only a worker that has not yet been asked anything may be copied: its memory holds nothing of the reader's.
  if (fresh && !imported.includes(game)) {
    // What has been imported lives for good, so the collector need not pause to look through it again.
    python.run(`door.prepare(${JSON.stringify(game)}); import gc; gc.freeze()`);
    const memory = python.copyMemory();
    setTimeout(() => keepSnapshot(new Blob(memory), [...imported, game]), KEEP_AFTER_MS);
  }
  fresh = false;
}

self.onmessage = async ({ data }: MessageEvent<Question>) => {
  try {
    if (!games.has(data.game)) games.set(data.game, loadGame(data.game));
    await games.get(data.game);
    const { files, run } = await booted;
    files.writeFile("/message", data.text);
    run("quick_start.answer(door)");
    tell({ id: data.id, text: new TextDecoder().decode(files.readFile("/message")) });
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
