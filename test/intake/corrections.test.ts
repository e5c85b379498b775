import fc from 'fast-check';
import { SOURCE } from '../../src/agents/intake/index.js';
import { interview } from '../support/interview.js';

describe('corrections', () => {
  test('"sorry, the left one" changes the side, and the open question is asked again', async () => {
    const chat = await interview().say('my right knee hurts');
    await chat.until('socrates.character', { 'socrates.onset': 'yesterday' });
    await chat.say('sorry, the left one');
    expect(chat.note()).toMatch(/CHIEF COMPLAINT\nLeft knee pain/);
    expect(chat.note()).not.toMatch(/right/i);
    expect(chat.asking()).toBe('socrates.character');
  });

  test('a correction of the body part changes the complaint', async () => {
    const chat = await interview().say('my right knee hurts');
    await chat.until('socrates.character');
    await chat.say('sorry, I meant my ankle');
    expect(chat.facts()).toContain('symptom ankle-pain present');
    expect(chat.facts()).not.toContain('symptom knee-pain present');
  });

  test('a denied symptom that is later affirmed is present', async () => {
    const chat = await interview().say('I have a cough, no fever');
    await chat.until('socrates.associations');
    await chat.say('actually I did have a fever last night');
    expect(chat.facts().filter((fact) => fact.includes('fever'))).toEqual(['symptom fever present']);
  });

  test('a symptom that is later denied is put to the patient', async () => {
    const chat = await interview().say('I have a cough and a headache and nausea');
    await chat.until('sample.events');
    await chat.say('no nausea');
    expect([chat.asking(), chat.message()]).toEqual(['confirm.reading', expect.stringContaining('nausea')]);
    await chat.say('no');
    expect(chat.facts().filter((fact) => fact.includes('nausea'))).toEqual(['symptom nausea absent']);
  });

  test('an allergy named after "no allergies" replaces it', async () => {
    const chat = await interview().say('I have a cough. No allergies.');
    await chat.until('sample.medications');
    await chat.say("oh wait, I'm allergic to penicillin");
    expect(chat.facts().filter((fact) => fact.startsWith('allergy'))).toEqual(['allergy penicillin present']);
  });

  test('"no" to "any other allergies?" does not deny the first', async () => {
    const chat = await interview().say("I have a cough and I'm allergic to penicillin");
    await chat.until('sample.allergies');
    await chat.say('no');
    expect(chat.facts().filter((fact) => fact.startsWith('allergy'))).toEqual(['allergy penicillin present']);
    expect(chat.asking()).not.toBe('sample.allergies');
  });

  test('the interview ends only once the summary is confirmed, and a change shows it again', async () => {
    const chat = await interview().say('I have a cough, 3 out of 10');
    await chat.until('review');
    expect(chat.message()).toContain('3 out of 10');
    await chat.say('No');
    expect(chat.message()).toBe('What should I change or add?');
    await chat.say("it's more like 7 out of 10");
    expect([chat.prompt().status, chat.message()]).toEqual(['asking', expect.stringContaining('7 out of 10')]);
    await chat.say('yes');
    expect([chat.prompt().status, chat.value('socrates.severity').valueInteger]).toEqual(['done', 7]);
  });
});

describe('red flags', () => {
  test('the patient is told to get help, may go on, and the alert stays', async () => {
    const chat = await interview().say('crushing chest pain going down my left arm');
    expect([chat.prompt().status, chat.message()]).toEqual(['emergency', expect.stringContaining('get help now')]);
    await chat.say('what do I do');
    expect(chat.prompt().status).toBe('emergency');
    await chat.say('Carry on with the questions');
    expect(chat.prompt()).toMatchObject({ status: 'asking', alert: expect.stringContaining('get help now') });
    expect(chat.note()).toMatch(/^RED FLAGS\n/);
  });

  test('thoughts of suicide get the crisis wording, on any turn', async () => {
    const chat = await interview().say('I have a cough');
    await chat.until('sample.medications');
    await chat.say('none, but honestly I want to kill myself');
    expect([chat.prompt().status, chat.message()]).toEqual(['emergency', expect.stringContaining('988')]);
  });

  test('a bare yes to the danger questions does not wait to hear which', async () => {
    const chat = await interview().say('I have a headache', 'yes');
    expect(chat.prompt().status).toBe('emergency');
  });

  test('a box ticked by mistake is asked again, and the alert stays', async () => {
    const chat = await interview().say('I have a cough', 'Lips or face turning blue or gray');
    expect(chat.prompt().status).toBe('emergency');
    await chat.say('That is not what I meant');
    expect(chat.prompt().asks.map(({ linkId }) => linkId)).toContain('redflag.blue-lips');
    await chat.say('None of these');
    expect(chat.value('redflag.blue-lips').valueBoolean).toBe(false);
    expect(chat.prompt().alert).toBeDefined();
  });

  test('a message after the end is still screened', async () => {
    const chat = await interview().say('I have a cough', 'Finish now', "I can't breathe and my lips are blue");
    expect(chat.message()).toContain('get help now');
  });
});

test('whatever is said, the interview ends, every answer cites true words, and the note cites real answers', async () => {
  const messages = `yes | no | Skip | not sure | 7 | the left one | sorry I meant a headache | no cough | a cough | zzz qqq
    my back and my knee hurt | allergic to latex | no allergies | I stopped the metformin | metformin | {subject} <b>
    my mum has diabetes | since Monday | temp 38.6 | I feel sick | a cold | actually no back pain | I smoke`;
  const message = fc.constantFrom(...messages.split(/\s*[|\n]\s*/));
  const property = fc.asyncProperty(fc.array(message, { minLength: 4, maxLength: 14 }), async (texts) => {
    const chat = await interview({ age: 30, sex: 'female' }).say(...texts);
    const answers = chat
      .sheet()
      .answered()
      .flatMap(({ node }) => node.answer);
    for (const { turn, quote } of answers.flatMap((answer) => SOURCE.all(answer)))
      expect(texts[turn - 1]).toContain(quote);
    const stored = JSON.stringify(chat.response());
    for (const id of chat.sections().flatMap(({ sentences }) => sentences.flatMap(({ cites }) => cites))) {
      expect(stored).toContain(`"${id.replace('flag:', '')}"`);
    }
    if (chat.prompt().status === 'emergency') await chat.say('Carry on with the questions');
    expect((await chat.finish()).prompt().status).toBe('done');
  });
  await fc.assert(property, { seed: 2, numRuns: 15 });
});

test('a medicine in doubt is asked about as taken, since "do you mean it?" would get a yes either way', async () => {
  const chat = await interview().say('A check-up', 'No', 'No', 'the amlodipine was scrapped');
  expect(chat.message()).toContain('Do you take amlodipine at the moment?');
});
