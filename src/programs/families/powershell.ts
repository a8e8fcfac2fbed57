import type { Program, Programs } from "../program.ts";

function cmdlet(role: string, operands = role): Program {
  return {
    syntax: "single-dash",
    options: `-path -literalpath -filepath <${role}>, -recurse -r, -ErrorAction -Filter -Include -Exclude -Value -Encoding <text>`,
    operands,
    when: { "-recurse": { recursive: true } },
  };
}

export const programs: Programs = {
  "remove-item": cmdlet("delete", "delete..."),
  "get-content": cmdlet("read"),
  "set-content clear-content out-file": cmdlet("overwrite"),
  "add-content": cmdlet("write"),
  "pwsh powershell": {
    language: "other",
    syntax: "single-dash",
    options: "-c -Command -command <code>, -File -f <script>",
  },
  "invoke-expression iex": { language: "other", operands: "code" },
};
