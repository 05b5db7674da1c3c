// Runs pack.py inside Pyodide, so that the bytecode is made by the very Python that will run it.
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { loadPyodide } = require("pyodide");
const { startInterpreter } = require("./interpreter.cjs");

async function main(out) {
  const { default: createModule } = await import(pathToFileURL(require.resolve("pyodide/pyodide.asm.mjs")));
  // A fault's report gives lines and not columns, so the bytecode need not carry them.
  const env = { PYTHONHASHSEED: "0", PYTHONPATH: "/app", PYTHONNODEBUGRANGES: "1" };
  const { files, run } = await startInterpreter(loadPyodide, createModule, { env });
  const sources = JSON.parse(fs.readFileSync(path.join(out, ".sources.json"), "utf8"));
  for (const name of ["quick_start.py", "quick_html.py", "splitting.py"]) sources[name] = path.join(__dirname, name);
  for (const [name, source] of Object.entries(sources)) {
    files.mkdirTree(path.posix.dirname(`/app/${name}`));
    files.writeFile(`/app/${name}`, fs.readFileSync(source));
  }
  files.mkdir("/out");
  run("import sys; sys.path_importer_cache.clear()");
  run(fs.readFileSync(path.join(__dirname, "pack.py"), "utf8"));
  for (const name of files.readdir("/out").filter((entry) => entry !== "." && entry !== "..")) {
    fs.writeFileSync(path.join(out, name), files.readFile(`/out/${name}`));
  }
}

main(process.argv[2]).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
