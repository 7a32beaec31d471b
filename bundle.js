/**
 * Bundles src/meez/web/static into src/meez/web/bundle, which is committed so that installing Meez
 * needs no Node. Each file keeps its source's path, and the server offers it in the source's place.
 *
 *   node bundle.js [--watch | --check]
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import browserslistToEsbuild from "browserslist-to-esbuild";
import * as esbuild from "esbuild";

const SOURCE = fileURLToPath(new URL("src/meez/web/static", import.meta.url));
const BUNDLE = fileURLToPath(new URL("src/meez/web/bundle", import.meta.url));

// A folder whose name ends so is no board: it holds what several boards share.
const SHARED = /_common$/;

const boards = readdirSync(join(SOURCE, "boards"))
  .filter((name) => !SHARED.test(name))
  .map((game) => `boards/${game}`);
const modules = [
  "js/plugin.js",
  "js/workshop/index.js",
  ...boards.flatMap((at) => [`${at}/index.js`, `${at}/cover.js`]),
].filter((path) => existsSync(join(SOURCE, path))); // a way of another game has no cover

/**
 * Makes every module import all the shared code, which the page has loaded already. That code then
 * forms one chunk, where esbuild would make one for each set of modules that share a file.
 */
const oneSharedChunk = {
  name: "one-shared-chunk",
  setup(build) {
    build.onResolve({ filter: /^entry:/ }, ({ path }) => ({
      path: path.replace("entry:", ""),
      namespace: "entry",
    }));
    build.onLoad({ filter: /./, namespace: "entry" }, ({ path }) => ({
      contents: `import "./js/main.js"; import "./js/plugin.js"; export * from "./${path}";`,
      resolveDir: SOURCE,
    }));
  },
};

/** Gives each board its own copy of what boards share, which would else be a chunk to fetch. */
const copyForEachBoard = {
  name: "copy-for-each-board",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ path, resolveDir, pluginData }) => {
      const file = join(resolveDir, path);
      if (!SHARED.test(basename(dirname(file)))) return null;
      const board = pluginData ?? basename(resolveDir);
      return { path: relative(SOURCE, file), namespace: board, pluginData: board };
    });
    for (const namespace of boards.map((at) => basename(at))) {
      build.onLoad({ filter: /./, namespace }, ({ path, pluginData }) => {
        const file = join(SOURCE, path);
        const contents = readFileSync(file, "utf8");
        return { contents, resolveDir: dirname(file), pluginData, watchFiles: [file] };
      });
    }
  },
};

const COMMON = {
  absWorkingDir: SOURCE,
  outbase: ".",
  outdir: BUNDLE,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: browserslistToEsbuild(),
  logOverride: { "unsupported-regexp": "error", "unsupported-css-nesting": "error" },
};

const BUILDS = [
  {
    entryPoints: modules.map((path) => ({ in: `entry:${path}`, out: path.replace(/\.js$/, "") })),
    format: "esm",
    splitting: true,
    chunkNames: "js/main",
    // Safari mishandles a module that awaits while several others import it.
    supported: { "top-level-await": false },
    banner: { js: "// Made by bundle.js. Preact's and htm's licences are in static/vendor." },
    plugins: [oneSharedChunk, copyForEachBoard],
  },
  {
    entryPoints: [
      "js/theme.js",
      "css/all.css",
      "css/workshop/all.css",
      ...boards.map((at) => `${at}/board.css`),
    ],
    external: ["*.woff2"],
    loader: { ".svg": "dataurl" },
  },
].map((options) => ({ ...COMMON, ...options }));

/** Each file's contents, by its path. */
async function built() {
  const results = await Promise.all(BUILDS.map((each) => esbuild.build({ ...each, write: false })));
  const files = results.flatMap(({ outputFiles }) => outputFiles);
  return new Map(files.map(({ path, text }) => [path, text]));
}

function committed() {
  const files = readdirSync(BUNDLE, { recursive: true }).filter((name) => /\.\w+$/.test(name));
  const paths = files.map((name) => join(BUNDLE, name));
  return new Map(paths.map((path) => [path, readFileSync(path, "utf8")]));
}

async function check() {
  const [fresh, kept] = [await built(), committed()];
  for (const path of new Set([...fresh.keys(), ...kept.keys()])) {
    if (fresh.get(path) === kept.get(path)) continue;
    console.error(`${relative(".", path)} is stale. Run \`npm run build\`, and commit the result.`);
    process.exitCode = 1;
  }
}

async function write() {
  const files = await built();
  rmSync(BUNDLE, { recursive: true, force: true });
  for (const [path, text] of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

async function watch() {
  for (const options of BUILDS) (await esbuild.context({ ...options, logLevel: "info" })).watch();
}

await ({ "--check": check, "--watch": watch }[process.argv[2]] ?? write)();
