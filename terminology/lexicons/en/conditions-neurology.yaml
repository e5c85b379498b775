# English wordings for concepts/conditions-neurology.yaml. A hint only suggests its concept.
als: { name: amyotrophic lateral sclerosis, phrases: [als, "lou gehrig's {,disease}"] }
alzheimers-disease: { name: Alzheimer's disease, phrases: ["alzheimer's {,dementia}", alzheimer disease] }
bells-palsy: { name: Bell's palsy, phrases: [bell palsy] }
carpal-tunnel-syndrome: { name: carpal tunnel syndrome, phrases: [carpal tunnel] }
cerebral-palsy: { name: cerebral palsy }
chronic-fatigue-syndrome: { name: chronic fatigue syndrome, phrases: [me/cfs, cfs, myalgic encephalomyelitis] }
chronic-pain: { name: chronic pain }
cluster-headache: { name: cluster headache }
complex-regional-pain-syndrome: { name: complex regional pain syndrome, phrases: [crps, reflex sympathetic dystrophy] }
concussion: { name: concussion, phrases: [concussed] }
dementia: { name: dementia }
diabetic-neuropathy: { name: diabetic neuropathy, phrases: ['diabetic {nerve damage,peripheral neuropathy}'] }
encephalitis: { name: encephalitis }
epilepsy: { name: epilepsy, phrases: [epileptic], hints: [seizure disorder] }
essential-tremor: { name: essential tremor, phrases: ['{benign,familial} tremor'] }
febrile-seizure: { name: febrile seizure, phrases: ['febrile {convulsion,fit}'] }
frontotemporal-dementia: { name: frontotemporal dementia, phrases: [ftd] }
functional-neurological-disorder: { name: functional neurological disorder, phrases: [fnd, conversion disorder] }
guillain-barre-syndrome: { name: Guillain-Barre syndrome, phrases: [guillain-barre, 'guillain-barré {,syndrome}'] }
heat-stroke: { name: heat stroke, phrases: [heatstroke, sunstroke, sun stroke] }
huntingtons-disease: { name: Huntington's disease, phrases: ["huntington's {,chorea}"] }
hydrocephalus: { name: hydrocephalus, phrases: ['{water,fluid} on brain'] }
idiopathic-intracranial-hypertension:
  name: idiopathic intracranial hypertension
  phrases: [iih, pseudotumor cerebri, '{,benign} intracranial hypertension']
intracranial-aneurysm:
  name: brain aneurysm
  term: intracranial aneurysm
  phrases: [cerebral aneurysm, aneurysm in brain]
intracranial-hemorrhage:
  name: brain bleed
  term: intracranial hemorrhage
  phrases: ['{brain,cerebral,intracranial} {hemorrhage,haemorrhage}', '{bleed,bleeding} {on,in} brain']
ischemic-stroke: { name: ischemic stroke, phrases: [ischaemic stroke, cerebral infarction] }
lewy-body-dementia: { name: Lewy body dementia, phrases: [dementia with lewy bodies] }
meningitis: { name: meningitis }
migraine: { name: migraine, phrases: ['migraine {headache,attack}'] }
migraine-with-aura: { name: migraine with aura }
mild-cognitive-impairment: { name: mild cognitive impairment, phrases: [mci] }
motor-neuron-disease: { name: motor neuron disease, phrases: [motor neurone disease, mnd] }
multiple-sclerosis: { name: multiple sclerosis, hints: [ms] }
muscular-dystrophy: { name: muscular dystrophy }
myasthenia-gravis: { name: myasthenia gravis, phrases: [myasthenia] }
narcolepsy: { name: narcolepsy }
nerve-entrapment: { name: pinched nerve, term: nerve entrapment, phrases: [trapped nerve] }
neuropathy: { name: neuropathy, hints: [nerve damage] }
paraplegia: { name: paraplegia, phrases: [paraplegic] }
parkinsons-disease: { name: Parkinson's disease, phrases: [parkinson's, parkinson disease] }
peripheral-neuropathy: { name: peripheral neuropathy }
postherpetic-neuralgia: { name: postherpetic neuralgia, phrases: [post-herpetic neuralgia] }
quadriplegia: { name: quadriplegia, phrases: [quadriplegic, tetraplegia, tetraplegic] }
radiculopathy: { name: radiculopathy }
restless-legs-syndrome: { name: restless legs syndrome, phrases: [restless leg syndrome, rls], hints: [restless legs] }
spina-bifida: { name: spina bifida }
spinal-cord-injury: { name: spinal cord injury }
stroke: { name: stroke, phrases: [cva, cerebrovascular accident] }
subarachnoid-hemorrhage: { name: subarachnoid hemorrhage, phrases: ['subarachnoid {haemorrhage,bleed}'] }
subdural-hematoma: { name: subdural hematoma, phrases: ['subdural {haematoma,bleed}'] }
tension-headache: { name: tension headache, phrases: [tension-type headache] }
tourette-syndrome: { name: Tourette syndrome, phrases: ["tourette's {,syndrome}"] }
transient-ischemic-attack:
  name: mini-stroke
  term: transient ischemic attack
  phrases: [tia, ministroke, transient ischaemic attack]
traumatic-brain-injury: { name: brain injury, term: traumatic brain injury, phrases: [tbi] }
trigeminal-neuralgia: { name: trigeminal neuralgia }
vascular-dementia: { name: vascular dementia }
