# Medicines for blood pressure, the heart, cholesterol and clotting. Classes come first.
kind: medication
concepts:
  ace-inhibitor: { snomed: '372733002', display: Angiotensin-converting enzyme inhibitor, broader: [antihypertensive] }
  anticoagulant: { snomed: '372862008', display: Anticoagulant }
  antihypertensive: { snomed: '1182007', display: Hypotensive agent }
  antiplatelet: { snomed: '771452004', display: Platelet aggregation inhibitor }
  arb: { snomed: '372913009', display: Angiotensin II receptor antagonist, broader: [antihypertensive] }
  beta-blocker: { snomed: '373254001', display: Beta adrenergic receptor antagonist, broader: [antihypertensive] }
  calcium-channel-blocker: { snomed: '373304005', display: Calcium channel blocker, broader: [antihypertensive] }
  cardiac-medication: { display: Cardiac medication }
  diuretic: { snomed: '372695000', display: Diuretic }
  lipid-lowering-medication: { snomed: '57952007', display: Antilipemic agent }
  statin:
    {
      snomed: '96302009',
      display: HMG-CoA reductase inhibitor-containing product,
      broader: [lipid-lowering-medication],
    }
  thiazide: { display: Thiazide, broader: [diuretic, antihypertensive] }

  alirocumab: { rxnorm: '1659152', display: alirocumab, broader: [lipid-lowering-medication] }
  amiloride: { rxnorm: '644', display: amiloride, broader: [diuretic] }
  amiodarone: { rxnorm: '703', display: amiodarone }
  amlodipine: { rxnorm: '17767', display: amlodipine, broader: [calcium-channel-blocker] }
  apixaban: { rxnorm: '1364430', display: apixaban, broader: [anticoagulant] }
  atenolol: { rxnorm: '1202', display: atenolol, broader: [beta-blocker] }
  atorvastatin: { rxnorm: '83367', display: atorvastatin, broader: [statin] }
  bempedoic-acid: { display: Bempedoic acid, broader: [lipid-lowering-medication] }
  benazepril: { rxnorm: '18867', display: benazepril, broader: [ace-inhibitor] }
  bendroflumethiazide: { display: Bendroflumethiazide, broader: [thiazide] }
  bisoprolol: { rxnorm: '19484', display: bisoprolol, broader: [beta-blocker] }
  bumetanide: { rxnorm: '1808', display: bumetanide, broader: [diuretic] }
  candesartan: { rxnorm: '214354', display: candesartan, broader: [arb] }
  captopril: { rxnorm: '1998', display: captopril, broader: [ace-inhibitor] }
  carvedilol: { rxnorm: '20352', display: carvedilol, broader: [beta-blocker] }
  chlorthalidone: { rxnorm: '2409', display: chlorthalidone, broader: [diuretic, antihypertensive] }
  cholestyramine: { rxnorm: '2447', display: cholestyramine resin, broader: [lipid-lowering-medication] }
  cilostazol: { rxnorm: '21107', display: cilostazol, broader: [antiplatelet] }
  clonidine: { rxnorm: '2599', display: clonidine }
  clopidogrel: { rxnorm: '32968', display: clopidogrel, broader: [antiplatelet] }
  colesevelam: { rxnorm: '141626', display: colesevelam, broader: [lipid-lowering-medication] }
  dabigatran: { rxnorm: '1546356', display: dabigatran, broader: [anticoagulant] }
  dalteparin: { rxnorm: '67109', display: dalteparin, broader: [anticoagulant] }
  digoxin: { rxnorm: '3407', display: digoxin }
  diltiazem: { rxnorm: '3443', display: diltiazem, broader: [calcium-channel-blocker] }
  dipyridamole: { rxnorm: '3521', display: dipyridamole, broader: [antiplatelet] }
  dofetilide: { snomed: '392658005', display: Dofetilide-containing product }
  doxazosin: { rxnorm: '49276', display: doxazosin, broader: [antihypertensive] }
  dronedarone: { rxnorm: '233698', display: dronedarone }
  edoxaban: { rxnorm: '1599538', display: edoxaban, broader: [anticoagulant] }
  enalapril: { rxnorm: '3827', display: enalapril, broader: [ace-inhibitor] }
  enoxaparin: { rxnorm: '67108', display: enoxaparin, broader: [anticoagulant] }
  eplerenone: { rxnorm: '298869', display: eplerenone, broader: [diuretic] }
  evolocumab: { rxnorm: '1665684', display: evolocumab, broader: [lipid-lowering-medication] }
  ezetimibe: { rxnorm: '341248', display: ezetimibe, broader: [lipid-lowering-medication] }
  felodipine: { rxnorm: '4316', display: felodipine, broader: [calcium-channel-blocker] }
  fenofibrate: { rxnorm: '8703', display: fenofibrate, broader: [lipid-lowering-medication] }
  finerenone: { rxnorm: '2562811', display: finerenone }
  flecainide: { rxnorm: '4441', display: flecainide }
  fluvastatin: { rxnorm: '41127', display: fluvastatin, broader: [statin] }
  fondaparinux: { rxnorm: '321208', display: fondaparinux, broader: [anticoagulant] }
  fosinopril: { rxnorm: '50166', display: fosinopril, broader: [ace-inhibitor] }
  furosemide: { rxnorm: '4603', display: furosemide, broader: [diuretic] }
  gemfibrozil: { rxnorm: '4719', display: gemfibrozil, broader: [lipid-lowering-medication] }
  heparin: { rxnorm: '5224', display: heparin, broader: [anticoagulant] }
  hydralazine: { rxnorm: '5470', display: hydralazine, broader: [antihypertensive] }
  hydrochlorothiazide: { rxnorm: '5487', display: hydrochlorothiazide, broader: [diuretic, thiazide] }
  icosapent-ethyl: { display: Icosapent ethyl, broader: [lipid-lowering-medication] }
  inclisiran: { display: Inclisiran, broader: [lipid-lowering-medication] }
  indapamide: { rxnorm: '5764', display: indapamide, broader: [diuretic, antihypertensive] }
  irbesartan: { rxnorm: '83818', display: irbesartan, broader: [arb] }
  isosorbide: { rxnorm: '6057', display: isosorbide }
  isosorbide-dinitrate: { rxnorm: '6058', display: isosorbide dinitrate, broader: [isosorbide] }
  isosorbide-mononitrate: { display: Isosorbide mononitrate, broader: [isosorbide] }
  ivabradine: { rxnorm: '1649480', display: ivabradine }
  labetalol: { rxnorm: '6185', display: labetalol, broader: [beta-blocker] }
  lercanidipine: { snomed: '356862006', display: Lercanidipine-containing product, broader: [calcium-channel-blocker] }
  lisinopril: { rxnorm: '29046', display: lisinopril, broader: [ace-inhibitor] }
  losartan: { rxnorm: '52175', display: losartan, broader: [arb] }
  lovastatin: { rxnorm: '6472', display: lovastatin, broader: [statin] }
  methyldopa: { rxnorm: '6876', display: methyldopa, broader: [antihypertensive] }
  metolazone: { rxnorm: '6916', display: metolazone, broader: [diuretic] }
  metoprolol: { rxnorm: '6918', display: metoprolol, broader: [beta-blocker] }
  midodrine: { display: Midodrine }
  moxonidine: { display: Moxonidine, broader: [antihypertensive] }
  nadolol: { rxnorm: '7226', display: nadolol, broader: [beta-blocker] }
  nebivolol: { rxnorm: '31555', display: nebivolol, broader: [beta-blocker] }
  nicardipine: { rxnorm: '7396', display: nicardipine, broader: [calcium-channel-blocker] }
  nicorandil: { display: Nicorandil }
  nifedipine: { rxnorm: '7417', display: nifedipine, broader: [calcium-channel-blocker] }
  nimodipine: { rxnorm: '7426', display: nimodipine, broader: [calcium-channel-blocker] }
  nitroglycerin: { rxnorm: '4917', display: nitroglycerin }
  olmesartan: { rxnorm: '321064', display: olmesartan, broader: [arb] }
  perindopril: { rxnorm: '54552', display: perindopril, broader: [ace-inhibitor] }
  pitavastatin: { rxnorm: '861634', display: pitavastatin, broader: [statin] }
  prasugrel: { rxnorm: '613391', display: prasugrel, broader: [antiplatelet] }
  pravastatin: { rxnorm: '42463', display: pravastatin, broader: [statin] }
  prazosin: { rxnorm: '8629', display: prazosin, broader: [antihypertensive] }
  propafenone: { rxnorm: '8754', display: propafenone }
  propranolol: { rxnorm: '8787', display: propranolol, broader: [beta-blocker] }
  quinapril: { rxnorm: '35208', display: quinapril, broader: [ace-inhibitor] }
  quinidine: { rxnorm: '9068', display: quinidine }
  ramipril: { rxnorm: '35296', display: ramipril, broader: [ace-inhibitor] }
  ranolazine: { rxnorm: '35829', display: ranolazine }
  rivaroxaban: { rxnorm: '1114195', display: rivaroxaban, broader: [anticoagulant] }
  rosuvastatin: { rxnorm: '301542', display: rosuvastatin, broader: [statin] }
  sacubitril: { rxnorm: '1656328', display: sacubitril }
  simvastatin: { rxnorm: '36567', display: simvastatin, broader: [statin] }
  sotalol: { rxnorm: '9947', display: sotalol, broader: [beta-blocker] }
  spironolactone: { rxnorm: '9997', display: spironolactone, broader: [diuretic] }
  telmisartan: { rxnorm: '73494', display: telmisartan, broader: [arb] }
  terazosin: { rxnorm: '37798', display: terazosin, broader: [antihypertensive] }
  ticagrelor: { rxnorm: '1116632', display: ticagrelor, broader: [antiplatelet] }
  tinzaparin: { rxnorm: '69646', display: tinzaparin, broader: [anticoagulant] }
  torsemide: { rxnorm: '38413', display: torsemide, broader: [diuretic] }
  trandolapril: { rxnorm: '38454', display: trandolapril, broader: [ace-inhibitor] }
  tranexamic-acid: { snomed: '386960009', display: Tranexamic acid }
  triamterene: { rxnorm: '10763', display: triamterene, broader: [diuretic] }
  valsartan: { rxnorm: '69749', display: valsartan, broader: [arb] }
  verapamil: { rxnorm: '11170', display: verapamil, broader: [calcium-channel-blocker] }
  warfarin: { rxnorm: '11289', display: warfarin, broader: [anticoagulant] }
