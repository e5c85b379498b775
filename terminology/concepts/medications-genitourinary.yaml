# Contraceptives, sex hormones, and medicines for the bladder and prostate. Classes come first.
kind: medication
concepts:
  combined-oral-contraceptive: { display: Combined oral contraceptive, broader: [oral-contraceptive, estrogen] }
  contraceptive: { snomed: '108899006', display: Contraceptive agent }
  contraceptive-implant: { display: Contraceptive implant, broader: [contraceptive] }
  contraceptive-injection: { display: Contraceptive injection, broader: [contraceptive] }
  contraceptive-patch: { display: Contraceptive patch, broader: [contraceptive, estrogen] }
  copper-iud: { snomed: '714594000', display: Copper-containing intrauterine device, broader: [iud] }
  emergency-contraceptive: { display: Emergency contraceptive, broader: [contraceptive] }
  estrogen: { snomed: '61946003', display: Estrogen receptor agonist-containing product }
  hormonal-iud: { display: Hormonal IUD, broader: [iud, levonorgestrel] }
  hrt: { display: Hormone replacement therapy }
  iud: { snomed: '268460000', display: Intrauterine contraceptive device, broader: [contraceptive] }
  oral-contraceptive: { display: Oral contraceptive, broader: [contraceptive] }
  progestogen-only-pill: { display: Progestogen-only pill, broader: [oral-contraceptive] }

  alfuzosin: { rxnorm: '17300', display: alfuzosin }
  clomiphene: { rxnorm: '2596', display: clomiphene }
  conjugated-estrogens: { rxnorm: '4099', display: 'estrogens, conjugated (USP)', broader: [estrogen] }
  desogestrel: { display: Desogestrel }
  drospirenone: { display: Drospirenone }
  dutasteride: { rxnorm: '228790', display: dutasteride }
  estradiol: { rxnorm: '4083', display: estradiol, broader: [estrogen] }
  estriol: { display: Estriol, broader: [estrogen] }
  ethinyl-estradiol: { rxnorm: '4124', display: ethinyl estradiol, broader: [estrogen] }
  etonogestrel: { snomed: '396050000', display: Etonogestrel, broader: [contraceptive] }
  fesoterodine: { rxnorm: '797195', display: fesoterodine }
  finasteride: { rxnorm: '25025', display: finasteride }
  levonorgestrel: { snomed: '126109000', display: Levonorgestrel }
  medroxyprogesterone: { rxnorm: '6691', display: medroxyprogesterone }
  mirabegron: { display: Mirabegron }
  norethindrone: { snomed: '126102009', display: Norethisterone }
  norgestimate: { display: Norgestimate }
  oxybutynin: { rxnorm: '32675', display: oxybutynin }
  phenazopyridine: { rxnorm: '8120', display: phenazopyridine }
  progesterone: { rxnorm: '8727', display: progesterone }
  sevelamer: { display: Sevelamer }
  sildenafil: { rxnorm: '136411', display: sildenafil }
  silodosin: { display: Silodosin }
  solifenacin: { rxnorm: '322167', display: solifenacin }
  tadalafil: { rxnorm: '358263', display: tadalafil }
  tamsulosin: { rxnorm: '77492', display: tamsulosin }
  testosterone: { rxnorm: '10379', display: testosterone }
  tibolone: { display: Tibolone, broader: [hrt] }
  tolterodine: { rxnorm: '119565', display: tolterodine }
  trospium: { rxnorm: '236778', display: trospium }
  ulipristal: { rxnorm: '1005921', display: ulipristal }
  vardenafil: { rxnorm: '306674', display: vardenafil }
  vibegron: { display: Vibegron }
