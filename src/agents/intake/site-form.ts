// Makes a site's own Questionnaire ready to be conducted as a chat.
import { createHash } from 'node:crypto';
import type { Questionnaire, QuestionnaireItem } from '@medplum/fhirtypes';
import { canonicalOf, extensionOf, itemsOf, ownExtension, sdcExtension } from '../../clinical/forms/index.js';
import { canonical } from '../../core/canonical.js';
import { AnteroomError } from '../../core/errors.js';
import type { IntakeContent } from './content.js';
import { LINK } from './items.js';
import { fill } from './wording.js';

const MOST_ITEMS = 1000;

/** Some forms name an item by its code or its answers alone. */
function nameItem(item: QuestionnaireItem, form: Questionnaire, { wording }: IntakeContent): void {
  const answers = form.contained?.find(({ id }) => `#${id}` === item.answerValueSet);
  const name =
    item.code?.[0]?.display ?? (answers?.resourceType === 'ValueSet' ? (answers.title ?? answers.name) : undefined);
  if (item.text || !name) return;
  item.extension = [
    ...(item.extension ?? []),
    { url: sdcExtension('shortText'), valueString: name },
    { url: ownExtension('ask-as'), valueString: fill(wording.unwordedItem, { subject: name }) },
  ];
}

/** A copy of the form that never changes, under a name of ours, and that ends with the summary. */
export function chatForm(site: Questionnaire, intake: Questionnaire, content: IntakeContent): Questionnaire {
  const { contained, extension, item = [], title } = structuredClone(site);
  const items = itemsOf({ item });
  if (items.length === 0 || items.length > MOST_ITEMS) {
    throw new AnteroomError(
      'business-rule',
      `A chat takes 1 to ${MOST_ITEMS} items, and ${site.url} has ${items.length}.`,
    );
  }
  if (items.some((one) => extensionOf(one, sdcExtension('subQuestionnaire')))) {
    throw new AnteroomError(
      'business-rule',
      `${site.url} includes other forms. Store the result of $assemble, and use that.`,
    );
  }
  for (const one of items) nameItem(one, site, content);
  const review = items.some(({ linkId }) => linkId === LINK.review)
    ? []
    : (intake.item?.filter(({ linkId }) => linkId === LINK.review) ?? []);
  const body = { title, derivedFrom: [canonicalOf(site)], contained, extension, item: [...item, ...review] };
  const id = `chat-${createHash('sha256').update(JSON.stringify(body)).digest('hex').slice(0, 16)}`;
  const form = {
    resourceType: 'Questionnaire',
    id,
    url: canonical('Questionnaire', id),
    version: '1',
    status: 'active',
    ...body,
  };
  return JSON.parse(JSON.stringify(form)) as Questionnaire;
}
