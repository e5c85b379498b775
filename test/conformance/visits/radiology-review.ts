import { readFileSync } from 'node:fs';

const text = (name, valueString) => ({ name, valueString });
const example = (name) =>
  text('text', readFileSync(new URL(`../../../examples/reports/${name}.txt`, import.meta.url), 'utf8'));

export async function play({ call, operate, register }) {
  const patient = { name: 'patient', valueReference: { reference: await register('Odile', 'female', '1951-02-17') } };
  async function post(...parameters) {
    const { parameter } = await operate('DiagnosticReport', 'structure', patient, ...parameters);
    return parameter.find(({ name }) => name === 'task').valueReference.reference;
  }

  await operate('DiagnosticReport', 'structure', text('text', 'No pneumothorax. The film is a credit to all.'));
  await operate(await post(text('text', 'The lungs are clear.')), 'reject', text('reason', 'The wrong patient.'));

  const task = await post(
    example('outpatient'),
    { name: 'identifier', valueIdentifier: { value: 'A-2041' } },
    { name: 'effective', valueDateTime: '2026-03-02' },
  );
  const path = `/api/reports/${task.split('/')[1]}`;
  let view = await call(path);
  for (const edit of [
    ...view.contradictions.map(({ id }) => ({ action: 'settle', contradiction: id })),
    { action: 'add', to: { finding: 'uncoded', name: 'ring shadow', status: 'uncertain' } },
  ])
    view = await call(`${path}/edits`, { draftVersion: view.draftVersion, edit });
  await operate(task, 'sign', text('draftVersion', view.draftVersion));
  await operate(task, 'retract', text('reason', 'It was another study.'));

  await operate(await post(text('text', 'Small left pneumothorax.')), 'sign');
}
