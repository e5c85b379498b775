export type { Account, History, HistoryFinding } from './history.js';
export { readHistory } from './recipient.js';
export { type Person, type RedFlag, type RedFlagScreen, redFlagScreenOf, type Sign } from './red-flags/index.js';
