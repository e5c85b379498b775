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
