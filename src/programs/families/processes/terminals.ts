import type { Effect } from "../../../languages/effect.ts";
import { joinWords, type Word, word } from "../../../text/word.ts";
import { has, type Invocation } from "../../invocation.ts";
import type { Program, Programs } from "../../program.ts";

/** What is typed into a terminal may go to a shell or to any other program, so it can only stop the call. */
function typed(text: Word): Effect[] {
  return text.shape.trim() ? [{ kind: "run", words: [word("sh"), word("-c"), text], counts: "to stop" }] : [];
}

function sentKeys({ operands }: Invocation): Effect[] {
  const spelled = (key: Word): Word => {
    if (/^(?:Enter|KPEnter|C-[mjcu])$/i.test(key.shape)) return word("\n");
    return /^(?:Space|Tab|Escape|Up|Down|[CM]-\w)$/.test(key.shape) ? word(" ") : key;
  };
  return typed(joinWords(operands.map(spelled)));
}

/** A format can run a command, and a `;` starts another of tmux's own. */
const looks = ({ args }: Invocation): "inspect" | undefined =>
  args.some(({ shape }) => /#\(|#\{[ET]:|;$/.test(shape)) ? undefined : "inspect";

/** Without `-p`, it changes a buffer or the user's screen. */
const printsOnly: Program["does"] = (invocation) => (has(invocation, "-p") ? looks(invocation) : undefined);

/** A server that is named is the agent's own. */
const endsTheUsersWork: Program["does"] = (invocation) => (has(invocation, "-L -S") ? undefined : "destroy");

const tmux: Program = {
  leadingOptions: "-L <text>, -S <text>, -f <opaque>, -c <shell>, -V --version",
  options: "-t <text>",
  subcommands: {
    "list-sessions|ls list-windows|lsw list-panes|lsp list-clients|lsc list-keys|lsk has-session|has": {
      does: looks,
      options: "-F <text>, -a, -s",
      operands: "",
    },
    "show-options|show show-window-options|showw": { does: looks, options: "-g, -s, -w, -v, -q", operands: "text" },
    "capture-pane|capturep": { does: printsOnly, options: "-p, -S <text>, -E <text>, -J, -e, -N, -q", operands: "" },
    "display-message|display": {
      // A name in capitals is a variable of the environment.
      does: (invocation) =>
        has(invocation, "-p") && !invocation.operands.some(({ value }) => /#\{[^}]*[A-Z]/.test(value ?? "#{A"))
          ? looks(invocation)
          : undefined,
      options: "-p",
      operands: "text",
    },
    "new-session|new new-window|neww split-window|splitw respawn-pane|respawnp respawn-window|respawnw": {
      options: "-s <text>, -n <text>, -c <chdir>, -x <text>, -y <text>, -e <text>, -F <text>, -l <text>",
      operands: "shell",
    },
    "run-shell|run pipe-pane|pipep display-popup|popup": {
      options: "-d <text>, -w <text>, -h <text>",
      operands: "shell",
    },
    "send-keys|send": { options: "-l, -R, -N <number>", effects: sentKeys },
    "kill-session": { options: "-a", when: { "-a": { does: endsTheUsersWork } } },
    "kill-window|killw kill-pane|killp delete-buffer clear-history": {},
    "kill-server": { does: endsTheUsersWork },
  },
};

function screenCommand({ operands: [verb, ...words] }: Invocation): Effect[] {
  if (verb?.shape === "exec" || verb?.shape === "screen")
    return words.length ? [{ kind: "run", words, counts: "to stop" }] : [];
  const keys = joinWords(words, " ");
  return verb?.shape === "stuff" ? typed(word(keys.shape.replace(/\\[nr]|\\015|\^M|\r/g, "\n"), keys.from)) : [];
}

const screen: Program = {
  options: `-S <text>, -t <text>, -p <text>, -T <text>, -h <number>, -e <text>, -c <opaque>, -s <opaque>, -Logfile <write>, -d, -D, -m, -L, -U, -A, -q, -X,
    -r, -R, -x, -ls -list, -v --version`,
  operands: "command",
  when: {
    "-X": { operands: "text...", effects: screenCommand },
    "-r -x": { operands: "text..." },
    "-ls": {
      does: (invocation) => (invocation.options.length === 1 && !invocation.rest.length ? "inspect" : undefined),
      operands: "text",
    },
  },
};

/** Programs that keep terminals, and run commands in them. */
export const TERMINALS: Programs = { tmux, screen };
