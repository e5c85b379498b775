# English wordings for concepts/conditions-urology.yaml. A hint only suggests its concept.
acute-kidney-injury: { name: acute kidney injury, phrases: [aki, 'acute {renal,kidney} failure'] }
balanitis: { name: balanitis }
benign-prostatic-hyperplasia:
  name: benign prostatic hyperplasia
  phrases: [bph, 'benign prostatic {hypertrophy,enlargement}']
bladder-stone: { name: bladder stone }
chronic-kidney-disease:
  name: chronic kidney disease
  phrases: [ckd, 'chronic renal {disease,insufficiency,impairment}']
cystitis: { name: bladder infection, term: cystitis, phrases: [infection in bladder] }
diabetic-kidney-disease: { name: diabetic kidney disease, phrases: [diabetic nephropathy] }
end-stage-kidney-disease:
  name: end-stage kidney disease
  phrases: ['end-stage {renal,kidney} {disease,failure}', esrd, eskd]
enlarged-prostate:
  name: enlarged prostate
  phrases: [prostate enlargement, '{big,large} prostate', prostate is enlarged]
epididymitis: { name: epididymitis }
erectile-dysfunction: { name: erectile dysfunction, phrases: [impotence, impotent], hints: [ed] }
glomerulonephritis: { name: glomerulonephritis }
hydrocele: { name: hydrocele, phrases: [hydrocoele] }
hydronephrosis: { name: hydronephrosis }
interstitial-cystitis: { name: interstitial cystitis, phrases: [painful bladder syndrome, bladder pain syndrome] }
kidney-cyst: { name: kidney cyst, phrases: [renal cyst, 'cyst {on,in} kidney'] }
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
nephrotic-syndrome: { name: nephrotic syndrome }
neurogenic-bladder: { name: neurogenic bladder }
overactive-bladder: { name: overactive bladder, phrases: [oab, irritable bladder] }
phimosis: { name: phimosis }
polycystic-kidney-disease: { name: polycystic kidney disease, phrases: [polycystic kidneys, pkd, adpkd] }
prostate-disorder:
  name: prostate problem
  term: prostate disorder
  phrases: ['prostate {trouble,issue,condition,disease}']
prostatitis: { name: prostatitis, phrases: [prostate infection, inflamed prostate] }
pyelonephritis: { name: kidney infection, term: pyelonephritis, phrases: [infected kidney, infection in kidney] }
recurrent-urinary-tract-infection:
  name: recurrent urine infections
  term: recurrent urinary tract infection
  phrases: ['{recurrent,recurring,frequent,repeated,chronic} {uti,urinary tract infection,urine infection}']
renal-failure: { name: kidney failure, term: renal failure, phrases: ['kidneys {failed,are failing}', failing kidneys] }
testicular-torsion: { name: testicular torsion, phrases: [twisted testicle] }
undescended-testicle: { name: undescended testicle, phrases: ['undescended {testis,testes}', cryptorchidism] }
urethral-stricture: { name: urethral stricture }
urethritis: { name: urethritis }
urinary-tract-infection:
  name: urine infection
  term: urinary tract infection
  phrases: [uti, '{urinary,water,waterworks,wee} infection']
varicocele: { name: varicocele, phrases: [varicocoele] }
