import { type Wording, wordingOf } from '../words.js';
import { type Vector, trainClassifier } from './classifier.js';
import type { KnownFact } from './memory.js';
import { type Question, readQuestion } from './question.js';

export interface Likeness {
  fact: KnownFact;
  /** For ranking. */
  score: number;
  /** From 0 to 1: how close the nearest of its examples is. */
  closeness: number;
}

/** Finds facts by the example questions that a teacher gave them. */
export interface ExampleIndex {
  rank(question: Question, previous: KnownFact[], told: Set<string>): Likeness[];
  /** Whether any example has this word. */
  uses(word: string): boolean;
  /** What a fact's examples speak of. */
  subjectsOf(fact: KnownFact): Pick<Wording, 'keys' | 'concepts'>;
}

/** What each kind of feature counts for, before its rarity. */
const FEATURE = {
  key: 1,
  stem: 0.45,
  pair: 0.35,
  together: 0.5,
  opening: 0.25,
  ending: 0.3,
  concept: 0.6,
  intent: 1.3,
  letters: 0.16,
  preamble: 0.25,
};
/** What each sign counts for in a fact's score. */
const SIGN = {
  nearest: 0.6,
  mean: 0.6,
  text: 0.25,
  learnt: 0.15,
  context: 0.2,
  early: 0.07,
  told: 0.1,
  otherPerson: 0.25,
  next: 0.06,
};

const MOST_IDEAS = 6;
/** The classifier learns for itself what a feature is worth, so it needs less help from rarity. */
const LEARNT_RARITY = 0.5;
/** A fact's own words are an answer, so they teach less than a question does. */
const TEXT_AS_EXAMPLE = 0.5;

type Counts = Map<string, number>;

function featuresOf({ keys, stems, concepts, plain }: Wording, intents: string[] = []): Counts {
  const features: Counts = new Map();
  for (const key of keys) features.set(`k ${key}`, FEATURE.key);
  for (const [at, stem] of stems.entries())
    features.set(`s ${stem}`, FEATURE.stem).set(`p ${stems[at - 1] ?? ''} ${stem}`, FEATURE.pair);
  // The first word says what is wanted of an idea: "where" or "when" with "pain".
  for (const key of keys) features.set(`o ${stems[0]} ${key}`, FEATURE.opening);
  features.set(`e ${stems.at(-1)}`, FEATURE.ending);
  // Two ideas in one question, in either order: "pain" with "worse".
  const ideas = [...new Set(keys)].slice(-MOST_IDEAS).sort();
  for (const [at, key] of ideas.entries())
    for (const other of ideas.slice(at + 1)) features.set(`t ${key} ${other}`, FEATURE.together);
  for (const { broader } of concepts) for (const id of broader) features.set(`c ${id}`, FEATURE.concept / 2);
  for (const { id } of concepts) features.set(`c ${id}`, FEATURE.concept);
  for (const id of intents) features.set(`i ${id}`, FEATURE.intent);
  // Runs of letters survive a typo or a missing space.
  for (const word of plain.split(' '))
    for (let at = 0; at + 4 <= word.length; at++) features.set(`l ${word.slice(at, at + 4)}`, FEATURE.letters);
  return features;
}

function questionFeatures(question: Question): Counts {
  const features = featuresOf(
    question,
    question.intents.map(({ id }) => id),
  );
  for (const key of question.preamble ? wordingOf(question.preamble).keys : []) {
    if (!features.has(`k ${key}`)) features.set(`k ${key}`, FEATURE.preamble);
  }
  return features;
}

function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (const [feature, weight] of a) sum += weight * (b.get(feature) ?? 0);
  return sum;
}

function scaled(vector: Vector, factor: number): Vector {
  return new Map([...vector].map(([feature, weight]) => [feature, weight * factor]));
}

function unit(vector: Vector): Vector {
  return scaled(vector, 1 / (Math.sqrt(dot(vector, vector)) || 1));
}

