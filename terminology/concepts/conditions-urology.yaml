# Diseases of the kidneys, urinary tract and male organs.
kind: condition
concepts:
  chronic-kidney-disease: { snomed: '709044004', display: Chronic kidney disease, broader: [kidney-disease] }
  enlarged-prostate: { snomed: '249607009', display: Large prostate }
  kidney-disease: { snomed: '90708001', display: Kidney disease }
  kidney-stone: { snomed: '95570007', display: Kidney stone, topics: [genitourinary, urinary, abdomen] }
  urinary-tract-infection:
    { snomed: '68566005', display: Urinary tract infectious disease, topics: [genitourinary, urinary] }
