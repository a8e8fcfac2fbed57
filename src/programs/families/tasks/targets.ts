import type { Surroundings } from "../../../languages/reader.ts";
import { purposeOfGoal } from "../../../languages/tasks/names.ts";
import { normalise } from "../../../text/paths.ts";

/** The lists nearest to where a build is usually started. */
const CMAKE_LISTS = [".", "..", "src", "test", "tests"];

/** Whether a target of a generated build file only builds or tests: by its name, or as a program or library of CMake's. */
export function onlyBuilds(target: string, surroundings: Surroundings): boolean {
  if (!/^[\w-]+$/.test(target)) return false;
  if (/^(?:clean|\w+_tests?)$/.test(target) || purposeOfGoal(target).join() === "check") return true;
  const declaration = new RegExp(`^\\s*add_(?:executable|library)\\(\\s*${target}[\\s)]`, "m");
  return CMAKE_LISTS.some((directory) =>
    declaration.test(surroundings.read(normalise(`${surroundings.cwd}/${directory}/CMakeLists.txt`)) ?? ""),
  );
}