function meanOf(vectors: Vector[]): Vector {
  const sum: Vector = new Map();
  for (const vector of vectors)
    for (const [feature, weight] of vector) sum.set(feature, (sum.get(feature) ?? 0) + weight);
  return unit(sum);
}

/** A feature counts for more, the fewer facts have it. */
function weigher(byFact: Counts[][], power = 1): (features: Counts) => Vector {
  const holders: Counts = new Map();
  for (const all of byFact) {
    for (const feature of new Set(all.flatMap((one) => [...one.keys()])))
      holders.set(feature, (holders.get(feature) ?? 0) + 1);
  }
  const rarity = (feature: string): number => Math.log(1 + (byFact.length + 10) / (2 + (holders.get(feature) ?? 0)));
  return (features) =>
    unit(new Map([...features].map(([feature, weight]) => [feature, weight * rarity(feature) ** power])));
}

export function indexExamples(known: KnownFact[]): ExampleIndex {
  const taught = known
    .filter(({ examples }) => examples.length > 0)
    .map((fact) => ({ fact, questions: fact.examples.map(readQuestion) }))
    .map((one) => ({ ...one, features: one.questions.map(questionFeatures) }));
  const weigh = weigher(taught.map(({ features }) => features));
  const weighToLearn = weigher(
    taught.map(({ features }) => features),
    LEARNT_RARITY,
  );
  const weighText = weigher(taught.map(({ fact, features }) => [...features, featuresOf(fact)]));
  const entries = taught.map(({ fact, features, questions }) => {
    const vectors = features.map(weigh);
    const subjects = [...fact.keys, ...(questions[0]?.keys ?? [])];
    const subject = weighText(new Map(subjects.map((key) => [`k ${key}`, 1])));
    return { fact, features, vectors, mean: meanOf(vectors), text: weighText(featuresOf(fact)), subject };
  });
  const classify = trainClassifier(
    entries.map(({ features, text }) => [...features.map(weighToLearn), scaled(text, TEXT_AS_EXAMPLE)]),
  );
  const words = new Set(taught.flatMap(({ questions }) => questions.flatMap(({ plain }) => plain.split(' '))));
  return {
    uses: (word) => words.has(word),
    subjectsOf(fact) {
      const questions = taught.find((one) => one.fact === fact)?.questions ?? [];
      return { keys: questions.flatMap(({ keys }) => keys), concepts: questions.flatMap(({ concepts }) => concepts) };
    },
    rank(question, previous, told) {
      const features = questionFeatures(question);
      const asked = weigh(features);
      const learnt = classify(weighToLearn(features));
      const ofFamily = question.intents.some(({ id }) => id === 'family');
      const last = entries.findIndex(({ fact }) => fact === previous[0]);
      const context = entries[last];
      return entries
        .map(({ fact, vectors, mean, text, subject }, at) => {
          const closeness = Math.max(...vectors.map((vector) => dot(asked, vector)));
          const related = context && context.fact !== fact ? Math.sqrt(dot(context.subject, subject)) : 0;
          const score =
            // Students follow a topic, and a case keeps a topic's facts together.
            (context && at !== last ? SIGN.next / Math.sqrt(Math.abs(at - last)) : 0) +
            // A relative's illness is not the patient's own, however alike the words.
            (ofFamily && !fact.tells.has('family') ? -SIGN.otherPerson : 0) +
            closeness * SIGN.nearest +
            dot(asked, mean) * SIGN.mean +
            dot(asked, text) * SIGN.text +
            (learnt[at] ?? 0) * SIGN.learnt +
            related * SIGN.context * (question.followsUp ? 1 : 0.4) -
            Number(told.has(fact.id)) * SIGN.told -
            // A case begins with what matters most, which is also what is asked most.
            Math.log(at + 10) * SIGN.early;
          return { fact, score, closeness };
        })
        .sort((a, b) => b.score - a.score);
    },
  };
}
