# Medicines for mood, psychosis, sleep, attention and dependence. Classes come first.
kind: medication
concepts:
  antidepressant: { snomed: '372720008', display: Antidepressant }
  antipsychotic: { snomed: '372482001', display: Anti-psychotic agent }
  anxiolytic: { snomed: '373282008', display: Anxiolytic agent }
  benzodiazepine: { snomed: '372664007', display: Benzodiazepine }
  hypnotic: { snomed: '372585002', display: Hypnotic agent }
  maoi: { display: MAOI }
  ssri: { display: SSRI, broader: [antidepressant] }
  tricyclic-antidepressant: { display: Tricyclic antidepressant, broader: [antidepressant] }

  acamprosate: { display: Acamprosate }
  agomelatine: { display: Agomelatine, broader: [antidepressant] }
  alprazolam: { rxnorm: '596', display: alprazolam, broader: [benzodiazepine] }
  amisulpride: { rxnorm: '46303', display: amisulpride, broader: [antipsychotic] }
  amitriptyline: { rxnorm: '704', display: amitriptyline, broader: [antidepressant, tricyclic-antidepressant] }
  amphetamine: { rxnorm: '725', display: amphetamine }
  aripiprazole: { rxnorm: '89013', display: aripiprazole, broader: [antipsychotic] }
  armodafinil: { display: Armodafinil }
  atomoxetine: { rxnorm: '38400', display: atomoxetine }
  brexpiprazole: { rxnorm: '1658314', display: brexpiprazole, broader: [antipsychotic] }
  bupropion: { rxnorm: '42347', display: bupropion, broader: [antidepressant] }
  buspirone: { rxnorm: '1827', display: buspirone, broader: [anxiolytic] }
  cariprazine: { rxnorm: '1667655', display: cariprazine, broader: [antipsychotic] }
  chlordiazepoxide: { rxnorm: '2356', display: chlordiazepoxide, broader: [benzodiazepine] }
  chlorpromazine: { rxnorm: '2403', display: chlorpromazine, broader: [antipsychotic] }
  citalopram: { rxnorm: '2556', display: citalopram, broader: [ssri] }
  clobazam: { rxnorm: '21241', display: clobazam, broader: [benzodiazepine] }
  clomipramine: { rxnorm: '2597', display: clomipramine, broader: [tricyclic-antidepressant] }
  clonazepam: { rxnorm: '2598', display: clonazepam, broader: [benzodiazepine] }
  clozapine: { rxnorm: '2626', display: clozapine, broader: [antipsychotic] }
  desipramine: { rxnorm: '3247', display: desipramine, broader: [tricyclic-antidepressant] }
  desvenlafaxine: { rxnorm: '734064', display: desvenlafaxine, broader: [antidepressant] }
  dexmethylphenidate: { display: Dexmethylphenidate }
  dextroamphetamine: { rxnorm: '3287', display: Dextroamphetamine Sulfate }
  diazepam: { rxnorm: '3322', display: diazepam, broader: [benzodiazepine] }
  disulfiram: { display: Disulfiram }
  dosulepin: { rxnorm: '3634', display: dothiepin, broader: [tricyclic-antidepressant] }
  doxepin: { rxnorm: '3638', display: doxepin, broader: [tricyclic-antidepressant] }
  duloxetine: { rxnorm: '72625', display: duloxetine, broader: [antidepressant] }
  escitalopram: { rxnorm: '321988', display: escitalopram, broader: [ssri] }
  esketamine: { rxnorm: '2119365', display: esketamine, broader: [antidepressant] }
  eszopiclone: { rxnorm: '461016', display: eszopiclone, broader: [hypnotic] }
  fluoxetine: { rxnorm: '4493', display: fluoxetine, broader: [ssri] }
  flupentixol: { rxnorm: '4495', display: flupenthixol, broader: [antipsychotic] }
  fluvoxamine: { rxnorm: '42355', display: fluvoxamine, broader: [ssri] }
  guanfacine: { rxnorm: '40114', display: guanfacine }
  haloperidol: { rxnorm: '5093', display: haloperidol, broader: [antipsychotic] }
  imipramine: { rxnorm: '5691', display: imipramine, broader: [tricyclic-antidepressant] }
  lisdexamfetamine: { display: Lisdexamfetamine }
  lithium: { rxnorm: '6448', display: lithium }
  lofepramine: { rxnorm: '6465', display: lofepramine, broader: [tricyclic-antidepressant] }
  lorazepam: { rxnorm: '6470', display: lorazepam, broader: [benzodiazepine] }
  lurasidone: { rxnorm: '1040028', display: lurasidone, broader: [antipsychotic] }
  melatonin: { rxnorm: '6711', display: melatonin }
  methylphenidate: { rxnorm: '6901', display: methylphenidate }
  midazolam: { rxnorm: '6960', display: midazolam, broader: [benzodiazepine] }
  mirtazapine: { rxnorm: '15996', display: mirtazapine, broader: [antidepressant] }
  moclobemide: { rxnorm: '30121', display: moclobemide, broader: [antidepressant, maoi] }
  modafinil: { display: Modafinil }
  naloxone: { rxnorm: '7242', display: naloxone }
  naltrexone: { rxnorm: '7243', display: naltrexone }
  nicotine-replacement: { rxnorm: '7407', display: nicotine }
  nitrazepam: { display: Nitrazepam, broader: [benzodiazepine] }
  nortriptyline: { rxnorm: '7531', display: nortriptyline, broader: [tricyclic-antidepressant] }
  olanzapine: { rxnorm: '61381', display: olanzapine, broader: [antipsychotic] }
  oxazepam: { rxnorm: '7781', display: oxazepam, broader: [benzodiazepine] }
  paliperidone: { rxnorm: '679314', display: paliperidone, broader: [antipsychotic] }
  paroxetine: { rxnorm: '32937', display: paroxetine, broader: [ssri] }
  phenelzine: { rxnorm: '8123', display: phenelzine, broader: [antidepressant, maoi] }
  quetiapine: { rxnorm: '51272', display: quetiapine, broader: [antipsychotic] }
  ramelteon: { display: Ramelteon, broader: [hypnotic] }
  risperidone: { rxnorm: '35636', display: risperidone, broader: [antipsychotic] }
  sertraline: { rxnorm: '36437', display: sertraline, broader: [ssri] }
  suvorexant: { display: Suvorexant, broader: [hypnotic] }
  temazepam: { rxnorm: '10355', display: temazepam, broader: [benzodiazepine] }
  tranylcypromine: { rxnorm: '10734', display: tranylcypromine, broader: [antidepressant, maoi] }
  trazodone: { rxnorm: '10737', display: trazodone, broader: [antidepressant] }
  varenicline: { rxnorm: '591622', display: varenicline }
  venlafaxine: { rxnorm: '39786', display: venlafaxine, broader: [antidepressant] }
  vilazodone: { rxnorm: '1086769', display: vilazodone, broader: [antidepressant] }
  vortioxetine: { rxnorm: '1455099', display: vortioxetine, broader: [antidepressant] }
  ziprasidone: { rxnorm: '115698', display: ziprasidone, broader: [antipsychotic] }
  zolpidem: { rxnorm: '39993', display: zolpidem, broader: [hypnotic] }
  zopiclone: { display: Zopiclone, broader: [hypnotic] }
  zuclopenthixol: { rxnorm: '114176', display: zuclopenthixol, broader: [antipsychotic] }
