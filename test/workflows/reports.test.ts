// One site serves these, since each costs seconds.
import { startSite } from '../support/site.js';
import { mcpTests } from './reports/mcp.js';
import { modelTests } from './reports/model.js';
import { reviewTests } from './reports/review.js';
import { openReadingRoom } from './reports/support.js';

const world = {};

beforeAll(async () => {
  world.site = await startSite();
  world.room = await openReadingRoom(world.site);
});
afterAll(() => world.site.stop());

reviewTests(world);
mcpTests(world);
modelTests();
