// What tools make again by themselves. Where git does not track it, it is output and not work.

const DIRECTORIES = `node_modules bower_components __pycache__ __pypackages__ site-packages dist build out output coverage target obj bin htmlcov tmp temp
  logs venv vendor deps _build _site _opam Pods Carthage DerivedData test-results playwright-report blob-report storybook-static TestResults generated
  __generated__ zig-out elm-stuff dist-newstyle CMakeFiles lib-cov mutants.out renv
  .cache .tmp .venv .tox .nox .eggs .hypothesis .ipynb_checkpoints .pixi .turbo .next .nuxt .output .svelte-kit
  .astro .angular .docusaurus .expo .vite .vercel .netlify .serverless .parcel-cache .nyc_output .nx .swc .yarn .pnpm-store .gradle .kotlin .cxx .build
  .bundle .dart_tool .zig-cache .stack-work .terraform .terragrunt-cache .direnv .devenv .godot .vs .sass-cache .jekyll-cache .elixir_ls .metals .bloop cdk.out`;

const NAMES = new Set(DIRECTORIES.split(/\s+/));
const LIKE_DIRECTORY =
  /^(?:cmake-build-|bazel-|\.?venv[\d._-]|dist[._-]|build[._-])|\.(?:egg-info|dSYM)$|^\.\w+_cache$/;
const FILE =
  /\.(?:py[co]|log|tmp|temp|orig|rej|o|a|so|dylib|dll|exe|class|map|tgz|tsbuildinfo|pid|swp|profraw|prof|gcda|gcno|aux|test|cache)$|^(?:\.DS_Store|Thumbs\.db|\.coverage|\.eslintcache|nohup\.out|cover(?:age)?\.\w+|next-env\.d\.ts|junit.*\.xml)$/;

export function isOutputDirectory(name: string): boolean {
  return NAMES.has(name) || LIKE_DIRECTORY.test(name);
}

/** `path` starts at a project's root. A directory's ends with a slash. */
export function isDisposable(path: string): boolean {
  const names = path.split("/");
  return FILE.test(names.pop() ?? "") || names.some(isOutputDirectory);
}
