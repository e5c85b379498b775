// What staff may change in a draft.
import { z } from 'zod';
import {
  buildFinding,
  type Finding,
  FINDING_EDIT,
  type FindingEdit,
  loadVocabulary,
  type Mention,
  POSITION,
  protocolNamed,
  SIZE,
} from '../../agents/radiology/index.js';
import { AnteroomError } from '../../core/errors.js';
import { typedText } from '../text.js';
import { contradictionsOf, type Draft, findingsOf, MOST_FINDINGS, nextFindingId, reportOf } from './draft.js';
import type { ReportEdit } from './views.js';

const MOST_EDITS = 500;

const STATEMENT = z.strictObject({
  ...FINDING_EDIT.shape,
  name: typedText(200).optional(),
  size: SIZE.extend({ text: typedText(100) }).optional(),
  position: POSITION.extend({ text: typedText(1000).optional() }).optional(),
});

export const EDIT = z.discriminatedUnion('action', [
  z.strictObject({ action: z.enum(['drop', 'restore']), finding: z.string() }),
  z.strictObject({ action: z.literal('correct'), finding: z.string(), to: STATEMENT }),
  z.strictObject({ action: z.literal('add'), to: STATEMENT, sentence: z.int().optional() }),
  z.strictObject({ action: z.enum(['settle', 'unsettle']), contradiction: z.string() }),
]);

const toggled = (ids: string[], id: string, isIn: boolean): string[] => [
  ...ids.filter((other) => other !== id),
  ...(isIn ? [id] : []),
];

function findingNamed(draft: Draft, id: string): Finding {
  const finding = findingsOf(draft).find((one) => one.id === id);
  if (!finding) throw new AnteroomError('invalid', `The draft has no finding "${id}".`);
  return finding;
}

function mentionsAt(draft: Draft, sentence: number | undefined): Mention[] {
  if (sentence === undefined) return [];
  const found = reportOf(draft).unmatched.find(({ start }) => start === sentence);
  if (!found) throw new AnteroomError('invalid', `No unmatched sentence starts at ${sentence}.`);
  const { quote, start, end, part } = found;
  return [{ quote, start, end, part, focus: { start, end } }];
}

/** A word that gave the old severity goes with it, or the chart would hold a "severe small effusion". */
function regraded(before: Finding, to: FindingEdit): FindingEdit {
  if (to.severity === before.severity) return to;
  const grading = before.modifiers.map(({ id }) => id).filter((id) => loadVocabulary().get(id).grades);
  return { ...to, modifiers: to.modifiers?.filter((id) => !grading.includes(id)) };
}

function effectOf(draft: Draft, edit: ReportEdit): [change: Partial<Draft>, summary: string] {
  const protocol = protocolNamed(draft.reading.report.protocol.id);
  switch (edit.action) {
    case 'drop':
    case 'restore': {
      const { id, label } = findingNamed(draft, edit.finding);
      const drops = edit.action === 'drop';
      return [{ dropped: toggled(draft.dropped, id, drops) }, `${drops ? 'Dropped' : 'Restored'} “${label}”`];
    }
    case 'correct': {
      const before = findingNamed(draft, edit.finding);
      const after = buildFinding(regraded(before, edit.to), protocol, before);
      const move = before.section === after.section ? '' : `, in section ${after.section}`;
      return [
        { stated: [...draft.stated.filter(({ id }) => id !== after.id), after] },
        `Corrected “${before.label}” to “${after.label}”${move}`,
      ];
    }
    case 'add': {
      if (findingsOf(draft).length >= MOST_FINDINGS)
        throw new AnteroomError('business-rule', `A draft holds at most ${MOST_FINDINGS} findings.`);
      const mentions = mentionsAt(draft, edit.sentence);
      const added = buildFinding(edit.to, protocol, { id: nextFindingId(draft), mentions });
      return [{ stated: [...draft.stated, added] }, `Added “${added.label}”`];
    }
    case 'settle':
    case 'unsettle': {
      const found = contradictionsOf(draft).find(({ id }) => id === edit.contradiction);
      if (!found) throw new AnteroomError('invalid', `The draft has no contradiction "${edit.contradiction}".`);
      const settles = edit.action === 'settle';
      return [
        { settled: toggled(draft.settled, found.id, settles) },
        `${settles ? 'Kept as it stands' : 'Reopened'}: ${found.message}`,
      ];
    }
  }
}

export function applyEdit(draft: Draft, edit: ReportEdit, by: string, at: Date): Draft {
  if (draft.edits.length >= MOST_EDITS)
    throw new AnteroomError('business-rule', `A draft takes at most ${MOST_EDITS} edits. Sign it or reject it.`);
  const [change, summary] = effectOf(draft, edit);
  return { ...draft, ...change, edits: [...draft.edits, { by, at: at.toISOString(), summary }] };
}
