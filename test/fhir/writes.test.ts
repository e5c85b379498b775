import { BASE, observation, patient, refusal, saying, startFhirServer } from './server.js';

let server, api;
beforeAll(async () => ({ api } = server = await startFhirServer()));
afterAll(() => server.stop());

const identified = (value, more = {}) => patient(undefined, { identifier: [{ system: 'urn:x', value }], ...more });
const patch = (path, steps) =>
  api
    .patch(path)
    .type('application/json-patch+json')
    .send(typeof steps === 'string' ? steps : JSON.stringify(steps));
const statuses = async (requests) => (await Promise.all(requests)).map(({ status }) => status).sort((a, b) => a - b);
const eight = (request) => Array.from({ length: 8 }, (_, at) => request(at));
const post = (resource, more = {}, fullUrl) => ({
  fullUrl,
  resource,
  request: { method: 'POST', url: resource.resourceType, ...more },
});
const put = (resource, more = {}, fullUrl) => ({
  fullUrl,
  resource,
  request: { method: 'PUT', url: `${resource.resourceType}/${resource.id}`, ...more },
});
const urn = (digit) => `urn:uuid:00000000-0000-4000-8000-00000000000${digit}`;

describe('a resource', () => {
  test('is created, updated, deleted and brought back, with every version kept', async () => {
    const { body, headers } = await api
      .post('/Patient')
      .send(patient('mine', { gender: 'male', meta: { versionId: '9' } }))
      .expect(201);
    const path = `/Patient/${body.id}`;
    expect(headers).toMatchObject({
      location: `${BASE}${path}/_history/1`,
      etag: 'W/"1"',
      'content-type': saying('application/fhir+json'),
    });
    await api
      .put(path)
      .send({ ...body, gender: 'other' })
      .expect(200)
      .expect('ETag', 'W/"2"');
    expect(await api.ids(`/Patient?_id=${body.id}&gender=male`)).toEqual([]);
    await api.delete(path).expect(204);
    await api.delete(path).expect(204);
    await api.get(path).expect(410);
    expect(await api.ids(`/Patient?_id=${body.id}`)).toEqual([]);
    await api.get(`${path}/_history/1`).expect(200, body);
    await api.get(`${path}/_history/3`).expect(410);
    await api.get(`${path}/_history/4`).expect(404);
    await api.put(path).send(body).expect(201);
    const pages = await api.pages(`${path}/_history?_count=3`);
    expect(pages.flatMap(({ entry }) => entry.map(({ request, response }) => request.method + response.etag))).toEqual([
      'PUTW/"4"',
      'DELETEW/"3"',
      'PUTW/"2"',
      'POSTW/"1"',
    ]);
  });

  test('shows in the history of its type and of the server, since a time', async () => {
    const { meta, id } = await api.create({ resourceType: 'Device' });
    await api.save(patient('later'));
    expect(await api.ids('/Device/_history')).toEqual([id]);
    expect(await api.ids(`/_history?_since=${meta.lastUpdated}&_count=1`)).toEqual(['later', id]);
  });

  test('honours Prefer and conditional reads', async () => {
    await api.put('/Patient/quiet').set('Prefer', 'return=minimal').send(patient('quiet')).expect(201, '');
    const told = await api.put('/Patient/quiet').set('Prefer', 'return=OperationOutcome').send(patient('quiet'));
    expect(refusal(told)).toEqual([200, 'Patient/quiet was updated.']);
    await api.get('/Patient/quiet').set('If-None-Match', 'W/"2"').expect(304);
    await api.get('/Patient/quiet').set('If-None-Match', 'W/"1"').expect(200);
    await api.get('/Patient/quiet').set('If-Modified-Since', 'Fri, 01 Jan 2999 00:00:00 GMT').expect(304);
    await api.put('/Patient/quiet').set('If-None-Match', '*').send(patient('quiet')).expect(412);
  });

  test.each(['"2"', 'W/"2"', '2'])(
    'takes If-Match: %s, and refuses a stale one, on PUT, PATCH and DELETE',
    async (tag) => {
      const requests = [
        (id) => api.put(`/Patient/${id}`).send(patient(id)),
        (id) => patch(`/Patient/${id}`, []),
        (id) => api.delete(`/Patient/${id}`),
      ];
      for (const request of requests) {
        const { id } = await api.create(patient());
        await api.save(patient(id));
        await request(id).set('If-Match', tag.replace('2', '1')).expect(412);
        expect((await request(id).set('If-Match', tag)).ok).toBe(true);
      }
    },
  );

  test('keeps the digits of its decimals on every path', async () => {
    const text =
      '{"resourceType":"Observation","id":"exact","status":"final","code":{"text":"1.0 \\" 2.0"},"valueQuantity":{"value":37.50},"referenceRange":[{"high":{"value":1.2E+2},"low":{"value":0.1000000000000000000001}}]}';
    const bundle = `{"resourceType":"Bundle","type":"transaction","entry":[{"resource":${text},"request":{"method":"PUT","url":"Observation/exact"}}]}`;
    const replies = [
      await api.put('/Observation/exact').type('json').send(text),
      await api.post('/').type('json').send(bundle),
      await patch('/Observation/exact', [
        { op: 'test', path: '/valueQuantity/value', value: 37.5 },
        { op: 'replace', path: '/status', value: 'amended' },
      ]),
      await api.get('/Observation/exact?_pretty=true'),
      await api.get('/Observation?_id=exact&value-quantity=37.5&_elements=value,referenceRange'),
      await api.get('/Observation/exact/_history'),
    ];
    for (const reply of replies)
      expect(reply.text).toMatch(/1\.0 \\" 2\.0.*37\.50.*1\.2E\+2.*0\.1000000000000000000001/s);
    const moved = await patch(
      '/Observation/exact',
      '[{"op":"copy","from":"/valueQuantity/value","path":"/referenceRange/0/low/value"},{"op":"replace","path":"/valueQuantity/value","value":37.500}]',
    );
    expect(moved.text).toMatch(/"value":37\.500\}.*"low":\{"value":37\.50\}/);
  });

  test.each([
    [[{ op: 'test', path: '/gender', value: 'male' }], 422],
    [[{ op: 'remove', path: '/birthDate' }], 422],
    [[{ op: 'add', path: '/name/x', value: { family: 'B' } }], 422],
    [[{ op: 'add', path: '/name/5', value: { family: 'B' } }], 422],
    [[{ op: 'add', path: '/__proto__/polluted', value: true }], 422],
    [[{ op: 'add', path: '/gender', value: 'banana' }], 400],
    [[{ op: 'replace', path: '/id', value: 'another' }], 400],
    [[{ op: 'add', path: '/gender' }], 400],
    [Array.from({ length: 40 }, () => ({ op: 'copy', from: '/name', path: '/name/-' })), 400],
    [{ resourceType: 'Parameters' }, 415],
  ])('is untouched by bad patch %#', async (steps, status) => {
    const { id } = await api.create(patient(undefined, { name: [{ family: 'A' }] }));
    await patch(`/Patient/${id}`, steps).expect(status);
    await api.get(`/Patient/${id}`).expect('ETag', 'W/"1"');
  });
});

