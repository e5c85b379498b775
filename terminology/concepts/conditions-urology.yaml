# Diseases of the kidneys, urinary tract and male organs.
kind: condition
concepts:
  acute-kidney-injury: { snomed: '14669001', display: Acute renal failure syndrome, broader: [kidney-disease] }
  balanitis: { snomed: '44882003', display: Balanitis, topics: [genitourinary] }
  benign-prostatic-hyperplasia:
    { snomed: '266569009', display: Benign prostatic hyperplasia, broader: [enlarged-prostate] }
  bladder-stone: { snomed: '70650003', display: Urinary bladder stone }
  chronic-kidney-disease: { snomed: '709044004', display: Chronic kidney disease, broader: [kidney-disease] }
  cystitis: { snomed: '38822007', display: Cystitis, broader: [urinary-tract-infection] }
  diabetic-kidney-disease:
    { snomed: '127013003', display: Disorder of kidney due to diabetes mellitus, broader: [kidney-disease, diabetes] }
  end-stage-kidney-disease:
    { snomed: '46177005', display: End-stage renal disease, broader: [chronic-kidney-disease, renal-failure] }
  enlarged-prostate: { snomed: '249607009', display: Large prostate, broader: [prostate-disorder] }
  epididymitis: { snomed: '31070006', display: Epididymitis, topics: [genitourinary, testicular] }
  erectile-dysfunction: { snomed: '860914002', display: Erectile dysfunction }
  glomerulonephritis: { snomed: '36171008', display: Glomerulonephritis, broader: [kidney-disease] }
  hydrocele: { snomed: '26614003', display: Hydrocele of testis }
  hydronephrosis: { snomed: '43064006', display: Hydronephrosis }
  interstitial-cystitis: { snomed: '197834003', display: Chronic interstitial cystitis }
  kidney-cyst: { snomed: '722223000', display: Cyst of kidney }
  kidney-disease: { snomed: '90708001', display: Kidney disease }
  kidney-stone: { snomed: '95570007', display: Kidney stone, topics: [genitourinary, urinary, abdomen] }
  nephrotic-syndrome: { snomed: '52254009', display: Nephrotic syndrome, broader: [kidney-disease] }
  neurogenic-bladder: { snomed: '398064005', display: Neurogenic bladder }
  overactive-bladder: { snomed: '786457000', display: Overactive bladder }
  phimosis: { snomed: '449826002', display: Phimosis }
  polycystic-kidney-disease:
    { snomed: '82525005', display: Multiple congenital cysts of kidney, broader: [kidney-disease] }
  prostate-disorder: { snomed: '30281009', display: Disorder of prostate }
  prostatitis:
    { snomed: '9713002', display: Prostatitis, broader: [prostate-disorder], topics: [genitourinary, urinary] }
  pyelonephritis:
    {
      snomed: '45816000',
      display: Pyelonephritis,
      broader: [urinary-tract-infection],
      topics: [genitourinary, urinary, abdomen],
    }
  recurrent-urinary-tract-infection:
    { snomed: '197927001', display: Recurrent urinary tract infection, broader: [urinary-tract-infection] }
  renal-failure: { snomed: '42399005', display: Renal failure syndrome, broader: [kidney-disease] }
  testicular-torsion: { snomed: '81996005', display: Torsion of testis, topics: [genitourinary, testicular] }
  undescended-testicle: { snomed: '204878001', display: Undescended testicle }
  urethral-stricture: { snomed: '76618002', display: Urethral stricture }
  urethritis: { snomed: '31822004', display: Urethritis, topics: [genitourinary, urinary] }
  urinary-tract-infection:
    { snomed: '68566005', display: Urinary tract infectious disease, topics: [genitourinary, urinary] }
  varicocele: { snomed: '51070004', display: Varicocele }
