// Pyodide compiles two small modules that use wasm-GC, and has a fallback for each if that fails.
// These edits make both fail wherever `avoidWasmGc` is set; see `src/engine/apple.ts`.

const REFUSE = 'if(globalThis.avoidWasmGc)throw new WebAssembly.CompileError("wasm-GC is avoided here");';

function refuseAt(script, place) {
  const found = script.match(new RegExp(place, "g")) ?? [];
  if (found.length !== 1) throw new Error(`Pyodide has changed: ${place} matches ${found.length} places, not one`);
  return script.replace(place, (opening) => opening + REFUSE);
}

/** For `pyodide.mjs`. */
exports.guardLoader = (script) => refuseAt(script, /try\{(?=let \w+=await WebAssembly\.compile\()/);

/** For `pyodide.asm.mjs`. */
exports.guardInterpreter = (script) => refuseAt(script, /function getWasmTrampolineModule\(\)\{/);