describe('under a race', () => {
  test('eight conditional creates make one resource', async () => {
    const spellings = ['identifier=urn:x|race', 'Patient?identifier=race'];
    const found = await statuses(
      eight((at) =>
        api
          .post('/Patient')
          .set('If-None-Exist', spellings[at % 2])
          .send(identified('race')),
      ),
    );
    expect(found).toEqual([200, 200, 200, 200, 200, 200, 200, 201]);
    expect(await api.ids('/Patient?identifier=race')).toHaveLength(1);
  });

  test('conditional updates and transactions make one resource', async () => {
    const url = `Patient?identifier=${encodeURIComponent('urn:x|a\\,b')}`;
    await Promise.all(
      eight((at) =>
        at % 2
          ? api.put(`/${url}`).send(identified('a,b'))
          : api.bundle('transaction', [put(identified('a,b'), { url })]),
      ),
    );
    expect((await api.resources(`/${url}`)).map(({ meta }) => meta.versionId)).toEqual(['8']);
  });

  test('one of eight updates of a version wins', async () => {
    await api.save(patient('contested'));
    const found = await statuses(
      eight(() => api.put('/Patient/contested').set('If-Match', 'W/"1"').send(patient('contested'))),
    );
    expect(found).toEqual([200, 412, 412, 412, 412, 412, 412, 412]);
  });

  test('no patch is lost, and only the last update is found', async () => {
    const found = await statuses(
      eight((at) => api.put('/Patient/busy').send(patient('busy', { name: [{ family: `First${at}` }] }))),
    );
    expect(found).toEqual([200, 200, 200, 200, 200, 200, 200, 201]);
    await Promise.all(
      eight((at) => patch('/Patient/busy', [{ op: 'add', path: '/name/-', value: { family: `N${at}` } }]).expect(200)),
    );
    expect((await api.get('/Patient/busy')).body.name).toHaveLength(9);
    expect((await Promise.all(eight((at) => api.ids(`/Patient?family=First${at}`)))).flat()).toEqual(['busy']);
  });
});

