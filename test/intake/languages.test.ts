import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { interviewNotices, loadIntakeContent, setPreferences, voiceOf } from '../../src/agents/intake/index.js';
import { itemsOf, loadForms } from '../../src/clinical/forms/index.js';
import { builtInContent, intakeForm, interview } from '../support/interview.js';
import { charted, chatWith, tapThrough } from './chat.js';

const SPOKEN_HINT = /\/(ask-(as|again-as|more-as|because)|suggested-answer|option-label)$/;

/** Every text of the shipped intake that a patient can be shown. */
const shownTexts = itemsOf(intakeForm).flatMap(({ text, type, readOnly, extension = [], answerOption = [] }) => {
  const isShown = !readOnly && (type !== 'group' || extension.some(({ url }) => url.endsWith('ask-together')));
  const hints = [...extension, ...answerOption.flatMap((option) => option.extension ?? [])];
  return [
    ...(isShown ? [text] : []),
    ...hints.filter(({ url }) => SPOKEN_HINT.test(url)).map((one) => one.valueString),
  ];
});

test.each(builtInContent.languages.filter(({ code }) => code !== 'en'))(
  'every text of the intake is translated into $code, with its subject',
  ({ code }) => {
    const { formTexts } = voiceOf(builtInContent, code);
    const isWhole = (text) => formTexts.get(text)?.includes('{subject}') === text.includes('{subject}');
    expect(shownTexts.filter((text) => !isWhole(text))).toEqual([]);
  },
);

test.each(builtInContent.languages)('no wording in $code is for a text that the forms no longer have', ({ code }) => {
  const forms = JSON.stringify(loadForms().forms);
  const sources = [...voiceOf(builtInContent, code, 'other').formTexts.keys()];
  expect(sources.filter((text) => !forms.includes(JSON.stringify(text)))).toEqual([]);
});

test('a whole interview runs in Chinese, and staff get English with the words as typed', async () => {
  const chat = await chatWith({ language: 'zh' }).say('咳嗽五天了，没有发烧');
  const shown = await tapThrough(chat, {
    'socrates.character': '像小狗叫一样',
    'sample.allergies': '对青霉素过敏',
    'sample.family': '我爸爸有糖尿病',
    smoking: '以前吸，已经戒了',
  });
  expect([...shown, chat.message()].join('\n')).not.toMatch(/[a-z{}]/i);
  expect(chat.prompt().status).toBe('done');
  expect(chat.facts()).toEqual(expect.arrayContaining(['symptom fever absent', 'allergy penicillin present']));
  expect(chat.note()).toMatch(/presenting with cough, which began 5 days ago.*像小狗叫一样/);
  expect(chat.note()).toMatch(/Interviewed in Chinese[^]*Diabetes mellitus \(father\)[^]*Former smoker/);
});

test('a ticked box in Chinese is a red flag with the Chinese number, and cites the words that were sent', async () => {
  const chat = await chatWith({ language: 'zh' }).say('咳嗽', '嘴唇或脸色发紫、发灰');
  expect(chat.prompt()).toMatchObject({ status: 'emergency', choices: ['继续回答问题', '我不是这个意思'] });
  expect(chat.message()).toContain('120');
  expect(chat.note()).toContain('“嘴唇或脸色发紫、发灰”');
  expect((await chat.say('好的，继续吧')).prompt().status).toBe('asking');
});

test('a word of suicide in Chinese gets the Chinese crisis line', async () => {
  expect((await chatWith().say('我不想活了，想自杀')).message()).toContain('12356');
});

test('the interview follows the patient from one language to another, and keeps one set of facts', async () => {
  const chat = await chatWith().say('I have a cough', 'None of these', '已经三天了');
  expect(chat.message()).toContain('咳嗽');
  await chat.say('The cough is rough and it keeps me awake');
  expect(chat.response().language).toBe('en');
  expect(chat.facts().filter((fact) => fact.includes('cough'))).toEqual(['symptom cough present']);
});

