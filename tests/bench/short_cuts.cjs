// Starts a built runtime as the browser's worker does, asks it what short_cuts.py gives, and prints the time taken.
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { gunzipSync } = require("node:zlib");
const { info } = require("../../site/node_modules/pyodide/pyodide-lock.json");
const { startInterpreter } = require("../../site/tools/interpreter.cjs");

const { runtime, packs, opening, moves } = JSON.parse(fs.readFileSync(0, "utf8"));
const inRuntime = (name) => path.join(runtime, name);
const THREAD_TIME = "/proc/thread-self/schedstat";

/** This thread's CPU time in milliseconds, which other programs do not disturb. Off Linux, the wall clock. */
function now() {
  if (!fs.existsSync(THREAD_TIME)) return performance.now();
  process.cpuUsage(); // brings the count up to date
  return Number.parseInt(fs.readFileSync(THREAD_TIME, "utf8"), 10) / 1e6;
}

async function start() {
  const { loadPyodide } = await import(pathToFileURL(inRuntime(".loader.mjs")));
  const { default: createModule } = await import(pathToFileURL(inRuntime(".pyodide.mjs")));
  const python = await startInterpreter(loadPyodide, createModule, { indexURL: inRuntime(".index/") });
  for (const [name, source] of Object.entries(JSON.parse(fs.readFileSync(inRuntime(".sources.json"), "utf8")))) {
    if (!name.endsWith(".toml")) continue;
    python.files.mkdirTree(path.posix.dirname(`/app/${name}`));
    python.files.writeFile(`/app/${name}`, fs.readFileSync(source));
  }
  for (const pack of packs) {
    python.files.writeFile("/message", gunzipSync(fs.readFileSync(inRuntime(pack))));
    python.run("import quick_start; quick_start.add_pack()");
  }
  python.run("quick_start.prepare(); from cloakdice.api import Door; door = Door()");
  return python;
}

function ask(python, text) {
  python.files.writeFile("/message", text);
  python.run("quick_start.answer(door)");
  const reply = python.files.readFile("/message", { encoding: "utf8" });
  if (reply.startsWith('{"error"')) throw new Error(reply);
}

async function main() {
  // Pyodide's loader looks for these names.
  fs.mkdirSync(inRuntime(".index"), { recursive: true });
  fs.copyFileSync(inRuntime("pyodide.wasm"), inRuntime(".index/pyodide.asm.wasm"));
  fs.writeFileSync(inRuntime(".index/python_stdlib.zip"), gunzipSync(fs.readFileSync(inRuntime("stdlib.pack"))));
  fs.writeFileSync(inRuntime(".index/pyodide-lock.json"), JSON.stringify({ info, packages: {} }));

  const began = now();
  const python = await start();
  ask(python, opening);
  const opened = now();
  for (const text of moves.flat()) ask(python, text);
  console.log(JSON.stringify({ start: opened - began, move: (now() - opened) / moves.length }));
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
