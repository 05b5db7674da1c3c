/** Boots Python, and passes each question through the engine's door. */

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { download, fileUrl, messageOf } from "./files";
import type { Question, WorkerMessage } from "./protocol";

const APP = "/app";
const NO_PACKAGES = JSON.stringify({ info, packages: {} });

function tell(message: WorkerMessage): void {
  postMessage(message);
}

function fail(error: unknown): void {
  tell({ fatal: messageOf(error).trim().split("\n").pop() ?? "" });
}

async function fetchPack(name: string): Promise<Uint8Array> {
  const { body } = await download(fileUrl(`${name}.pack`));
  return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

function unpack(python: PyodideAPI, pack: Uint8Array): void {
  let at = pack.indexOf(10) + 1;
  const listing: [string, number][] = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  for (const [name, size] of listing) {
    python.FS.mkdirTree(`${APP}/${name}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`${APP}/${name}`, pack.subarray(at, at + size));
    at += size;
  }
  python.runPython("import sys; sys.path_importer_cache.clear()");
}

async function boot(): Promise<PyodideAPI> {
  const engine = fetchPack("engine");
  const stdlib = download(fileUrl("stdlib.zip")).then((response) => response.blob());
  // The type is set here because a host that gets it wrong would otherwise stall the boot.
  const wasm = download(fileUrl("python.wasm")).then((response) =>
    response.headers.get("content-type") === "application/wasm"
      ? response
      : new Response(response.body, { headers: { "content-type": "application/wasm" } }),
  );
  for (const file of [engine, stdlib, wasm]) file.catch(fail);

  // Pyodide asks for fixed file names and only warns when one fails, so it is handed the downloads above.
  const plainFetch = globalThis.fetch;
  globalThis.fetch = (input, options) => {
    if (String(input).endsWith("/pyodide.asm.wasm")) return wasm;
    if (String(input).endsWith("/python_stdlib.zip")) return stdlib.then((blob) => new Response(blob));
    return plainFetch(input, options);
  };
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const made = instantiate(source, imports);
    made.catch(fail);
    return made;
  };

  const indexURL = new URL(".", import.meta.url).href;
  const python = await loadPyodide({
    indexURL,
    packageBaseUrl: indexURL,
    lockFileContents: NO_PACKAGES,
    createPyodideModule,
    env: { PYTHONPATH: APP },
  });
  unpack(python, await engine);
  return python;
}

const booted = boot();
const door = booted.then((python) => ({ ask: python.runPython("from cloakdice.api import Door; Door()") }));
const games = new Map<string, Promise<void>>();
door.catch(fail);

async function loadGame(game: string): Promise<void> {
  const [pack, python] = await Promise.all([fetchPack(game), booted]);
  unpack(python, pack);
}

self.onmessage = async ({ data }: MessageEvent<Question>) => {
  try {
    if (!games.has(data.game)) games.set(data.game, loadGame(data.game));
    await games.get(data.game);
    tell({ id: data.id, text: (await door).ask(data.text) });
  } catch (error) {
    fail(error);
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
