import { identifyLanguage, listLanguages, loadPack } from '../../src/clinical/language/index.js';

test('each language is listed under its own name, English first', () => {
  expect(listLanguages()).toEqual([
    { code: 'en', name: 'English' },
    { code: 'zh', name: '中文' },
  ]);
});

test('a language without a pack is refused, with those that there are', () => {
  expect(() => loadPack('../fr')).toThrow('There is no language pack for "../fr". Use one of: en, zh');
});

test.each([
  ['头疼', 'en', 'zh'],
  ['吃了amoxicillin', 'en', 'zh'],
  ['I take 布洛芬 for my headache', 'zh', 'en'],
  ['headache', 'zh', 'en'],
  ['ok', 'zh', 'zh'],
  ['38.5', 'zh', 'zh'],
  ['aspirin', 'zh', 'zh'],
  ['', 'en', 'en'],
  ['50 µg', 'en', 'en'],
  ['β阻滞剂', 'en', 'zh'],
  ['Dr Müller', 'en', 'en'],
  ['grand mal', 'en', 'en'],
  ['hed hurtz rly bad cnt slp', 'en', 'en'],
  ['pt c/o sob cp n/v x3d hx htn dm', 'en', 'en'],
  ['metoprolol atorvastatin ramipril bisoprolol apixaban', 'en', 'en'],
])('%j, where %s is expected, is read as %s', (text, expected, code) => {
  expect(identifyLanguage(text, expected)).toEqual({ code, known: true });
});

test.each([
  'tengo fiebre',
  "J'ai mal à la tête depuis trois jours",
  'Nina maumivu makali ya kifua tangu jana usiku',
  'У меня болит грудь',
  '頭が痛いです',
  '痛い',
  '아파요',
  'ألم',
  'Ayuda',
  'No puedo respirar',
  'Je veux mourir',
  'Đau ngực',
  'Ho male al petto',
])('%j is in a language that no pack reads', (text) => {
  expect(identifyLanguage(text)).toEqual({ code: 'en', known: false });
});
