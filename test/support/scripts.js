// Harmless shell scripts, made at random. They run nothing but builtins and the stubs.

export const STUBS = { quiet: "", loud: 'echo "one  two"', fails: "exit 1" };
export const DIRECTORIES = ["sub", "sub/deep", "with space"];
export const FILES = ["a.txt", "b.txt", "sub/c.txt"];

const VARIABLES = ["x", "y", "z"];
const PLAIN = ["a", "b.txt", "sub", "sub/deep", "-r", "--flag=1", "..", "7", "a:h", "k=v", "a,b", "%"];
const QUOTED = [...PLAIN, "", "a b", " a  b ", "with space", "*.txt", "{a,b}", "~", "a;b", "#", "a\\tb", "a\nb"];

export function randomScript(random) {
  const one = (...makers) => random.pick(makers)();
  const name = () => random.pick(VARIABLES);
  const operator = () => random.pick([":-", "-", ":+", "+", ":=", "#", "##*", "%", "%%", "/", "//"]);
  const expansion = (depth) =>
    one(
      () => `$${name()}`,
      () => `\${${name()}}`,
      () => `\${${name()}${operator()}${random.pick(["a", "sub", ".txt", "/", `$${name()}`])}}`,
      () =>
        random.pick([
          "$1",
          "$2",
          "$@",
          "$*",
          "$#",
          "$PWD",
          "$HOME",
          "$(pwd)",
          "$((1 + 2))",
          "${#x}",
          "${x:1}",
          "$INHERITED",
        ]),
      () => random.pick(["$list", "${list[@]}", "${list[*]}", "${list[0]}", "${list[1]}", "${list[-1]}", "$list[1]"]),
      () =>
        depth ? `$(${random.pick(["echo", "printf %s", "printf '%s\\n'", "loud"])} ${words(depth - 1)})` : "`loud`",
    );
  const part = (depth) =>
    one(
      () => random.pick(PLAIN),
      () => `'${random.pick(QUOTED)}'`,
      () =>
        `"${random
          .some(1, 2, () =>
            one(
              () => random.pick(QUOTED),
              () => expansion(depth),
            ),
          )
          .join("")}"`,
      () => expansion(depth),
      () => random.pick(["\\ ", "\\*", "\\$x", "$'a\\tb'", "{a,b}", "{1..3}", "{,s}", "*.txt", "su?", "[ab].txt"]),
    );
  const word = (depth) =>
    random.below(12) ? random.some(1, random.below(3) ? 1 : 3, () => part(depth)).join("") : random.pick(["~", "~/a"]);
  const words = (depth) => random.some(1, 3, () => word(depth)).join(" ");
  const stub = () => `${random.pick(Object.keys(STUBS))} ${words(1)}`;
  const simple = () =>
    one(
      stub,
      stub,
      stub,
      () => `${name()}${random.pick(["=", "=", "+="])}${word(1)}`,
      () => `${random.pick(["export", "typeset"])} ${name()}=${word(0)}`,
      () => `list${random.pick(["=", "+="])}(${words(0)})`,
      () => `${name()}=${word(0)} ${stub()}`,
      () => `cd ${random.pick(["sub", "deep", "..", "missing", "'with space'", "-", '"$x"', "$y", "~", ""])}`,
      () =>
        random.pick([
          `unset ${name()}`,
          "shift",
          `set -- ${words(0)}`,
          "true",
          "false",
          `[ -n "$${name()}" ]`,
          `[[ $${name()} == a ]]`,
        ]),
      () => `read -r ${name()} <<< ${word(0)}`,
      () => `eval '${random.pick(["quiet $x", "y=$x", "cd sub"])}'`,
    );
  const command = (depth) => {
    const body = () => block(depth - 1);
    const functionName = `step${depth}`;
    if (!depth || random.below(2)) return simple();
    return one(
      () => `${simple()} ${random.pick(["&&", "||", "|"])} ${simple()}`,
      () => `if ${simple()}; then ${body()}\nelse ${body()}\nfi`,
      () =>
        `for ${name()} in ${words(0)}; do ${body()}\n${random.pick(["", "", "fails || break\n", "quiet && continue\n"])}done`,
      () => `printf '%s\\n' ${words(0)} | while read -r ${name()}; do ${body()}\ndone`,
      () => `case ${word(0)} in a|sub) ${body()}\n;; *) ${body()}\n;; esac`,
      () => `( ${body()}\n)`,
      () => `{ ${body()}\n}`,
      () =>
        `${functionName}() { ${random.pick(["", `local ${name()}=$1; `, `local ${name()}; `])}${body()}\n}\n${functionName} ${words(0)}`,
      () => `quiet <<${random.pick(["END", "'END'"])}\n$(${stub()})\nEND`,
    );
  };
  const block = (depth) => random.some(1, 3, () => command(depth)).join("\n");
  return `x=${word(0)}; y=${word(0)}; list=(${words(0)})\n${block(2)}\n${stub()}`;
}
