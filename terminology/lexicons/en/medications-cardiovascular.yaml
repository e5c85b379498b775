# English wordings for concepts/medications-cardiovascular.yaml. A hint only suggests its concept.
ace-inhibitor: { name: ACE inhibitor, phrases: [angiotensin converting enzyme inhibitor, acei] }
anticoagulant:
  name: blood thinner
  term: anticoagulant
  phrases:
    [
      'blood thinning {tablet,pill,medicine,medication,injection}',
      anticoagulation,
      anti-coagulant,
      doac,
      noac,
      '{tablet,pill,something} to thin blood',
    ]
  hints: [thinners]
antihypertensive:
  name: blood pressure medicine
  term: antihypertensive
  phrases:
    [
      '{,high} {blood pressure,bp} {tablet,pill,medication,medicine,meds}',
      '{tablet,pill,medication,medicine,meds,something} for {,high} blood pressure',
    ]
antiplatelet: { name: antiplatelet, phrases: [anti-platelet] }
arb: { name: angiotensin receptor blocker, phrases: [sartan], hints: [arb] }
beta-blocker: { name: beta blocker, phrases: [betablocker] }
calcium-channel-blocker: { name: calcium channel blocker, phrases: ['calcium {blocker,antagonist}'] }
diuretic: { name: water pill, term: diuretic, phrases: ['{water,fluid} {tablet,pill}'] }
lipid-lowering-medication:
  name: cholesterol medicine
  term: lipid-lowering medication
  phrases:
    [
      'cholesterol {tablet,pill,medication,meds}',
      '{tablet,pill,medication,medicine,meds,something} for {,high} cholesterol',
    ]
statin: { name: statin }

amlodipine: { name: amlodipine, phrases: [Norvasc, Istin] }
apixaban: { name: apixaban, phrases: [Eliquis] }
atenolol: { name: atenolol, phrases: [Tenormin, Noten] }
atorvastatin: { name: atorvastatin, phrases: [Lipitor, Lorstat] }
bisoprolol: { name: bisoprolol, phrases: [Cardicor, Zebeta, Bicor, Concor] }
candesartan: { name: candesartan, phrases: [Atacand, Amias] }
carvedilol: { name: carvedilol, phrases: [Coreg, Dilatrend] }
clonidine: { name: clonidine, phrases: [Catapres, Kapvay, Dixarit] }
clopidogrel: { name: clopidogrel, phrases: [Plavix, Iscover] }
digoxin: { name: digoxin, phrases: [Lanoxin, Sigmaxin], hints: [digitalis] }
diltiazem: { name: diltiazem, phrases: [Cardizem, Tiazac, Adizem, Tildiem, Cartia XT, Vasocardol] }
furosemide: { name: furosemide, phrases: [frusemide, Lasix, Urex-M, Uremide] }
hydralazine: { name: hydralazine, phrases: [Apresoline, Alphapress] }
hydrochlorothiazide: { name: hydrochlorothiazide, phrases: [HCTZ, Microzide, Dithiazide] }
lisinopril: { name: lisinopril, phrases: [Zestril, Prinivil] }
losartan: { name: losartan, phrases: [Cozaar] }
metoprolol:
  name: metoprolol
  phrases: ['metoprolol {succinate,tartrate}', Lopressor, 'Toprol {,XL}', Betaloc, Minax]
nitroglycerin:
  name: nitroglycerin
  phrases: [nitroglycerine, glyceryl trinitrate, 'GTN {,spray}', Nitrostat, Nitrolingual, Anginine, nitro spray]
  hints: [nitro]
perindopril: { name: perindopril, phrases: [Coversyl, Aceon] }
pravastatin: { name: pravastatin, phrases: [Pravachol, Lipostat] }
propranolol: { name: propranolol, phrases: [Inderal, Deralin] }
ramipril: { name: ramipril, phrases: [Altace, Tritace] }
rivaroxaban: { name: rivaroxaban, phrases: [Xarelto] }
rosuvastatin: { name: rosuvastatin, phrases: [Crestor] }
simvastatin: { name: simvastatin, phrases: [Zocor, Lipex] }
spironolactone: { name: spironolactone, phrases: [Aldactone, Spiractin], hints: [spiro] }
valsartan: { name: valsartan, phrases: [Diovan] }
warfarin: { name: warfarin, phrases: [Coumadin, Marevan, Jantoven] }
