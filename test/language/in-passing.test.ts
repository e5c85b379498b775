import { reader, readsAs, summary } from './support.js';

const OPENING = { expects: 'complaint' };

describe('an allergy that is told with the complaint', () => {
  readsAs([
    ['earache since Friday, and amoxicillin gives me hives', '+all:amoxicillin !+med:* !+sym:hives', OPENING],
    ['Latex gives me a rash and I have a cough', '+all:latex +cough !+sym:rash', OPENING],
    ['Nuts give me hives and my lips are swelling', '+sym:*', OPENING],
    ['I have a cough and my ibuprofen gives me a rash', '!+all:*', OPENING],
    ['I have a cough and ibuprofen gave me a rash today', '!+all:*', OPENING],
    ['I have a cough, penicillin never gives me a rash', '!+all:*', OPENING],
  ]);
  readsAs(
    [
      ['牙疼两天了，吃头孢会起疹子', '+all:cephalosporin !+med:* !+sym:rash', OPENING],
      ['咳嗽，一打青霉素就起荨麻疹', '+all:penicillin !+med:*', OPENING],
      ['咳嗽，吃青霉素不会起疹子', '!+all:*', OPENING],
      ['咳嗽，昨天吃了头孢后起了疹子', '!+all:* +rash', OPENING],
      ['以前青霉素过敏性休克', '+all:penicillin !+med:*', OPENING],
    ],
    'zh',
  );
});

describe('words that state less than they seem to', () => {
  readsAs([
    ['I reckon I need amoxicillin', '!+med:*', OPENING],
    ['I need antibiotics', '!+med:*', OPENING],
    ['none that we know of', '+all:no-known-allergy', { expects: 'allergy', proxy: true }],
  ]);
  readsAs(
    [
      ['氨氯地平快吃完了', '+med:amlodipine', OPENING],
      ['我不想死', '!-suicidal-thoughts !+suicidal-thoughts', OPENING],
      ['今天血压不高', '!-con:* !+con:*', OPENING],
    ],
    'zh',
  );
});

describe('a turn of phrase', () => {
  const [ALLERGY, ILLNESS] = [{ expects: 'allergy' }, { expects: 'condition' }];
  readsAs([
    ['I cannot get off to sleep', '+insomnia'],
    ['I cant settle off into sleep', '!-insomnia'],
    ['cant nod off', '+insomnia'],
    ['I cannot get my sleep right', '!-insomnia'],
    ['I cant get enough to drink', '+excessive-thirst'],
    ['A rash I have not got, but my ear hurts', '-rash +ear-pain'],
    ["Nausea I don't have", '-nausea'],
    ["a headache I don't usually get", '+headache'],
    ["it is a cough I haven't had", '!-cough'],
    ['acid burning up my chest', '!+fever'],
    ['I am burning up', '+fever'],
    ['an ache under my ribs', '!+rib-pain'],
    ['I have gone yellow', '+jaundice'],
    ['Codeine, and the nurse told me to list it as an allergy', '+all:codeine', ALLERGY],
    ...['None, love', "I don't have any", 'Not to anything', 'I have never reacted to anything'].map((text) => [
      text,
      '+all:no-known-allergy',
      ALLERGY,
    ]),
    ...['Strong as an ox', 'right as rain', 'a clean bill of health'].map((text) => [text, '!+con:*', ILLNESS]),
  ]);

  test('is no allergen', () => {
    const text = 'Codeine, and the nurse said to call it an allergy';
    expect(summary(reader.read(text, ALLERGY))).toEqual(['present allergy codeine']);
  });
});
