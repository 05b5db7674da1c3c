// Starts Pyodide's CPython without the JavaScript bridge, whose imports are most of a stock boot and which nothing
// here needs: text goes in and out through files. The worker and the build both start Python this way.
// With no bridge, Python holds no reference into JavaScript, so a copy of its memory is the whole interpreter.

function wrap(module) {
  // The stack lies between the static data and the heap. It is large, and empty between calls.
  const [stackLow, stackHigh] = [module._emscripten_stack_get_end(), module._emscripten_stack_get_base()];
  return {
    files: module.FS,
    bytes: () => module.HEAPU8.length,
    run(code) {
      const [failed, output] = module.API.rawRun(code);
      if (failed) throw new Error(output);
    },
    copyMemory: () =>
      new Blob([module.HEAPU8.subarray(0, stackLow), module.HEAPU8.subarray(stackHigh, module._sbrk(0))]),
    restore(memory) {
      const size = memory.length + stackHigh - stackLow;
      if (size > module.HEAPU8.length) module.growMemory(size);
      module.HEAPU8.set(memory.subarray(0, stackLow));
      module.HEAPU8.set(memory.subarray(stackLow), stackHigh);
    },
  };
}

/** Resolves once the interpreter is up. Pyodide's loader is left waiting for ever, so it never builds the bridge. */
exports.startInterpreter = (loadPyodide, createModule, options, memory = Promise.resolve()) =>
  new Promise((resolve, reject) => {
    const awaitMemory = async (module) => {
      module.addRunDependency("memory");
      module.noInitialRun = Boolean(await memory);
      module.removeRunDependency("memory");
    };
    const start = async (settings) => {
      settings.preRun.push(awaitMemory);
      const python = wrap(await createModule(settings));
      if (settings.exitCode !== undefined) throw new Error("its standard library is damaged");
      if (settings.noInitialRun) python.restore(await memory);
      return python;
    };
    const createPyodideModule = (settings) => {
      start(settings).then(resolve, reject);
      return new Promise(() => {});
    };
    loadPyodide({ ...options, args: ["-S"], createPyodideModule }).catch(reject);
  });
