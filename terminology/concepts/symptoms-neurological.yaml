# Neurological symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  headache:
    snomed: '25064002'
    display: Headache
    broader: [pain]
    topics: [neurological, headache]
    composes: { finding: pain, site: head }
  dizziness: { snomed: '404640003', display: Dizziness, topics: [neurological, dizziness] }
  lightheadedness: { snomed: '386705008', display: Lightheadedness, broader: [dizziness], topics: [neurological] }
  near-syncope: { snomed: '427461000', display: Near syncope, broader: [dizziness], topics: [neurological] }
  vertigo: { snomed: '399153001', display: Vertigo, broader: [dizziness], topics: [neurological] }
  seizure: { snomed: '91175000', display: Seizure, topics: [neurological, nerves] }
  confusion: { snomed: '286933003', display: Confusional state, topics: [neurological, nerves] }
  memory-loss: { snomed: '386807006', display: Memory impairment, topics: [neurological, nerves] }
  speech-difficulty: { snomed: '29164008', display: Disturbance in speech, topics: [neurological, nerves] }
  unsteadiness: { snomed: '387603000', display: Impairment of balance, topics: [neurological, dizziness, nerves] }
  head-injury:
    snomed: '82271004'
    display: Injury of head
    broader: [injury]
    topics: [neurological]
    composes: { finding: injury, site: head }
  frontal-headache:
    snomed: '267096005'
    display: Frontal headache
    broader: [headache]
    topics: [neurological]
    composes: { finding: pain, site: forehead }
  occipital-headache:
    snomed: '330007'
    display: Occipital headache
    broader: [headache]
    topics: [neurological]
    composes: { finding: pain, site: back-of-head }
  thunderclap-headache: { display: Thunderclap headache, broader: [headache], topics: [neurological] }
  heavy-head: { snomed: '162311003', display: Heavy head, topics: [neurological, headache] }
  facial-numbness:
    snomed: '309557009'
    display: Numbness of face
    broader: [numbness]
    topics: [neurological]
    composes: { finding: numbness, site: face }
  hand-numbness:
    snomed: '309521004'
    display: Numbness of hand
    broader: [numbness]
    topics: [neurological]
    composes: { finding: numbness, site: hand }
  foot-numbness:
    snomed: '309538000'
    display: Numbness of foot
    broader: [numbness]
    topics: [neurological]
    composes: { finding: numbness, site: foot }
  leg-numbness:
    snomed: '309537005'
    display: Numbness of lower limb
    broader: [numbness]
    topics: [neurological]
    composes: { finding: numbness, site: leg }
  saddle-numbness:
    display: Saddle numbness
    broader: [numbness]
    topics: [neurological]
    composes: { finding: numbness, site: perineum }
  hand-tingling:
    snomed: '309086004'
    display: Paresthesia of hand
    broader: [tingling]
    topics: [neurological]
    composes: { finding: tingling, site: hand }
  foot-tingling:
    snomed: '309087008'
    display: Paresthesia of foot
    broader: [tingling]
    topics: [neurological]
    composes: { finding: tingling, site: foot }
  arm-tingling:
    snomed: '95673003'
    display: Paresthesia of upper limb
    broader: [tingling]
    topics: [neurological]
    composes: { finding: tingling, site: arm }
  leg-tingling:
    snomed: '429783005'
    display: Paresthesia of lower extremity
    broader: [tingling]
    topics: [neurological]
    composes: { finding: tingling, site: leg }
  crawling-sensation: { snomed: '15037002', display: Formication, topics: [neurological, nerves, located] }
  limb-weakness:
    snomed: '713514005'
    display: Muscle weakness of limb
    broader: [weakness]
    topics: [neurological]
    composes: { finding: weakness, site: limb }
  arm-weakness:
    snomed: '249944006'
    display: Monoparesis - arm
    broader: [limb-weakness]
    topics: [neurological]
    composes: { finding: weakness, site: arm }
  leg-weakness:
    snomed: '102568007'
    display: Paresis of lower extremity
    broader: [limb-weakness]
    topics: [neurological]
    composes: { finding: weakness, site: leg }
  hand-weakness:
    snomed: '299042006'
    display: Weakness of hand
    broader: [limb-weakness]
    topics: [neurological]
    composes: { finding: weakness, site: hand }
  one-sided-weakness: { snomed: '20022000', display: Hemiparesis, broader: [weakness], topics: [neurological] }
  facial-droop:
    snomed: '280816001'
    display: Facial palsy
    broader: [weakness]
    topics: [neurological]
    composes: { finding: weakness, site: face }
  foot-drop: { snomed: '6077001', display: Foot-drop, broader: [weakness], topics: [neurological] }
  slurred-speech: { snomed: '289195008', display: Slurred speech, broader: [speech-difficulty], topics: [neurological] }
  word-finding-difficulty: { display: Word-finding difficulty, broader: [speech-difficulty], topics: [neurological] }
  aphasia: { snomed: '87486003', display: Aphasia, broader: [speech-difficulty], topics: [neurological] }
  stuttering: { snomed: '39423001', display: Stuttering, topics: [neurological] }
  poor-concentration: { snomed: '26329005', display: Poor concentration, topics: [neurological, accompanying] }
  brain-fog: { snomed: '248236005', display: Mentally vague, topics: [neurological, accompanying] }
  slow-thinking: { snomed: '247627003', display: Slow flow of thought, topics: [neurological] }
  short-term-memory-loss:
    { snomed: '247592009', display: Poor short-term memory, broader: [memory-loss], topics: [neurological] }
  unresponsiveness: { snomed: '422768004', display: Unresponsive, topics: [neurological, nerves] }
  personality-change: { snomed: '102943000', display: Personality change, topics: [neurological] }
  wandering: { snomed: '50239007', display: Wandering, topics: [neurological] }
  clumsiness: { snomed: '7006003', display: Clumsiness, topics: [neurological, nerves] }
  poor-coordination: { snomed: '281016006', display: Incoordination, topics: [neurological, nerves] }
  shuffling-gait: { snomed: '43005009', display: Shuffling gait, topics: [neurological, nerves] }
  slow-movement: { snomed: '399317006', display: Bradykinesia, topics: [neurological, nerves] }
  resting-tremor: { snomed: '25082004', display: Resting tremor, broader: [tremor], topics: [neurological] }
  muscle-jerks: { snomed: '17450006', display: Myoclonus, topics: [neurological, nerves, located] }
  involuntary-movements: { snomed: '267078001', display: Involuntary movement, topics: [neurological, nerves] }
  tics: { snomed: '386783003', display: Tic, topics: [neurological, nerves] }
  facial-twitching:
    snomed: '32402008'
    display: Facial spasm
    broader: [twitching]
    topics: [neurological]
    composes: { finding: twitching, site: face }
  restless-legs: { display: Restless feeling in legs, topics: [neurological, sleep, limb] }
  tonic-clonic-seizure:
    { snomed: '54200006', display: Tonic-clonic seizure, broader: [seizure], topics: [neurological] }
  staring-spells: { snomed: '103262002', display: Staring, topics: [neurological, nerves] }
  drop-attacks: { snomed: '61683000', display: Drop attack, topics: [neurological, dizziness] }
  developmental-delay: { snomed: '274625009', display: Delayed milestone, topics: [neurological] }
