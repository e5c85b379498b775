export interface Options {
  file?: string;
  jsonl?: boolean;
  input?: 'text' | 'csv' | 'jsonl' | 'concepts';
  format?: 'text' | 'csv' | 'fhir' | 'jsonl';
  to: 'report' | 'concepts';
  protocol?: string;
  textColumn?: string;
  idColumn?: string;
  trace?: boolean;
}

/** One report on its way in, or the reason why it could not be read. */
export type Item = { id: unknown } & ({ error: string } | { text?: unknown; concepts?: unknown; protocol?: unknown });
