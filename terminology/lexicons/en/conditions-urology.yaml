# English wordings for concepts/conditions-urology.yaml. A hint only suggests its concept.
chronic-kidney-disease:
  name: chronic kidney disease
  phrases: [ckd, 'chronic renal {disease,insufficiency,impairment}']
enlarged-prostate:
  name: enlarged prostate
  phrases: [prostate enlargement, '{big,large} prostate', prostate is enlarged]
kidney-disease:
  name: kidney disease
  phrases:
    [
      '{kidney,renal} {problem,condition,trouble,issue,disorder}',
      renal disease,
      bad kidneys,
      '{problem,trouble} with kidneys',
    ]
kidney-stone: { name: kidney stone, phrases: ['renal {stone,calculus,calculi}', nephrolithiasis, stone in kidney] }
urinary-tract-infection:
  name: urine infection
  term: urinary tract infection
  phrases: [uti, '{urinary,water,waterworks,wee} infection']
