// Bundles the worker, the shell and the styles, and prints their names. Each bundle is told the names made before it.
const path = require("node:path");
const esbuild = require("esbuild");

const job = JSON.parse(process.argv[2]);
const files = { ...job.files };

function bundle(name, options) {
  const { metafile } = esbuild.buildSync({
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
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

const entry = (name) => ({ entryPoints: [path.join(job.site, "src", `${name}.ts`)] });

if (job.edition) {
  // The service worker lists every other file, so it is made last, and it must keep its name.
  const define = { EDITION: JSON.stringify(job.edition) };
  bundle("sw.js", { ...entry("service-worker"), entryNames: "sw", format: "iife", define });
} else {
  const styles = [path.join(job.site, "css", "site.css"), ...job.styles];
  const imports = styles.map((file) => `@import ${JSON.stringify(file.replaceAll("\\", "/"))};`).join("");
  bundle("search.js", { ...entry("search"), format: "iife" });
  bundle("worker.js", { ...entry("worker"), alias: { "pyodide/pyodide.asm.mjs": job.pyodide } });
  bundle("shell.js", entry("shell"));
  bundle("site.css", { stdin: { contents: imports, loader: "css", resolveDir: job.site } });
}
console.log(JSON.stringify(files));
