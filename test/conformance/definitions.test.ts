import { loadForms } from '../../src/clinical/forms/index.js';
import { canonical } from '../../src/core/canonical.js';
import { loadConformance } from '../../src/platform/conformance/index.js';
import {
  CLINICAL_STAFF_ONLY,
  codesOf,
  structureOf,
  validateResource,
  WORKFLOW_OWNED,
} from '../../src/platform/fhir/index.js';
import { recordShapes, sources } from './record-shapes.js';

const forms = loadForms();
const { profiles, resources } = loadConformance({ forms });
const structures = resources.filter(({ resourceType }) => resourceType === 'StructureDefinition');
const extensions = structures.filter(({ type }) => type === 'Extension');

const find = (list, type, id) => list.find((one) => one.resourceType === type && one.id === id);
const namesIn = (pattern) => new Set(sources.flatMap((text) => [...text.matchAll(pattern)].map((match) => match[1])));
const missing = (names, defined) => [...names].filter((name) => !defined.some(({ id }) => id === name));

function isInR4(path) {
  const [type, ...names] = path.replaceAll('[x]', '').split('.');
  const typesOf = (owner, name) =>
    [...structureOf(owner).properties.values()].filter(({ element }) => element === name).map((one) => one.type);
  return names.reduce((owners, name) => owners.flatMap((owner) => typesOf(owner, name)), [type]).length > 0;
}

test('every definition is valid R4, and so is the assembled form', () => {
  const faults = [...resources, forms.intake].flatMap((one) => [...validateResource(one), ...profiles.check(one)]);
  expect(faults).toEqual([]);
});

test('every element and context that a definition names is in R4', () => {
  const paths = structures.flatMap(({ differential, context = [] }) => [
    ...differential.element.map(({ path }) => path),
    ...context.map(({ expression }) => expression),
  ]);
  expect(paths.filter((path) => !isInR4(path))).toEqual([]);
  expect(isInR4('Observation.subjet')).toBe(false);
});

test('every canonical of ours that a profile or extension cites is defined', () => {
  const cited = JSON.stringify(structures).match(/https:\/\/fhir\.anteroom\.invalid[^"]+/g);
  expect(cited.filter((url) => !resources.some((one) => one.url === url))).toEqual([]);
});

test('every binding to a value set of R4 names one whose codes are known', () => {
  const bound = structures.flatMap(({ differential }) => differential.element.flatMap((one) => one.binding ?? []));
  const ofR4 = bound.map(({ valueSet }) => valueSet).filter((url) => url.startsWith('http://hl7.org/'));
  expect(ofR4.filter((url) => !codesOf(url))).toEqual([]);
});

test('the code names no extension that profiles/ lacks', () => {
  const used = namesIn(/(?:ownExtension|recordExtension<.*?>)\(\s*'([\w-]+)'/gs);
  const hints = sources.flatMap((text) =>
    text.includes('ownExtension(name)') ? [...text.matchAll(/\bname: ((?:'[\w-]+'(?: \| )?)+)\)/g)] : [],
  );
  for (const [, union] of hints) for (const name of union.match(/[\w-]+/g)) used.add(name);
  expect([...used]).toEqual(expect.arrayContaining(['answer-source', 'ask-together', 'ask-again-as']));
  expect(missing(used, extensions)).toEqual([]);
});

test('the code names no profile that profiles/ lacks', () => {
  const used = namesIn(/\b(?:(?:profileOf|staffOnly|stamp|observed)\(|profile: |'StructureDefinition', )'([\w-]+)'/g);
  expect([...used]).toEqual(expect.arrayContaining(['intake-task', 'reported-temperature', 'reported-allergy']));
  expect(missing(used, structures)).toEqual([]);
});

test.each(recordShapes())('the extension %s allows all that the code can write in it', (name, parts) => {
  const { element } = find(extensions, 'StructureDefinition', name).differential;
  const slices = element.filter(({ sliceName }) => sliceName);
  expect(slices.map(({ sliceName }) => sliceName).sort()).toEqual(parts.map((part) => part.name).sort());
  for (const { name: part, optional, literals } of parts) {
    const [slice, , value] = element.filter(({ id }) => id.split(/[:.]/)[2] === part);
    const allowed = value.constraint?.[0].expression.match(/(?<=')[\w-]+(?=')/g) ?? literals ?? [];
    expect({ part, wronglyRequired: optional && slice.min > 0 }).toEqual({ part, wronglyRequired: false });
    expect(allowed).toEqual(expect.arrayContaining(literals ?? []));
  }
});

test('the security labels that the store acts on are in their code system', () => {
  const { url: system, concept } = find(resources, 'CodeSystem', 'access-mark');
  expect(concept.map((one) => ({ system, ...one }))).toEqual([WORKFLOW_OWNED, CLINICAL_STAFF_ONLY]);
});

test("a site's new danger question is in the code system with no second edit", () => {
  const concept = { code: 'snakebite', display: 'Snakebite' };
  const code = [{ system: canonical('CodeSystem', 'danger-sign'), ...concept }];
  const form = { resourceType: 'Questionnaire', item: [{ linkId: 'redflag.snakebite', type: 'boolean', code }] };
  const withSite = loadConformance({ forms: { ...forms, forms: [...forms.forms, form] } }).resources;
  const shipped = find(resources, 'CodeSystem', 'danger-sign').concept;
  expect(shipped.map((one) => one.code)).toContain('thunderclap');
  expect(find(withSite, 'CodeSystem', 'danger-sign').concept).toEqual([...shipped, concept]);
});
