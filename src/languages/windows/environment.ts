import { checkLimit } from "../../text/limits.ts";
import { NAME, sourcesOf, unknown, type Word, word } from "../../text/word.ts";
import type { Surroundings, Variables } from "../reader.ts";
import { windowsPath } from "./paths.ts";

// Windows ignores the case of a variable's name, so all are kept in capitals.

/** Where these folders lie unless the environment says otherwise. */
const FOLDERS = new Map(
  Object.entries({
    HOMEPATH: "~",
    APPDATA: "~/AppData/Roaming",
    LOCALAPPDATA: "~/AppData/Local",
    ONEDRIVE: "~/OneDrive",
    TEMP: "/tmp",
    TMP: "/tmp",
    TMPDIR: "/tmp",
    SYSTEMDRIVE: "C:",
    SYSTEMROOT: "C:/Windows",
    WINDIR: "C:/Windows",
    PROGRAMFILES: "C:/Program Files",
    "PROGRAMFILES(X86)": "C:/Program Files (x86)",
    PROGRAMDATA: "C:/ProgramData",
    ALLUSERSPROFILE: "C:/ProgramData",
    PUBLIC: "C:/Users/Public",
    COMSPEC: "C:/Windows/System32/cmd.exe",
  }),
);

/** A new shell sees only the variables that were exported to it. */
export function inheritedBy({ variables }: Surroundings): Variables {
  return new Map([...variables].flatMap(([name, each]) => (each.exported ? [[name.toUpperCase(), each]] : [])));
}

export function withVariable(variables: Variables, name: string, value: Word | undefined): Variables {
  checkLimit("variables", variables.size);
  return new Map(variables).set(name.toUpperCase(), { values: value ? [value] : [], exported: true });
}

/** One word, or none if the line has unset the variable. */
export function environmentValue(name: string, variables: Variables, surroundings: Surroundings): readonly Word[] {
  const key = name.toUpperCase();
  const set = variables.get(key);
  if (set) return set.values;
  if (key === "USERPROFILE" || key === "HOME") return [word(surroundings.home)];
  // The home directory's path has its drive already.
  if (key === "HOMEDRIVE") return [word("")];
  if (/^(?:USERNAME|COMPUTERNAME|ERRORLEVEL|RANDOM)$/.test(key)) return [word(NAME)];
  const usual = FOLDERS.get(key);
  if (usual === undefined) return [unknown([`$${key}`])];
  const inherited = key === "HOMEPATH" ? undefined : surroundings.variable(key)?.value;
  return [word(windowsPath(inherited || usual, surroundings))];
}

/** Fills in each `%NAME%`. One that is cut or changed, as in `%NAME:a=b%`, is unknown. */
export function expandPercents(text: string, variables: Variables, surroundings: Surroundings): Word {
  const values: Word[] = [];
  const shape = text.replace(/%([a-z_][\w()]*)(:[^%\n]*)?%/gi, (_, name: string, change: string | undefined) => {
    const [value = word("")] =
      name.toUpperCase() === "CD" ? [word(surroundings.cwd)] : environmentValue(name, variables, surroundings);
    values.push(value);
    surroundings.budget.spend(1, value.shape.length);
    return (change ? unknown() : value).shape;
  });
  return word(shape, sourcesOf(values));
}
