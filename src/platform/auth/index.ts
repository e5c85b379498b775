import './tables.js';

export type { Access, Grant, Permission } from './access.js';
export { createAuth } from './auth.js';
export type { Auth, AuthOptions } from './auth.js';
export { OPERATOR_CLIENT, ROLES, STAFF_CLIENT } from './caller.js';
export type { Caller, Role } from './caller.js';
export { accessFor } from './gate.js';
export { parseScope, splitScopes } from './scopes.js';
export { issueToken } from './tokens.js';
export type { TokenRequest } from './tokens.js';
