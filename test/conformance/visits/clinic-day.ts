const given = (values) => Object.entries(values).map(([name, valueString]) => ({ name, valueString }));

const VITAL_SIGNS = {
  temperature: 37.4,
  pulse: 88,
  respiratoryRate: 16,
  systolic: 131,
  diastolic: 79,
  oxygenSaturation: 97,
  weight: 71.5,
  height: 168,
};

export async function play({ call, operate, register, interview, reviewAndSign }) {
  const patient = await register('Greta', 'female', '1966-08-19');
  const task = await interview(patient, { opening: 'A sore throat. I take metformin 500 mg daily.' }, { turns: 2 });
  await operate(task, 'take');
  await operate(task, 'release');
  await reviewAndSign(task, [{ action: 'measure', values: VITAL_SIGNS }]);

  const path = `/api/reviews/${task.split('/')[1]}/amendment`;
  const { draftVersion, measurements } = await call(path);
  const edit = { action: 'measure', fact: measurements[0].id, values: { ...VITAL_SIGNS, pulse: 68 } };
  await call(`${path}/edits`, { draftVersion, edit });
  await operate(task, 'amend', ...given({ reason: 'The pulse was mistyped.' }));

  const { parameter } = await operate('Patient', 'start-walk-in', ...given({ name: 'Man in a green coat' }));
  const walkIn = parameter[0].valueReference.reference;
  await operate(walkIn, 'revoke-link');
  await operate(walkIn, 'move', { name: 'patient', valueReference: { reference: patient } });
  await operate(walkIn, 'no-show');

  const alarmed = await interview(patient, { opening: 'My face is drooping and my speech is slurred' });
  const closing = { outcome: 'escalated', reason: 'An ambulance is on its way.', priority: 'stat' };
  await operate(alarmed, 'close-alarm', ...given(closing));
}
