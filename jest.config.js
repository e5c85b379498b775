const typescript = {
  transform: { '\\.ts$': '@swc/jest' },
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  roots: ['<rootDir>/test'],
  globalSetup: '<rootDir>/test/support/global-setup.js',
};

export default {
  testTimeout: 60_000,
  projects: [
    { ...typescript, displayName: 'default', testPathIgnorePatterns: ['/test/(browser|interop|real-model)/'] },
    {
      ...typescript,
      // Every test that touches a database runs again, on the server that TEST_DATABASE_URL names.
      displayName: 'postgres',
      testMatch: [
        '<rootDir>/test/(store|fhir|auth|workflows|conformance|terminology|sdc|export|subscriptions)/**/*.test.ts',
      ],
      globals: { TEST_DATABASE: 'postgres' },
    },
    { ...typescript, displayName: 'real-model', testMatch: ['<rootDir>/test/real-model/**/*.test.ts'] },
    { ...typescript, displayName: 'browser', testMatch: ['<rootDir>/test/browser/**/*.test.ts'] },
  ],
};
