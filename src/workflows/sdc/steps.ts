// Puts each prompt of the interview as items that any form client can show.
import type { Questionnaire, QuestionnaireItem } from '@medplum/fhirtypes';
import type { Prompt } from '../../agents/intake/index.js';
import { coreExtension, optionsOf, type Sheet, valueOf } from '../../clinical/forms/index.js';
import { SDC_LIMITS } from '../../clinical/sdc/index.js';
import type { IntakeService } from '../intake/index.js';
import { adaptiveWording } from './service.js';

export interface StepQuestion {
  item: QuestionnaireItem;
  /** The form's item that takes the answer as it is. Without it, the answer is words for the engine to read. */
  target?: { linkId: string; instance?: number };
}

export interface Step {
  /** In the order of showing. */
  items: QuestionnaireItem[];
  /** None once the interview has ended. */
  questions: StepQuestion[];
  /** "Not sure", "Skip" and the like. An answer to it disables the questions. */
  aside?: QuestionnaireItem;
  isChecklist?: boolean;
}

type Shape = Omit<QuestionnaireItem, 'linkId'>;

const WORDED_TYPES = ['string', 'text', 'open-choice'];
const CONSTRAINTS = ['minValue', 'maxValue', 'questionnaire-unit', 'questionnaire-unitOption'].map(coreExtension);

function inWords(choices: string[]): Shape {
  const answerOption = choices.map((valueString) => ({ valueString }));
  return {
    ...(choices.length > 0 ? { type: 'open-choice', answerOption } : { type: 'string' }),
    maxLength: SDC_LIMITS.answerLength,
  };
}

function shapeOf(item: QuestionnaireItem, form: Questionnaire): Shape {
  const { type, code, repeats, answerValueSet } = item;
  const options = optionsOf(item, form).map((option) => ({ extension: option.extension, ...valueOf(option) }));
  const extension = item.extension?.filter(({ url }) => CONSTRAINTS.includes(url));
  return { type, code, repeats, extension, ...(options.length > 0 ? { answerOption: options } : { answerValueSet }) };
}

/** The steps of one replay, in order. A linkId that has been used gets `~2`, `~3` and so on. */
export class Steps {
  readonly #service: IntakeService;
  readonly #form: Questionnaire;
  readonly #used = new Set<string>();

  constructor(service: IntakeService, form: Questionnaire) {
    this.#service = service;
    this.#form = form;
  }

  display(name: string, text: string): QuestionnaireItem {
    return { linkId: this.#linkId(`~${name}`), text, type: 'display' };
  }

  next(prompt: Prompt, message: string, sheet: Sheet): Step {
    const { status, choices, asides } = prompt;
    const { instead, whatNext } = adaptiveWording(sheet.response.language ?? this.#service.content.language);
    if (status === 'done' || status === 'stopped') return { items: [this.display('end', message)], questions: [] };
    if (status === 'emergency') {
      const item = this.#question('~resume', whatNext, inWords(choices));
      return { items: [this.display('emergency', message), item], questions: [{ item }] };
    }
    const step =
      prompt.input === 'many' &&
      prompt.asks.every((ask) => sheet.field(ask.linkId, ask.instance)?.item.type === 'boolean')
        ? this.#checklist(prompt, message)
        : this.#single(prompt, message, sheet);
    if (asides.length === 0) return step;
    const answerOption = asides.map((valueString) => ({ valueString }));
    const aside: QuestionnaireItem = {
      linkId: this.#linkId(`${step.questions[0]?.item.linkId}~instead`),
      text: instead,
      type: 'choice',
      answerOption,
    };
    for (const { item } of step.questions)
      item.enableWhen = [{ question: aside.linkId, operator: 'exists', answerBoolean: false }];
    return { ...step, items: [...step.items, aside], aside };
  }

  #checklist({ asks }: Prompt, message: string): Step {
    const lead = message.split('\n').slice(0, -asks.length).join('\n');
    const questions = asks.map(({ linkId, instance, text, code }) => ({
      item: this.#question(linkId, text, { type: 'boolean', code: code && [code] }),
      target: { linkId, instance },
    }));
    return { items: [this.display('lead', lead), ...questions.map(({ item }) => item)], questions, isChecklist: true };
  }

  #single({ asks, choices }: Prompt, message: string, sheet: Sheet): Step {
    const { linkId = '', instance } = asks[0] ?? {};
    const source = asks.length === 1 ? sheet.field(linkId, instance)?.item : undefined;
    if (linkId === 'review') {
      const lines = message.split('\n');
      const item = this.#question(linkId, lines.pop() ?? '', inWords(choices));
      return {
        items: [...(lines.length > 0 ? [this.display('summary', lines.join('\n'))] : []), item],
        questions: [{ item }],
      };
    }
    // The intake's choices have lay labels, and welcome more words. Its temperature comes in either scale.
    const isIntake = this.#form.url === this.#service.form.url;
    const isTyped =
      source &&
      (isIntake
        ? ['boolean', 'integer'].includes(source.type)
        : !WORDED_TYPES.includes(source.type) || (source.repeats && source.answerOption));
    const item = this.#question(linkId, message, isTyped ? shapeOf(source, this.#form) : inWords(choices));
    return { items: [item], questions: [{ item, ...(isTyped && { target: { linkId, instance } }) }] };
  }

  #question(linkId: string, text: string, shape: Shape): QuestionnaireItem {
    return { linkId: this.#linkId(linkId), text, required: true, ...shape };
  }

  #linkId(name: string): string {
    let linkId = name;
    for (let count = 2; this.#used.has(linkId); count++) linkId = `${name}~${count}`;
    this.#used.add(linkId);
    return linkId;
  }
}
