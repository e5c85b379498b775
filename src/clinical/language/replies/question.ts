import type { Concept } from '../../terminology/index.js';
import { composeSymptoms } from '../composition.js';
import type { Context, Option } from '../reading.js';
import { senseOf, setScene, type Knowledge, type Scene } from '../scene.js';
import { isPresupposed } from '../scope.js';
import { before, overlaps, within, type Span } from '../span.js';

/** The part of a turn that awaits the answer: its last question, with those that lead straight up to it. */
function askingPart({ passage }: Scene): Span {
  const sentences = passage.sentences().filter((sentence) => passage.content(sentence, 'reply').length > 0);
  const isQuestion = ({ to }: Span): boolean => passage.tokens[to]?.word === '?';
  const last = sentences.findLast(isQuestion) ?? sentences.at(-1) ?? passage.whole;
  let first = last;
  for (const earlier of sentences.slice(0, sentences.indexOf(last)).reverse()) {
    if (!isQuestion(earlier) || passage.has('reply', { from: earlier.to, to: first.from + 1 })) break;
    first = earlier;
  }
  return { from: first.from, to: last.to };
}

/** Whether a yes or a no would settle this thing, as against "how bad is the cough?" */
function isAsked({ passage }: Scene, span: Span, faculty: boolean): boolean {
  const { sentence } = passage.clauseOf(span);
  const opener = passage
    .cues('question', before(span, sentence))
    .filter(({ name }) => name !== 'proxy')
    .at(-1);
  if (faculty) return opener?.name !== 'given';
  // "You said you were wheezy." asks for a yes as much as a question does.
  const isRecap =
    passage.tokens[sentence.to]?.word !== '?' && passage.unexplained(sentence, 'question', 'reply').length === 0;
  if (isRecap && !passage.has('question.open', sentence)) return true;
  const isGiven =
    isPresupposed(passage, { from: span.from, to: span.from + 1 }) &&
    !passage.holds(span, 'auxiliary', 'linking') &&
    opener?.from !== span.from - 2;
  return opener?.name !== 'open' && opener?.name !== 'given' && !isGiven;
}

function optionsIn(scene: Scene, part: Span, expects: Context['expects']): Option[] {
  const { passage, anatomy } = scene;
  const option = (span: Span, concept: Concept): Option & Span => ({
    ...span,
    id: concept.id,
    label: passage.quote(span).quote,
    concept,
  });
  const symptoms = within(part, composeSymptoms(scene)).filter((symptom) => {
    const { scope, concept, place, hint, mention } = symptom;
    const isVague = anatomy.isSensation(concept) && (hint || (!place && concept === scene.pain));
    const isHistory = expects === 'condition' || expects === 'family-history';
    const isElsewhere =
      passage.has('course', passage.clauseOf(symptom)) || (scope.other && !scene.context.proxy) || scope.trigger;
    return !isVague && !isHistory && !isElsewhere && isAsked(scene, symptom, !mention);
  });
  const faculties = within(part, scene.facultyMentions)
    .filter((mention) => !symptoms.some((symptom) => overlaps(symptom, mention) && !symptom.scope.negated))
    .filter((mention) => !scene.scopeOf(mention).trigger && isAsked(scene, mention, true))
    .flatMap((mention) => {
      const asksForTrouble = passage.has('state.trouble', passage.clauseOf(mention).sentence);
      const isTopic = asksForTrouble || passage.has(['state.normal', 'question.open'], passage.clauseOf(mention));
      return isTopic
        ? mention.values.map(({ symptom }) => ({ ...option(mention, symptom), inverted: !asksForTrouble }))
        : [];
    });
  const others = within(part, scene.mentions).flatMap((mention) => {
    const kinds =
      expects === 'allergy'
        ? (['allergen', 'medication'] as const)
        : (['condition', 'procedure', 'medication'] as const);
    const sense = senseOf(mention, ...kinds);
    const isSymptom = symptoms.some((symptom) => overlaps(symptom, mention));
    const isExample = passage.has(
      ['scope.simile', 'statement.purpose'],
      before(mention, passage.clauseOf(mention).sentence),
    );
    return sense && !sense.hint && !isSymptom && !isExample && isAsked(scene, mention, false)
      ? [option(mention, sense.concept)]
      : [];
  });
  const plain = symptoms.filter((symptom) => !faculties.some((faculty) => overlaps(faculty, symptom)));
  const all = [
    ...plain.map((symptom) => option({ from: symptom.from, to: symptom.to }, symptom.concept)),
    ...faculties,
    ...others,
  ];
  return [...new Map(all.sort((a, b) => a.from - b.from).map((item) => [item.id, item])).values()];
}

/** Works out the context from the question's own words, where the caller gave nothing else. */
export function inferContext(knowledge: Knowledge, context: Context): Context {
  const { question } = context;
  if (!question || context.expects || context.options) return context;
  const scene = setScene(knowledge, question, knowledge.language.tokenise(question).slice(-300), {});
  const { passage } = scene;
  const part = askingPart(scene);
  const topics = passage.cues('topic', part).map(({ name }) => name as NonNullable<Context['expects']>);
  const isMixed = topics.includes('allergy') && topics.includes('medication');
  const topic = isMixed ? 'other' : topics.includes('family-history') ? 'family-history' : topics[0];
  const proxy = context.proxy ?? (topic !== 'family-history' && passage.has('question.proxy') ? true : undefined);
  const options = optionsIn({ ...scene, context: { proxy } }, part, topic);
  const asksSymptom = options.some(({ concept }) => concept?.kind === 'symptom');
  const onlyDrugs = topic === 'allergy' && passage.has('empty.drugAllergy', part);
  const given = composeSymptoms(scene).filter(
    ({ concept, hint }) => !hint && !scene.anatomy.isSensation(concept) && !options.some(({ id }) => id === concept.id),
  );
  const known = given.filter((symptom) => isPresupposed(passage, symptom)).map(({ concept }) => concept);
  return {
    ...context,
    expects: asksSymptom ? 'symptom' : topic,
    options,
    proxy,
    onlyDrugs,
    known: context.known ?? known,
  };
}
