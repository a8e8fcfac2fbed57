import type { Given } from "./context.ts";

const ALIASES = new Map(
  `Add-Content ac; Clear-Content clc; Clear-History clhy; Clear-Host cls clear; Clear-Item cli; Clear-ItemProperty clp
  Clear-Variable clv; Compare-Object compare diff; Convert-Path cvpa; Copy-Item copy cp cpi; Export-Csv epcsv
  ForEach-Object % foreach; Format-Custom fc; Format-Hex fhx; Format-List fl; Format-Table ft; Format-Wide fw
  Get-Alias gal; Get-ChildItem dir gci ls; Get-CimInstance gcim; Get-Clipboard gcb; Get-Command gcm
  Get-Content cat gc type; Get-Help help; Get-History ghy h history; Get-Item gi; Get-ItemProperty gp
  Get-ItemPropertyValue gpv; Get-Job gjb; Get-Location gl pwd; Get-Member gm; Get-Module gmo; Get-Process gps ps
  Get-PSDrive gdr; Get-Service gsv; Get-Unique gu; Get-Variable gv; Get-WmiObject gwmi; Group-Object group
  Import-Csv ipcsv; Import-Module ipmo; Invoke-Command icm; Invoke-Expression iex; Invoke-History ihy r; Invoke-Item ii
  Invoke-RestMethod irm; Invoke-WebRequest iwr curl wget; Measure-Object measure; Move-Item mi move mv; New-Alias nal
  New-Directory md mkdir; New-Item ni; New-PSDrive ndr; New-Variable nv; Out-Host oh; Pop-Location popd
  Push-Location pushd; Receive-Job rcjb; Remove-Item del erase rd ri rm rmdir; Remove-ItemProperty rp; Remove-Job rjb
  Remove-Module rmo; Remove-Variable rv; Rename-Item ren rni; Resolve-Path rvpa; Select-Object select
  Select-String sls; Set-Alias sal; Set-Clipboard scb; Set-Content sc; Set-Item si; Set-ItemProperty sp
  Set-Location cd chdir sl; Set-Variable set sv; Sort-Object sort; Start-Job sajb; Start-Process saps start
  Start-Service sasv; Start-Sleep sleep; Stop-Job spjb; Stop-Process kill spps; Stop-Service spsv; Tee-Object tee
  Wait-Job wjb; Where-Object ? where; Write-Output echo write`
    .split(/[;\n]\s*/)
    .flatMap((entry) => {
      const [cmdlet = "", ...aliases] = entry.split(" ");
      return aliases.map((alias) => [alias, cmdlet] as const);
    }),
);

const VERB =
  /^(?:add|backup|block|clear|close|compare|compress|connect|convert(?:from|to)?|copy|deploy|disable|disconnect|dismount|edit|enable|enter|expand|export|find|foreach|format|get|grant|group|import|initialize|install|invoke|join|measure|mount|move|new|out|pop|publish|push|read|receive|register|remove|rename|repair|reset|resize|resolve|restart|restore|revoke|select|send|set|sort|split|start|stop|submit|suspend|switch|tee|test|unblock|uninstall|unpublish|unregister|update|wait|where|write)-[a-z\d]+$/;

/** Outside Windows these are the system's own programs. */
const ALSO_PROGRAMS = /^(?:cat|cp|diff|kill|ls|mkdir|mv|ps|rm|rmdir|sleep|sort|tee)$/;
const THEIR_PARAMETERS =
  "-recurse -force -path -filter -file -name -depth -directory -hidden -raw -tail -head -first -last -wait -ea -id -whatif -wi -include -exclude -destination -descending -unique -seconds -append -ad -af -ah";
const SERVICE_COMMAND =
  /^(?:\\\\.*|query\w*|q\w+|start|stop|pause|continue|create|delete|config|description|failure|sd\w+)$/i;

function isPosixOption({ name, value, isBare }: Given): boolean {
  if (name === undefined) return isBare === true && /^-[-\d]/.test(value?.[0]?.shape ?? "");
  if (/^-(?:[laf]|la)$/.test(name)) return true;
  return /^-[a-zR][a-zR]{0,3}$/.test(name) && !` ${THEIR_PARAMETERS}`.includes(` ${name.toLowerCase()}`);
}

/** Where a name is an alias in one PowerShell and a program in another, its arguments tell which was meant. */
function meansProgram(name: string, args: readonly Given[]): boolean {
  if (name === "curl" || name === "wget")
    return !args.some((each) => /^-(?:uri|outfile|useb\w*|method|headers|body|infile)$/i.test(each.name ?? ""));
  if (name === "sc") return SERVICE_COMMAND.test(args[0]?.value?.[0]?.shape ?? "");
  return ALSO_PROGRAMS.test(name) && args.some(isPosixOption);
}

/** The cmdlet that a name stands for, if it is one. It starts with a capital, which sets it apart from a program. */
export function cmdletNamed(typed: string, args: readonly Given[]): string | undefined {
  const name = typed.toLowerCase().replace(/^microsoft\.powershell\.\w+\\/, "");
  if (ALIASES.has(name)) return meansProgram(name, args) ? undefined : ALIASES.get(name);
  return VERB.test(name) ? typed.slice(-name.length).replace(/^./, (first) => first.toUpperCase()) : undefined;
}
