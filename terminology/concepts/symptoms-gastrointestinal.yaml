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
  upper-abdominal-pain:
    snomed: '83132003'
    display: Upper abdominal pain
    broader: [abdominal-pain]
    topics: [gastrointestinal]
    composes: { finding: pain, site: upper-abdomen }
  epigastric-pain:
    snomed: '79922009'
    display: Epigastric pain
    broader: [upper-abdominal-pain]
    topics: [gastrointestinal, upper-gut]
    composes: { finding: pain, site: epigastrium }
  right-upper-abdominal-pain:
    snomed: '301717006'
    display: Right upper quadrant pain
    broader: [upper-abdominal-pain]
    topics: [gastrointestinal]
    composes: { finding: pain, site: right-upper-abdomen }
  left-upper-abdominal-pain:
    snomed: '301715003'
    display: Left upper quadrant pain
    broader: [upper-abdominal-pain]
    topics: [gastrointestinal]
    composes: { finding: pain, site: left-upper-abdomen }
  lower-abdominal-pain:
    snomed: '54586004'
    display: Lower abdominal pain
    broader: [abdominal-pain]
    topics: [gastrointestinal]
    composes: { finding: pain, site: lower-abdomen }
  right-lower-abdominal-pain:
    snomed: '301754002'
    display: Right lower quadrant pain
    broader: [lower-abdominal-pain]
    topics: [gastrointestinal]
    composes: { finding: pain, site: right-lower-abdomen }
  left-lower-abdominal-pain:
    snomed: '301716002'
    display: Left lower quadrant pain
    broader: [lower-abdominal-pain]
    topics: [gastrointestinal]
    composes: { finding: pain, site: left-lower-abdomen }
  periumbilical-pain:
    snomed: '443503005'
    display: Periumbilical pain
    broader: [abdominal-pain]
    topics: [gastrointestinal]
    composes: { finding: pain, site: around-navel }
  suprapubic-pain:
    snomed: '162053006'
    display: Suprapubic pain
    broader: [lower-abdominal-pain]
    topics: [gastrointestinal]
    composes: { finding: pain, site: suprapubic-region }
  generalized-abdominal-pain:
    { snomed: '102614006', display: Generalized abdominal pain, broader: [abdominal-pain], topics: [gastrointestinal] }
  abdominal-colic:
    snomed: '9991008'
    display: Abdominal colic
    broader: [abdominal-pain]
    topics: [gastrointestinal]
    composes: { finding: spasm, site: abdomen }
  gas-pain: { snomed: '45979003', display: Abdominal wind pain, broader: [abdominal-pain], topics: [gastrointestinal] }
  abdominal-swelling:
    snomed: '60728008'
    display: Swollen abdomen
    topics: [gastrointestinal, abdomen]
    composes: { finding: swelling, site: abdomen }
  abdominal-lump:
    snomed: '271860004'
    display: Abdominal mass
    broader: [lump]
    topics: [gastrointestinal, abdomen]
    composes: { finding: lump, site: abdomen }
  indigestion: { snomed: '162031009', display: Indigestion, topics: [gastrointestinal, upper-gut] }
  upset-stomach: { snomed: '162059005', display: Upset stomach, topics: [gastrointestinal, upper-gut] }
  regurgitation: { snomed: '162030005', display: Waterbrash, topics: [gastrointestinal, upper-gut] }
  early-satiety: { snomed: '442076002', display: Early satiety, topics: [gastrointestinal, upper-gut, weight] }
  stomach-fullness: { snomed: '8644006', display: Epigastric fullness, topics: [gastrointestinal, upper-gut] }
  belching: { snomed: '271834000', display: Burping, topics: [gastrointestinal, upper-gut] }
  flatulence: { snomed: '308698004', display: Flatulence symptom, topics: [gastrointestinal, bowel] }
  stomach-rumbling: { snomed: '413681009', display: Borborygmi, topics: [gastrointestinal] }
  hiccups: { snomed: '65958008', display: Hiccoughs, topics: [gastrointestinal, upper-gut] }
  retching: { snomed: '84480002', display: Retching, topics: [gastrointestinal, upper-gut] }
  persistent-vomiting:
    { snomed: '196746003', display: Persistent vomiting, broader: [vomiting], topics: [gastrointestinal] }
  coffee-ground-vomit:
    { snomed: '40835002', display: Coffee ground vomiting, broader: [hematemesis], topics: [gastrointestinal] }
  morning-sickness: { snomed: '51885006', display: Morning sickness, broader: [nausea], topics: [gastrointestinal] }
  motion-sickness: { snomed: '37031009', display: Motion sickness, topics: [gastrointestinal, upper-gut] }
  bloody-diarrhea:
    snomed: '95545007'
    display: Hemorrhagic diarrhea
    broader: [diarrhea, blood-in-stool]
    topics: [gastrointestinal]
  chronic-diarrhea: { snomed: '236071009', display: Chronic diarrhea, broader: [diarrhea], topics: [gastrointestinal] }
  bowel-habit-change: { snomed: '88111009', display: Altered bowel function, topics: [gastrointestinal, bowel] }
  irregular-bowels: { snomed: '444702007', display: Irregular bowel habits, topics: [gastrointestinal, bowel] }
  frequent-stools: { snomed: '300381009', display: Frequent defecation, topics: [gastrointestinal, bowel] }
  bowel-urgency: { snomed: '71820002', display: Urgent desire for stool, topics: [gastrointestinal, bowel] }
  tenesmus: { snomed: '267053000', display: Tenesmus, topics: [gastrointestinal, bowel] }
  fecal-incontinence: { snomed: '72042002', display: Incontinence of feces, topics: [gastrointestinal, bowel] }
  painful-defecation:
    { snomed: '225595004', display: Pain associated with defecation, topics: [gastrointestinal, bowel] }
  rectal-bleeding:
    snomed: '12063002'
    display: Rectal hemorrhage
    broader: [blood-in-stool]
    topics: [gastrointestinal]
    composes: { finding: bleeding, site: rectum }
  rectal-pain:
    snomed: '77880009'
    display: Rectal pain
    broader: [pain]
    topics: [gastrointestinal, bowel]
    composes: { finding: pain, site: rectum }
  anal-pain:
    snomed: '68653001'
    display: Anal pain
    broader: [pain]
    topics: [gastrointestinal, bowel]
    composes: { finding: pain, site: anus }
  anal-itching:
    snomed: '90446007'
    display: Pruritus ani
    topics: [gastrointestinal, bowel]
    composes: { finding: itching, site: anus }
  rectal-lump:
    snomed: '248523006'
    display: Rectal mass
    broader: [lump]
    topics: [gastrointestinal, bowel]
    composes: { finding: lump, site: rectum }
  dark-stools: { snomed: '35064005', display: Dark stools, topics: [gastrointestinal, bowel] }
  pale-stools: { snomed: '271863002', display: Stool color abnormal, topics: [gastrointestinal, bowel] }
  fatty-stools: { snomed: '66187002', display: Fatty stool, topics: [gastrointestinal, bowel] }
  pus-in-stool: { snomed: '271865009', display: Pus in stool, topics: [gastrointestinal, bowel] }
  mucus-in-stool: { display: Mucus in stool, topics: [gastrointestinal, bowel] }
  navel-discharge:
    snomed: '35745008'
    display: Umbilical discharge
    topics: [gastrointestinal]
    composes: { finding: discharge, site: navel }
  swallowed-object: { snomed: '14448006', display: Swallowed foreign body, topics: [gastrointestinal, injury] }
  abdominal-injury:
    snomed: '128069005'
    display: Injury of abdomen
    broader: [injury]
    topics: [gastrointestinal, abdomen]
    composes: { finding: injury, site: abdomen }
  groin-pain:
    snomed: '102570003'
    display: Inguinal pain
    broader: [pain]
    topics: [gastrointestinal, abdomen]
    composes: { finding: pain, site: groin }
  groin-lump:
    snomed: '281398003'
    display: Groin mass
    broader: [lump]
    topics: [gastrointestinal]
    composes: { finding: lump, site: groin }
