import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const [ROOT, FINDING, PROCEDURE, COUGH, HEADACHE, FINDING_SITE] = [
  '138875005',
  '404684003',
  '71388002',
  '49727002',
  '25064002',
  '363698007',
];
/** Invented concepts. */
export const [BARK, NIGHT_BARK, RETIRED, COLOR, GLUING, PIPE, FAVORITES] = [1, 2, 3, 4, 5, 6, 7].map(
  (n) => `88800${n}009`,
);

const MODULE = '900000000000207008';
const [US, GB, PREFERRED, ACCEPTABLE] = [
  '900000000000509007',
  '900000000000508004',
  '900000000000548007',
  '900000000000549004',
];

/** The first term is preferred, in Britain too unless there is a `british` one. */
const CONCEPTS = [
  { id: ROOT, terms: ['SNOMED CT Concept'] },
  { id: FINDING, terms: ['Clinical finding'], parents: [ROOT] },
  { id: PROCEDURE, terms: ['Procedure'], parents: [ROOT] },
  { id: FINDING_SITE, terms: ['Finding site'], parents: [ROOT] },
  { id: COUGH, terms: ['Cough', 'Tussive event'], parents: [FINDING] },
  { id: HEADACHE, terms: ['Headache'], active: 0 },
  { id: BARK, terms: ['Walrus cough', 'Ménière\'s "bark"'], parents: [COUGH], site: PIPE, favorite: true },
  { id: RETIRED, terms: ['Walrus rattle'], active: 0 },
  { id: COLOR, terms: ['Odd color of whisker'], british: 'Odd colour of whisker', parents: [FINDING], favorite: true },
  { id: GLUING, terms: ['Gluing of walrus tusk'], parents: [PROCEDURE] },
  { id: PIPE, terms: ['Blowpipe'], parents: [ROOT] },
  { id: FAVORITES, terms: ['Favorites reference set'], parents: [ROOT] },
  { id: NIGHT_BARK, terms: ['Nightly walrus cough'], parents: [BARK, COLOR] },
];

/** The text of each file of a small RF2 snapshot, by its path. */
export function rf2({ date = '20250131', ips = false, concepts = CONCEPTS } = {}) {
  const common = 'id effectiveTime active moduleId';
  const [concept, description, language, relationship, simple] = [
    'definitionStatusId',
    'conceptId languageCode typeId term caseSignificanceId',
    'refsetId referencedComponentId acceptabilityId',
    'sourceId destinationId relationshipGroup typeId characteristicTypeId modifierId',
    'refsetId referencedComponentId',
  ].map((columns) => [`${common} ${columns}`.split(' ')]);
  let next = 5_000_000;
  const add = (table, active, ...cells) => table.push([next++, date, active, MODULE, ...cells]);
  for (const { id, terms, british, parents = [], active = 1, site, favorite } of concepts) {
    concept.push([id, date, active, MODULE, '900000000000074008']);
    const describe = (term, type, dialects, isActive = 1) => {
      const descriptionId = next;
      add(description, isActive, id, 'en', type, term, '900000000000448009');
      for (const refset of [US, GB])
        add(language, isActive, refset, descriptionId, dialects.includes(refset) ? PREFERRED : ACCEPTABLE);
    };
    describe('Withdrawn wording', '900000000000013009', [US, GB], 0);
    describe(`${terms[0]} (finding)`, '900000000000003001', [US, GB]);
    if (british) describe(british, '900000000000013009', [GB]);
    terms.forEach((term, at) => describe(term, '900000000000013009', at > 0 ? [] : british ? [US] : [US, GB]));
    const relate = (isActive, type, to) =>
      add(relationship, isActive, id, to, 0, type, '900000000000011006', '900000000000451002');
    relate(0, '116680003', PROCEDURE);
    for (const parent of parents) relate(1, '116680003', parent);
    if (site) relate(1, FINDING_SITE, site);
    add(simple, favorite ? 1 : 0, FAVORITES, id);
  }
  const [prefix, end] = ips ? ['IPS', `IPST_${date}.txt`] : ['', `INT_${date}.txt`];
  const text = (rows) => rows.map((row) => `${row.join('\t')}\r\n`).join('');
  return {
    [`Snapshot/Terminology/sct2_Concept_${prefix}Snapshot_${end}`]: text(concept),
    [`Snapshot/Terminology/sct2_Description_${prefix}Snapshot-en_${end}`]: text(description),
    [`Snapshot/Terminology/sct2_Relationship_${prefix}Snapshot_${end}`]: text(relationship),
    [`Snapshot/Refset/der2_cRefset_${prefix}LanguageSnapshot-en_${end}`]: text(language),
    [`Snapshot/Refset/der2_Refset_${prefix}SimpleSnapshot_${end}`]: text(simple),
    [`Snapshot/Terminology/sct2_RelationshipConcreteValues_${prefix}Snapshot_${end}`]: 'not to be read',
    [`Snapshot/Terminology/sct2_StatedRelationship_${prefix}Snapshot_${end}`]: 'not to be read',
    [`Full/Terminology/sct2_Concept_${prefix}Full_${end}`]: 'not to be read',
  };
}

/** Writes files to a new folder under `parent`. */
export function folderOf(parent, files) {
  const folder = mkdtempSync(join(parent, 'release-'));
  for (const [path, content] of Object.entries(files)) {
    if (content === undefined) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Invented terms in RadLex's two layouts. */
export const RADLEX_OWL = `<?xml version="1.0"?>
<!DOCTYPE rdf:RDF [ <!ENTITY RID "http://www.radlex.org/RID/"> ]>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#"
    xmlns:owl="http://www.w3.org/2002/07/owl#" xmlns:RID="http://www.radlex.org/RID/">
  <owl:Ontology rdf:about="http://www.radlex.org/RID/"><owl:versionInfo>9.9</owl:versionInfo></owl:Ontology>
  <owl:Class rdf:about="&RID;RID900002">
    <rdfs:subClassOf rdf:resource="http://radlex.org/RID/RID900001"/>
    <rdfs:subClassOf>
      <owl:Restriction><owl:someValuesFrom rdf:resource="&RID;RID900003"/></owl:Restriction>
    </rdfs:subClassOf>
    <RID:Synonym xml:lang="en">café shadow</RID:Synonym>
    <rdfs:label xml:lang="de">Kaffeefleck</rdfs:label>
    <rdfs:label xml:lang="en">coffee stain, round</rdfs:label>
  </owl:Class>
  <owl:Class rdf:about="&RID;RID900003">
    <rdfs:subClassOf rdf:resource="&RID;RID900001"/>
    <RID:Replaced_by rdf:resource="&RID;RID900002"/>
    <rdfs:label xml:lang="en">tea stain</rdfs:label>
  </owl:Class>
  <owl:Class rdf:about="&RID;RID900001"/>
  <rdf:Description rdf:about="&RID;RID900001"><RID:Preferred_name>stain</RID:Preferred_name></rdf:Description>
</rdf:RDF>
`;

export const RADLEX_CSV = `Class ID,Preferred Label,Synonyms,Definitions,Obsolete,CUI,Semantic Types,Parents,http://radlex.org/RID/Preferred_name_German,http://radlex.org/RID/Replaced_by
http://radlex.org/RID/RID900002,"coffee stain, round",café shadow,,false,,,http://radlex.org/RID/RID900001,Kaffeefleck,
http://radlex.org/RID/RID900003,tea stain,,,true,,,http://radlex.org/RID/RID900001,,http://radlex.org/RID/RID900002
http://radlex.org/RID/RID900001,stain,,,false,,,http://www.w3.org/2002/07/owl#Thing,,
`;
