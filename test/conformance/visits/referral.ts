const text = (name, valueString) => ({ name, valueString });

export async function play({ call, operate, register }) {
  const patient = await register('Tomasz', 'male', '1964-11-20');
  const triage = (words) =>
    operate('ServiceRequest', 'triage', text('text', words), {
      name: 'patient',
      valueReference: { reference: patient },
    });

  const knee = await triage('My right knee has been swollen for a month');
  await operate(
    `ServiceRequest/${knee.id}`,
    'confirm',
    { name: 'urgency', valueCode: 'soon' },
    text('reason', 'He cannot work.'),
  );
  const rash = await triage('An itchy rash on both arms');
  await operate(`ServiceRequest/${rash.id}`, 'revoke', text('reason', 'Seen yesterday.'));
  await operate('ServiceRequest', 'triage', text('text', '头痛三天'), { name: 'age', valueDecimal: 30 });
  await call(`/api/referrals/${knee.supportingInfo[0].reference.split('/')[1]}`);
}
