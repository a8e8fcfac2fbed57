import { describe, expect, test } from "bun:test";
import { rows } from "./support/cases.js";
import { Sandbox } from "./support/sandbox.js";

const sandbox = new Sandbox({
  "data/a.json": "{}",
  "data/b.csv": "",
  "keys/.env": "TOKEN=a\n",
  "linked/a.txt": "",
  "~/notes/a.md": "",
})
  .link({ "linked/b.txt": "~/notes/a.md" })
  .withStarter();
const judge = await sandbox.judge({ env: { ...sandbox.env, OPENAI_API_KEY: "made-up-value" } });

function each(interpreter, table, mode) {
  test.each(rows(table))("%s: %s", (verdict, code) => {
    const command = `${interpreter} <<'EOF'\n${code}\nEOF`;
    expect(judge({ tool: "Bash", input: { command }, mode }).decision).toBe(verdict);
  });
}

describe("inline Python that reads known files", () =>
  each(
    "python3 -",
    `
    allow import json; print(json.load(open('package.json'))['name'])
    allow import tomllib⏎with open('pyproject.toml', 'rb') as f: print(tomllib.load(f))
    allow import yaml; p = 'a.yml'; print(yaml.safe_load(open(p, encoding='utf-8')))
    allow import csv, collections; print(collections.Counter(r[0] for r in csv.reader(open('data/' + 'b.csv'))))
    allow for m in ['a', 'b']: print(open(f'data/{m}.json').read())
    allow for i, (name, n) in enumerate([('a', 1)]): print(name)
    allow for name, n in [('a.md', 1), ('b.md', 2)]: print(open(name).read()[:n])
    allow import json⏎def load(p): return json.load(open(p))⏎print(load('a.json') == load('b.json'))
    allow from pathlib import Path; print((Path('src') / 'index.ts').read_text().replace('a', 'b'))
    allow import pathlib, ast⏎for p in sorted(pathlib.Path('src').rglob('*.py')): ast.parse(p.read_text())
    allow from pathlib import Path⏎print([p.name for p in Path('keys').iterdir() if p.is_file()])
    allow import glob⏎files = sorted(glob.glob('**/*.ts', recursive=True))⏎print(len(files), sum(len(open(f).read()) for f in files[:5]))
    allow import os⏎for n in os.listdir('data'): print(open(os.path.join('data', n)).read())
    allow import os⏎for top, dirs, files in os.walk('src'):⏎ dirs[:] = [d for d in dirs if d != 'x']⏎ for n in files: open(os.path.join(top, n))
    allow import os; print('a/b'.split(os.sep))
    allow from os.path import exists, getsize; print(exists('a') and getsize('a'))
    ask   from pathlib import Path; print(Path('.env').read_text())
    ask   p = '.e' + 'nv'; print(open(p).read())
    ask   import os; print(open(os.path.expanduser('~/.aws/credentials')).read())
    ask   import os; print(os.environ['OPENAI_API_KEY'])
    pass  p = '../notes/a.md'; print(open(p).read())
    pass  import os⏎for n in os.listdir('keys'):⏎ if n.endswith('.json'): print(open('keys/' + n).read())
    pass  from pathlib import Path⏎for p in Path('keys').glob('*'): print(p.read_text())
    pass  from pathlib import Path⏎for p in Path('.').rglob('*'): print(p.read_text())
    pass  import glob⏎for p in glob.glob('linked/*'): print(open(p).read())
    pass  import glob⏎for p in glob.glob('*/../../*/a.md'): print(open(p).read())`,
  ));

describe("a path that is not sure", () =>
  each(
    "python3 -",
    `
    pass  print(open(input()).read())
    pass  p = 'a'⏎if input(): p = input()⏎open(p)
    pass  p = 'a'⏎for i in range(2): open(p); p = '../' + p
    pass  p = 'a'; p += input(); open(p)
    pass  p = 'a'; print(p := input()); open(p)
    pass  p = 'a'⏎def f(p=input()): open(p)⏎f()
    pass  p = 'a'; [open(p) for p in input().split()]
    pass  p = 'a'; p, q = input().split(); open(p)
    pass  def f(p): return open(p)⏎f('a'); list(map(f, input().split()))
    pass  def f(p): return [open(p)]⏎f('a'); f(input())[0] = 1
    pass  class A:⏎ def f(self, p): open(p)⏎A().f(input())
    pass  ps = ['a']; ps.append(input())⏎for p in ps: open(p)
    pass  ps = ['a']; qs = ps; qs[0] = input()⏎for p in ps: open(p)
    pass  ps = qs = ['a']; qs.append(input())⏎for p in ps: open(p)
    pass  t = (['a'],)⏎for a in t: a.append(input())⏎for b in t:⏎ for p in b: open(p)
    pass  import os⏎for top, dirs, files in os.walk('src'):⏎ dirs.append(input())⏎ for n in files: open(top + '/' + n)
    pass  def str(p): return input()⏎open(str('a'))
    pass  open('\\x2eenv')
    pass  open('a', opener=print)
    pass  read = open; read(input())`,
  ));

