export {
  type Answer,
  type AnswerValue,
  hasValue,
  isSameCode,
  isSameValue,
  optionsOf,
  plainValue,
  valueOf,
} from './answer.js';
export { assemble, canonicalOf, type FindForm, itemsOf } from './assemble.js';
export { calculated } from './calculate.js';
export * from './extensions.js';
export { type Field, lineageOf } from './field.js';
export { type FormLibrary, loadForms } from './library.js';
export { Sheet } from './sheet.js';
export { primaryLanguage, translationOf } from './translation.js';
