// Starts Pyodide's CPython without the JavaScript bridge, whose imports are most of a stock boot and which nothing
// here needs: text goes in and out through files. The worker and the build both start Python this way.

/** Resolves once the interpreter is up. Pyodide's loader is left waiting for ever, so it never builds the bridge. */
exports.startInterpreter = (loadPyodide, createModule, options) =>
  new Promise((resolve, reject) => {
    const createPyodideModule = (settings) => {
      createModule(settings).then((module) => {
        if (settings.exitCode !== undefined) return reject(new Error("its standard library is damaged"));
        const run = (code) => {
          const [failed, output] = module.API.rawRun(code);
          if (failed) throw new Error(output);
        };
        resolve({ files: module.FS, run, bytes: () => module.HEAPU8.length });
      }, reject);
      return new Promise(() => {});
    };
    loadPyodide({ ...options, args: ["-S"], createPyodideModule }).catch(reject);
  });
