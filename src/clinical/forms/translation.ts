import { coreExtension, type Extensible, extensionOf, extensionsOf } from './extensions.js';

/** The language without its region or script: `zh` of `zh-Hans-CN`. */
export const primaryLanguage = (tag: string): string => tag.toLowerCase().split(/[-_]/)[0] ?? '';

/** What the standard `translation` extension gives for a string property, such as an item's `text`. */
export function translationOf(holder: object, property: string, language: string): string | undefined {
  const element = (holder as Record<string, Extensible | undefined>)[`_${property}`];
  const found = extensionsOf(element, coreExtension('translation')).find(
    (one) => primaryLanguage(extensionOf(one, 'lang')?.valueCode ?? '') === language,
  );
  const content = extensionOf(found, 'content');
  return content?.valueString ?? content?.valueMarkdown;
}
