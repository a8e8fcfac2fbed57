import { describe, expect, test } from "bun:test";
import { configOf, GLOBAL_CONFIG, Sandbox } from "./support/sandbox.js";

const linesOf = (text) => text.trim().split(/\s*\n\s*/);
const guessesIn = ({ findings }) => [
  ...new Set(findings.flatMap(({ rule }) => (/^warn-(?:unknown|production)/.test(rule) ? rule : []))),
];

const judge = await new Sandbox({
  "tools/package.json": {
    scripts: {
      deploy: "echo nothing to do",
      ship: "acmectl deploy",
      build: "acmectl assets --env production",
      test: "acmectl db drop && vitest",
    },
  },
  "tools/drop-tables.sh": "#!/bin/sh\necho 'no tables'\n",
  "tools/wrap.sh": '#!/bin/sh\nacmectl "$@"\n',
  "tools/delete_blanks.py": "print(1)\n",
})
  .withStarter()
  .judge();

const GUARDED = {
  "warn-unknown-destroy": `
    acmectl delete web-1
    acmectl apps:destroy shop
    acmectl delete-cluster --name main
    acmectl deleteBucket assets
    acmectl --region eu-1 volumes delete data
    acmectl --wait delete data
    acmectl --config ./a.yml db drop
    acmectl ./a.yml purge
    acmectl users remove ada
    acmectl remove --all
    acmectl db reset
    acmectl reset --hard
    acmectl queues clear jobs
    acmectl backups prune
    acmectl keys rotate
    acmectl db restore nightly
    acmectl subscriptions cancel sub_1
    acmectl deploy-key delete 7
    acmectl db drop my-test-db
    acmectl db drop --env development
    acmectl db drop --dry-run=false
    acmectl --action delete --id 7
    acmectl find-and-delete
    acme-topics --delete --topic orders
    acme-groups --reset-offsets --execute
    acmectl ecto.drop
    acmectl dropuser ada
    acmectl remove-older-than 1M --force
    acmectl silences expire --all
    acmectl -delete -id 7
    just nuke
    acmectl addons:destroy pg
    acmectl invoices void in_1
    acmectl close-account 7
    acmectl migrate down --all
    bun scripts/reset-db.ts
    acme-nuke --account 1
    ./scripts/wipe-db.sh
    bash scripts/teardown.sh
    python scripts/delete_users.py
    python tools/delete_blanks.py purge
    node admin.js users delete 7
    npm run db:drop
    make clean destroy
    npx acmectl db drop
    ssh web acmectl db drop
    tools/wrap.sh db drop
    git lfs-cleaner purge`,
  "warn-unknown-deploy": `
    acmectl deploy
    acmectl site:deploy
    acmectl promote v2
    acmectl rollback
    acmectl apply --auto-approve
    acmectl cluster restart main
    acmectl deployments create
    acmectl push site
    acmectl push-config core
    acmectl upload dist/a.tgz
    acmectl secrets set A=1
    acmectl cluster create main
    acmectl publish
    acmectl releases create v1
    ./deploy.sh
    npm run deploy
    npm run build-and-publish
    npm --prefix tools run ship`,
  "warn-unknown-send-or-spend": `
    acmectl send --to all@example.com
    acmectl campaigns send 7
    acmectl messages create --to 555
    acmectl refund ch_1
    acmectl payouts create
    acmectl domains buy example.com
    acmectl transfer --amount 5
    python send_newsletter.py`,
  "warn-unknown-reveal": `
    acmectl secrets get db
    acmectl get-secret-value --id db
    acmectl show password mail
    acmectl print-access-token
    acmectl api-key show
    acmectl auth token
    acmectl config --show-secrets
    acmectl tokens create
    acmectl decrypt vault.enc
    acmectl secrets export > all.txt`,
  "warn-production-target": `
    acmectl sync --env prod
    acmectl frob --target=production
    acmectl --context prod-eu frob
    acmectl frob -e production
    acmectl frob --prod
    acmectl limits set 5 --db shop_prod
    acmectl -env=prod frob
    acmectl frob --var env=prod
    acmectl production frob
    acmectl frob --url https://api.prod.example.com
    acmectl frob postgres://db.example.com/shop_production
    acmectl frob "$PROD_DATABASE_URL"
    acmectl migrate --production
    APP_ENV=production acmectl frob
    export AWS_PROFILE=prod; acmectl frob
    DATABASE_URL=$PROD_DB_URL acmectl upgrade
    RAILS_ENV=production bundle exec rails db:migrate
    NODE_ENV=production acmectl migrate:latest
    python backfill.py --env prod
    npm run migrate:prod
    make migrate ENV=prod
    psql -h prod-db.example.com -c 'UPDATE users SET a = 1 WHERE id = 7'
    psql -h prod-db.example.com -f missing.sql
    curl -X POST https://api.prod.example.com/jobs
    ssh prod-web ./frob.sh
    scp app.tar deploy@prod-web:/srv/`,
};

describe.each(Object.entries(GUARDED))("%s", (rule, commands) => {
  test.each(linesOf(commands))("asks about %s", (command) => {
    const verdict = judge(command);
    expect([verdict.decision, guessesIn(verdict)]).toEqual(["ask", [rule]]);
  });
});

