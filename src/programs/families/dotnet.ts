import { valuesOf } from "../invocation.ts";
import type { Program, Programs } from "../program.ts";

/** Any other property can name a target, a task or a directory to empty. */
const PROPERTIES =
  "Configuration=*|*Platform=*|TargetFramework=*|WarningLevel=*|TreatWarningsAsErrors=*|NoWarn=*|UseSharedCompilation=*|BuildInParallel=*|CollectCoverage=*|EnableWindowsTargeting=*|GenerateFullPaths=*";

const BUILD = `-c --configuration <text>, -f --framework <text>, -r --runtime <text>, -a --arch <text>, -v --verbosity <text>, -o --output <write>, --nologo,
  --no-restore, --no-incremental, --no-dependencies, --disable-build-servers, --tl [text], -m -maxcpucount [number], -nr -nodeReuse [text], -warnaserror [text],
  -clp -consoleloggerparameters [text], -p -property <${PROPERTIES}>`;

/** MSBuild also takes its options after a slash, from a file after `@`, and several properties in one. */
const builds: Program["does"] = (invocation) =>
  invocation.operands.some(({ shape }) => /^@|^\/\w+(?::|$)/.test(shape)) ||
  valuesOf(invocation, "-p").some(({ shape }) => /[;,]\w+=/.test(shape))
    ? undefined
    : "check";

export const programs: Programs = {
  dotnet: {
    syntax: "single-dash",
    leadingOptions: "--info, --list-sdks, --list-runtimes, --version",
    options: "-h --help",
    variables: "DOTNET_NOLOGO DOTNET_CLI_TELEMETRY_OPTOUT DOTNET_CLI_UI_LANGUAGE MSBUILDDISABLENODEREUSE",
    obeys: "DOTNET* CORECLR* MSBUILD* NUGET*",
    when: { "--info --list-sdks --list-runtimes": { does: "check" } },
    subcommands: {
      "build restore": { does: builds, options: `${BUILD}, --locked-mode, --force`, operands: "source" },
      test: {
        does: builds,
        options: `${BUILD}, --no-build, --filter <text>, -l --logger <console*|trx|trx;LogFileName=*.trx>, -t --list-tests, --blame, --blame-hang-timeout <text>, --collect <text>,
          --results-directory <write>, -s --settings <load>`,
        operands: "source",
      },
      list: { does: "check", options: "--outdated, --vulnerable, --include-transitive" },
      format: {
        does: "edit",
        options:
          "--verify-no-changes, --no-restore, --severity <text>, --include <text>, --exclude <text>, -v --verbosity <text>",
        operands: "source...",
        when: { "--verify-no-changes": { does: "check" } },
      },
      watch: { does: "serve", options: "--project <load>" },
      nuget: { subcommands: { "push delete": { does: "publish" } } },
      ef: { subcommands: { database: { subcommands: { drop: { does: "destroy" } } } } },
    },
  },
  nuget: { subcommands: { "push delete": { does: "publish" } } },
};
