// Bundles the worker, the shell and the styles, and prints their names. Each bundle is told the names made before it.
const crypto = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");
const esbuild = require("esbuild");
const lightningcss = require("lightningcss");

/** The oldest browsers that the site runs in. The manual's page on hosting gives the reason for each. */
const OLDEST = { chrome: [113, 0], firefox: [121, 0], safari: [16, 4] };

const job = JSON.parse(process.argv[2]);
const files = { ...job.files };

function bundle(name, options) {
  const { metafile } = esbuild.buildSync({
    bundle: true,
    minify: true,
    format: "esm",
    target: Object.entries(OLDEST).map(([browser, version]) => browser + version.join(".")),
    outdir: job.out,
    entryNames: `${path.parse(name).name}-[hash]`,
    nodePaths: [process.env.NODE_PATH],
    external: ["node:*", "ws"],
    loader: { ".woff2": "file" },
    define: { FILES: JSON.stringify(files) },
    metafile: true,
    logLevel: "error",
    ...options,
  });
  files[name] = path.basename(Object.keys(metafile.outputs).find((file) => file.endsWith(path.extname(name))));
}

/** Adds the prefixes and fallbacks that the oldest browsers need, such as the one for `light-dark()`. */
function lowerStyles(name) {
  const bundled = path.join(job.out, files[name]);
  const versions = Object.entries(OLDEST).map(([browser, [major, minor]]) => [browser, (major << 16) | (minor << 8)]);
  const targets = Object.fromEntries(versions);
  const { code } = lightningcss.transform({ filename: name, code: fs.readFileSync(bundled), minify: true, targets });
  fs.rmSync(bundled);
  const hash = crypto.createHash("sha256").update(code).digest("hex").slice(0, 12);
  files[name] = `${path.parse(name).name}-${hash}.css`;
  fs.writeFileSync(path.join(job.out, files[name]), code);
}

const entry = (name) => ({ entryPoints: [path.join(job.site, "src", `${name}.ts`)] });

if (job.edition) {
  // The service worker lists every other file, so it is made last, and it must keep its name.
  const define = { EDITION: JSON.stringify(job.edition) };
  bundle("sw.js", { ...entry("offline/service-worker"), entryNames: "sw", format: "iife", define });
} else {
  const styles = [path.join(job.site, "css", "site.css"), ...job.styles];
  const imports = styles.map((file) => `@import ${JSON.stringify(file.replaceAll("\\", "/"))};`).join("");
  const alias = {
    "pyodide/pyodide.mjs": path.join(job.runtime, ".loader.mjs"),
    "pyodide/pyodide.asm.mjs": path.join(job.runtime, ".pyodide.mjs"),
  };
  bundle("search.js", entry("search/box"));
  const WANTED = fs.readFileSync(path.join(job.runtime, ".wanted.json"), "utf8");
  bundle("worker.js", { ...entry("engine/worker"), alias, define: { FILES: JSON.stringify(files), WANTED } });
  // Only the worker reads packs, and the shell should not carry their names.
  for (const name of Object.keys(files).filter((name) => name.endsWith(".pack"))) delete files[name];
  bundle("sounds.js", entry("board/sounds"));
  bundle("board.js", entry("board/layer"));
  bundle("qr.js", entry("page/qr"));
  bundle("shell.js", entry("shell"));
  bundle("site.css", { stdin: { contents: imports, loader: "css", resolveDir: job.site } });
  lowerStyles("site.css");
}
console.log(JSON.stringify(files));