describe('a conditional write', () => {
  test('with a typo or no condition changes nothing, even if lenient', async () => {
    for (const query of ['identifer=typo', 'identifier=', '', '_count=1']) {
      await api.put(`/Patient?${query}`).set('Prefer', 'handling=lenient').send(identified('typo')).expect(400);
      await api.delete(`/Patient?${query}`).set('Prefer', 'handling=lenient').expect(400);
      await api.post('/Patient').set('If-None-Exist', query).send(identified('typo')).expect(400);
    }
    expect(await api.ids('/Patient?identifier=typo')).toEqual([]);
  });

  test('acts on one match, and refuses several', async () => {
    const [first] = [await api.create(identified('twice')), await api.create(identified('twice'))];
    await api.put('/Patient?identifier=twice').send(identified('twice')).expect(412);
    await api.delete('/Patient?identifier=twice').expect(412);
    await api.put('/Patient?identifier=none').send(patient(first.id)).expect(412);
    await api.delete(`/Patient/${first.id}`);
    await api.put('/Patient?identifier=twice').send(patient('another')).expect(400);
    await patch('/Patient?identifier=twice', [{ op: 'add', path: '/active', value: true }]).expect(200);
    await api.delete('/Patient?identifier=twice').expect(204);
    await patch('/Patient?identifier=twice', []).expect(404);
  });
});

