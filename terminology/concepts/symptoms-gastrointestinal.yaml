# Gastrointestinal symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  abdominal-pain:
    snomed: '21522001'
    display: Abdominal pain
    broader: [pain]
    topics: [gastrointestinal, abdomen]
    composes: { finding: pain, site: abdomen }
  abdominal-cramps:
    snomed: '51197009'
    display: Stomach cramps
    broader: [abdominal-pain]
    topics: [gastrointestinal]
    composes: { finding: cramp, site: abdomen }
  nausea: { snomed: '422587007', display: Nausea, topics: [gastrointestinal, upper-gut, accompanying] }
  vomiting: { snomed: '422400008', display: Vomiting, topics: [gastrointestinal, upper-gut] }
  hematemesis: { snomed: '8765009', display: Hematemesis, broader: [vomiting, bleeding], topics: [gastrointestinal] }
  diarrhea: { snomed: '62315008', display: Diarrhea, topics: [gastrointestinal, bowel] }
  constipation: { snomed: '14760008', display: Constipation, topics: [gastrointestinal, bowel] }
  blood-in-stool: { snomed: '405729008', display: Hematochezia, broader: [bleeding], topics: [gastrointestinal, bowel] }
  melena: { snomed: '2901004', display: Melena, topics: [gastrointestinal, bowel, bleeding] }
  heartburn: { snomed: '16331000', display: Heartburn, topics: [gastrointestinal, upper-gut] }
  dysphagia: { snomed: '288939007', display: Difficulty swallowing, topics: [gastrointestinal, throat] }
  bloating: { snomed: '116289008', display: Abdominal bloating, topics: [gastrointestinal, abdomen] }
  jaundice: { snomed: '18165001', display: Jaundice, topics: [gastrointestinal] }
