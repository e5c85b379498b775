import { expand } from 'brace-expansion';
import { z } from 'zod';
import { listContent, readContent } from '../../core/content.js';
import { parseAs } from '../../core/parse.js';

/** Phrases with a bar between them. Braces give alternatives, and `<weekday>` stands for any word of that class. */
const phrases = z
  .string()
  .transform((list) => list.split('|').flatMap((pattern) => expand(pattern.trim())))
  .transform((list) => list.map((phrase) => phrase.trim()).filter(Boolean));

const table = z.record(z.string(), phrases);
const pattern = z.string().transform((source) => new RegExp(source, 'u'));
const replacements = z.array(z.tuple([z.string().transform((source) => new RegExp(source, 'gu')), z.string()]));

function named<const Name extends string>(
  ...names: Name[]
): z.ZodRecord<z.ZodEnum<{ [N in Name]: N }>, typeof phrases> {
  return z.record(z.enum(names), phrases);
}

/** The word classes that the code asks about. A language may define more, for its own cues. */
export type WordClass =
  | 'article'
  | 'definite'
  | 'possessive'
  | 'intensifier'
  | 'adverb'
  | 'auxiliary'
  | 'modal'
  | 'linking'
  | 'not'
  | 'pronoun'
  | 'preposition'
  | 'locative'
  | 'particle'
  | 'conjunction'
  | 'hesitation'
  | 'filler'
  | 'dangling'
  | 'listing'
  | 'light'
  | 'side'
  | 'region'
  | 'form'
  | 'proper'
  | 'daypart'
  | 'unit'
  | 'number'
  | 'denying'
  | 'infinitive'
  | 'comparing'
  | 'preterite'
  | 'countable';

/** Cues of one group compete for words, and the longest wins. Cues of different groups may overlap. */
const CUES = z.strictObject({
  joint: named('and', 'or', 'but', 'subject', 'unbroken'),
  idiom: named('figurative', 'inert'),
  scope: named(
    ...(['negation', 'without', 'deniedAfter', 'resolved', 'inert', 'extreme', 'wall', 'uncertain'] as const),
    ...([
      'uncertainAfter',
      'belief',
      'hypothetical',
      'feared',
      'trigger',
      'simile',
      'instruction',
      'order',
      'asking',
      'enquiry',
      'always',
    ] as const),
  ),
  tense: named('past', 'lately', 'had', 'ongoing', 'subordinate', 'inert'),
  person: named(
    'self',
    'selfHas',
    'selfAfter',
    'third',
    'other',
    'dependant',
    'verb',
    'notMe',
    'meToo',
    'bystander',
    'onBehalf',
    'lost',
    'killed',
    'alike',
    'experiences',
    'impersonal',
    'with',
    'found',
    'inert',
  ),
  misgiving: named(
    'unreal',
    'paperwork',
    'bygone',
    'escaped',
    'persists',
    'disproved',
    'over',
    'returned',
    'adjusted',
    'foreseen',
    'dropped',
    'lasting',
    'turn',
    'addressed',
    'rethought',
    'supposing',
    'succeeded',
    'neglected',
    'naming',
    'pause',
  ),
  correction: named('replace', 'retract', 'apology'),
  statement: named(
    'plain',
    'current',
    'diagnosed',
    'purpose',
    'occasion',
    'begun',
    'chatter',
    'routine',
    'illness',
    'operation',
  ),
  state: named('normal', 'trouble'),
  use: named(
    'take',
    'stop',
    'stopAfter',
    'wish',
    'allergic',
    'allergicAfter',
    'causes',
    'tolerated',
    'onto',
    'resumed',
    'inert',
  ),
  reaction: named('begins', 'typical'),
  dose: named('amount'),
  route: named('form'),
  empty: named('allergy', 'drugAllergy', 'medication', 'condition', 'procedure', 'family-history', 'symptom'),
  reply: named('yes', 'somewhat', 'no', 'unsure', 'decline', 'why', 'puzzled', 'finish', 'inert'),
  rethink: named('turn', 'admission'),
  choice: named('all', 'only', 'rest', 'noneElse', 'except', 'last', 'lastTwo', 'middle', 'never'),
  ordinal: table,
  question: named('open', 'closed', 'given', 'stated', 'earlier', 'proxy'),
  topic: named('allergy', 'medication', 'family-history', 'condition', 'procedure', 'severity', 'onset', 'complaint'),
  side: named('left', 'right', 'bilateral', 'inert'),
  time: named('span', 'point', 'date', 'inert'),
  manner: named('sudden', 'gradual'),
  hedge: named('about'),
  onset: named('began'),
  severity: named('score', 'now', 'range', 'inert'),
  grade: named('mild', 'moderate', 'severe'),
  character: named('quality'),
  effect: named('partial', 'abating'),
  timing: table,
  course: named('spreads', 'stays', 'worseWith', 'worsens', 'betterWith', 'helps', 'noWorse', 'noHelp'),
  temperature: named('word', 'Cel', '[degF]', 'inert'),
  pregnancy: named('pregnant', 'not-pregnant', 'possible', 'postpartum'),
  smoking: named('current', 'former', 'never', 'not-now'),
  alcohol: named('drinks', 'none'),
});

const GRAMMAR = z.strictObject({
  classes: table,
  /** Each standard form, with the spellings that are read as it. */
  spellings: table,
  inflection: z.strictObject({ endings: replacements, irregular: table, fixed: phrases, preterite: pattern }),
  sounds: replacements,
  prefixes: phrases,
  /** Real words that the dictionary lacks and that repair would otherwise take for slips. */
  rareWords: phrases,
  numbers: z.record(z.string(), z.number()),
  /** Words that stand for an amount in a length of time, as in "a couple of days". */
  amounts: z.record(z.string(), z.number()),
  units: named('min', 'h', 'd', 'wk', 'mo', 'a'),
  relatives: z.record(z.string(), z.strictObject({ code: z.string(), display: z.string(), phrases })),
  /** For the name of a symptom, the things that are going badly when one has it. */
  faculties: table,
  /** Things that rule the symptom out when they are normal, and prove nothing when they are not. */
  signs: table,
  /** Lexicon wordings of the concepts that the rules themselves need. */
  concepts: z.record(z.enum(['pain', 'fever']), z.string()),
  wording: z.strictObject({
    space: z.string(),
    article: z.string(),
    ago: z.string(),
    about: z.string(),
    sudden: z.string(),
    gradual: z.string(),
    and: z.string(),
    aside: z.string(),
    partly: z.string(),
    simile: z.string(),
    present: z.string(),
    indefinite: replacements,
  }),
  cues: CUES,
});

export type Grammar = z.output<typeof GRAMMAR>;

type Cues = Grammar['cues'];

/** A whole group of cues, or one kind within it. */
export type CueName = keyof Cues | 'relative' | { [G in keyof Cues]: `${G}.${keyof Cues[G] & string}` }[keyof Cues];

const GRAMMAR_FILE = z.looseObject({ cues: z.record(z.string(), z.unknown()).optional() });

/** Reads and checks the files of one language's grammar, which together make one document. */
export function loadGrammar(language: string): Grammar {
  const folder = `terminology/lexicons/${language}/grammar`;
  const files = listContent(folder).map((path) => readContent(path, GRAMMAR_FILE));
  const cues = Object.assign({}, ...files.map((file) => file.cues));
  return parseAs(GRAMMAR, Object.assign({}, ...files, { cues }), folder);
}
