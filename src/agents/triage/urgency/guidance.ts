// The urgency rules, which are the same in every language. docs/urgency.md describes the files.
import { z } from 'zod';
import { BASE_LANGUAGE, loadPack } from '../../../clinical/language/index.js';
import type { Terminology } from '../../../clinical/terminology/index.js';
import { readContent } from '../../../core/content.js';
import { memoize } from '../../../core/memoize.js';
import { checkNames, checkRules, type Guidance, ID, loadGuidance, RULE, type Rule } from '../red-flags/index.js';

const FOLDER = 'guidance/urgency';
const RULES = z.record(ID, RULE);
/** `explains` lists the symptoms, with their narrower ones, that belong to the picture. */
const PICTURE = RULE.extend({ explains: z.array(ID).default([]) });
const SELF_CARE = z.strictObject({ cautions: RULES, pictures: z.record(ID, PICTURE) });
const LABEL = z.string().min(1);
const OTHERWISE = z.strictObject({
  soon: RULES,
  routine: RULES,
  labels: z.strictObject({
    'unknown-language': LABEL,
    'not-understood': LABEL,
    unexplained: LABEL,
    'nothing-urgent': LABEL,
  }),
});

export type Picture = Rule & z.output<typeof PICTURE>;

export interface UrgencyGuidance {
  terminology: Terminology;
  redFlags: Guidance;
  emergency: Rule[];
  soon: Rule[];
  /** Any of these rules self-care out. */
  cautions: Rule[];
  pictures: Picture[];
  /** For what is neither urgent by a rule nor minor. */
  otherwise: { soon: Rule[]; routine: Rule[] };
  /** The reasons that no rule gives. */
  labels: z.output<typeof OTHERWISE>['labels'];
}

function load(folder: string): UrgencyGuidance {
  const { terminology } = loadPack(BASE_LANGUAGE);
  const redFlags = loadGuidance(terminology);
  const rulesIn = (path: string): Rule[] => checkRules(path, readContent(path, RULES), redFlags);

  const selfCarePath = `${folder}/self-care.yaml`;
  const selfCare = readContent(selfCarePath, SELF_CARE);
  const pictures = checkRules(selfCarePath, selfCare.pictures, redFlags);
  const concepts = new Set(terminology.concepts.map(({ id }) => id));
  for (const { id, explains } of pictures) checkNames(selfCarePath, id, explains, concepts);

  const otherwisePath = `${folder}/otherwise.yaml`;
  const { soon, routine, labels } = readContent(otherwisePath, OTHERWISE);
  return {
    terminology,
    redFlags,
    emergency: rulesIn(`${folder}/emergency.yaml`),
    soon: rulesIn(`${folder}/soon.yaml`),
    cautions: checkRules(selfCarePath, selfCare.cautions, redFlags),
    pictures,
    otherwise: {
      soon: checkRules(otherwisePath, soon, redFlags),
      routine: checkRules(otherwisePath, routine, redFlags),
    },
    labels,
  };
}

const loadOnce = memoize(load);

export const urgencyGuidance = (): UrgencyGuidance => loadOnce(FOLDER);
