// What each kind of token should reach, written out by hand and not worked out by the gate.
import { issueToken } from '../../../src/platform/auth/index.js';
import { backendService } from '../backend.js';

const ANAS_CHART = ['ana', 'survey', 'lab', 'letter', 'task'];
const CHARTS = [...ANAS_CHART, 'bo', 'boSurvey', 'boTask'];
const RESULTS = ['survey', 'lab', 'boSurvey'];
export const STAFF_ONLY = ['transcript', 'boTranscript', 'response', 'headline', 'draft'];

const BOTH = ['ana', 'bo'];
const scoped =
  (scope, user, role) =>
  ({ site }) =>
    site.as(scope, user, role);
const staff = (role) => ({ user: `Practitioner/${role}`, open: scoped('user/*.cruds', `Practitioner/${role}`, role) });
const clinical = {
  sees: [...CHARTS, ...STAFF_ONLY],
  changes: CHARTS,
  subscribes: true,
  readsGroup: true,
  invites: BOTH,
  resumes: BOTH,
  reviews: BOTH,
};

/**
 * `sees` and `changes` name items. `invites`, `resumes`, `reviews`, `signs` and `answers` name the patients for whose
 * intakes it may do that.
 */
export const TOKENS = Object.entries({
  'no token': { open: ({ site }) => site.anonymous() },
  "an intake's pass": { user: 'Patient/ana', open: ({ intakes }) => intakes.ana.patient, answers: ['ana'] },
  'a patient': {
    user: 'Patient/ana',
    open: scoped('patient/*.cruds', 'Patient/ana'),
    sees: ANAS_CHART,
    changes: ANAS_CHART,
    readsGroup: true,
    invites: ['ana'],
    resumes: ['ana'],
  },
  "a clinician's app, launched for one patient": {
    user: 'Practitioner/launcher',
    open: async ({ site }) =>
      site.withToken(
        await issueToken(site.db, {
          scope: 'patient/*.cruds',
          user: 'Practitioner/launcher',
          patient: 'ana',
          clock: site.services.clock,
        }),
      ),
    sees: [...ANAS_CHART, 'transcript', 'response', 'headline'],
    changes: ANAS_CHART,
    readsGroup: true,
    invites: ['ana'],
    resumes: ['ana'],
    reviews: ['ana'],
    signs: ['ana'],
  },
  'one category of one patient': {
    user: 'Patient/ana',
    open: scoped('patient/Patient.rs patient/Observation.cruds?category=urn:test|survey', 'Patient/ana'),
    sees: ['ana', 'survey'],
    changes: ['survey'],
  },
  'one category': {
    open: scoped('system/Observation.cruds?category=survey system/Subscription.cd'),
    sees: ['survey', 'boSurvey'],
    changes: ['survey', 'boSurvey'],
    subscribes: true,
  },
  'one type': {
    open: scoped('system/Observation.cruds system/Subscription.cd'),
    sees: RESULTS,
    changes: RESULTS,
    subscribes: true,
  },
  'v1 scopes, to read': {
    user: 'Practitioner/reader',
    open: scoped('user/Patient.read user/Observation.read user/Subscription.write', 'Practitioner/reader'),
    sees: [...BOTH, ...RESULTS],
    subscribes: true,
  },
  'a clinician': { ...staff('clinician'), ...clinical, signs: BOTH },
  'a nurse': { ...staff('nurse'), ...clinical },
  'the front desk': { ...staff('front-desk'), sees: [...BOTH, 'task', 'boTask'], changes: BOTH, invites: BOTH },
  'an administrator': { ...staff('administrator'), readsTrail: true },
  'a student': staff('student'),
  'a backend service': {
    client: 'ehr',
    open: ({ site }) => backendService(site, 'ehr', 'system/*.cruds'),
    sees: CHARTS,
    changes: CHARTS,
    subscribes: true,
    readsGroup: true,
    readsTrail: true,
    invites: BOTH,
  },
}).map(([name, token]) => ({
  name,
  sees: [],
  changes: [],
  invites: [],
  resumes: [],
  reviews: [],
  signs: [],
  answers: [],
  ...token,
}));
