// What the language models did in one intake, kept on the resources for the reviewer and the operator.
import { type Extensible, recordExtension } from '../../clinical/forms/index.js';
import { FAILURES, type ModelUse } from '../model/index.js';

/** On the response, for each turn that a model read; on the note, for its draft. */
export const MODEL_USE = recordExtension<ModelUse & { turn?: number; language?: string }>('model-use');

export type RecordedUse = NonNullable<ReturnType<typeof MODEL_USE.get>>;

export type AgentUse = Pick<
  ModelUse,
  'agent' | 'engine' | 'prompt' | 'calls' | 'inputTokens' | 'outputTokens' | 'milliseconds'
>;

/** The language of the latest message that a model read, where the built-in engine lacks it. */
export function foreignLanguageOf(response: Extensible): string | undefined {
  return MODEL_USE.all(response).findLast(({ failure }) => !failure)?.language;
}

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });

function turnsOf(uses: RecordedUse[]): string {
  return `${uses.length === 1 ? 'message' : 'messages'} ${uses.map(({ turn }) => turn).join(', ')}`;
}

/** What a reviewer must know about how the model fared. */
export function modelNotices(uses: RecordedUse[]): string[] {
  const foreign = uses.filter(({ language }) => language);
  const languages = [...new Set(foreign.map(({ language = '' }) => LANGUAGE_NAMES.of(language)))].join(' and ');
  const failures = [...new Set(uses.flatMap(({ failure }) => failure ?? []))].flatMap((failure) => {
    const [turns, notes] = ['conversation', 'translation'].map((agent) =>
      uses.filter((use) => use.failure === failure && use.agent === agent),
    );
    const tasks = [turns?.length && `read ${turnsOf(turns)}`, notes?.length && 'wrote the note']
      .filter(Boolean)
      .join(' and ');
    return `${failure === 'invalid' ? 'Needs manual review. ' : ''}The built-in engine ${tasks} in the model's place, as ${FAILURES[failure]}.`;
  });
  const unscreened = `The patient wrote in ${languages}, for which there are no red-flag rules. The model alone read and screened ${turnsOf(foreign)}.`;
  return [...(foreign.length > 0 ? [unscreened] : []), ...failures];
}

/** Tokens and time for each agent, model and prompt. */
export function totalUse(uses: RecordedUse[]): AgentUse[] {
  const totals = new Map<string, AgentUse>();
  for (const { agent, engine, prompt, ...use } of uses) {
    const total = totals.get(`${engine} ${prompt}`) ?? {
      agent,
      engine,
      prompt,
      calls: 0,
      inputTokens: 0,
      outputTokens: 0,
      milliseconds: 0,
    };
    for (const measure of ['calls', 'inputTokens', 'outputTokens', 'milliseconds'] as const)
      total[measure] += use[measure];
    totals.set(`${engine} ${prompt}`, total);
  }
  return [...totals.values()];
}
