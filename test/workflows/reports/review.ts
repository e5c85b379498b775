import { messageOf } from '../../support/clinic.js';
import { outputs } from './support.js';

const PLAIN = 'Small left pleural effusion. No pneumothorax. The film is a credit to all.';
const SWAPPED = 'FINDINGS: Nodule in the left upper lobe.\r\nIMPRESSION: Right upper lobe nodule.';

const said = (reply, name) => outputs(reply, name).map(({ valueString }) => valueString);
const textsOf = (observations) => observations.map(({ code }) => code.text).sort();

export function reviewTests(world) {
  describe('$structure', () => {
    test('without a patient, it returns the draft and stores nothing', async () => {
      const before = await world.room.search('Task');
      const reply = await world.room.structure({ text: `${SWAPPED} The film is a credit to all.` }).expect(200);
      const [report, ...findings] = outputs(reply, 'draft')[0].resource.entry.map(({ resource }) => resource);
      expect([report.status, findings.length]).toEqual(['preliminary', 2]);
      expect(said(reply, 'contradiction')).toEqual([expect.stringMatching(/left.*contradicts.*right/)]);
      expect(said(reply, 'unmatched')).toEqual(['The film is a credit to all.']);
      expect(said(reply, 'notMentioned')).toEqual(['A', 'C', 'D', 'E', 'F', 'P']);
      expect(said(reply, 'step')[0]).toMatch(/^extract_concepts: /);
      expect(await world.room.search('Task')).toEqual(before);
    });

    test.each([
      [{}, 400, 'text'],
      [{ text: 'x'.repeat(50_001) }, 400, 'at most 50000 characters'],
      [{ text: PLAIN, protocol: 'knee' }, 400, 'There is no protocol "knee"'],
      [{ text: PLAIN, effective: 'Monday' }, 400, 'must be a date'],
      [{ text: PLAIN, patient: { valueReference: { reference: 'Patient/nobody' } } }, 404, 'Patient/nobody'],
      [{ text: Array.from({ length: 151 }, (_, at) => `A ${at + 1} mm nodule.`).join(' ') }, 413, '150 findings'],
    ])('bad input is refused with its cause (%#)', async (values, status, message) => {
      expect(messageOf(await world.room.structure(values).expect(status))).toContain(message);
    });

    test('until it is signed, an EHR sees a Task without clinical text, and only clinical staff see the draft', async () => {
      const { site, room } = world;
      const report = await room.post(PLAIN, { as: await site.as('system/Task.c') });
      expect(outputs(report.reply, 'draftVersion')).toEqual([]);
      expect([await report.chart('DiagnosticReport'), await report.chart('Observation')]).toEqual([[], []]);
      expect(JSON.stringify(await report.chart('Task'))).not.toMatch(/effusion/i);
      await room.clinician.get(`/fhir/Bundle/${report.taskId}-draft`).expect(200);
      await room.ehr.get(`/fhir/Bundle/${report.taskId}-draft`).expect(404);
      const desk = await site.as('user/*.cruds', 'Practitioner/desk', 'front-desk');
      const patient = await site.as('patient/*.cruds', `Patient/${report.patientId}`);
      for (const outsider of [room.ehr, desk, patient]) {
        await outsider.get(`/api/reports/${report.taskId}`).expect(403);
        await room.structure({ text: PLAIN }, outsider).expect(403);
      }
    });

    test('a critical finding raises the alarm, and only closing the alarm lowers it', async () => {
      await world.room.post(PLAIN);
      const report = await world.room.post('Large right pneumothorax.');
      const [first] = (await world.room.clinician.get('/api/worklist')).body.items;
      expect(first).toMatchObject({ taskId: report.taskId, kind: 'radiology', priority: 'stat' });
      expect(first.alarm.redFlags).toEqual(['Right pneumothorax']);
      expect((await report.edit({ action: 'drop', finding: 'f1' })).priority).toBe('stat');
      const closing = { outcome: { valueCode: 'false-alarm' }, reason: 'A skin fold.' };
      await report.operate('close-alarm', { ...closing, priority: { valueCode: 'routine' } }).expect(200);
      expect((await report.row()).priority).toBe('routine');
    });

    test('one report posted twice, even at once or rewrapped, opens one review', async () => {
      const patientId = await world.room.register();
      const texts = [PLAIN, PLAIN, PLAIN.toUpperCase().replaceAll('. ', '.\r\n')];
      const posts = await Promise.all(texts.map((text) => world.room.post(text, { patientId })));
      expect(posts.filter(({ duplicate }) => !duplicate)).toHaveLength(1);
      expect(await posts[0].chart('Task')).toHaveLength(1);
      await posts[0].operate('sign').expect(200);
      expect(await world.room.post(PLAIN, { patientId })).toMatchObject({ duplicate: true, taskId: posts[0].taskId });
      await posts[0].operate('retract', { reason: 'Misread.' }).expect(200);
      expect((await world.room.post(PLAIN, { patientId })).duplicate).toBe(false);
    });

    test('other words under one accession number open a review that says so', async () => {
      const identifier = { valueIdentifier: { value: 'A-7' } };
      const first = await world.room.post(PLAIN, { identifier });
      const second = await world.room.post(`${PLAIN} Addendum: none.`, { patientId: first.patientId, identifier });
      expect((await first.row()).notices).toEqual([]);
      expect((await second.row()).notices).toEqual([expect.stringContaining('under this accession number')]);
    });

    test('the same words for another study open another review', async () => {
      const on = (valueDateTime) => ({ effective: { valueDateTime } });
      const { patientId } = await world.room.post(PLAIN, on('2026-03-02'));
      const isDuplicate = async (more) => (await world.room.post(PLAIN, { patientId, ...more })).duplicate;
      expect(await isDuplicate(on('2026-03-02T09:00:00Z'))).toBe(true);
      expect(await isDuplicate(on('2026-03-09'))).toBe(false);
      expect(await isDuplicate({ repeat: { valueBoolean: true } })).toBe(false);
    });
  });

  describe('signing a report', () => {
    test('it writes the corrected findings, the original text and Provenance, once', async () => {
      const report = await world.room.post(PLAIN);
      const { findings, unmatched } = await report.view();
      await report.edit({ action: 'correct', finding: 'f1', to: { ...findings[0].edit, side: 'right' } });
      await report.edit({ action: 'drop', finding: 'f2' });
      const to = { finding: 'uncoded', name: 'good film', status: 'present', section: 'P' };
      const { draftVersion, ...view } = await report.edit({ action: 'add', to, sentence: unmatched[0].start });
      expect([view.unmatched, view.edits.length]).toEqual([[], 3]);

      const replies = await Promise.all([1, 2].map(() => report.operate('sign', { draftVersion }).expect(200)));
      expect(replies[0].body).toEqual(replies[1].body);
      const [[signed, ...others], observations] = await Promise.all(
        ['DiagnosticReport', 'Observation'].map(report.chart),
      );
      expect([signed.status, signed.code.coding[0].system, others]).toEqual(['final', 'http://loinc.org', []]);
      expect(Buffer.from(signed.presentedForm[0].data, 'base64').toString()).toBe(PLAIN);
      expect(textsOf(observations)).toEqual(['good film', expect.stringMatching(/right pleural effusion/)]);
      const [provenance] = await world.room.search(`Provenance?target=DiagnosticReport/${signed.id}`);
      expect(provenance.target).toHaveLength(4);
      expect(provenance.agent.map(({ who }) => who.reference.split('/')[0])).toEqual(['Device', 'Practitioner']);
      expect((await report.tryEdit({ action: 'drop', finding: 'f1' })).status).toBe(409);
      await world.room.clinician
        .put(`/fhir/DiagnosticReport/${signed.id}`)
        .send({ ...signed, conclusion: 'None' })
        .expect(403);
    });

    test('a partly read sentence stays in view until a finding is added from it', async () => {
      const report = await world.room.post('Mild cardiomegaly. No effusion or sequestration.');
      const { unmatched } = await report.edit({ action: 'drop', finding: 'f1' });
      expect(unmatched.map(({ quote }) => quote)).toEqual(['No effusion or sequestration.']);
      const to = { finding: 'uncoded', name: 'sequestration', status: 'absent', section: 'B' };
      expect((await report.edit({ action: 'add', to, sentence: unmatched[0].start })).unmatched).toEqual([]);
    });

    test('a new severity replaces the word that gave the old one', async () => {
      const report = await world.room.post(PLAIN);
      const to = { ...(await report.view()).findings[0].edit, severity: 'severe' };
      const { findings } = await report.edit({ action: 'correct', finding: 'f1', to });
      expect(findings[0].label).toBe('Severe left pleural effusion');
    });

    test('a page break in the text is kept in the attachment, and moves no highlight', async () => {
      const text = 'Page 1.\f\r\nNo\fpneumothorax. Mild cardiomegaly.';
      const report = await world.room.post(text);
      const { focus } = (await report.view()).findings.at(-1).mentions[0];
      expect(text.slice(focus.start, focus.end)).toBe('Mild cardiomegaly');
      await report.operate('sign').expect(200);
      const [{ presentedForm }] = await report.chart('DiagnosticReport');
      expect(Buffer.from(presentedForm[0].data, 'base64').toString()).toBe(text);
    });

    test('the largest draft can be stored and signed', async () => {
      const sentence = (at) =>
        `There is a ${at + 1} mm calcified nodule in the left upper lobe${' as before'.repeat(26)}.`;
      const report = await world.room.post(Array.from({ length: 150 }, (_, at) => sentence(at)).join(' '));
      expect((await report.operate('sign').expect(200)).body.entry).toHaveLength(152);
    });

    test('a nurse cannot sign, and nobody can sign or edit a stale version', async () => {
      const report = await world.room.post(PLAIN);
      await report.operate('sign', {}, await world.site.as('user/*.cruds', 'Practitioner/n', 'nurse')).expect(403);
      const { draftVersion } = await report.view();
      await report.edit({ action: 'drop', finding: 'f1' });
      expect(messageOf(await report.operate('sign', { draftVersion }).expect(409))).toContain('has changed');
      expect((await report.tryEdit({ action: 'drop', finding: 'f2' }, draftVersion)).status).toBe(409);
      expect(await report.chart('Observation')).toEqual([]);
    });

    test('a contradiction blocks it until a finding is changed, or both are kept on purpose', async () => {
      const report = await world.room.post(SWAPPED);
      expect(messageOf(await report.operate('sign').expect(409))).toContain('Settle a contradiction');
      expect((await report.edit({ action: 'drop', finding: 'f2' })).contradictions).toEqual([]);
      const { contradictions } = await report.edit({ action: 'restore', finding: 'f2' });
      await report.operate('sign').expect(409);
      await report.edit({ action: 'settle', contradiction: contradictions[0].id });
      await report.operate('sign').expect(200);
      expect(await report.chart('Observation')).toHaveLength(2);
    });

    test.each([
      [{ action: 'drop', finding: 'f9' }, 'no finding "f9"'],
      [{ action: 'add', to: { finding: 'gremlin', status: 'present' } }, 'gremlin'],
      [{ action: 'add', to: { finding: 'pneumothorax', status: 'present', section: 'Z' } }, 'no section "Z"'],
      [{ action: 'add', to: { finding: 'uncoded', status: 'present', name: 'a\0b' } }, 'control character'],
    ])('a bad edit is refused with its cause (%#)', async (edit, message) => {
      const reply = await (await world.room.post(PLAIN)).tryEdit(edit);
      expect([reply.status, messageOf(reply)]).toEqual([400, expect.stringContaining(message)]);
    });

    test('a rejected report cannot be signed, and a retracted one is entered in error', async () => {
      const rejected = await world.room.post(PLAIN);
      await rejected.operate('retract', { reason: 'Too early.' }).expect(409);
      await rejected.operate('reject', { reason: 'The wrong patient.' }).expect(200);
      await rejected.operate('sign').expect(409);
      expect((await rejected.view()).closed.reason).toBe('The wrong patient.');

      const signed = await world.room.post(PLAIN);
      await signed.operate('sign').expect(200);
      await signed.operate('retract', { reason: 'The wrong patient.' }).expect(200);
      const written = [...(await signed.chart('DiagnosticReport')), ...(await signed.chart('Observation'))];
      expect(written.map(({ status }) => status)).toEqual(Array(3).fill('entered-in-error'));
    });
  });
}
