// Pyodide exports some 8,500 symbols for extension modules to link against, and binding them is a large part of every
// start. No extension is loaded here, so this writes its wasm and its script with only those that the script uses.
const fs = require("node:fs");
const path = require("node:path");
const { guardInterpreter, guardLoader } = require("./without-gc.cjs");

const EXPORT_SECTION = 7;
const HEADER_BYTES = 8;
const BINDINGS = /var [\w$,]+;(function assignWasmExports\(wasmExports\)\{)([^}]*)\}/;

/** Returns the trimmed script, and whether it or its callers have a use for an export. */
function trimScript(script, callers) {
  const [whole, opening, body] = script.match(BINDINGS);
  const words = new Set([script.replace(whole, ""), ...callers].join(" ").match(/[\w$]+/g));
  const used = (name) => words.has(name) || words.has(`_${name}`);
  const kept = body.split(";").filter((binding) => {
    const [, name] = binding.match(/wasmExports\["([^"]+)"\]/);
    for (const alias of binding.match(/[\w$]+(?==)/g)) if (words.has(alias)) words.add(name);
    return used(name);
  });
  const locals = kept.flatMap((binding) => binding.match(/[\w$]+(?==)/g));
  return [script.replace(whole, () => `var ${locals};${opening}${kept.join(";")}}`), used];
}

function leb128(number) {
  return number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >>> 7)];
}

function trimWasm(wasm, wanted) {
  let at = HEADER_BYTES;
  const number = () => (wasm[at] < 128 ? wasm[at++] : (wasm[at++] & 127) + 128 * number());
  while (wasm[at++] !== EXPORT_SECTION) {
    const size = number();
    at += size;
  }
  const before = wasm.subarray(0, at);
  number();
  const kept = [];
  for (let left = number(); left > 0; left--) {
    const [start, length] = [at, number()];
    const name = wasm.toString("utf8", at, at + length);
    at += length + 1;
    number();
    if (wanted(name)) kept.push(wasm.subarray(start, at));
  }
  const section = Buffer.concat([Buffer.from(leb128(kept.length)), ...kept]);
  return Buffer.concat([before, Buffer.from(leb128(section.length)), section, wasm.subarray(at)]);
}

const read = (name) => fs.readFileSync(require.resolve(`pyodide/${name}`));
const callers = [read("pyodide.mjs"), fs.readFileSync(path.join(__dirname, "interpreter.cjs"))];
const [script, used] = trimScript(read("pyodide.asm.mjs").toString(), callers);
const whole = read("pyodide.asm.wasm");
const imported = new Set(WebAssembly.Module.imports(new WebAssembly.Module(whole)).map(({ name }) => name));
const wasm = trimWasm(whole, (name) => used(name) || imported.has(name));
if (!WebAssembly.validate(wasm)) throw new Error("the trimmed interpreter is not valid WebAssembly");
fs.writeFileSync(path.join(process.argv[2], "pyodide.wasm"), wasm);
fs.writeFileSync(path.join(process.argv[2], ".pyodide.mjs"), guardInterpreter(script));
fs.writeFileSync(path.join(process.argv[2], ".loader.mjs"), guardLoader(read("pyodide.mjs").toString()));
