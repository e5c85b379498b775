import { availableParallelism } from 'node:os';

// Tests run in plain Node, so that the files of one worker share the terminology and FHIR's definitions.
const common = {
  runner: 'jest-light-runner/child-process',
  roots: ['<rootDir>/test'],
  globalSetup: '<rootDir>/test/support/global-setup.js',
  setupFiles: ['tsx'],
  transform: {},
};
const inFolders = (...names) => names.map((name) => `<rootDir>/test/${name}/**/*.test.ts`);

export default {
  maxWorkers: Math.min(availableParallelism(), 4),
  projects: [
    {
      ...common,
      // The slow files run on PostgreSQL alone, which keeps `npm test` under three minutes.
      displayName: 'default',
      testPathIgnorePatterns: ['/test/(browser|interop|real-model)/', '\\.slow\\.test\\.ts$'],
    },
    {
      ...common,
      // Every test that touches a database runs again, on the server that TEST_DATABASE_URL names.
      displayName: 'postgres',
      testMatch: inFolders(
        'store',
        'fhir',
        'auth',
        'workflows',
        'conformance',
        'terminology',
        'sdc',
        'ehr',
        'export',
        'subscriptions',
        'training',
      ),
      setupFiles: ['tsx', '<rootDir>/test/support/use-postgres.js'],
    },
    { ...common, displayName: 'browser', testMatch: inFolders('browser') },
    { ...common, displayName: 'real-model', testMatch: inFolders('real-model') },
  ],
};
