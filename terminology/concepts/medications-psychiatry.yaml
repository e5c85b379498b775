# Medicines for mood, psychosis, sleep, attention and dependence. Classes come first.
kind: medication
concepts:
  antidepressant: { snomed: '372720008', display: Antidepressant }
  antipsychotic: { snomed: '372482001', display: Anti-psychotic agent }
  benzodiazepine: { snomed: '372664007', display: Benzodiazepine }
  ssri: { display: SSRI, broader: [antidepressant] }

  alprazolam: { rxnorm: '596', display: alprazolam, broader: [benzodiazepine] }
  amitriptyline: { rxnorm: '704', display: amitriptyline, broader: [antidepressant] }
  bupropion: { rxnorm: '42347', display: bupropion, broader: [antidepressant] }
  citalopram: { rxnorm: '2556', display: citalopram, broader: [ssri] }
  clonazepam: { rxnorm: '2598', display: clonazepam, broader: [benzodiazepine] }
  diazepam: { rxnorm: '3322', display: diazepam, broader: [benzodiazepine] }
  duloxetine: { rxnorm: '72625', display: duloxetine, broader: [antidepressant] }
  escitalopram: { rxnorm: '321988', display: escitalopram, broader: [ssri] }
  fluoxetine: { rxnorm: '4493', display: fluoxetine, broader: [ssri] }
  lithium: { rxnorm: '6448', display: lithium }
  lorazepam: { rxnorm: '6470', display: lorazepam, broader: [benzodiazepine] }
  melatonin: { rxnorm: '6711', display: melatonin }
  mirtazapine: { rxnorm: '15996', display: mirtazapine, broader: [antidepressant] }
  quetiapine: { rxnorm: '51272', display: quetiapine, broader: [antipsychotic] }
  sertraline: { rxnorm: '36437', display: sertraline, broader: [ssri] }
  trazodone: { rxnorm: '10737', display: trazodone, broader: [antidepressant] }
  venlafaxine: { rxnorm: '39786', display: venlafaxine, broader: [antidepressant] }
  zolpidem: { rxnorm: '39993', display: zolpidem }
