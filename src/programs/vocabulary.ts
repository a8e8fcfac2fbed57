// The words by which a subcommand, a task or an MCP tool tells what it does. Nouns are singular.

/** What follows one of these is only looked at. */
export const READS = `get list ls show describe view help man search find grep explain inspect cat read print fetch retrieve lookup count detect
  plan preview diff compare validate verify estimate calculate simulate completion why which is has can watch wait tail`;

/** What follows one of these is the name of something that is made or tried. */
export const MAKES = `add new create generate gen make init scaffold install set edit update test lint build assemble compile bench echo say ask
  enable open comment`;

export const JOINS = "and then or";

/** After a verb that is a noun too, one of these shows that it is the noun: `deploy status`. */
export const REPORTS = `status log history info check note doc config template url id key hook target script stat report summary queue`;

/** These rehearse whatever stands beside them. */
export const REHEARSES = "dry dryrun help whatif noop";

/** Work that harms no live system, whichever it is aimed at. */
export const BUILDS = `build compile precompile bundle pack package assemble minify render generate gen lint test check typecheck analyze analyse
  audit install ci dep serve start dev asset collectstatic webpack esbuild rollup synth`;
export const LOOKS = `status log history info version whoami ping health doctor stat top dump export backup download pull route report
  query select summary metric current head pending showmigration login ctx use switch`;

/** Rebuildable or local things, and small ones that are as soon put back. */
export const LOCAL = `cache cached tmp temp build dist output coverage venv virtualenv simulator emulator sandbox local locally test e2e fixture
  mock dep dependency package pkg module plugin extension toolchain component target tool hook alias completion shim link symlink
  worktree remote import unused duplicate comment whitespace background bg console label reaction assignee reviewer watcher breakpoint
  lock pid tab window pane node_modules reference`;

export const SECRETS = "secret password passwd credential cred token apikey passphrase mnemonic kubeconfig";
/** They make a key, a string or a URL a secret. */
export const SECRET_KINDS = "api private access secret signing master account connection";
/** They make a token something other than a secret. */
export const PLAIN_TOKENS = "design color colour theme style spacing typography page pagination";
export const SHOWS = "get show read print view cat reveal export dump fetch retrieve download access display";
export const REVEALS = "decrypt reveal unmask";

/** Things that run, and that other people rely on. */
export const LIVE = `cluster deployment instance vm droplet node stack fleet site function lambda dns zone domain infra infrastructure gateway
  release replica namespace region tenant org organization`;
export const DATA = `db database data dataset schema table collection index indice bucket volume disk pool queue topic stream offset record row
  user account member backup snapshot archive repo repository project workspace subscription customer subscriber contact lists order invoice migration migrator storage store key
  cert certificate history message everything migrate factory system document`;

export const MONEY = "charge refund payment payout transfer order purchase subscription trade withdrawal";
export const FUNDS = "fund money amount balance coin token";
export const MAIL = "message email mail sms tweet toot campaign newsletter broadcast invitation";
/** Beside one of these, what is sent reaches a person and not just a program. */
export const ADDRESSES =
  "to recipient subject channel phone mailer draft invoice invite notification reminder envelope transaction tx";

export const DESTROYS = `delete del destroy drop purge wipe nuke erase teardown terminate obliterate expunge shred revoke deprovision
  decommission undeploy unpublish yank deregister undefine`;
/** Alone, it is how a package manager takes a dependency out. */
export const REMOVES = "remove rm";
/** What is removed from this machine's own lists, and is soon fetched or made again. */
export const SOON_BACK = "image container network context builder box profile config";
/** These count if they are forced, or beside a noun for data or for something live. */
export const MAY_DESTROY = "reset truncate prune flush forget empty rb";
/** These count only beside such a noun. */
export const MAY_CLEAR =
  "clear clean cleanup fresh restore rollback revert downgrade cancel rotate expire deactivate suspend overwrite void recreate";

/** These count only beside a noun for an account or a repository. */
export const RETIRES = "close archive ban";

export const DEPLOYS = "deploy redeploy promote rollout rollback provision failover switchover cutover";
/** These count if they are forced, or beside a noun for something live. */
export const MAY_DEPLOY = "apply push upload ship";
export const DEPLOYABLE = "db database schema config app service theme image chart package artifact";
/** What costs money or carries traffic from the moment that it is made or changed. */
export const INFRASTRUCTURE = "cluster vm droplet dns firewall loadbalancer deploy deployment";
export const SETS = "set put update import";
/** These count only beside such a noun. */
export const MAY_DISRUPT =
  "up down restart reboot stop shutdown kill scale resize drain cordon evict pause upgrade disable uninstall sync";
export const PUBLISHES = "publish release";
export const SENDS = "send resend";
export const POSTS = "broadcast tweet toot";
export const SPENDS = "pay charge refund payout purchase buy sell withdraw";
/** With a noun for mail, money or a deployment, these bring one about. */
export const ISSUES = "create new post place submit issue make reply forward schedule trigger capture";

/** Where the program is known to be a service's own, these need no noun. */
export const SERVICE_DESTROYS = "remove rm rb reset down unset forget prune disable uninstall";
export const SERVICE_DEPLOYS = "restart scale";

/** They change something, which matters only where the target is live. */
export const CHANGES = `migrate migration seed sync import load backfill reindex update set put write insert create add exec execute shell console
  runner fix patch repair rebuild`;

/** Options that do away with a question. */
export const FORCES = "force f yes y confirm noconfirm approve hard";
export const SWEEPS = "all recursive r permanent permanently";

/** Beside a key or a secret, these end the one that is in use. */
export const RENEWS = "roll regenerate regen reissue rekey invalidate";
