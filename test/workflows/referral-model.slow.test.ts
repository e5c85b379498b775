// A model takes seconds over a referral, and staff do not wait for it.
import { openClinic } from '../support/clinic.js';
import { startModelServer } from '../support/model-server.js';
import { startSite } from '../support/site.js';

let model, site, clinic;
beforeAll(async () => {
  model = await startModelServer();
  const others = { ANTEROOM_MODEL_CONVERSATION: 'built-in', ANTEROOM_MODEL_TRANSLATION: 'built-in' };
  site = await startSite({ environment: { ...model.environment, ...others } });
  await site.services.jobs.stop();
  clinic = await openClinic(site);
});
afterAll(() => (model.stop(), site.stop()));

test('a model raises the urgency of a proposal, and a later turn does not lower it', async () => {
  const intake = await clinic.tell('I have had an itchy rash on my elbows for two months');
  const grounds = { quote: 'itchy rash', reason: 'It has lasted.' };
  model.willReply({ departments: [{ ...grounds, number: 1 }], urgency: { ...grounds, level: 'soon' } });
  await site.services.jobs.drain();
  const referral = async () => (await clinic.clinician.get(`/api/referrals/${intake.taskId}`)).body.referral;
  expect(await referral()).toMatchObject({ engine: 'test-model', urgency: 'soon' });
  await intake.say('It is on my knees too');
  await site.services.jobs.drain();
  expect(await referral()).toMatchObject({ urgency: 'soon', urgencyReasons: [{ text: 'It has lasted.' }] });
});

test('an emergency that the model alone sees sounds the alarm, once', async () => {
  const intake = await clinic.tell('I have had an itchy rash on my elbows for two months');
  const grounds = { quote: 'itchy rash', reason: 'It may be spreading.' };
  async function alarmsAfterRun() {
    model.willReply({ departments: [{ ...grounds, number: 1 }], urgency: { ...grounds, level: 'emergency' } });
    await site.services.jobs.drain();
    return (await clinic.clinician.get('/api/alarms')).body.items;
  }
  expect(await alarmsAfterRun()).toMatchObject([{ taskId: intake.taskId, redFlags: [expect.stringMatching(/model/)] }]);
  await intake
    .operate('close-alarm', { outcome: 'false-alarm', reason: 'Psoriasis.', priority: 'routine' })
    .expect(200);
  await intake.say('It is on my knees too');
  expect(await alarmsAfterRun()).toEqual([]);
  expect(await intake.chart('ServiceRequest')).toMatchObject([{ priority: 'routine' }]);
});

test("a proposal that was withdrawn during the model's run stays withdrawn", async () => {
  const intake = await clinic.start();
  await intake.say('I have a crushing pain in my chest and I am sweating');
  model.willReply(() => intake.operate('reject', { reason: 'A test patient.' }).then(() => 'no answer'));
  await site.services.jobs.drain();
  expect((await intake.task()).status).toBe('cancelled');
  expect((await intake.chart('ServiceRequest')).map(({ status }) => status)).toEqual(['revoked']);
});
