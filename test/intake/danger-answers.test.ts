import { interview } from '../support/interview.js';

test.each(['just belly pain', 'No, only the belly pain', 'belly pain'])(
  '"%s" repeats the complaint, and affirms no danger sign that shares its words',
  async (text) => {
    expect((await interview().say('I have belly pain', text)).prompt().status).toBe('asking');
  },
);

test.each(['yes, the belly pain', 'belly pain so bad I cannot stand', 'just vomiting blood'])(
  '"%s" affirms a danger sign',
  async (text) => {
    expect((await interview().say('I have belly pain', text)).prompt().status).toBe('emergency');
  },
);

test('"just the chest pain" does not affirm chest pain that spreads', async () => {
  expect(
    (await interview({ age: 22 }).say('I have had mild chest pain for a month', 'just the chest pain')).prompt().status,
  ).toBe('asking');
});

test.each(['Nuts give me hives and my lips are swelling', '一吃海鲜就起疹子，喘不上气'])(
  'an allergy that opens the visit does not hide its danger: %s',
  async (text) => {
    expect((await interview().say(text)).prompt().status).toBe('emergency');
  },
);
