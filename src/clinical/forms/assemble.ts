import type { Questionnaire, QuestionnaireItem } from '@medplum/fhirtypes';
import { AnteroomError } from '../../core/errors.js';
import { extensionOf, sdcExtension, setExtensions } from './extensions.js';

/** Finds a form by its canonical, which may end in `|version`. */
export type FindForm = (canonical: string) => Questionnaire | undefined;

export function canonicalOf({ url, version }: Questionnaire): string {
  return version ? `${url}|${version}` : `${url}`;
}

export function itemsOf(parent: { item?: QuestionnaireItem[] }): QuestionnaireItem[] {
  return (parent.item ?? []).flatMap((item) => [item, ...itemsOf(item)]);
}

function checkLinkIds(form: Questionnaire): void {
  const seen = new Set<string>();
  for (const { linkId } of itemsOf(form)) {
    if (seen.has(linkId)) throw new AnteroomError('business-rule', `${form.url}: the linkId ${linkId} is used twice`);
    seen.add(linkId);
  }
  for (const { linkId, enableWhen = [] } of itemsOf(form)) {
    const missing = enableWhen.find(({ question }) => !seen.has(question))?.question;
    if (missing)
      throw new AnteroomError('business-rule', `${form.url}: ${linkId} depends on ${missing}, which it lacks`);
  }
}

/** SDC's assembly: each item that names a sub-questionnaire is replaced by that form's items. */
export function assemble(root: Questionnaire, findForm: FindForm): Questionnaire {
  const modules = new Set<Questionnaire>();
  const expand = (items: QuestionnaireItem[], trail: Questionnaire[]): QuestionnaireItem[] =>
    items.flatMap((item) => {
      const reference = extensionOf(item, sdcExtension('subQuestionnaire'))?.valueCanonical;
      if (!reference) return item.item ? { ...item, item: expand(item.item, trail) } : item;
      const module = findForm(reference);
      if (!module) throw new AnteroomError('business-rule', `${root.url} includes ${reference}, which is not known`);
      if (trail.includes(module)) throw new AnteroomError('business-rule', `${reference} includes itself`);
      modules.add(module);
      return expand(module.item ?? [], [...trail, module]);
    });

  const item = expand(root.item ?? [], [root]);
  const contained = [root, ...modules].flatMap((form) => form.contained ?? []);
  const assembled: Questionnaire = {
    ...root,
    ...(root.version && { version: `${root.version}-assembled` }),
    ...(contained.length > 0 && { contained }),
    item,
  };
  const sources = [...modules].map((module) => ({ valueCanonical: canonicalOf(module) }));
  setExtensions(assembled, sdcExtension('assemble-expectation'), []);
  setExtensions(assembled, sdcExtension('assembledFrom'), sources);
  checkLinkIds(assembled);
  return assembled;
}
