/** Starts Python from the build's own files, and passes text and bytes to it. */

import "./apple";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide } from "pyodide/pyodide.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { type Interpreter, startInterpreter } from "../../tools/interpreter.cjs";
import { download, fileUrl } from "../page/files";

const NO_PACKAGES = JSON.stringify({ info, packages: {} });
/** See `tools/quick_start.py`. */
const MESSAGE = "/message";

export async function fetchPack(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const { body } = await download(fileUrl(`${name}.pack`));
  const unzipped = new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return new Uint8Array(await unzipped.catch<never>(() => Promise.reject(new Error(`${name}.pack arrived damaged`))));
}

export function addPack(python: Interpreter, pack: Uint8Array): void {
  python.files.writeFile(MESSAGE, pack);
  python.run("import quick_start; quick_start.add_pack()");
}

/** A game's boxes and scenarios, by their paths. */
export async function fetchData(game: string): Promise<Record<string, string>> {
  const response = await download(fileUrl(`data-${game}.json`));
  return response.json().catch(() => Promise.reject(new Error(`data-${game}.json arrived damaged`)));
}

export function addData(python: Interpreter, texts: Record<string, string>): void {
  for (const [path, text] of Object.entries(texts)) {
    python.files.mkdirTree(`/app/${path}`.replace(/\/[^/]*$/, ""));
    python.files.writeFile(`/app/${path}`, text);
  }
}

/** Calls a Python function from text to text. */
export function call(python: Interpreter, name: string, text: string): string {
  python.files.writeFile(MESSAGE, text);
  python.run(`quick_start.answer(${name})`);
  return new TextDecoder().decode(python.files.readFile(MESSAGE));
}

/** Pyodide swallows some failures and then never starts, so those go to `fail`. */
export function startPython(
  memory: Promise<Uint8Array | undefined>,
  fail: (error: unknown) => void,
): Promise<Interpreter> {
  const stdlib = fetchPack("stdlib");
  // The type is set here because a host that gets it wrong would otherwise stall the boot.
  const wasm = download(fileUrl("pyodide.wasm")).then((response) =>
    response.headers.get("content-type") === "application/wasm"
      ? response
      : new Response(response.body, { headers: { "content-type": "application/wasm" } }),
  );
  for (const file of [stdlib, wasm]) file.catch(fail);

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
  const options = { indexURL, packageBaseUrl: indexURL, lockFileContents: NO_PACKAGES };
  return startInterpreter(loadPyodide, createPyodideModule, options, memory);
}
