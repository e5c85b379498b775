# Contraceptives, sex hormones, and medicines for the bladder and prostate. Classes come first.
kind: medication
concepts:
  contraceptive: { snomed: '108899006', display: Contraceptive agent }
  hrt: { display: Hormone replacement therapy }
  oral-contraceptive: { display: Oral contraceptive, broader: [contraceptive] }

  finasteride: { rxnorm: '25025', display: finasteride }
  sildenafil: { rxnorm: '136411', display: sildenafil }
  tamsulosin: { rxnorm: '77492', display: tamsulosin }
