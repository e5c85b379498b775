# English wordings for concepts/medications-neurology.yaml. A hint only suggests its concept.
anticonvulsant:
  name: epilepsy medicine
  term: anticonvulsant
  phrases: [antiepileptic, anti-epileptic, '{seizure,anti-seizure,epilepsy} {tablet,pill,medicine,medication,meds}']

gabapentin: { name: gabapentin, phrases: [Neurontin, Gralise] }
lamotrigine: { name: lamotrigine, phrases: [Lamictal] }
levetiracetam: { name: levetiracetam, phrases: [Keppra] }
pregabalin: { name: pregabalin, phrases: [Lyrica] }
