// The rest of working inside an EHR. It is too slow for `npm test`, and runs on PostgreSQL.
import { anotherAnteroom } from './another-anteroom.js';
import { cdsHooks } from './cds-hooks.js';
import { corrections } from './corrections.js';
import { prefill } from './prefill.js';
import { registration } from './registration.js';
import { tokens } from './tokens.js';
import { useWorld } from './world.js';

const world = useWorld();

describe('registering an EHR', () => registration(world));
describe("the EHR's chart", () => prefill(world));
describe('corrections', () => corrections(world));
describe('CDS Hooks', () => cdsHooks(world));
describe('Anteroom as the EHR', () => anotherAnteroom(world));
// Last, since these move the clock.
describe('tokens', () => tokens(world));
