// Runs pack.py inside Pyodide, so that the bytecode is made by the very Python that will run it.
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { loadPyodide } = require("pyodide");
const { startInterpreter } = require("./interpreter.cjs");

async function main(out) {
  const { default: createModule } = await import(pathToFileURL(require.resolve("pyodide/pyodide.asm.mjs")));
  const env = { PYTHONHASHSEED: "0", PYTHONPATH: "/app" };
  const { files, run } = await startInterpreter(loadPyodide, createModule, { env });
  const packs = JSON.parse(fs.readFileSync(path.join(out, ".packs"), "utf8"));
  for (const name of ["quick_start.py", "quick_html.py"]) packs.engine[name] = path.join(__dirname, name);
  for (const [pack, sources] of Object.entries(packs)) {
    for (const [name, source] of Object.entries(sources)) {
      for (const copy of [`/packs/${pack}/${name}`, `/app/${name}`]) {
        files.mkdirTree(path.posix.dirname(copy));
        files.writeFile(copy, fs.readFileSync(source));
      }
    }
  }
  files.mkdir("/out");
  run("import sys; sys.path_importer_cache.clear()");
  run(fs.readFileSync(path.join(__dirname, "pack.py"), "utf8"));
  for (const name of files.readdir("/out").filter((entry) => !entry.startsWith("."))) {
    fs.writeFileSync(path.join(out, name), files.readFile(`/out/${name}`));
  }
}

main(process.argv[2]).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
