// A proxy, a refill with a list on file, Chinese, a language that we lack, and a screener.
export async function play({ register, interview, reviewAndSign }) {
  const infant = await register('Milo', 'male', new Date(Date.now() - 150 * 86_400_000).toISOString().slice(0, 10));
  await reviewAndSign(await interview(infant, { opening: '我儿子咳嗽两天了，他对青霉素过敏' }, { turns: 1 }));

  const adult = await register('Runa', 'female', '1966-06-15');
  const refill = { opening: 'A refill of amlodipine 5 mg daily', 'refill.supply': 'About a week' };
  await reviewAndSign(await interview(adult, refill));
  await reviewAndSign(await interview(adult, { opening: 'A check-up', 'sample.medications-on-file': 'Yes' }));
  await interview(adult, { opening: 'Ich habe seit gestern Abend sehr starke Schmerzen im Rücken' }, { turns: 1 });

  const parameters = [{ name: 'questionnaire', valueCanonical: 'https://fhir.anteroom.invalid/Questionnaire/phq-2' }];
  await reviewAndSign(await interview(adult, { opening: 'Several days', 'phq-2.mood': 'Not at all' }, { parameters }));
}
