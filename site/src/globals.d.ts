/** The build's files by plain name, such as `worker.js`. They sit beside the script that reads this. */
declare const FILES: Record<string, string>;

/** For the worker: by owner and then by use, the packs to fetch besides the owner's own. See `tools/splitting.py`. */
declare const WANTED: Record<string, Record<string, string[]>>;

declare var avoidWasmGc: boolean;

declare module "zzfx" {
  export function zzfx(...parameters: number[]): void;
}

declare module "pyodide/pyodide.mjs" {
  export { loadPyodide } from "pyodide";
}

declare module "pyodide/pyodide.asm.mjs" {
  const createModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createModule;
}

/** For the service worker: this build's version, and its files by path from the site's root. */
declare const EDITION: { version: string; paths: string[] };

/** The worker that a page with widgets starts first of all, and the events that it has raised since. */
interface EarlyWorker {
  worker: Worker;
  heard: (MessageEvent | ErrorEvent)[];
}
declare var earlyWorker: EarlyWorker | undefined;