describe('a transaction', () => {
  test('with a stale ifMatch or an invalid entry leaves nothing behind', async () => {
    await api.save(patient('two'), patient('two'));
    const filler = Array.from({ length: 120 }, () => post(identified('ghost')));
    const stale = await api.bundle('transaction', [...filler, put(patient('two'), { ifMatch: 'W/"1"' })]);
    expect(refusal(stale)).toEqual([412, saying('Bundle.entry[120]')]);
    const invalid = await api.bundle('transaction', [
      { request: { method: 'DELETE', url: 'Patient/two' } },
      post(patient(undefined, { gender: 'x' })),
    ]);
    expect(invalid.body.issue[0].expression).toEqual(['Bundle.entry[1].resource.gender']);
    expect(await api.ids('/Patient?identifier=ghost')).toEqual([]);
    await api.get('/Patient/two').expect('ETag', 'W/"2"');
  });

  test('resolves later entries and conditional references', async () => {
    const practitioner = { resourceType: 'Practitioner', identifier: [{ system: 'urn:x', value: '7' }] };
    const citing = observation(undefined, undefined, {
      subject: { reference: urn(1) },
      performer: [{ reference: 'Practitioner?identifier=urn:x|7' }],
      identifier: [{ value: urn(1) }],
    });
    const entries = [post(citing), post(patient(), {}, urn(1))];
    expect(refusal(await api.bundle('transaction', entries))).toEqual([400, saying('Nothing meets')]);
    const { body } = await api.bundle('transaction', [...entries, post(practitioner)]).expect(200);
    const [stored, subject, performer] = body.entry.map(({ resource }) => resource);
    expect(stored).toMatchObject({
      subject: { reference: `Patient/${subject.id}` },
      performer: [{ reference: `Practitioner/${performer.id}` }],
      identifier: [{ value: urn(1) }],
    });
    expect(body.entry[0].response).toMatchObject({
      status: '201 Created',
      location: `${BASE}/Observation/${stored.id}/_history/1`,
    });
    await api.create(practitioner);
    await api.bundle('transaction', entries).expect(412);
  });

  test.each([
    ['update', (resource) => put(resource, { url: 'Patient?identifier=urn:x|update' }, urn(2))],
    ['create', (resource) => post(resource, { ifNoneExist: 'identifier=urn:x|create' }, urn(2))],
  ])('sent twice, points at the one patient of a conditional %s', async (value, entry) => {
    const entries = [
      post(observation(undefined, undefined, { subject: { reference: urn(2) } })),
      entry(identified(value)),
    ];
    await api.bundle('transaction', entries).expect(200);
    await api.bundle('transaction', entries).expect(200);
    const ids = await api.ids(`/Patient?identifier=${value}`);
    expect(ids).toHaveLength(1);
    expect(await api.ids(`/Observation?patient=${ids[0]}`)).toHaveLength(2);
  });

  test('makes one resource of two equal conditional creates', async () => {
    const entry = (digit) => post(identified('same'), { ifNoneExist: 'identifier=same' }, urn(digit));
    const { body } = await api.bundle('transaction', [entry(3), entry(4)]);
    expect(body.entry.map(({ response }) => response.status)).toEqual(['201 Created', '200 OK']);
    expect(await api.ids('/Patient?identifier=same')).toHaveLength(1);
  });

  test("follows another server's relative references, and leaves a document's own alone", async () => {
    const document = {
      resourceType: 'Bundle',
      type: 'collection',
      entry: [{ resource: observation('in', undefined, { subject: { reference: urn(5) } }) }],
    };
    const { body } = await api.bundle('transaction', [
      post(patient('1'), {}, 'https://old.example/Patient/1'),
      post(observation('2', '1'), {}, 'https://old.example/Observation/2'),
      post(document),
    ]);
    expect(body.entry[1].resource.subject.reference).toBe(`Patient/${body.entry[0].resource.id}`);
    expect(body.entry[2].resource.entry).toEqual(document.entry);
  });

  test('reads after it writes, and patches by a Binary', async () => {
    await api.save(patient('patched'));
    const data = Buffer.from('[{"op":"add","path":"/active","value":true}]').toString('base64');
    const { body } = await api.bundle('transaction', [
      { request: { method: 'GET', url: 'Patient?_id=patched&active=true' } },
      {
        resource: { resourceType: 'Binary', contentType: 'application/json-patch+json', data },
        request: { method: 'PATCH', url: `${BASE}/Patient/patched` },
      },
    ]);
    expect(body.entry[0].resource.total).toBe(1);
  });

  test.each([
    [[put(patient('dup')), put(patient('dup'))], 'also changes Patient/dup'],
    [[post(patient(), {}, urn(6)), post(patient(), {}, urn(6))], 'same fullUrl'],
    [[post(observation(undefined, undefined, { subject: { reference: urn(7) } }))], 'No entry'],
    [[{ resource: patient() }], 'request'],
    [[post(patient(), { ifNoneExists: 'identifier=1' })], 'ifNoneExists'],
    [[{ resource: { resourceType: 'Bundle', type: 'batch' }, request: { method: 'POST', url: '/' } }], 'another batch'],
  ])('is refused for fault %#', async (entries, message) => {
    expect(refusal(await api.bundle('transaction', entries))).toEqual([400, saying(message)]);
  });
});

test('the entries of a batch succeed and fail one by one', async () => {
  const { body } = await api.bundle('batch', [
    put(patient('kept')),
    put(patient('lost', { gender: 'x' })),
    null,
    post(observation(undefined, undefined, { subject: { reference: urn(8) } })),
    { request: { method: 'GET', url: 'Patient/lost' } },
    { request: { method: 'GET', url: 'Patient/kept' } },
  ]);
  expect(body.entry.map(({ response }) => parseInt(response.status))).toEqual([201, 400, 400, 400, 404, 200]);
  expect(refusal(await api.post('/Bundle/$validate').send(body))).toEqual([200, 'The resource is valid.']);
});
