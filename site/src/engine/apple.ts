/**
 * Apple's WebKit, from iOS 18.3.1 on, passes Pyodide's test for wasm-GC and then crashes (WebKit bug 293113). So there
 * Pyodide is made to take its fallbacks; see `tools/without-gc.cjs`. This must be imported before Pyodide is.
 *
 * In a worker an iPad cannot be told from a Mac, so Safari on a Mac takes them too.
 */

const { userAgent } = navigator;
self.avoidWasmGc = userAgent.includes("AppleWebKit") && !/Chrome|Chromium|Android/.test(userAgent);

export {};
