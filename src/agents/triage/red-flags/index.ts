export type { Person, RedFlag, RedFlagScreen, Sign } from './red-flag.js';
export { redFlagScreenOf } from './screen.js';

// For urgency, whose rules are over the same signs.
export {
  checkNames,
  checkRules,
  CONDITION,
  type Condition,
  type Guidance,
  ID,
  loadGuidance,
  RULE,
  type Rule,
} from './guidance.js';
export { type Holding, weigh } from './rules.js';
export { ABOUT } from './wordings.js';
