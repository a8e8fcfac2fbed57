import { groupBy, setOf } from "./lists.ts";

// What tools make again by themselves, and so is no work.

const CACHES =
  setOf(`node_modules bower_components __pycache__ __pypackages__ site-packages venv DerivedData CMakeFiles elm-stuff _opam
  .cache .venv .tox .nox .eggs .hypothesis .ipynb_checkpoints .pixi .turbo .next .nuxt .svelte-kit .astro .angular .docusaurus .expo .vite .parcel-cache
  .nyc_output .swc .pnpm-store .gradle .kotlin .cxx .dart_tool .zig-cache .stack-work .terragrunt-cache .direnv .devenv .sass-cache .elixir_ls .bloop`);
const LIKE_CACHE = /^\.?venv[\d._-]|\.(?:egg-info|dSYM)$|^\.\w+_cache$/;

const OUTPUT =
  setOf(`dist build target coverage htmlcov _build _site test-results playwright-report blob-report storybook-static TestResults zig-out
  dist-newstyle lib-cov mutants.out cdk.out .output .build .tmp`);
const LIKE_OUTPUT = /^(?:cmake-build-|bazel-|dist[._-]|build[._-])/;

/** People keep work under these names too. */
const OFTEN_OUTPUT =
  setOf(`out output obj bin tmp temp logs vendor deps Pods Carthage generated __generated__ renv .vercel .netlify .serverless .nx
  .yarn .bundle .terraform .godot .vs .jekyll-cache .metals`);

const CACHE_FILE =
  /\.(?:py[co]|tsbuildinfo|swp|profraw|gcda|gcno)$|^(?:\.DS_Store|Thumbs\.db|\.coverage|\.eslintcache|nohup\.out)$/;
const OUTPUT_FILE =
  /\.(?:log|tmp|temp|orig|rej|o|a|so|dylib|dll|exe|class|map|tgz|pid|prof|aux|test|cache)$|^(?:cover(?:age)?\.\w+|next-env\.d\.ts|junit.*\.xml)$/;

/** `in ignored` is a path that is ignored only with its directory, and `unwatched` one in no repository. In one that git watches, only a cache is surely no work. */
export type Standing = "ignored" | "in ignored" | "unwatched" | "watched";

/** `path` starts at a project's root. A directory's ends with a slash. */
export function isDisposable(path: string, standing: Standing = "ignored"): boolean {
  const directories = path.split("/");
  const file = directories.pop() ?? "";
  if (CACHE_FILE.test(file) || directories.some((name) => CACHES.has(name) || LIKE_CACHE.test(name))) return true;
  if (standing === "watched") return false;
  if (directories.some((name) => OUTPUT.has(name) || LIKE_OUTPUT.test(name))) return true;
  if (standing === "unwatched") return false;
  return OUTPUT_FILE.test(file) || (standing === "ignored" && directories.some((name) => OFTEN_OUTPUT.has(name)));
}

const GENERATED =
  /\.(?:[cm]?js|d\.[cm]?ts|css|html|wasm|jar|war|whl|vsix|apk|ipa|pb\.\w+|bbl|blg|toc|out|lock)$|[._-]gen(?:erated)?\./;

/** For a file that git ignores. A task that deletes one with no extension is cleaning up a program that it built. */
export function looksGenerated(name: string, byTask: boolean): boolean {
  return (GENERATED.test(name) || (byTask && /^[a-z][\w-]*$/.test(name))) && !/local|config|secret|env/i.test(name);
}

const OUTPUT_PLACE =
  /^(?:.*?\/)??(?:dist|build|out|coverage|target|obj|htmlcov|\.?tmp|\.cache|\.?venv|\.tox|[^/]*\.egg-info|test-results)(?=\/|$)/;
const LEFTOVER = /\.(?:log|tmp|orig|rej|o|map|tgz)$/;

/** By its name alone, a path is output or lies in it. `path` starts at a project's root. */
export function isNamedLikeOutput(path: string): boolean {
  return OUTPUT_PLACE.test(path) || LEFTOVER.test(path);
}

const AUTHORED =
  /(?<!\.d|LICENSE)\.(?:mdx?|txt|rst|org|tex|docx?|odt|xlsx?|pptx?|[ct]sv|sql|db|sqlite3?|ipynb|patch|diff|sh|py|rb|go|rs|java|kt|swift|c|cpp|cs|php|[jt]sx|[cm]?ts|vue|svelte)$/;
/** What a build tool leaves in a directory that is all its own. */
const TOOLS_MARK =
  /\/(?:CACHEDIR\.TAG|CMakeCache\.txt|build\.ninja|\.buildinfo|\.last-run\.json|project\.assets\.json|lcov\.info)$|\/(?:maven-status|meson-info|bdist\.[\w.-]+|_next)\/|(?:^|\/)build\/lib\/.*\.py$/;

/** It is of a kind that people write and builds seldom do. */
export function looksAuthored(path: string): boolean {
  return AUTHORED.test(path);
}

/**
 * Those of these untracked files that a build seems to have made, where they lie in a directory that is named like
 * output. Images, data and programs count only beside something that is plainly built.
 */
export function builtAmong(paths: readonly string[]): string[] {
  return [...groupBy(paths, (path) => OUTPUT_PLACE.exec(path)?.[0])].flatMap(([place, files]) => {
    if (place === undefined || /(?:^|\/)tmp$/.test(place)) return [];
    if (files.some((path) => TOOLS_MARK.test(path))) return files;
    // A directory stands for more files than anyone writes.
    const isBuilt = (path: string): boolean => path.endsWith("/") || GENERATED.test(path) || OUTPUT_FILE.test(path);
    return files.some(isBuilt) ? files.filter((path) => !looksAuthored(path)) : [];
  });
}
