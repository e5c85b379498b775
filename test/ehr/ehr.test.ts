// What keeps the wrong patient, or a second copy, out of an EHR's chart.
import { launches } from './launches.js';
import { ledger } from './ledger.js';
import { useWorld } from './world.js';
import { writeBack } from './write-back.js';

const world = useWorld();

describe('a launch', () => launches(world));
describe('write-back', () => writeBack(world));
describe('the ledger', () => ledger(world));
