import type { loadPyodide, PyodideAPI, PyodideConfig } from "pyodide";

export interface Interpreter {
  files: PyodideAPI["FS"];
  /** Runs statements in `__main__`, and throws their traceback if they fail. */
  run(code: string): void;
  /** The size of Python's memory. */
  bytes(): number;
  copyMemory(): Blob;
}

export function startInterpreter(
  load: typeof loadPyodide,
  createModule: PyodideConfig["createPyodideModule"],
  options: PyodideConfig,
  /** What `copyMemory` gave in an earlier run of the same build. Files are no part of it. */
  memory?: Promise<Uint8Array | undefined>,
): Promise<Interpreter>;
