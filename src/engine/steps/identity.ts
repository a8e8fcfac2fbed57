import type { Origin } from "../../languages/effect.ts";
import type { Variables } from "../../languages/reader.ts";
import { joinPath, normalise, parentOf } from "../../text/paths.ts";
import { hasGap } from "../../text/word.ts";
import type { Machine } from "../call.ts";
import { locate } from "../locations.ts";

// Whether a command is really the program that its name suggests.

const SYSTEM_DIRECTORY = /^(?:(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/s?bin)$/;

/** These are exported already, so that assigning to one is enough. `path` is zsh's other name for PATH. */
const ALWAYS_IN_EFFECT =
  /^(?:PATH|path|HOME|CDPATH|PS4|SHELL|TMPDIR|PAGER|EDITOR|VISUAL|ENV|BASH_\w+|(?:LD|DYLD|GIT|XDG|SSH|LESS)_?\w*|(?:NODE|PYTHON|JAVA|GO|CARGO|RUBY)_?(?:OPTIONS|PATH|HOME|ROOT|FLAGS|OPT))$/;

/** Names that load code, pick a helper program, add options, or move a config, registry or server. */
const IN_EFFECT_WHEN_EXPORTED = new RegExp(
  [
    "^(?:npm|pnpm|yarn|bun|corepack|deno|pip|uv|poetry|pytest|python|perl|ruby|bundle|gem|cargo|rustc|rustup|rustdoc|cgo|maven|mvn|gradle|java|_java|jdk|dotnet|coreclr|msbuild|nuget|make|just|cmake|docker|compose|kube|helm|gh|aws|cloudsdk|azure|curl|wget|ripgrep|grep|awk|tar|bat|man|jq|magic|openssl|ssl|gconv|glibc|malloc|locpath|nlspath|zdotdir|esbuild|ts_node|prompt_command|shellopts|bashopts|posixly)",
    "^go(?:flags|root|path|env|proxy|toolchain|bin|cache\\w*|work|auth|vcs|insecure|no\\w+|private|sumdb)$",
    "^(?:cc|cxx|cpp|ar|as|ld|rm|fc|mflags|browser)$",
    "(?:path|home|options?|opts?|flags|args|config|conf|rc|proxy|pager|editor|cmd|command|exec\\w*|bin|binary|wrapper|runner|linker|preload|plugins?|loader|askpass|shell|startup|hooks?|registry)$",
  ].join("|"),
  "i",
);

/** They only change how output looks, or how much is done. */
const HARMLESS =
  /^(?:GIT_(?:TERMINAL_PROMPT|OPTIONAL_LOCKS|(?:AUTHOR|COMMITTER)_\w+)|PYTHON(?:DONTWRITEBYTECODE|UNBUFFERED|HASHSEED|IOENCODING|UTF8|FAULTHANDLER)|CARGO_(?:TERM_\w+|INCREMENTAL|BUILD_JOBS)|CGO_ENABLED|DOTNET_(?:NOLOGO|CLI_TELEMETRY_OPTOUT)|GH_(?:NO_UPDATE_NOTIFIER|PROMPT_DISABLED|FORCE_TTY))$/;

function isHarmless(name: string, value: string | undefined): boolean {
  if (/(?:PAGER|EDITOR)$/.test(name)) return value === "" || value === "cat" || value === "true";
  if (name === "NODE_OPTIONS")
    return /^(?: *--(?:max[-_]old[-_]space[-_]size=\d+|no-warnings|experimental-vm-modules|enable-source-maps))+$/.test(
      value ?? "",
    );
  return HARMLESS.test(name);
}

const known = new WeakMap<object, readonly string[]>();

/** The variables that this line has set and that can change what a program does. */
export function redirectingVariables(variables: Variables): readonly string[] {
  let names = variables.size ? known.get(variables) : [];
  if (names) return names;
  names = [...variables]
    .filter(([name, { exported, values }]) => {
      const inEffect = ALWAYS_IN_EFFECT.test(name) || (exported && IN_EFFECT_WHEN_EXPORTED.test(name));
      return inEffect && !isHarmless(name, values[0]?.value);
    })
    .map(([name]) => name);
  known.set(variables, names);
  return names;
}

export function originOf(name: string, cwd: string, machine: Machine, inherited: Origin): Origin {
  if (!name.includes("/")) return inherited;
  const directory = parentOf(normalise(joinPath(cwd, name)));
  if (SYSTEM_DIRECTORY.test(directory) && !name.includes("..")) return "system";
  if (hasGap(directory) || locate(directory, machine, false) !== "project") return "elsewhere";
  if (directory.endsWith("/node_modules/.bin")) return "npm";
  return /\/\.?v?env\/bin$/.test(directory) ? "python" : "project";
}
