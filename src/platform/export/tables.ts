import type { Generated, Selectable } from 'kysely';
import type { Caller } from '../auth/index.js';
import type { ExportRequest } from './request.js';

interface ExportTable {
  id: string;
  owner: string;
  caller: Caller;
  request: ExportRequest;
  transaction_time: Date;
  /** How many times progress has been saved. A worker that finds another number has been overtaken. */
  pages: Generated<number>;
  step: Generated<number>;
  cursor: string | null;
  /** The number of lines in each file. */
  counts: Generated<Record<string, number>>;
  failure: string | null;
  /** Set when it completes or fails. */
  expires_at: Date | null;
}

export type Export = Selectable<ExportTable>;

declare module '../store/database.js' {
  interface Tables {
    exports: ExportTable;
    export_lines: { export_id: string; file: string; name: string; content: string };
  }
}
