// One site serves every part, since each costs seconds to start.
import { startSite } from '../support/site.js';
import { anotherAnteroom } from './another-anteroom.js';
import { cdsHooks } from './cds-hooks.js';
import { corrections } from './corrections.js';
import { launches } from './launches.js';
import { ledger } from './ledger.js';
import { prefill } from './prefill.js';
import { registration } from './registration.js';
import { tokens } from './tokens.js';
import { openWorld } from './world.js';
import { writeBack } from './write-back.js';

const world = {};
beforeAll(async () => void Object.assign(world, await openWorld(await startSite())));
afterAll(() => (world.stop(), world.site.stop()));

describe('registering an EHR', () => registration(world));
describe('a launch', () => launches(world));
describe("the EHR's chart", () => prefill(world));
describe('write-back', () => writeBack(world));
describe('the ledger', () => ledger(world));
describe('corrections', () => corrections(world));
describe('CDS Hooks', () => cdsHooks(world));
describe('Anteroom as the EHR', () => anotherAnteroom(world));
// Last, since these move the clock.
describe('tokens', () => tokens(world));
