export type { Person, RedFlag, RedFlagScreen, Sign } from './red-flag.js';
export { createRedFlagScreen } from './screen.js';
