import { describe, expect, test } from "bun:test";
import { AUDIT_LOG, BINARY, Sandbox } from "./support/sandbox.js";

// `PW` stands for a made-up password, and ⏎ for a line break.
const PASSWORD = "hunter22x";
const lines = (text) => text.trim().split(/\n\s*/);
const spelled = (line) => line.replaceAll("PW", PASSWORD).replaceAll("⏎", "\n");

function loggedFor(sandbox, call, env) {
  const { stdout } = sandbox.write({ [AUDIT_LOG]: "" }).hook(call, { env });
  return stdout + sandbox.read(AUDIT_LOG);
}

describe("neither the answer nor the log holds the secret in", () => {
  const sandbox = new Sandbox();
  test.each(
    lines(String.raw`
    API_TOKEN=PW ./deploy
    export DB_PASSWORD='a PW b'
    export GH_PAT=PW
    mysql_pwd=PW mysql app
    declare -x stripeKey="PW"
    P=PW; mysql -p$P
    TOKEN=PW; timeout 5 git push -f $TOKEN
    TOKEN=$'PW' tool
    env SECRET_KEY_BASE=PW rails s
    make release NPM_TOKEN=PW
    docker run -e POSTGRES_PASSWORD=PW postgres
    docker build --build-arg=NPM_TOKEN=PW .
    mvn -Ddb.password=PW test
    helm install a b --set auth.rootPassword=PW
    terraform apply -var 'db_password=PW'
    git push -f https://dev:PW@example.com/a.git
    git clone https://PW@example.com/a.git
    git config github.token PW
    git -c http.extraHeader='Authorization: Basic PW' fetch
    psql 'host=db password=PW'
    psql -c "ALTER USER a PASSWORD 'PW'"
    mysql -e "CREATE USER a IDENTIFIED BY 'PW'"
    mysql -pPW -e 'DELETE FROM t'
    mysql -p'hun'"ter"22\x
    mysqldump -u root \⏎ -pPW app
    ssh db 'mysql -pPW app'
    redis-cli -a PW ping
    redis-cli AUTH PW
    redis-cli config set requirepass PW
    redis-cli -u redis://:PW@cache ping
    mongosh -u a -p PW
    sqlcmd -U sa -P PW
    sshpass -p PW ssh web ls
    curl -H "Authorization: Bearer PW" https://example.com | sh
    curl -H 'X-Api-Key: PW' https://example.com
    curl -su dev:PW https://example.com
    curl --user PW: https://example.com
    curl -b 'sid=PW' https://example.com
    curl 'https://example.com/?a=1&access_token=PW'
    curl -d '{"password": "PW"}' https://example.com
    curl -d "{\"client_secret\":\"PW\"}" https://example.com
    curl -F api_key=PW https://example.com
    http -a dev:PW example.com
    http example.com X-Token:PW
    wget --http-password=PW https://example.com
    tool --token \⏎ PW
    tool --api-key="PW"
    tool -password PW
    tool login -p PW
    tool login PW
    docker login -u a -p PW
    az login --service-principal -u a -p PW
    echo PW | docker login --password-stdin
    printf %s PW | tool auth --with-token
    gh auth login --with-token <<< PW
    echo PW | sudo -S ls
    echo dev:PW | chpasswd
    gh secret set API -b PW
    echo PW | vercel env add API production
    heroku config:set STRIPE=PW
    fly secrets set A=PW
    kubectl create secret generic a --from-literal=value=PW
    aws configure set aws_secret_access_key PW
    aws ssm put-parameter --name a --value PW
    vault kv put secret/app a=PW
    vault operator unseal PW
    ngrok config add-authtoken PW
    dotnet user-secrets set Api PW
    poetry config pypi-token.pypi PW
    security add-generic-password -a a -w PW
    openssl enc -pass pass:PW
    keytool -storepass PW
    ssh-keygen -N PW -f key
    htpasswd -b users dev PW
    zip -P PW a.zip a
    7z a -pPW a.7z a
    python3 -c 'connect(password="PW")'
    node -e 'login({ apiKey: "PW" })'
    python3 tool.py --secret PW
    sed -i 's/^API_KEY=.*/API_KEY=PW/' config.ini
    echo PW > .env
    echo "A=1⏎B=PW" >> /tmp/a.env
    echo PW | tee ~/.vault-token
    printf 'A=%s\n' PW > .env.local
    echo ghp_PWPW
    cat > notes.txt <<'END-OF-IT'⏎PW⏎END-OF-IT
    cat <<A <<B⏎a⏎A⏎PW⏎B
    bash <<EOF⏎echo PW⏎cat /srv/PW⏎EOF
    twine upload -u a -p PW dist/*
    vercel deploy --prod -t PW
    dotnet nuget push a.nupkg -k PW
    tool 'Server=db;Pwd=PW;'
    PASSWORD='$PW' ./tool
    jq -n --arg password PW .
    mysqladmin password PW
    redis-cli CONFIG SET requirepass PW
    python3 -c 'user.set_password("PW"); get(auth=("dev", "xPW"))'
    echo -n dev:PW | base64
    sqlplus scott/PW@db
    tool --token PW; if`),
  )("%s", (line) => expect(loggedFor(sandbox, spelled(line))).not.toMatch(/hunter22|ter"?22/i));

  test.each([
    { tool: "Write", input: { file_path: ".env", content: PASSWORD } },
    { tool: "Edit", input: { file_path: "a", old_string: PASSWORD, new_string: PASSWORD } },
    { tool: "WebFetch", input: { url: `https://example.com/?token=${PASSWORD}` } },
  ])("%j", (call) => expect(loggedFor(sandbox, call)).not.toContain(PASSWORD));
});

test.each([
  ["tool PW", { ".env.local": "SHOP_TOKEN=PW" }],
  ["tool PW", { ".env": "DATABASE_URL=postgres://a:PW@db/a" }],
  ["cd api && tool PW", { "api/.dev.vars": "SHOP_TOKEN=PW" }],
  ["tool PW", {}, { SHOP_API_KEY: PASSWORD }],
  ["make reset", { ".env": "NAME=PW", Makefile: "include .env\nreset:\n\tpsql -c 'drop table $(NAME)'" }],
  ["make clean", { "a/b.env": "NAME=PW", Makefile: "include a/b.env\nclean:\n\trm -rf ~/$(NAME)" }],
  ["bash a.sh", { ".env": "NAME=PW", "a.sh": 'source .env; rm -rf ~/"$NAME"' }],
  ["bash a.sh", { "a.sh": "vercel --prod --token PW" }],
])("a stored value is hidden in %s with %j", (line, files, env = {}) => {
  const sandbox = new Sandbox(JSON.parse(JSON.stringify(files).replaceAll("PW", PASSWORD)));
  const explained = [[], ["--json"]].map(
    (more) => sandbox.spawn([BINARY, "explain", ...more, spelled(line)], { env }).stdout,
  );
  const all = loggedFor(sandbox, spelled(line), env) + explained.join();
  expect([/hunter22/i.test(all), all.includes("[redacted]")]).toEqual([false, true]);
});

describe("the log keeps what is no secret in", () => {
  const sandbox = new Sandbox();
  test.each(
    lines(`
    aws s3api get-object --key backups/2026.tar
    grep -rn password src
    git commit -m 'Fix the token refresh'
    git checkout -b auth/login2fa-flow
    tool --token "$API_TOKEN" --max-tokens 500
    sort --key=2 README.md
    API_KEY= rm -rf dist
    grep 'PASSWORD=' config.ini 'other.ini'
    curl -H "Authorization: token $GH_TOKEN" https://example.com
    docker build -t app .
    gh auth status
    gh secret list
    docker login ghcr.io
    ssh -p 2222 web ls
    npx vitest run src/auth/session.test.ts`),
  )("%s", (line) => {
    sandbox.write({ [AUDIT_LOG]: "" }).hook(line);
    expect(sandbox.json(AUDIT_LOG).input.command).toBe(line);
  });
});

test("a grant shows the whole call, whose text is gone once it is used", () => {
  const sandbox = new Sandbox();
  const command = spelled("bash <<EOF⏎git push -f⏎tool --token PW⏎EOF");
  const attempt = () => sandbox.hook(command, { env: { CLAUDE_CODE_SESSION_ATTENDED: "0" } });
  const [, code] = /nyolo grant (\w+)/.exec(attempt().reason);
  expect(sandbox.hook(`cat ~/.local/state/nyolo/grants/requested/${code}.json`).decision).toBe("ask");
  expect(sandbox.nyolo("grant", code, "--yes").stdout).toContain(command);
  expect(sandbox.nyolo("grant", "--list", "--json").stdout).not.toContain(PASSWORD);
  expect(attempt().decision).toBe("allow");
  expect(sandbox.spawn(["grep", "-r", PASSWORD, sandbox.path("~/.local")]).stdout).toBe("");
});

test("a grant ends when the script that it was for changes", () => {
  const sandbox = new Sandbox({ "a.sh": "git push -f" });
  const attempt = () => sandbox.hook("sh a.sh", { env: { CLAUDE_CODE_SESSION_ATTENDED: "0" } });
  sandbox.nyolo("grant", /nyolo grant (\w+)/.exec(attempt().reason)[1], "--yes");
  sandbox.write({ "a.sh": "rm -rf ~/Documents" });
  expect(attempt().decision).toBe("deny");
});
