import {
  CHANGE,
  client,
  DEPLOY,
  DESTROY,
  given,
  group,
  INSPECT,
  LISTS,
  PUBLISH,
  QUERY,
  REVEAL,
  UNJUDGED,
} from "../entries.ts";
import type { Programs } from "../program.ts";

const jfrog = client("--server-id <text>, --user <text>, --dry-run, -v --version", {
  rt: group({
    "ping|p search|s": LISTS,
    "upload|u build-publish|bp build-promote|bpr docker-push|dp docker-promote|dpr": PUBLISH,
    "copy|cp set-props|sp": CHANGE,
    "move|mv repo-update|ru": DEPLOY,
    "delete|del delete-props|delp build-discard|bdi repo-delete|rdel users-delete|udel group-delete|gdel git-lfs-clean|glc":
      DESTROY,
    "access-token-create|atc": REVEAL,
  }),
  "config|c": group({ "show|s": INSPECT, "export|ex": REVEAL }),
  "access-token-create|atc": REVEAL,
  "npm docker mvn gradle": given("publish push deploy artifactoryPublish", PUBLISH, UNJUDGED),
  "release-bundle-promote|rbp release-bundle-distribute|rbd": PUBLISH,
  "release-bundle-delete-local|rbdell release-bundle-delete-remote|rbdelr": DESTROY,
});

/** Stores of packages and build artifacts. */
export const programs: Programs = {
  "jf jfrog": jfrog,
  cloudsmith: client(
    "-k --api-key <secret>, -F --output-format <text>, -P --profile <text>, -C --config-file <opaque>, -H --api-host <opaque>, --api-proxy <opaque>, -d --debug [opaque]",
    {
      "whoami status check": QUERY,
      "list|ls": group({ "packages|pkgs repos distros": LISTS }),
      "push|upload move|mv|promote": PUBLISH,
      "delete|rm": DESTROY,
      "repositories|repos": group({ "get|list|ls": LISTS, "delete|rm": DESTROY }),
    },
  ),
  nexus3: client("", {
    "list|ls": LISTS,
    "upload|up": PUBLISH,
    "delete|del": DESTROY,
    repository: group({ list: LISTS, delete: DESTROY }),
  }),
  harbor: client("-o --output-format <text>, -c --config <opaque>", {
    health: LISTS,
    "project repo artifact registry": group({ "list view": LISTS, delete: DESTROY }),
  }),
  package_cloud: client("", { "push promote": PUBLISH, yank: DESTROY, "repository distro": group({ list: LISTS }) }),
  fury: client("-a --account <text>", { "list versions whoami": LISTS, push: PUBLISH, yank: DESTROY }),
  aptly: client(
    "",
    {
      "repo mirror snapshot": group({ "list show search": INSPECT, "drop remove": DESTROY }),
      publish: group({ "list show": INSPECT, "repo snapshot switch update": PUBLISH, drop: DESTROY }),
    },
    { syntax: "single-dash" },
  ),
  devpi: client("", {
    list: QUERY,
    "upload push": PUBLISH,
    remove: DESTROY,
    "index user": given("--delete", DESTROY, { options: "--delete" }),
  }),
};
