import { auditFileOf, type Config } from "../config/load.ts";
import { exists } from "../system/files.ts";
import { jsonLines } from "../system/json-lines.ts";
import type { AuditRecord } from "./audit.ts";
import { olderParts } from "./log-files.ts";

export interface LogFilter {
  readonly verdict?: readonly string[];
  readonly agent?: string;
  readonly tool?: string;
  readonly rule?: string;
  readonly session?: string;
  readonly project?: string;
  readonly since?: Date;
  readonly grep?: string;
}

function isRecord(row: object): row is AuditRecord {
  const { version, time, steps, input } = row as Partial<AuditRecord>;
  return version === 1 && typeof time === "string" && Array.isArray(steps) && typeof input === "object";
}

function fits(record: AuditRecord, { verdict, agent, tool, rule, session, project, since, grep }: LogFilter): boolean {
  return (
    (!verdict || verdict.includes(record.verdict)) &&
    (!agent || record.agent === agent) &&
    (!tool || record.tool === tool) &&
    (!rule || record.steps.some((step) => step.rule === rule)) &&
    (!session || record.sessionId?.startsWith(session) === true) &&
    (!project || record.project === project) &&
    (!since || Date.parse(record.time) >= since.getTime()) &&
    (!grep || Object.values(record.input).some((value) => String(value).includes(grep)))
  );
}

/** The log's files, oldest first. */
export function logFiles({ policy, places }: Config): string[] {
  const path = auditFileOf(policy, places);
  return [...olderParts(path), path].filter(exists);
}

export async function* readLog(files: readonly string[], filter: LogFilter): AsyncGenerator<AuditRecord[]> {
  for (const file of files) {
    for await (const rows of jsonLines(file, /"version"/))
      yield rows.flatMap((row) => (isRecord(row) && fits(row, filter) ? row : []));
  }
}

/** The newest records, oldest first. Older files are read only if the newer ones hold too few. */
export async function lastRecords(config: Config, filter: LogFilter, limit: number): Promise<AuditRecord[]> {
  let found: AuditRecord[] = [];
  for (const file of logFiles(config).reverse()) {
    let inFile: AuditRecord[] = [];
    for await (const records of readLog([file], filter)) {
      for (const record of records) inFile.push(record);
      if (inFile.length > 2 * limit) inFile = inFile.slice(-limit);
    }
    found = [...inFile, ...found].slice(-limit);
    if (found.length >= limit) break;
  }
  return found;
}
