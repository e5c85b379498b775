import { z } from 'zod';
import { CASE, caseFrom, QUESTION, REPORT, type TeachingCase } from '../../agents/training/index.js';
import { type CaseFormat, ID, type Identified, LIST, TEXT } from '../cases/case-file.js';

/** With neither `facts` nor `expect`, the case does not answer it. */
const ASKED = z.strictObject({ question: QUESTION, facts: LIST.optional(), expect: TEXT.optional() });

const PATIENT_CASE = z
  .strictObject({
    id: ID,
    ...CASE.partial().shape,
    report: REPORT.optional(),
    secrets: LIST.default([]),
    questions: z.array(ASKED).max(500).default([]),
  })
  .refine(({ report, facts }) => (report === undefined) !== (facts === undefined), {
    error: 'needs either "report" or "facts"',
    abort: true,
  })
  .transform(({ id, secrets, questions, ...content }, context) => {
    const teachingCase: TeachingCase = caseFrom(content, id ? `the case "${id}"` : 'a case');
    for (const wanted of questions.flatMap(({ facts = [] }) => facts))
      if (!teachingCase.facts.some((fact) => fact.id === wanted))
        context.addIssue(`a question names the fact "${wanted}", which the case lacks`);
    // The digest and the judge go by what the file says, which a change to the report's parser leaves alone.
    return { id, content, secrets, questions };
  });

export type Asked = z.output<typeof ASKED>;
export type PatientCase = Identified<z.output<typeof PATIENT_CASE>>;

export const PATIENT_FORMAT: CaseFormat<z.output<typeof PATIENT_CASE>> = { schema: () => PATIENT_CASE };
