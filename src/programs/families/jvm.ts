import type { Does, Program, Programs } from "../program.ts";

/** What a list of goals does. Nothing, unless each is known, or one is beyond a check. */
function byGoals(goals: readonly (readonly [RegExp, Does])[]): Program["does"] {
  return ({ operands }) => {
    const all = operands.map(({ shape }) => goals.find(([names]) => names.test(shape))?.[1]);
    const known = all.flatMap((does) => does ?? []);
    return known.length === all.length ? known : known.filter((does) => does === "publish" || does === "destroy");
  };
}

const PUBLISHING = /(?:^|:)publish(?:Plugins|Signed|ToSonatype|ToMavenCentral|All\w*)?$/;

export const programs: Programs = {
  "mvn mvnw": {
    does: byGoals([
      [
        /^(?:clean|validate|compile|test-compile|test|package|verify|dependency:tree|checkstyle:check|spotless:check)$/,
        "check",
      ],
      [/^spotless:apply$/, "edit"],
      [/^spring-boot:run$/, "serve"],
      [/^(?:deploy(?::.*)?|release:perform)$/, "publish"],
      [/^(?:flyway:clean|liquibase:dropAll)$/, "destroy"],
    ]),
    options: `-pl --projects <text>, -am --also-make, -amd, -ntp --no-transfer-progress, -fae --fail-at-end, -P <text>, -T --threads <text>, -f --file <load>, -q --quiet,
      -B --batch-mode, -o --offline, -e --errors, -U --update-snapshots, -X --debug, -s --settings <opaque>, -gs <opaque>, -l --log-file <overwrite>, -v --version,
      -h --help, -D <skip*|*.skip|*.skip=true|test=*|it.test=*|groups=*|excludedGroups=*|*ailIfNo*Tests=false|includes=*|verbose|style.color=*>`,
    operands: "text...",
    obeys: "MAVEN* MVN*",
  },
  "gradle gradlew": {
    does: byGoals([
      [PUBLISHING, "publish"],
      [/^flywayClean$/, "destroy"],
      [/(?:^|:)(?:spotlessApply|ktlintFormat)$/, "edit"],
      [/(?:^|:)bootRun$/, "serve"],
      [
        /^(?!.*(?:publish|deploy|install|upload|Publish|Deploy|Upload))(?:.*:)?(?:clean|build|assemble\w*|compile\w*|classes|jar|test\w*|\w*Test|check|\w*Check|lint|lintDebug|detekt|tasks|projects|dependencies|help)$/,
        "check",
      ],
    ]),
    options: `--tests <text>, -x --exclude-task <text>, -p --project-dir <chdir>, -P <warningsAsErrors*>, -D <test.single=*>, -t --continuous, -I --init-script <opaque>, -m --dry-run,
      --scan [opaque], -q --quiet, -i --info, -s --stacktrace, --continue, --offline, --no-daemon, --parallel, --build-cache, --no-build-cache, --rerun,
      --rerun-tasks, --fail-fast, --console <text>, --warning-mode <text>, --configuration <text>, --max-workers <number>, --all, -v --version, -h --help`,
    operands: "text...",
    obeys: "GRADLE*",
    when: { "--continuous": { does: "serve" } },
  },
  sbt: { does: byGoals([[PUBLISHING, "publish"]]) },
  "java javac": { syntax: "single-dash", options: "-version, -help", obeys: "JAVA* _JAVA* JDK*" },
};
