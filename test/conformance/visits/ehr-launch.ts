import { allergy, authorize, medicine, openHospital, problem } from '../../ehr/hospital.js';

export async function play({ origin, administrator, call }) {
  const ehr = await openHospital('epic', origin, administrator);
  try {
    const context = ehr.admit('Edda Example', [
      allergy('Penicillin', 'Hives'),
      medicine('Metformin', '500 mg twice a day'),
      problem('Asthma'),
    ]);
    const { token } = (await (await authorize(ehr.launchUrl(context))).finish()).body;
    await call('/api/ehr/launch/intakes', {}, token);
  } finally {
    ehr.stop();
  }
}
