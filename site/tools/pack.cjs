// Runs pack.py inside Pyodide, so that the bytecode is made by the very Python that will run it.
const fs = require("node:fs");
const path = require("node:path");
const { loadPyodide } = require("pyodide");

async function main(out) {
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  const packs = JSON.parse(fs.readFileSync(path.join(out, ".packs"), "utf8"));
  for (const [pack, sources] of Object.entries(packs)) {
    for (const [name, source] of Object.entries(sources)) {
      for (const copy of [`/packs/${pack}/${name}`, `/app/${name}`]) {
        python.FS.mkdirTree(path.posix.dirname(copy));
        python.FS.writeFile(copy, fs.readFileSync(source));
      }
    }
  }
  python.FS.mkdir("/out");
  python.runPython(fs.readFileSync(path.join(__dirname, "pack.py"), "utf8"));
  for (const name of python.FS.readdir("/out").filter((entry) => !entry.startsWith("."))) {
    fs.writeFileSync(path.join(out, name), python.FS.readFile(`/out/${name}`));
  }
}

main(process.argv[2]).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
