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
  diuretic: { snomed: '372695000', display: Diuretic }
  lipid-lowering-medication: { snomed: '57952007', display: Antilipemic agent }
  statin:
    {
      snomed: '96302009',
      display: HMG-CoA reductase inhibitor-containing product,
      broader: [lipid-lowering-medication],
    }

  amlodipine: { rxnorm: '17767', display: amlodipine, broader: [calcium-channel-blocker] }
  apixaban: { rxnorm: '1364430', display: apixaban, broader: [anticoagulant] }
  atenolol: { rxnorm: '1202', display: atenolol, broader: [beta-blocker] }
  atorvastatin: { rxnorm: '83367', display: atorvastatin, broader: [statin] }
  bisoprolol: { rxnorm: '19484', display: bisoprolol, broader: [beta-blocker] }
  candesartan: { rxnorm: '214354', display: candesartan, broader: [arb] }
  carvedilol: { rxnorm: '20352', display: carvedilol, broader: [beta-blocker] }
  clonidine: { rxnorm: '2599', display: clonidine }
  clopidogrel: { rxnorm: '32968', display: clopidogrel, broader: [antiplatelet] }
  digoxin: { rxnorm: '3407', display: digoxin }
  diltiazem: { rxnorm: '3443', display: diltiazem, broader: [calcium-channel-blocker] }
  furosemide: { rxnorm: '4603', display: furosemide, broader: [diuretic] }
  hydralazine: { rxnorm: '5470', display: hydralazine, broader: [antihypertensive] }
  hydrochlorothiazide: { rxnorm: '5487', display: hydrochlorothiazide, broader: [diuretic, antihypertensive] }
  lisinopril: { rxnorm: '29046', display: lisinopril, broader: [ace-inhibitor] }
  losartan: { rxnorm: '52175', display: losartan, broader: [arb] }
  metoprolol: { rxnorm: '6918', display: metoprolol, broader: [beta-blocker] }
  nitroglycerin: { rxnorm: '4917', display: nitroglycerin }
  perindopril: { rxnorm: '54552', display: perindopril, broader: [ace-inhibitor] }
  pravastatin: { rxnorm: '42463', display: pravastatin, broader: [statin] }
  propranolol: { rxnorm: '8787', display: propranolol, broader: [beta-blocker] }
  ramipril: { rxnorm: '35296', display: ramipril, broader: [ace-inhibitor] }
  rivaroxaban: { rxnorm: '1114195', display: rivaroxaban, broader: [anticoagulant] }
  rosuvastatin: { rxnorm: '301542', display: rosuvastatin, broader: [statin] }
  simvastatin: { rxnorm: '36567', display: simvastatin, broader: [statin] }
  spironolactone: { rxnorm: '9997', display: spironolactone, broader: [diuretic] }
  valsartan: { rxnorm: '69749', display: valsartan, broader: [arb] }
  warfarin: { rxnorm: '11289', display: warfarin, broader: [anticoagulant] }
