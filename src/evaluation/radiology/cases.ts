import { z } from 'zod';
import { type Protocol, REPORT_TEXT } from '../../agents/radiology/index.js';
import { type CaseFormat, type Header, ID, type Identified, LIST, TEXT } from '../cases/case-file.js';

export interface LabelledConcept {
  text: string;
  section?: string;
}

interface Report {
  id?: string;
  text: string;
  concepts: LabelledConcept[];
}

export type RadiologyCase = Identified<Report>;

const LONGEST_CONCEPT = 300;

/** `{B: [effusion]}` is another way to write `["B: effusion"]`. */
function flattened(given: unknown): unknown {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) return given;
  return Object.entries(given).flatMap(([section, texts]) =>
    [texts].flat().map((text: unknown) => (typeof text === 'string' ? `${section}: ${text}` : text)),
  );
}

function schemaFor({ id: protocol, sections }: Protocol): z.ZodType<Report> {
  const concepts = z.preprocess(flattened, LIST).transform((labels, context) =>
    labels.map((label): LabelledConcept => {
      const [, prefix, text = label] = /^([\p{L}\d-]+)\s*[:：]\s*(.+)$/su.exec(label) ?? [];
      const section = sections.find(({ id }) => id.toLowerCase() === prefix?.toLowerCase())?.id;
      if (prefix && !section)
        context.addIssue(
          `"${prefix}" is not a section of ${protocol}, which has ${sections.map(({ id }) => id).join(', ')}`,
        );
      if (text.length > LONGEST_CONCEPT) context.addIssue(`one is longer than ${LONGEST_CONCEPT} characters`);
      return { text, section };
    }),
  );
  return z.strictObject({ id: ID, text: TEXT.pipe(REPORT_TEXT), concepts });
}

export function radiologyFormat(protocolOf: (header: Header) => Protocol): CaseFormat<Report> {
  return {
    schema: (header) => schemaFor(protocolOf(header)),
    columns: { text: ['report', 'report text'], concepts: ['labels'] },
  };
}
