import {
  answer,
  answerTo,
  code,
  coded,
  core,
  expression,
  fhirPath,
  form,
  group,
  item,
  OBSERVE,
  output,
  parameters,
  refusalOf,
  sdc,
  UCUM,
  unit,
  variable,
  warningsOf,
  when,
  within,
} from './forms.js';

const [YES, NO] = [{ valueBoolean: true }, { valueBoolean: false }];
const AUTHORED = '2024-05-06T07:08:09Z';
const text = (valueString) => ({ valueString });
const observed = (items, rest) => form(items, { extension: [OBSERVE], ...rest });
const enabledIf = (source, ...more) => ({ extension: [...more, expression('enableWhenExpression', source)] });

export function extractTests(clinic) {
  let subject;
  beforeAll(async () => void (subject = await clinic.patient()));
  const responseTo = (resource, items, rest) => ({
    resourceType: 'QuestionnaireResponse',
    questionnaire: resource.url,
    status: 'completed',
    subject,
    authored: AUTHORED,
    item: items,
    ...rest,
  });
  const extract = (resource, items, rest) =>
    clinic.staff
      .post('/fhir/QuestionnaireResponse/$extract')
      .send(
        parameters(
          { name: 'questionnaire-response', resource: responseTo(resource, items, rest) },
          { name: 'questionnaire', resource },
        ),
      );
  /** The resources of an extraction, once the server has shown that it takes the Bundle. */
  const resourcesOf = async (call) => {
    const reply = await call;
    expect(refusalOf(reply)).toMatch(/^200/);
    const bundle = output(reply, 'return');
    if (bundle) expect(refusalOf(await clinic.staff.post('/fhir').send(bundle))).toMatch(/^200/);
    return bundle?.entry.map(({ resource }) => resource) ?? [];
  };
  const findings = async (call) =>
    (await resourcesOf(call)).map((one) => [
      one.code.coding[0].code,
      Object.entries(one).find(([key]) => key.startsWith('value'))?.[1],
    ]);

  describe('by observation', () => {
    test('gives one Observation for each answer of a stored response, and stores none', async () => {
      const category = { url: sdc('observation-extract-category'), valueCodeableConcept: { text: 'Survey' } };
      const items = [
        coded('weight', 'decimal', { extension: [unit('kg')] }),
        coded('sport', 'open-choice', { repeats: true }),
        coded('since', 'date'),
        coded('skipped', 'string'),
        coded('private', 'string', { extension: [{ ...OBSERVE, valueBoolean: false }] }),
      ];
      const stored = await clinic.store(
        form([group('body', items, { extension: [OBSERVE, category] }), coded('unmarked', 'string')]),
      );
      const own = await clinic.patient();
      const answers = [
        answer('weight', { valueDecimal: 61.5 }),
        answer('sport', { valueCoding: code('judo') }, text('Curling')),
        answer('since', { valueDate: '2019' }),
        answer('private', text('x')),
      ];
      const { id } = await clinic.store(
        responseTo(stored, [within('body', ...answers), answer('unmarked', text('y'))], { subject: own, author: own }),
      );
      const reply = await clinic.staff.post(`/fhir/QuestionnaireResponse/${id}/$extract`);
      expect(
        (await clinic.staff.get('/fhir/Observation').query({ subject: own.reference })).body.entry,
      ).toBeUndefined();
      const shared = {
        status: 'final',
        subject: own,
        performer: [own],
        effectiveDateTime: AUTHORED,
        category: [{ text: 'Survey' }],
        derivedFrom: [{ reference: `QuestionnaireResponse/${id}` }],
      };
      expect(await resourcesOf(reply)).toMatchObject([
        { ...shared, code: { coding: [code('weight')] }, valueQuantity: { value: 61.5, system: UCUM, code: 'kg' } },
        { ...shared, valueCodeableConcept: { coding: [code('judo')] } },
        { valueCodeableConcept: { text: 'Curling' } },
        { valueDateTime: '2019' },
      ]);
    });

    test('makes components and members of a coded group', async () => {
      const as = (valueCode) => ({ extension: [{ url: OBSERVE.url, valueCode }] });
      const panel = group(
        'eyes',
        [coded('left', 'integer', as('component')), coded('glasses', 'boolean', as('member'))],
        { code: [code('eyes')] },
      );
      const reply = await extract(observed([panel]), [
        within('eyes', answer('left', { valueInteger: 6 }), answer('glasses', NO)),
      ]);
      expect(await resourcesOf(reply)).toMatchObject([
        {
          component: [{ code: { coding: [code('left')] }, valueInteger: 6 }],
          hasMember: [{ reference: output(reply, 'return').entry[1].fullUrl }],
        },
        { valueBoolean: false },
      ]);
    });

    test('marks those of an unfinished response as preliminary', async () => {
      const reply = await extract(observed([coded('a', 'boolean')]), [answer('a', YES)], { status: 'in-progress' });
      expect(await resourcesOf(reply)).toMatchObject([{ status: 'preliminary' }]);
      expect(warningsOf(reply)).toMatch(/is in-progress/);
    });
  });

  describe('conditions', () => {
    const conditions = {
      enableWhen: when('pain', true),
      enableWhenExpression: enabledIf(`${answerTo('pain')} = true`),
    };

    test.each(Object.entries(conditions))(
      'a stale answer under %s is left out, with all that rests on it',
      async (_, condition) => {
        const items = [
          coded('pills', 'boolean', enabledIf('%score > 6', variable(fhirPath(answerTo('score'), 'score')))),
          coded('pain', 'boolean'),
          group('detail', [coded('score', 'integer')], condition),
          coded('rest', 'boolean', { enableWhen: [{ question: 'score', operator: '>', answerInteger: 6 }] }),
          coded('well', 'boolean', enabledIf(`${answerTo('score')}.empty()`)),
        ];
        const others = [
          answer('pills', YES),
          within('detail', answer('score', { valueInteger: 8 })),
          answer('rest', YES),
          answer('well', YES),
        ];
        const codesFor = async (pain) =>
          (await findings(extract(observed(items), [answer('pain', pain), ...others]))).map(([name]) => name);
        expect(await codesFor(YES)).toEqual(['pills', 'pain', 'score', 'rest']);
        expect(await codesFor(NO)).toEqual(['pain', 'well']);
        expect(warningsOf(await extract(observed(items), [answer('pain', NO), ...others]))).toMatch(
          /disabled.*: pills, score, rest\./,
        );
      },
    );

    test.each([
      ['enableWhen', when('spreads', true)],
      ['enableWhenExpression', enabledIf('%spreads')],
    ])('%s in a repeating group looks at its own repetition', async (_, condition) => {
      const extension = [variable(fhirPath("item.where(linkId = 'spreads').answer.value", 'spreads'))];
      const aches = observed([
        group('ache', [item('spreads', 'boolean'), coded('to', 'string', condition)], { repeats: true, extension }),
      ]);
      const repetitions = [
        within('ache', answer('spreads', NO), answer('to', text('hip'))),
        within('ache', answer('spreads', YES), answer('to', text('wrist'))),
        within('ache', answer('to', text('ear'))),
      ];
      expect(await findings(extract(aches, repetitions))).toEqual([['to', 'wrist']]);
    });

    test('yes, no and unanswered are three states, and 0 is an answer', async () => {
      const asking = observed([
        coded('pain', 'boolean', { required: true }),
        coded('score', 'integer', when('pain', false)),
      ]);
      const zero = answer('score', { valueInteger: 0 });
      expect(await findings(extract(asking, [answer('pain', NO), zero]))).toEqual([
        ['pain', false],
        ['score', 0],
      ]);
      expect(await findings(extract(asking, [answer('pain', YES), zero]))).toEqual([['pain', true]]);
      expect(await findings(extract(asking, [zero]))).toEqual([]);
    });

    test('matches answers by linkId, in any order and with gaps, and reports one that has no place', async () => {
      const asking = observed([coded('a', 'boolean'), coded('b', 'string', when('a', true)), coded('c', 'string')]);
      const reply = await extract(asking, [answer('c', text('third')), answer('stray', YES), answer('a', NO)]);
      expect(await findings(reply)).toEqual([
        ['a', false],
        ['c', 'third'],
      ]);
      expect(warningsOf(reply)).toMatch(/stray was left out/);
    });
  });

  describe('by definition', () => {
    const element = (path) => `${core(path.split('.')[0])}#${path}`;
    const defined = (linkId, type, path, rest) => item(linkId, type, { definition: element(path), ...rest });
    const starts = (type, ...parts) => ({
      url: sdc('definitionExtract'),
      extension: [{ url: 'definition', valueCanonical: core(type) }, ...parts],
    });
    const sets = (path, value) => ({
      url: sdc('definitionExtractValue'),
      extension: [
        { url: 'definition', valueUri: element(path) },
        typeof value === 'string'
          ? { url: 'expression', valueExpression: fhirPath(value) }
          : { url: 'fixed-value', ...value },
      ],
    });

    test('builds linked resources, with a repetition for each group and each second value', async () => {
      const contact = (linkId) =>
        defined(linkId, 'string', 'Patient.telecom.value', {
          repeats: true,
          extension: [sets('Patient.telecom.system', { valueCode: linkId })],
        });
      const person = [
        group(
          'name',
          [
            defined('given', 'string', 'Patient.name.given', { repeats: true }),
            defined('family', 'string', 'Patient.name.family'),
          ],
          { repeats: true, definition: element('Patient.name') },
        ),
        defined('sex', 'choice', 'Patient.gender'),
        defined('twin', 'boolean', 'Patient.multipleBirth[x]'),
        contact('phone'),
        contact('email'),
      ];
      const measure = [
        starts('Observation'),
        sets('Observation.status', { valueCode: 'final' }),
        sets('Observation.code', { valueCoding: code('span') }),
        sets('Observation.subject', '%newcomer'),
        sets('Observation.effective[x]', '%resource.authored'),
        unit('cm'),
      ];
      const asking = form(
        [
          group('person', person, { extension: [starts('Patient', { url: 'fullUrl', valueString: '%newcomer' })] }),
          defined('span', 'integer', 'Observation.value[x]', { repeats: true, extension: measure }),
        ],
        { extension: [{ url: sdc('extractAllocateId'), valueString: 'newcomer' }] },
      );
      const spans = answer('span', { valueInteger: 0 }, { valueInteger: 180 });
      const reply = await extract(asking, [
        within(
          'person',
          within('name', answer('given', text('Noor'), text('Li')), answer('family', text('Berg'))),
          within('name', answer('family', text('Oduya'))),
          answer('sex', { valueCoding: { code: 'female' } }),
          answer('twin', NO),
          answer('phone', text('1'), text('2')),
          answer('email', text('n@clinic.example')),
        ),
        spans,
      ]);
      const [patient, ...observations] = await resourcesOf(reply);
      expect(patient).toEqual({
        resourceType: 'Patient',
        name: [{ given: ['Noor', 'Li'], family: 'Berg' }, { family: 'Oduya' }],
        gender: 'female',
        multipleBirthBoolean: false,
        telecom: [
          { system: 'phone', value: '1' },
          { system: 'phone', value: '2' },
          { system: 'email', value: 'n@clinic.example' },
        ],
      });
      const shared = { subject: { reference: output(reply, 'return').entry[0].fullUrl }, effectiveDateTime: AUTHORED };
      expect(observations).toMatchObject(
        [0, 180].map((value) => ({ ...shared, valueQuantity: { value, code: 'cm' } })),
      );
      expect(refusalOf(await extract(asking, [spans]))).toMatch(/^422 .*refers to %newcomer/);
    });

    test('understands itemExtractionContext, and updates a resource whose id is given', async () => {
      const extension = [{ url: sdc('itemExtractionContext'), valueCode: 'Location' }];
      const reply = await extract(
        form([defined('id', 'string', 'Location.id'), defined('name', 'string', 'Location.name')], { extension }),
        [answer('id', text('annex')), answer('name', text('Annex'))],
      );
      expect(await resourcesOf(reply)).toEqual([{ resourceType: 'Location', id: 'annex', name: 'Annex' }]);
      expect(output(reply, 'return').entry[0].request).toEqual({ method: 'PUT', url: 'Location/annex' });
    });

    test('refuses an unknown element, a value of the wrong type, and a resource that is not valid', async () => {
      const refused = async (path) =>
        refusalOf(
          await extract(form([defined('q', 'boolean', path)], { extension: [starts(path.split('.')[0])] }), [
            answer('q', YES),
          ]),
        );
      expect(await refused('Patient.__proto__.polluted')).toMatch(/^422 q: .*is not an element of Patient/);
      expect(await refused('Patient.birthDate')).toMatch(/^422 q: this boolean cannot be birthDate/);
      expect(await refused('Observation.value[x]')).toMatch(/^422 .*status/);
    });
  });

  describe('by template', () => {
    const from = (valueString) => ({ extension: [{ url: sdc('templateExtractValue'), valueString }] });
    const each = (valueString) => ({ extension: [{ url: sdc('templateExtractContext'), valueString }] });
    const value = (linkId) => `item.where(linkId = '${linkId}').answer.value`;
    const template = {
      resourceType: 'Observation',
      id: 'walk',
      status: 'final',
      code: { text: 'Walk' },
      subject: from('%resource.subject'),
      valueQuantity: { unit: 'm', _value: from(`${value('km')} * 1000`) },
      note: [{ ...each(value('remark')), text: 'x', _text: from('$this') }],
      method: { _text: from(value('aid')) },
    };

    test('fills a copy for each repetition, repeats an element for each value, and drops what is empty', async () => {
      const extension = [
        { url: sdc('templateExtract'), extension: [{ url: 'template', valueReference: { reference: '#walk' } }] },
      ];
      const items = [
        item('km', 'decimal'),
        item('remark', 'string', { repeats: true }),
        item('aided', 'boolean'),
        item('aid', 'string', when('aided', true)),
      ];
      const reply = extract(form([group('walks', items, { repeats: true, extension })], { contained: [template] }), [
        within(
          'walks',
          answer('km', { valueDecimal: 1.1 }),
          answer('remark', text('Icy'), text('Uphill')),
          answer('aided', YES),
          answer('aid', text('Cane')),
        ),
        within('walks', answer('km', { valueDecimal: 0 }), answer('aided', NO), answer('aid', text('Stale'))),
      ]);
      const shared = { resourceType: 'Observation', status: 'final', code: { text: 'Walk' }, subject };
      expect(await resourcesOf(reply)).toEqual([
        {
          ...shared,
          valueQuantity: { unit: 'm', value: 1100 },
          note: [{ text: 'Icy' }, { text: 'Uphill' }],
          method: { text: 'Cane' },
        },
        { ...shared, valueQuantity: { unit: 'm', value: 0 } },
      ]);
    });

    test('takes the entries of a Bundle template', async () => {
      const entry = {
        ...each("item.where(linkId = 'room').answer"),
        resource: { resourceType: 'Location', _name: from('value') },
        request: { method: 'POST', url: 'Location' },
      };
      const asking = form([item('room', 'string', { repeats: true })], {
        contained: [{ resourceType: 'Bundle', id: 'all', type: 'transaction', entry: [entry] }],
        extension: [{ url: sdc('templateExtractBundle'), valueReference: { reference: '#all' } }],
      });
      expect(await resourcesOf(extract(asking, [answer('room', text('East'), text('West'))]))).toEqual(
        ['East', 'West'].map((name) => ({ resourceType: 'Location', name })),
      );
    });
  });

  test('refuses what it cannot honour, and says when there is nothing to extract', async () => {
    const refused = async (resource, items = [answer('a', YES)], rest = {}) =>
      refusalOf(await extract(resource, items, rest));
    const plain = observed([coded('a', 'boolean')]);
    const mapped = form([item('a', 'boolean')], {
      extension: [{ url: sdc('targetStructureMap'), valueCanonical: 'https://clinic.example/map' }],
    });
    expect(await refused(mapped)).toMatch(/^400 .*StructureMap/);
    expect(
      await refused(observed([coded('a', 'boolean', enabledIf({ language: 'text/cql', expression: 'Adult' }))])),
    ).toMatch(/^400 a: .*text\/cql/);
    expect(await refused(observed([coded('a', 'boolean', enabledIf(`${answerTo('a')}.empty()`))]))).toMatch(
      /^422 .*in a circle/,
    );
    expect(await refused(plain, [answer('a', YES, NO)])).toMatch(/^422 a does not repeat/);
    expect(await refused(plain, undefined, { status: 'entered-in-error' })).toMatch(/^422 .*entered in error/);
    expect(await refused(plain, undefined, { questionnaire: `${plain.url}|2` })).toMatch(/^422 The response answers/);
    const many = observed([group('g', [coded('a', 'boolean')], { repeats: true })]);
    expect(await refused(many, Array(201).fill(within('g', answer('a', YES))))).toMatch(/^400 .*200 repetitions/);
    expect(warningsOf(await extract(form([coded('a', 'boolean')]), [answer('a', YES)]))).toMatch(/nothing to extract/);
  });

  test('extracts an intake in progress as preliminary, for clinical staff alone', async () => {
    const own = await clinic.patient({ birthDate: '1990-06-07', gender: 'male' });
    const { body } = await clinic.staff.post(`/fhir/${own.reference}/$start-intake`).expect(200);
    const chat = clinic.site.withToken(body.parameter.find(({ name }) => name === 'token').valueString);
    await chat.post('/api/intake/turns').send({ id: '1', text: 'I have a sore throat' }).expect(200);
    const { id } = (await clinic.staff.get('/fhir/QuestionnaireResponse').query({ subject: own.reference })).body
      .entry[0].resource;
    const address = `/fhir/QuestionnaireResponse/${id}/$extract`;
    expect(await resourcesOf(clinic.staff.get(address))).toMatchObject([{ status: 'preliminary', subject: own }]);
    await (await clinic.site.as('patient/*.rs', own.reference)).get(address).expect(404);
  });

  test("keeps a patient's app from another patient's response", async () => {
    const stored = await clinic.store(observed([coded('a', 'boolean')]));
    const { id } = await clinic.store(responseTo(stored, [answer('a', YES)]));
    const call = async ({ reference }) =>
      (await clinic.site.as('patient/*.rs', reference)).post(`/fhir/QuestionnaireResponse/${id}/$extract`);
    expect((await call(subject)).status).toBe(200);
    expect((await call(await clinic.patient())).status).toBe(404);
  });
}