test('a label copied from a packet is read without changing the language', async () => {
  const chat = await chatWith({ language: 'zh' }).say('我来续药', 'metformin 500 mg twice a day with food');
  expect(chat.response().language).toBe('zh');
  expect(charted(chat, 'MedicationStatement')[0].dosage[0].text).toContain('500 mg');
});

test('choosing a language puts the same question again, and is no turn', async () => {
  const chat = await chatWith().say('I have a cough');
  const { response, message } = setPreferences(
    { form: intakeForm, response: chat.response() },
    { language: 'zh' },
    builtInContent,
  );
  expect(message).toContain('嘴唇');
  expect({ ...response, language: 'en' }).toEqual(chat.response());
});

test('a message in a language that we lack gives no facts, and both sides are told', async () => {
  const text = "J'ai mangé du pain ce matin et depuis je me sens vraiment très mal";
  const chat = await chatWith().say(text);
  expect(chat.message()).toMatch(/cannot read that language.*call your emergency number/);
  expect(chat.facts()).toEqual([]);
  expect(interviewNotices(chat.sheet(), builtInContent)).toEqual([expect.stringContaining('not screened')]);
  expect(chat.note()).toContain(text);
  expect(chat.note()).toContain('not screened');
});

test("a form's own translations are asked, and its answers are stored as the form has them", async () => {
  const inChinese = (valueString) => ({
    extension: [
      {
        url: 'http://hl7.org/fhir/StructureDefinition/translation',
        extension: [
          { url: 'lang', valueCode: 'zh-CN' },
          { url: 'content', valueString },
        ],
      },
    ],
  });
  const answerOption = [{ valueString: 'By bus', _valueString: inChinese('坐公交车') }, { valueString: 'On foot' }];
  const item = [
    { linkId: 'way', type: 'choice', text: 'How did you come?', _text: inChinese('您怎么来的？'), answerOption },
  ];
  const chat = chatWith({
    language: 'zh',
    form: { resourceType: 'Questionnaire', url: 'urn:x', status: 'active', item },
  });
  expect(chat.prompt()).toMatchObject({ asks: [{ text: '您怎么来的？' }], choices: ['坐公交车', 'On foot'] });
  expect((await chat.say('坐公交车')).value('way').valueString).toBe('By bus');
});

test('a site words each language apart, and its own advice reaches a proxy too', async () => {
  const siteDir = mkdtempSync(join(tmpdir(), 'anteroom-site-'));
  writeFileSync(join(siteDir, 'wording.yaml'), 'emergencyAdvice: Ring 000 now.');
  writeFileSync(join(siteDir, 'wording.zh.yaml'), 'emergencyAdvice: 请马上拨打 000。');
  const content = loadIntakeContent(siteDir);
  rmSync(siteDir, { recursive: true });
  const chinese = await chatWith({ content, language: 'zh' }).say('咳嗽', '嘴唇或脸色发紫、发灰');
  expect(chinese.message()).toContain('请马上拨打 000。');
  expect((await chatWith({ content, respondent: 'partner' }).say('He is not breathing')).message()).toContain(
    'Ring 000',
  );
});

test('every suggested answer about a complaint is understood at the first tap', async () => {
  const begun = await chatWith({ language: 'zh' }).say('膝盖疼');
  const missed = [];
  for (const { linkId, extension = [] } of itemsOf(intakeForm).filter((item) => item.linkId.startsWith('socrates.'))) {
    if (!extension.some(({ url }) => url.endsWith('suggested-answer'))) continue;
    for (const choice of (await begun.until(linkId)).prompt().choices)
      if ((await interview({ from: begun.response() }).say(choice)).asking() === linkId) missed.push(choice);
  }
  expect(missed).toEqual([]);
});

test('"没吃药" closes the list of medicines', async () => {
  const chat = await chatWith({ language: 'zh' }).say('体检', '没有', '没有', '没吃药');
  expect(chat.note()).toContain('MEDICATIONS\nNone reported.');
});

test('a bare English reply in a Chinese interview is understood, and is no allergen', async () => {
  const chat = await chatWith({ language: 'zh' }).say('体检', '没有', 'Skip');
  expect([chat.facts(), chat.asking(), chat.response().language]).toEqual([[], 'sample.medications', 'zh']);
});
