import type {
  Questionnaire,
  QuestionnaireItem,
  QuestionnaireItemEnableWhen,
  QuestionnaireResponse,
  QuestionnaireResponseItem,
} from '@medplum/fhirtypes';
import { Evaluator, typed } from '../fhirpath/index.js';
import { type Answer, hasValue } from './answer.js';
import { restoreId, stowIds } from './answer-ids.js';
import { holds, nearestTo } from './enable-when.js';
import { extensionOf, sdcExtension } from './extensions.js';
import type { Field } from './field.js';

type Holder = { item?: QuestionnaireResponseItem[] };
type Position = Pick<Field, 'parent' | 'under' | 'instance'>;

/** Gives `holder` a node for every item, in the form's order. Nodes are matched by linkId, never by position. */
function layOut(items: QuestionnaireItem[], holder: Holder, position: Position): Field[] {
  const fields = items
    .filter(({ type }) => type !== 'display')
    .flatMap((item) => {
      const existing = holder.item?.filter(({ linkId }) => linkId === item.linkId) ?? [];
      const nodes = existing.length > 0 ? existing : [{ linkId: item.linkId, ...(item.text && { text: item.text }) }];
      const repeated = item.type === 'group' && item.repeats;
      return nodes.map((node, at): Field => ({ ...position, item, node, ...(repeated && { instance: at }) }));
    });
  holder.item = fields.map(({ node }) => node);
  return fields.flatMap((field) => [field, ...layOutInside(field)]);
}

function layOutInside(parent: Field): Field[] {
  const { item, node, instance } = parent;
  const { item: children, repeats } = item;
  if (!children) return [];
  if (item.type === 'group') return layOut(children, node, { parent, instance });
  return (node.answer ?? []).flatMap((under, at) =>
    hasValue(under) ? layOut(children, under, { parent, under, instance: repeats ? at : instance }) : [],
  );
}

/** A copy of `holder` with only the nodes in `kept` that hold something. */
function pruned<Kind extends Holder>(holder: Kind, kept: Set<QuestionnaireResponseItem>): Kind {
  const { item: nodes = [], ...rest } = holder;
  const item = nodes
    .filter((node) => kept.has(node))
    .map(({ answer = [], ...node }): QuestionnaireResponseItem => ({
      ...pruned(node, kept),
      ...(answer.length > 0 && { answer: answer.map((one) => pruned(one, kept)) }),
    }))
    .filter((node) => node.item ?? node.answer ?? node.extension);
  return { ...rest, ...(item.length > 0 && { item }) } as Kind;
}

/** A response laid out over its form, so that every item has a place, answered or not. It edits a copy. */
export class Sheet {
  readonly form: Questionnaire;
  readonly response: QuestionnaireResponse;
  #fields: Field[] = [];
  #byLinkId = new Map<string, Field[]>();
  readonly #enabled = new Map<QuestionnaireResponseItem, boolean>();
  readonly #evaluator = new Evaluator();

  constructor(form: Questionnaire, response: QuestionnaireResponse) {
    this.form = form;
    this.response = structuredClone(response);
    this.#layOut();
    for (const { node } of this.#fields) node.answer?.forEach(restoreId);
  }

  /** The enabled fields in the form's order: all of them, or those of one item. */
  fields(linkId?: string): Field[] {
    const fields = linkId === undefined ? this.#fields : (this.#byLinkId.get(linkId) ?? []);
    return fields.filter((field) => this.#isEnabled(field));
  }

  /** The enabled fields that pass a test. It runs first, as it is usually cheaper than their conditions. */
  fieldsWhere(test: (field: Field) => boolean): Field[] {
    return this.#fields.filter((field) => test(field) && this.#isEnabled(field));
  }

  answered(): Field[] {
    return this.fieldsWhere(({ node }) => Boolean(node.answer?.length));
  }

  field(linkId: string, instance?: number): Field | undefined {
    return this.fields(linkId).find((field) => instance === undefined || field.instance === instance);
  }

  /** The answers of an item's first enabled occurrence that have a value. */
  values(linkId: string, instance?: number): Answer[] {
    return this.field(linkId, instance)?.node.answer?.filter(hasValue) ?? [];
  }

  setAnswers({ item, node }: Field, answers: Answer[]): void {
    node.answer = answers;
    this.#enabled.clear();
    if (item.item) this.#layOut();
  }

  /** Adds an empty repetition after the group `last`. */
  repeat(last: Field): void {
    const siblings = (last.under ?? last.parent?.node ?? this.response).item;
    siblings?.push({ linkId: last.item.linkId, ...(last.item.text && { text: last.item.text }) });
    this.#layOut();
  }

  /** Removes one repetition of a group, with its answers. */
  remove(group: Field): void {
    const holder: Holder = group.under ?? group.parent?.node ?? this.response;
    holder.item = holder.item?.filter((node) => node !== group.node);
    this.#layOut();
  }

  /** The conditions of the field's own enableWhen that hold now. */
  conditionsMet(field: Field): QuestionnaireItemEnableWhen[] {
    return (field.item.enableWhen ?? []).filter((condition) => {
      const question = nearestTo(field, this.#byLinkId.get(condition.question) ?? []);
      const answers = question && this.#isEnabled(question) ? (question.node.answer ?? []) : [];
      return holds(condition, answers.filter(hasValue));
    });
  }

  /** The response to store: without empty items, and without the answers of items that are now disabled. */
  toResponse(): QuestionnaireResponse {
    const response = structuredClone(pruned(this.response, new Set(this.fields().map(({ node }) => node))));
    const conditions = this.#fields.flatMap(({ item }) => item.enableWhen ?? []);
    stowIds(response.item, new Set(conditions.map(({ question }) => question)));
    return response;
  }

  #layOut(): void {
    this.#fields = layOut(this.form.item ?? [], this.response, {});
    this.#enabled.clear();
    this.#byLinkId = new Map();
    for (const field of this.#fields) {
      this.#byLinkId.set(field.item.linkId, [...(this.#byLinkId.get(field.item.linkId) ?? []), field]);
    }
  }

  #isEnabled(field: Field): boolean {
    const known = this.#enabled.get(field.node);
    if (known !== undefined) return known;
    // Conditions that lead back to their own item cannot be met.
    this.#enabled.set(field.node, false);
    const enabled = (!field.parent || this.#isEnabled(field.parent)) && this.#meetsConditions(field);
    this.#enabled.set(field.node, enabled);
    return enabled;
  }

  #meetsConditions(field: Field): boolean {
    const expression = extensionOf(field.item, sdcExtension('enableWhenExpression'))?.valueExpression?.expression;
    if (expression) {
      const focus = typed(field.node, 'QuestionnaireResponse.item');
      return this.#evaluator.evaluate(expression, focus, { resource: [typed(this.response)] })[0]?.value === true;
    }
    const { enableWhen, enableBehavior } = field.item;
    if (!enableWhen) return true;
    const met = this.conditionsMet(field).length;
    return enableBehavior === 'all' ? met === enableWhen.length : met > 0;
  }
}
