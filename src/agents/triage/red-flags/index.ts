export type { Person, RedFlag, RedFlagScreen, Sign } from './red-flag.js';
export { redFlagScreenOf } from './screen.js';