describe("whatever else the file modules can do", () =>
  each(
    "python3 -",
    `
    pass  import os; os.chdir('..'); open('notes/a.md')
    pass  import os; os.remove('dist/index.js')
    pass  from os import remove as exists; exists(input())
    pass  import os as o; o.system(input())
    pass  import os; os.path.join = print
    pass  import os; print(os.path.expandvars(input()))
    pass  import glob; print(glob.os)
    pass  import fnmatch; print(fnmatch.posixpath.expandvars(input()))
    pass  from pathlib import Path; Path(input()).unlink()
    pass  from pathlib import Path; Path('a').replace(input())
    pass  from pathlib import Path; p = Path('a'); type(p).replace(p, input())
    pass  from pathlib import Path; Path('a').with_name(input()).read_text()
    pass  from pathlib import Path; Path('a').write_text('b')
    pass  class A: import os as x⏎A.x.remove(input())
    pass  import random⏎match random:⏎ case object(_os=o): print(o)
    pass  import random⏎@random._os.system⏎def f(): pass`,
  ));

describe("where edits are accepted", () =>
  each(
    "python3 -",
    `
    allow p = 'README.md'; s = open(p).read(); open(p, 'w').write(s.replace('a', 'b'))
    allow from pathlib import Path; p = Path('README.md'); p.write_text(p.read_text() + 'a')
    pass  p = '../new.md'; open(p, 'w')
    pass  open('json.py', 'w').write(input()); import json
    ask   p = '.env'; open(p, 'a')`,
    "acceptEdits",
  ));

describe("inline JavaScript", () =>
  each(
    "node",
    `
    allow const fs = require('fs'); const p = 'package.json'; console.log(JSON.parse(fs.readFileSync(p, 'utf8')).name)
    allow const path = require('path'); for (const n of ['a', 'b']) console.log(fs.existsSync(path.join('data', \`\${n}.json\`)))
    allow console.log(require('./package.json').version, fs.readFileSync(0, 'utf8'))
    ask   const p = '.env'; console.log(fs.readFileSync(p, 'utf8'))
    pass  const p = '../notes/a.md'; console.log(fs.readFileSync(p, 'utf8'))
    pass  let p = 'a'; p = process.argv[1]; fs.readFileSync(p)
    pass  { const p = 'a'; } p = process.argv[1]; fs.readFileSync(p)
    pass  const p = 'a'; process.argv.map((p) => fs.readFileSync(p))
    pass  const path = require('path'); path.join = () => process.argv[1]; fs.readFileSync(path.join('a'))
    pass  fs.readFileSync('README.md', { flag: 'w+' })
    pass  fs.writeFileSync('README.md', '')`,
  ));

test("a runner's Python is judged alike", () => {
  const code = "from pathlib import Path; print(Path('README.md').read_text())";
  expect(judge(`uv run python -c "${code}"`).decision).toBe("allow");
});

describe("paths among the arguments", () =>
  test.each(
    rows(`
    allow python3 -c 'import sys; print(len(sys.argv), open(sys.argv[1]).read())' README.md
    allow for f in data/*.json; do python3 -c 'import sys; open(sys.argv[1])' "$f"; done
    allow python3 - README.md data/* <<'EOF'⏎import sys⏎for p in sys.argv[1:]: open(p)⏎EOF
    ask   python3 -c 'import sys; print(open(sys.argv[1]).read())' .env
    pass  python3 -c 'import sys; open(sys.argv[1])' "$1"
    pass  python3 -c 'import sys; open(sys.argv[2])' -u ../notes/a.md README.md
    pass  python3 -c 'import sys; open(sys.argv[2])' $1 README.md
    pass  python3 -c 'import sys; del sys.argv[1]; open(sys.argv[1])' README.md ../notes/a.md
    pass  python3 -c 'import sys; sys.argv[1] = input(); open(sys.argv[1])' README.md
    pass  python3 -c 'import sys; from sys import argv; argv.pop(1); open(sys.argv[1])' README.md ../notes/a.md`),
  )("%s: %s", (verdict, command) => expect(judge(command).decision).toBe(verdict)));
