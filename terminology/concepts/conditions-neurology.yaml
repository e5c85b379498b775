# Diseases of the brain and nerves.
kind: condition
concepts:
  als: { snomed: '86044005', display: Amyotrophic lateral sclerosis, broader: [motor-neuron-disease] }
  alzheimers-disease: { snomed: '26929004', display: Alzheimer's disease, broader: [dementia] }
  bells-palsy: { snomed: '193093009', display: Bell's palsy }
  carpal-tunnel-syndrome: { snomed: '57406009', display: Carpal tunnel syndrome, topics: [neurological, nerves, limb] }
  cerebral-palsy: { snomed: '128188000', display: Cerebral palsy }
  chronic-fatigue-syndrome: { snomed: '52702003', display: Chronic fatigue syndrome }
  chronic-pain: { snomed: '82423001', display: Chronic pain }
  cluster-headache: { snomed: '193031009', display: Cluster headache, topics: [neurological, headache] }
  complex-regional-pain-syndrome: { snomed: '128200000', display: Complex regional pain syndrome }
  concussion: { snomed: '110030002', display: Concussion injury of brain, topics: [neurological, injury, headache] }
  dementia: { snomed: '52448006', display: Dementia }
  diabetic-neuropathy:
    { snomed: '230572002', display: Neuropathy due to diabetes mellitus, broader: [neuropathy, diabetes] }
  encephalitis: { snomed: '45170000', display: Encephalitis }
  epilepsy: { snomed: '84757009', display: Epilepsy }
  essential-tremor: { snomed: '609558009', display: Essential tremor }
  febrile-seizure: { snomed: '41497008', display: Febrile convulsion }
  frontotemporal-dementia: { snomed: '230270009', display: Frontotemporal dementia, broader: [dementia] }
  functional-neurological-disorder: { snomed: '20734000', display: Psychologic conversion disorder }
  guillain-barre-syndrome: { snomed: '40956001', display: 'Guillain-Barré syndrome' }
  heat-stroke: { display: Heat stroke }
  huntingtons-disease: { snomed: '58756001', display: Huntington's chorea }
  hydrocephalus: { snomed: '230745008', display: Hydrocephalus }
  idiopathic-intracranial-hypertension: { snomed: '68267002', display: Benign intracranial hypertension }
  intracranial-aneurysm: { snomed: '128609009', display: Intracranial aneurysm, broader: [aneurysm] }
  intracranial-hemorrhage: { snomed: '1386000', display: Intracranial hemorrhage }
  ischemic-stroke: { snomed: '422504002', display: Ischemic stroke, broader: [stroke] }
  lewy-body-dementia: { snomed: '80098002', display: Diffuse Lewy body disease, broader: [dementia] }
  meningitis: { snomed: '7180009', display: Meningitis }
  migraine: { snomed: '37796009', display: Migraine, topics: [neurological, headache] }
  migraine-with-aura: { snomed: '4473006', display: Migraine with aura, broader: [migraine] }
  mild-cognitive-impairment: { snomed: '386805003', display: Mild cognitive disorder }
  motor-neuron-disease: { snomed: '37340000', display: Motor neuron disease }
  multiple-sclerosis: { snomed: '24700007', display: Multiple sclerosis }
  muscular-dystrophy: { snomed: '73297009', display: Muscular dystrophy }
  myasthenia-gravis: { snomed: '91637004', display: Myasthenia gravis }
  narcolepsy: { snomed: '60380001', display: Narcolepsy }
  nerve-entrapment:
    { snomed: '45781009', display: Peripheral nerve entrapment syndrome, topics: [neurological, nerves] }
  neuropathy: { snomed: '386033004', display: Neuropathy }
  paraplegia: { snomed: '60389000', display: Paraplegia }
  parkinsons-disease: { snomed: '49049000', display: Parkinson's disease }
  peripheral-neuropathy: { snomed: '302226006', display: Peripheral nerve disease, broader: [neuropathy] }
  postherpetic-neuralgia: { snomed: '2177002', display: Postherpetic neuralgia }
  quadriplegia: { snomed: '11538006', display: Tetraplegia }
  radiculopathy: { snomed: '72274001', display: Nerve root disorder }
  restless-legs-syndrome: { snomed: '32914008', display: Restless legs }
  spina-bifida: { snomed: '67531005', display: Spina bifida }
  spinal-cord-injury: { snomed: '90584004', display: Spinal cord injury }
  stroke: { snomed: '230690007', display: Cerebrovascular accident }
  subarachnoid-hemorrhage: { snomed: '21454007', display: Subarachnoid hemorrhage, broader: [intracranial-hemorrhage] }
  subdural-hematoma: { snomed: '95453001', display: Subdural hematoma, broader: [intracranial-hemorrhage] }
  tension-headache: { snomed: '398057008', display: Tension-type headache, topics: [neurological, headache] }
  tourette-syndrome: { snomed: '5158005', display: Gilles de la Tourette's syndrome }
  transient-ischemic-attack: { snomed: '266257000', display: Transient cerebral ischemia }
  traumatic-brain-injury: { snomed: '127295002', display: Traumatic brain injury }
  trigeminal-neuralgia: { snomed: '31681005', display: Trigeminal neuralgia }
  vascular-dementia: { snomed: '429998004', display: Vascular dementia, broader: [dementia] }
