// One walk over the answers, in which each method of extraction takes what is marked for it.
import type {
  Bundle,
  Observation,
  QuestionnaireItem,
  QuestionnaireResponse,
  QuestionnaireResponseItem,
} from '@medplum/fhirtypes';
import { AnteroomError } from '../../../core/errors.js';
import { typed } from '../../fhirpath/index.js';
import { type Extensible, extensionOf, extensionsOf, hasValue, itemsOf, sdcExtension } from '../../forms/index.js';
import { at, type FormRun } from '../run.js';
import { Scope } from '../scope.js';
import { DefinitionMethod, type Targets } from './definition.js';
import type { Structures } from './elements.js';
import { inherit, ObservationMethod, type Observing } from './observation.js';
import { TemplateMethod } from './template.js';
import { Transaction } from './transaction.js';

export interface ExtractOptions {
  structures: Structures;
  /** For the observation method. The other methods take it from the form. */
  status: Observation['status'];
}

interface Inherited {
  scope: Scope;
  observing: Observing;
  targets: Targets;
}

const isAnswered = ({ answer = [], item = [] }: QuestionnaireResponseItem): boolean =>
  answer.some(hasValue) || item.some(isAnswered);

/** `response` must be settled. Any fault refuses all of it, since half an extraction would pass for a whole one. */
export async function extract(
  run: FormRun,
  response: QuestionnaireResponse,
  { structures, status }: ExtractOptions,
): Promise<Bundle | undefined> {
  const { form, warnings } = run;
  if ([form, ...itemsOf(form)].some((holder) => extensionOf(holder, sdcExtension('targetStructureMap')))) {
    throw new AnteroomError(
      'not-supported',
      'This form extracts through a StructureMap, which is not supported. Use the observation, definition or template method.',
    );
  }
  const transaction = new Transaction();
  const observations = new ObservationMethod(response, status, transaction, warnings);
  const definitions = new DefinitionMethod(structures, transaction, warnings);
  const templates = new TemplateMethod(structures, transaction);

  const allocating = (holder: Extensible, outer: Scope): Scope =>
    extensionsOf(holder, sdcExtension('extractAllocateId')).reduce(
      (scope, { valueString: name = '' }) => scope.with(name, [typed(transaction.allocate(name))]),
      outer,
    );

  async function walk(items: QuestionnaireItem[], nodes: QuestionnaireResponseItem[], outer: Inherited): Promise<void> {
    for (const node of nodes.filter(isAnswered)) {
      const item = items.find(({ linkId }) => linkId === node.linkId) as QuestionnaireItem;
      const scope = allocating(item, outer.scope.on(item, node)).declaring(item);
      await at(item.linkId, () => templates.visit(item, scope));
      for (const answer of item.type === 'group' ? [undefined] : (node.answer ?? []).filter(hasValue)) {
        // Where one answer of several makes a resource, the expressions mean that answer.
        const own = answer && item.repeats ? scope.on(item, { ...node, answer: [answer] }) : scope;
        const inner = await at(item.linkId, async () => ({
          scope: own,
          observing: observations.visit(item, answer, outer.observing),
          targets: await definitions.visit(item, answer, outer.targets, own),
        }));
        await walk(item.item ?? [], (answer ?? node).item ?? [], inner);
      }
    }
  }

  if (!response.item?.some(isAnswered)) return undefined;
  const scope = allocating(form, Scope.of(run, response)).declaring(form);
  const targets = await at('The form', async () => {
    await templates.visit(form, scope);
    return definitions.visit({ extension: form.extension, item: form.item }, undefined, new Map(), scope);
  });
  await walk(form.item ?? [], response.item, { scope, observing: inherit(form), targets });
  return transaction.toBundle();
}
