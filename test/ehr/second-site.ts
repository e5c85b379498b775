import { addClient } from '../../src/platform/auth/index.js';
import { startSite } from '../support/site.js';
import { BIRTH_DATE } from './hospital.js';
import { succeeded } from './world.js';

const DOCTOR = { username: 'okoro', name: 'Ada Okoro', role: 'clinician', practitionerId: 'okoro' };

/** Another Anteroom, as the EHR of `site`. The app is a private_key_jwt client of it. */
export async function startSecondSite(site) {
  const ehr = await startSite({ environment: { ANTEROOM_PRIVATE_JWKS_ORIGINS: site.origin } });
  const admin = await site.as('user/*.cruds', 'Practitioner/chief', 'administrator');
  const authentication = 'private_key_jwt';
  const registration = {
    id: 'north',
    name: 'North Clinic',
    iss: `${ehr.origin}/fhir`,
    vendor: 'anteroom',
    clientId: 'intake',
  };
  const { app } = succeeded(
    await admin.post('/api/admin/ehrs').send({ ...registration, authentication, clinicians: ['okoro'] }),
  );
  const { scope, launchUrl, redirectUri, jwksUrl } = app;
  await addClient(ehr.services.auth, {
    id: 'intake',
    name: 'Intake',
    authentication,
    scope,
    launchUrl,
    jwksUrl,
    redirectUris: [redirectUri],
    skipConsent: true,
  });
  const doctor = await ehr.as('user/*.cruds', 'Practitioner/okoro');
  const create = async (resource) => succeeded(await doctor.post(`/fhir/${resource.resourceType}`).send(resource)).id;
  return {
    ...ehr,
    standaloneUrl: app.standaloneUrl,
    signInLink: () => ehr.services.auth.createSignInLink(DOCTOR),
    async admit(name, entries = []) {
      const [first, family] = name.split(' ');
      const id = await create({
        resourceType: 'Patient',
        name: [{ given: [first], family }],
        gender: 'male',
        birthDate: BIRTH_DATE,
      });
      for (const entry of entries) await create(entry({ reference: `Patient/${id}` }));
      return id;
    },
    launchUrl: async (patient) =>
      succeeded(await doctor.post('/auth/launch').send({ clientId: 'intake', patient })).url,
    chart: async (patient, type) =>
      succeeded(await doctor.get(`/fhir/${type}?patient=${patient}`)).entry?.map(({ resource }) => resource) ?? [],
  };
}
