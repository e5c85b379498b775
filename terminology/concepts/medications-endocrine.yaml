# Medicines for diabetes, weight, the thyroid and bones. Classes come first.
kind: medication
concepts:
  antidiabetic-medication: { snomed: '384953001', display: Antidiabetic agent }
  bisphosphonate: { display: Bisphosphonate }
  glp-1-agonist: { display: GLP-1 receptor agonist }
  insulin: { display: Insulin, broader: [antidiabetic-medication] }
  sulfonylurea: { display: Sulfonylurea, broader: [antidiabetic-medication] }
  thyroid-medication: { display: Thyroid medication }

  acarbose: { rxnorm: '16681', display: acarbose, broader: [antidiabetic-medication] }
  alendronate: { rxnorm: '46041', display: alendronate, broader: [bisphosphonate] }
  alfacalcidol: { display: Alfacalcidol }
  alogliptin: { rxnorm: '1368001', display: alogliptin, broader: [antidiabetic-medication] }
  bromocriptine: { display: Bromocriptine }
  cabergoline: { display: Cabergoline }
  calcitriol: { display: Calcitriol }
  canagliflozin: { rxnorm: '1373458', display: canagliflozin, broader: [antidiabetic-medication] }
  carbimazole: { snomed: '395831005', display: Carbimazole, broader: [thyroid-medication] }
  cinacalcet: { display: Cinacalcet }
  dapagliflozin: { rxnorm: '1488564', display: dapagliflozin, broader: [antidiabetic-medication] }
  denosumab: { rxnorm: '993449', display: denosumab }
  desiccated-thyroid: { rxnorm: '10572', display: thyroid (USP), broader: [thyroid-medication] }
  desmopressin: { snomed: '126189002', display: Desmopressin }
  dulaglutide: { rxnorm: '1551291', display: dulaglutide, broader: [glp-1-agonist] }
  empagliflozin: { rxnorm: '1545653', display: empagliflozin, broader: [antidiabetic-medication] }
  ertugliflozin: { rxnorm: '1992672', display: ertugliflozin, broader: [antidiabetic-medication] }
  exenatide: { rxnorm: '60548', display: exenatide, broader: [glp-1-agonist] }
  gliclazide: { snomed: '395731001', display: Gliclazide, broader: [antidiabetic-medication, sulfonylurea] }
  glimepiride: { rxnorm: '25789', display: glimepiride, broader: [antidiabetic-medication, sulfonylurea] }
  glipizide: { rxnorm: '4821', display: glipizide, broader: [antidiabetic-medication, sulfonylurea] }
  glucagon: { snomed: '66603002', display: Glucagon }
  glyburide: { rxnorm: '4815', display: glyburide, broader: [antidiabetic-medication, sulfonylurea] }
  ibandronate: { rxnorm: '115264', display: ibandronate, broader: [bisphosphonate] }
  insulin-aspart: { rxnorm: '51428', display: 'insulin aspart, human', broader: [insulin] }
  insulin-degludec: { rxnorm: '1670007', display: insulin degludec, broader: [insulin] }
  insulin-detemir: { rxnorm: '139825', display: insulin detemir, broader: [insulin] }
  insulin-glargine: { rxnorm: '274783', display: insulin glargine, broader: [insulin] }
  insulin-glulisine: { rxnorm: '400008', display: 'insulin glulisine, human', broader: [insulin] }
  insulin-lispro: { rxnorm: '86009', display: insulin lispro, broader: [insulin] }
  isophane-insulin: { rxnorm: '1605101', display: insulin isophane, broader: [insulin] }
  levothyroxine: { rxnorm: '10582', display: levothyroxine, broader: [thyroid-medication] }
  linagliptin: { rxnorm: '1100699', display: linagliptin, broader: [antidiabetic-medication] }
  liothyronine: { rxnorm: '10814', display: liothyronine, broader: [thyroid-medication] }
  liraglutide: { rxnorm: '475968', display: liraglutide, broader: [glp-1-agonist] }
  metformin: { rxnorm: '6809', display: metformin, broader: [antidiabetic-medication] }
  methimazole: { rxnorm: '6835', display: methimazole, broader: [thyroid-medication] }
  orlistat: { rxnorm: '37925', display: orlistat }
  phentermine: { display: Phentermine }
  pioglitazone: { rxnorm: '33738', display: pioglitazone, broader: [antidiabetic-medication] }
  propylthiouracil: { rxnorm: '8794', display: propylthiouracil, broader: [thyroid-medication] }
  raloxifene: { rxnorm: '72143', display: raloxifene }
  regular-human-insulin: { rxnorm: '253182', display: 'insulin, regular, human', broader: [insulin] }
  repaglinide: { rxnorm: '73044', display: repaglinide, broader: [antidiabetic-medication] }
  risedronate: { rxnorm: '73056', display: risedronate, broader: [bisphosphonate] }
  romosozumab: { rxnorm: '2123126', display: romosozumab }
  saxagliptin: { rxnorm: '857974', display: saxagliptin, broader: [antidiabetic-medication] }
  semaglutide: { rxnorm: '1991302', display: semaglutide, broader: [glp-1-agonist] }
  sitagliptin: { rxnorm: '593411', display: sitagliptin, broader: [antidiabetic-medication] }
  teriparatide: { rxnorm: '32915', display: teriparatide }
  tirzepatide: { rxnorm: '2601723', display: tirzepatide, broader: [glp-1-agonist] }
  vildagliptin: { display: Vildagliptin, broader: [antidiabetic-medication] }
  zoledronic-acid: { rxnorm: '77655', display: zoledronic acid, broader: [bisphosphonate] }
