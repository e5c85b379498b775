# English wordings for concepts/conditions-neurology.yaml. A hint only suggests its concept.
alzheimers-disease: { name: Alzheimer's disease, phrases: ["alzheimer's {,dementia}", alzheimer disease] }
dementia: { name: dementia }
epilepsy: { name: epilepsy, phrases: [epileptic], hints: [seizure disorder] }
migraine: { name: migraine, phrases: ['migraine {headache,attack}'] }
multiple-sclerosis: { name: multiple sclerosis, hints: [ms] }
parkinsons-disease: { name: Parkinson's disease, phrases: [parkinson's, parkinson disease] }
stroke: { name: stroke, phrases: [cva, cerebrovascular accident] }
transient-ischemic-attack:
  name: mini-stroke
  term: transient ischemic attack
  phrases: [tia, ministroke, transient ischaemic attack]
