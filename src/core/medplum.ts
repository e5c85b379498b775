import './websocket-stand-in.js';

export * from '@medplum/core';
