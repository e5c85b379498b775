import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { canonical } from './canonical.js';
import { parseAs } from './parse.js';

const wholeNumber = z.coerce.number<string>().int();

function listOf(entry: z.ZodType<string, string>): z.ZodOptional<z.ZodType<string[], string>> {
  return z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(entry))
    .optional();
}

const GROUP_ROLE = z.object({
  role: z.enum(['administrator', 'clinician', 'nurse', 'front-desk', 'student']),
  group: z.string().min(1, 'must be role=group'),
});

/** Semicolons part the pairs, because a directory's group names hold commas and equals signs. */
function splitGroupRoles(text: string): { role: string | undefined; group: string }[] {
  return text
    .split(';')
    .filter((pair) => pair.trim())
    .map((pair) => pair.split('='))
    .map(([role, ...group]) => ({ role: role?.trim(), group: group.join('=').trim() }));
}

/** Every environment variable that Anteroom reads. docs/settings.md is checked against these descriptions. */
export const ENVIRONMENT = z.object({
  HOST: z.string().default('127.0.0.1').describe('The address to listen on.'),
  PORT: wholeNumber.min(1).max(65_535).default(8080).describe('The port to listen on.'),
  ANTEROOM_BASE_URL: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe('The public address, used in every link. Made from `HOST` and `PORT` if unset.'),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/ })
    .optional()
    .describe('A PostgreSQL server. If unset, the embedded database is used.'),
  ANTEROOM_DATA_DIR: z
    .string()
    .optional()
    .describe("The folder of the embedded database. The user's data folder if unset."),
  ANTEROOM_RATE_LIMIT: wholeNumber.min(0).default(1200).describe('Requests a minute for one caller; 0 is no limit.'),
  ANTEROOM_LOG_LEVEL: z
    .enum(['silent', 'error', 'warn', 'info', 'debug'])
    .default('info')
    .describe('`silent`, `error`, `warn`, `info` or `debug`. Logs go to standard error, as JSON.'),
  ANTEROOM_LINK_HOURS: wholeNumber.min(1).default(72).describe("How long a patient's link stays valid."),
  ANTEROOM_SITE_DIR: z
    .string()
    .optional()
    .describe('A folder whose `wording.yaml`, `prompts/` and `questionnaires/` replace or add to the shipped ones.'),
  ANTEROOM_CLINIC_NAME: z
    .string()
    .optional()
    .describe('Whom signatures are made on behalf of. The public host name if unset.'),
  ANTEROOM_LANGUAGE: z
    .string()
    .default('en')
    .describe("The language that an intake begins in, unless the patient's record names another."),
  ANTEROOM_SCREENERS: listOf(z.string()).describe('The short screeners to add to every intake, such as `phq-2,gad-2`.'),
  ANTEROOM_RECORD_NUMBER_SYSTEM: z
    .string()
    .regex(/^[a-z][\w+.-]*:[^\s|,]+$/i, 'must be a URI')
    .optional()
    .describe("The identifier system of the site's record numbers. Anteroom's own if unset."),
  ANTEROOM_STALLED_MINUTES: wholeNumber
    .min(1)
    .default(15)
    .describe('How long a begun intake may lie untouched before it counts as stalled.'),
  ANTEROOM_TABLET_IDLE_SECONDS: wholeNumber
    .min(5)
    .default(180)
    .describe('How long a shared tablet may lie untouched before it clears itself.'),
  ANTEROOM_ALARM_WEBHOOK: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe('Where an alarm that nobody has closed is posted.'),
  ANTEROOM_ALARM_MINUTES: wholeNumber.min(0).default(10).describe('How long an alarm stays open before it is posted.'),
  ANTEROOM_SECRET_KEY: z
    .string()
    .min(32)
    .optional()
    .describe(
      "Encrypts EHRs' tokens and secrets, and the sign-in keys made while it is set. Without `DATABASE_URL`, one is made for EHRs and kept in the data folder.",
    ),
  ANTEROOM_TRUSTED_PROXIES: listOf(
    z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], 'must be an IP address or range'),
  ).describe('The proxies whose `X-Forwarded-For` is believed, as addresses or ranges with commas between them.'),
  ANTEROOM_SUBSCRIPTION_ENDPOINTS: listOf(z.url({ protocol: /^https?$/ })).describe(
    "Address prefixes that a Subscription's endpoint may have, with commas between them. None if unset.",
  ),
  ANTEROOM_OIDC_ISSUER: z
    .url()
    .regex(/^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$))/, 'must be https, or http on loopback')
    .optional()
    .describe("The hospital's OpenID provider, for staff to sign in through."),
  ANTEROOM_OIDC_CLIENT_ID: z.string().default('anteroom').describe("Anteroom's client id at that provider."),
  ANTEROOM_OIDC_CLIENT_SECRET: z.string().optional().describe("Anteroom's client secret at that provider."),
  ANTEROOM_OIDC_SCOPE: z.string().default('openid profile').describe('The scopes to ask that provider for.'),
  ANTEROOM_OIDC_ROLE_CLAIM: z.string().default('groups').describe("The claim that lists a person's groups."),
  ANTEROOM_OIDC_ROLES: z
    .string()
    .transform(splitGroupRoles)
    .pipe(z.array(GROUP_ROLE))
    .optional()
    .describe('Which group gives which role, as `clinician=Doctors;nurse=Nurses`. The first match wins.'),
  ANTEROOM_PRIVATE_JWKS_ORIGINS: listOf(
    z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).origin),
  ).describe("Origins on a private network from which a client's JWKS may be fetched, with commas between them."),
});

