import { z } from 'zod';
import { type Department, listQuestions, TRIAGE_MESSAGE, URGENCIES } from '../../agents/triage/index.js';
import { type CaseFormat, type Header, ID, type Identified, LIST, oneOf, TEXT } from '../cases/case-file.js';

/** What records hold where nothing was written down. */
const PLACEHOLDER = /^(none|nil|null|n\/?a|unknown|no information|not recorded|-+|无|暂无|不详)[.。]?$/i;

const CASE = z.strictObject({
  id: ID,
  ...TRIAGE_MESSAGE.shape,
  text: TEXT.pipe(TRIAGE_MESSAGE.shape.text),
  primary: TEXT.optional(),
  secondary: TEXT.optional(),
  urgency: oneOf(URGENCIES).optional(),
  history: TEXT.optional().transform((text) => (text && PLACEHOLDER.test(text) ? undefined : text)),
  affirms: LIST.transform((ids) => ids.filter((id) => !PLACEHOLDER.test(id))).optional(),
});

export type TriageCase = Identified<z.output<typeof CASE>>;

const plain = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');

/** A label takes the directory's spelling. One that the directory lacks could never be got right, and is refused. */
function schemaFor(directory: Department[]): z.ZodType<z.output<typeof CASE>> {
  const questions = new Set(listQuestions().map(({ id }) => id));
  return CASE.transform((one, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    const { primary, secondary, urgency, affirms = [] } = one;
    for (const id of affirms)
      if (!questions.has(id)) refuse('affirms', `"${id}" is not one of the Inquirer's questions: see --list-questions`);
    if (!primary && !secondary) {
      if (!urgency) refuse('primary', 'a case needs a department or an urgency');
      return one;
    }
    const fitting = directory.filter(
      (department) =>
        (!primary || plain(department.primary) === plain(primary)) &&
        (!secondary || plain(department.secondary ?? department.primary) === plain(secondary)),
    );
    const [department] = fitting;
    const name = [primary, secondary].filter(Boolean).join(' / ');
    if (!department)
      refuse(secondary ? 'secondary' : 'primary', `"${name}" is not in the directory, which --directory names`);
    if (fitting.some((other) => other.primary !== department?.primary))
      refuse('primary', `is needed, as several departments have "${name}"`);
    return { ...one, primary: department?.primary, secondary: secondary && (department?.secondary ?? undefined) };
  });
}

export function triageFormat(directoryOf: (header: Header) => Department[]): CaseFormat<z.output<typeof CASE>> {
  return {
    schema: (header) => schemaFor(directoryOf(header)),
    columns: {
      text: ['message', 'complaint', 'chief complaint', '主诉'],
      age: ['age in years', 'age years', '年龄'],
      sex: ['gender', '性别'],
      primary: ['department', 'primary department', '一级科室'],
      secondary: ['secondary department', '二级科室'],
      urgency: [],
      history: ['hpi', 'history of present illness', '现病史'],
      affirms: [],
    },
  };
}