const QUIET = {
  "a rehearsal": `
    acmectl delete web --dry-run
    acmectl delete web --dryrun
    acmectl delete --help
    acmectl delete -h
    acmectl deploy --plan
    acmectl sync --env prod --dry-run
    bun --check scripts/publish.ts
    npm run deploy:dry`,
  "a throw-away target": `
    acmectl db drop --env test
    acmectl db drop --env=testing
    APP_ENV=test acmectl db reset
    acmectl db drop --url sqlite::memory:
    acmectl deploy --context kind-dev
    npm run db:reset:test`,
  "something local": `
    acmectl cache purge
    acmectl delete-cache
    acmectl remove left-pad
    acmectl plugins remove lint
    acmectl clean --all
    acmectl prune
    acmectl down --all
    acmectl issues close 7
    acmectl pages delete 2 book.pdf
    acmectl bundleRelease
    acmectl frob drop.sql
    acmectl reset
    acmectl server restart
    acmectl deploy:local
    acmectl send-keys Enter
    acmectl send worker-1 --file note.md
    acmectl remove my-branch -f
    acmectl capture remove-old-worker-config
    cd /tmp && acmectl reset --force
    node scripts/truncate-names.js
    notify-send done
    python remove_background.py a.png
    git remote remove origin
    git worktree remove ../a
    docker rm test-db
    docker network rm test-net`,
  "a read": `
    acmectl help delete
    acmectl deploy list
    acmectl deploy status
    acmectl list deploy
    acmectl get-deploy 7
    acmectl release notes
    acmectl refund show re_1
    acmectl destroy plan
    acmectl secrets list
    acmectl get-token-count
    TOKEN=$(acmectl auth token)`,
  "free text": `
    acmectl 'delete the old branch'
    acmectl add delete old branch
    acmectl generate migration drop_users
    acmectl frob --grep delete
    acmectl frob -m deploy
    acmectl frob src/delete.ts
    acmectl test delete
    echo acmectl delete web`,
  "what was read": `
    npm --prefix tools run deploy
    tools/drop-tables.sh
    tools/wrap.sh status --env prod
    python tools/delete_blanks.py
    python manage.py flush
    npm --prefix tools run build
    npm --prefix tools test`,
  "production, harmlessly": `
    NODE_ENV=production npm run build
    NODE_ENV=production node server.js
    RAILS_ENV=production rails assets:precompile
    RAILS_ENV=production rails db:migrate:status
    npm ci --production
    npm run build:prod
    npm run start:prod
    npm run prod
    NODE_ENV=production npm run build -- --frob
    acmectl deploy validate --env prod
    acmectl https://prod.example.com
    npx vite build --mode production
    node esbuild.js --production
    docker build --target production .
    acmectl build --env production
    acmectl logs --env prod
    acmectl migrate status --env prod
    acmectl frob --env non-prod
    acmectl frob --env preprod
    acmectl frob products
    kubectl --context prod get pods
    psql -h prod-db.example.com -c 'SELECT 1'
    pg_dump -h prod-db.example.com shop
    curl https://api.prod.example.com/health
    ssh prod-web uptime
    scp prod-web:/var/log/app.log /tmp/
    git checkout production
    git clone https://example.com/acme/prod-tools
    gh pr create --base production --fill
    export RAILS_ENV=production; mkdir -p a && git add a && tar czf a.tgz a && kill 4242`,
};

describe.each(Object.entries(QUIET))("no guess about %s", (_, commands) => {
  test.each(linesOf(commands))("%s", (command) => expect(guessesIn(judge(command))).toEqual([]));
});

test.each([
  ["acmectl db:sql 'drop table users'", "deny"],
  ["acmectl query 'DELETE FROM users'", "ask"],
  ["acmectl query 'drop table support in old browsers'", "pass"],
  ["acmectl db note 'drop table users'", "pass"],
  ["acmectl 'drop table users'", "pass"],
])("the statement in %s gives %s", (command, verdict) => expect(judge(command).decision).toBe(verdict));

test.each([
  ["RAILS_ENV=test bin/rails db:reset", "pass"],
  ["bundle exec rake db:drop RAILS_ENV=test", "pass"],
  ["MIX_ENV=test mix ecto.reset", "pass"],
  ["RAILS_ENV=test rails db:drop RAILS_ENV=development", "ask"],
  ["RAILS_ENV=test rails db:drop:all", "ask"],
  ["RAILS_ENV=test DATABASE_URL=postgres://db/shop rails db:drop", "ask"],
  ["RAILS_ENV=test dropdb shop", "ask"],
])("a test environment makes %s %s", (command, verdict) => expect(judge(command).decision).toBe(verdict));

test("no preset approves what has no table", () => expect(judge("acmectl status").decision).toBe("pass"));

test("a user's own table, or the removal of a guard, ends the guess", async () => {
  const config = configOf(
    '...recommended.filter(({ name }) => name !== "warn-unknown-deploy")',
    "export const programs = { acmectl: { subcommands: { purge: {} } } };",
  );
  const own = await new Sandbox({ [GLOBAL_CONFIG]: config }).judge();
  const decisions = ["acmectl purge", "acmectl deploy", "acmectl destroy"].map((command) => own(command).decision);
  expect(decisions).toEqual(["pass", "pass", "ask"]);
});