export interface IdentityProviderSettings {
  issuer: string;
  clientId: string;
  clientSecret?: string;
  scope: string;
  roleClaim: string;
  roles: z.output<typeof GROUP_ROLE>[];
}

export interface Settings {
  host: string;
  port: number;
  /** The public address, with no trailing slash. */
  baseUrl: string;
  databaseUrl?: string;
  dataDir: string;
  rateLimit: number;
  logLevel: z.output<typeof ENVIRONMENT>['ANTEROOM_LOG_LEVEL'];
  linkHours: number;
  siteDir?: string;
  clinicName: string;
  language: string;
  screeners: string[];
  recordNumberSystem: string;
  stalledMinutes: number;
  tabletIdleSeconds: number;
  alarmWebhook?: string;
  alarmMinutes: number;
  secretKey?: string;
  trustedProxies: string[];
  subscriptionEndpoints: string[];
  identityProvider?: IdentityProviderSettings;
  privateJwksOrigins: string[];
}

function addressOf(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`;
}

function identityProviderOf(values: z.output<typeof ENVIRONMENT>): IdentityProviderSettings | undefined {
  if (!values.ANTEROOM_OIDC_ISSUER) return undefined;
  return {
    issuer: values.ANTEROOM_OIDC_ISSUER,
    clientId: values.ANTEROOM_OIDC_CLIENT_ID,
    clientSecret: values.ANTEROOM_OIDC_CLIENT_SECRET,
    scope: values.ANTEROOM_OIDC_SCOPE,
    roleClaim: values.ANTEROOM_OIDC_ROLE_CLAIM,
    roles: values.ANTEROOM_OIDC_ROLES ?? [],
  };
}

/** Reads the settings. A variable that is set but empty counts as unset, as compose files leave them. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const values = parseAs(ENVIRONMENT, given, 'A setting is wrong');
  const baseUrl = (values.ANTEROOM_BASE_URL ?? addressOf(values.HOST, values.PORT)).replace(/\/+$/, '');
  return {
    host: values.HOST,
    port: values.PORT,
    baseUrl,
    databaseUrl: values.DATABASE_URL,
    dataDir: resolve(values.ANTEROOM_DATA_DIR ?? envPaths('anteroom', { suffix: '' }).data),
    rateLimit: values.ANTEROOM_RATE_LIMIT,
    logLevel: values.ANTEROOM_LOG_LEVEL,
    linkHours: values.ANTEROOM_LINK_HOURS,
    clinicName: values.ANTEROOM_CLINIC_NAME ?? new URL(baseUrl).host,
    language: values.ANTEROOM_LANGUAGE,
    screeners: values.ANTEROOM_SCREENERS ?? [],
    recordNumberSystem: values.ANTEROOM_RECORD_NUMBER_SYSTEM ?? canonical('NamingSystem', 'record-number'),
    stalledMinutes: values.ANTEROOM_STALLED_MINUTES,
    tabletIdleSeconds: values.ANTEROOM_TABLET_IDLE_SECONDS,
    alarmWebhook: values.ANTEROOM_ALARM_WEBHOOK,
    alarmMinutes: values.ANTEROOM_ALARM_MINUTES,
    secretKey: values.ANTEROOM_SECRET_KEY,
    trustedProxies: values.ANTEROOM_TRUSTED_PROXIES ?? [],
    subscriptionEndpoints: values.ANTEROOM_SUBSCRIPTION_ENDPOINTS ?? [],
    siteDir: values.ANTEROOM_SITE_DIR && resolve(values.ANTEROOM_SITE_DIR),
    identityProvider: identityProviderOf(values),
    privateJwksOrigins: values.ANTEROOM_PRIVATE_JWKS_ORIGINS ?? [],
  };
}
