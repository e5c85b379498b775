import { z } from 'zod';
import { LABEL, splitScopes, WEB_ADDRESS } from '../auth/index.js';
import type { EhrRegistration } from './admin-api.js';

/** An EHR's id for a resource. Epic's are longer than FHIR allows, so they are opaque, but safe in a path or a search. */
export const REMOTE_ID = z.string().regex(/^(?!\.+$)[\w.~=-]{1,512}$/, 'must be an id');

/** One spelling of a FHIR address, whatever the case of its host and its last slash. */
export function normalIss(address: string): string {
  return URL.canParse(address) ? new URL(address).href.replace(/\/+$/, '') : address;
}

const FHIR_ADDRESS = WEB_ADDRESS.refine(
  (address) => !/[?@]/.test(address),
  'must have no query and no password',
).transform(normalIss);

/** It goes into a header, so it is checked letter by letter. */
const FRAME_ANCESTOR = z
  .string()
  .trim()
  .toLowerCase()
  .transform((origin) => origin.replace(/\/$/, ''))
  .pipe(
    z
      .string()
      .regex(
        /^(https:\/\/(\*\.[a-z0-9-]+\.)?[a-z0-9-]+(\.[a-z0-9-]+)*|http:\/\/(localhost|127\.0\.0\.1))(:\d{1,5})?$/,
        'must be an origin with no path, such as https://ehr.example or https://*.ehr.example',
      ),
  );

const PRACTITIONERS = z
  .array(
    z
      .string()
      .trim()
      .transform((given) => given.replace(/^(.*\/)?Practitioner\//, ''))
      .pipe(REMOTE_ID),
  )
  .max(500)
  .default([]);

export const REGISTRATION: z.ZodType<EhrRegistration> = z
  .strictObject({
    name: LABEL,
    iss: FHIR_ADDRESS,
    vendor: z.string().trim().toLowerCase(),
    clientId: LABEL,
    authentication: z.enum(['public', 'secret', 'private_key_jwt']),
    frameAncestors: z.array(FRAME_ANCESTOR).max(20).default([]),
    clinicians: PRACTITIONERS,
    nurses: PRACTITIONERS,
    otherStaff: z.enum(['refused', 'front-desk', 'nurse', 'clinician']).default('front-desk'),
    scope: z
      .string()
      .max(4000)
      .regex(/^\s*[!-~][\s!-~]*$/, 'must be scopes, with spaces between them')
      .transform((scope) => splitScopes(scope).join(' '))
      .optional(),
    noteType: z
      .string()
      .trim()
      .regex(/^\d{1,7}-\d$/, 'must be a LOINC code')
      .optional(),
    openIdIssuer: WEB_ADDRESS.optional(),
    portalClientId: LABEL.optional(),
    portalIss: FHIR_ADDRESS.optional(),
    cdsIssuer: LABEL.optional(),
    cdsJwksUrl: WEB_ADDRESS.optional(),
  })
  .refine(({ portalIss, portalClientId }) => !portalIss || portalClientId, 'portalIss needs portalClientId')
  .refine(({ cdsIssuer, cdsJwksUrl }) => !cdsIssuer === !cdsJwksUrl, 'cdsIssuer and cdsJwksUrl go together');
