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
cardiac-medication:
  name: heart medicine
  term: cardiac medication
  phrases: ['heart {tablet,pill,medication,meds}', '{tablet,pill,medication,medicine,meds} for heart']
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
thiazide: { name: thiazide, phrases: [thiazide diuretic] }

alirocumab: { name: alirocumab, phrases: [Praluent] }
amiloride: { name: amiloride, phrases: [Midamor] }
amiodarone: { name: amiodarone, phrases: [Cordarone, Pacerone, Aratac] }
amlodipine: { name: amlodipine, phrases: [Norvasc, Istin] }
apixaban: { name: apixaban, phrases: [Eliquis] }
atenolol: { name: atenolol, phrases: [Tenormin, Noten] }
atorvastatin: { name: atorvastatin, phrases: [Lipitor, Lorstat] }
bempedoic-acid: { name: bempedoic acid, phrases: [Nexletol, Nilemdo] }
benazepril: { name: benazepril, phrases: [Lotensin] }
bendroflumethiazide: { name: bendroflumethiazide, phrases: [bendrofluazide, Aprinox] }
bisoprolol: { name: bisoprolol, phrases: [Cardicor, Zebeta, Bicor, Concor] }
bumetanide: { name: bumetanide, phrases: [Bumex, Burinex] }
candesartan: { name: candesartan, phrases: [Atacand, Amias] }
captopril: { name: captopril, phrases: [Capoten] }
carvedilol: { name: carvedilol, phrases: [Coreg, Dilatrend] }
chlorthalidone: { name: chlorthalidone, phrases: [chlortalidone, Hygroton, Thalitone] }
cholestyramine: { name: cholestyramine, phrases: [colestyramine, Questran] }
cilostazol: { name: cilostazol, phrases: [Pletal] }
clonidine: { name: clonidine, phrases: [Catapres, Kapvay, Dixarit] }
clopidogrel: { name: clopidogrel, phrases: [Plavix, Iscover] }
colesevelam: { name: colesevelam, phrases: [Welchol, Cholestagel] }
dabigatran: { name: dabigatran, phrases: [Pradaxa] }
dalteparin: { name: dalteparin, phrases: [Fragmin] }
digoxin: { name: digoxin, phrases: [Lanoxin, Sigmaxin], hints: [digitalis] }
diltiazem: { name: diltiazem, phrases: [Cardizem, Tiazac, Adizem, Tildiem, Cartia XT, Vasocardol] }
dipyridamole: { name: dipyridamole, phrases: [Persantine, Persantin] }
dofetilide: { name: dofetilide, phrases: [Tikosyn] }
doxazosin: { name: doxazosin, phrases: [Cardura] }
dronedarone: { name: dronedarone, phrases: [Multaq] }
edoxaban: { name: edoxaban, phrases: [Savaysa, Lixiana] }
enalapril: { name: enalapril, phrases: [Vasotec, Renitec, Innovace] }
enoxaparin: { name: enoxaparin, phrases: [Lovenox, Clexane, Inhixa] }
eplerenone: { name: eplerenone, phrases: [Inspra] }
evolocumab: { name: evolocumab, phrases: [Repatha] }
ezetimibe: { name: ezetimibe, phrases: [Zetia, Ezetrol] }
felodipine: { name: felodipine, phrases: [Plendil] }
fenofibrate: { name: fenofibrate, phrases: [Tricor, Lipidil, Lipantil] }
finerenone: { name: finerenone, phrases: [Kerendia] }
flecainide: { name: flecainide, phrases: [Tambocor] }
fluvastatin: { name: fluvastatin, phrases: [Lescol] }
fondaparinux: { name: fondaparinux, phrases: [Arixtra] }
fosinopril: { name: fosinopril, phrases: [Monopril] }
furosemide: { name: furosemide, phrases: [frusemide, Lasix, Urex-M, Uremide] }
gemfibrozil: { name: gemfibrozil, phrases: [Lopid] }
heparin: { name: heparin }
hydralazine: { name: hydralazine, phrases: [Apresoline, Alphapress] }
hydrochlorothiazide: { name: hydrochlorothiazide, phrases: [HCTZ, Microzide, Dithiazide] }
icosapent-ethyl: { name: icosapent ethyl, phrases: [Vascepa, Vazkepa] }
inclisiran: { name: inclisiran, phrases: [Leqvio] }
indapamide: { name: indapamide, phrases: [Natrilix, Lozol] }
irbesartan: { name: irbesartan, phrases: [Avapro, Aprovel, Karvea] }
isosorbide: { name: isosorbide }
isosorbide-dinitrate: { name: isosorbide dinitrate, phrases: [Isordil] }
isosorbide-mononitrate: { name: isosorbide mononitrate, phrases: [Imdur, Monomil, Duride, Monodur, ISMN] }
ivabradine: { name: ivabradine, phrases: [Corlanor, Procoralan, Coralan] }
labetalol: { name: labetalol, phrases: [Trandate] }
lercanidipine: { name: lercanidipine, phrases: [Zanidip] }
lisinopril: { name: lisinopril, phrases: [Zestril, Prinivil] }
losartan: { name: losartan, phrases: [Cozaar] }
lovastatin: { name: lovastatin, phrases: [Mevacor, Altoprev] }
methyldopa: { name: methyldopa, phrases: [Aldomet] }
metolazone: { name: metolazone, phrases: [Zaroxolyn] }
metoprolol:
  name: metoprolol
  phrases: ['metoprolol {succinate,tartrate}', Lopressor, 'Toprol {,XL}', Betaloc, Minax]
midodrine: { name: midodrine, phrases: [ProAmatine] }
moxonidine: { name: moxonidine, phrases: [Physiotens] }
nadolol: { name: nadolol, phrases: [Corgard] }
nebivolol: { name: nebivolol, phrases: [Bystolic, Nebilet] }
nicardipine: { name: nicardipine, phrases: [Cardene] }
nicorandil: { name: nicorandil, phrases: [Ikorel] }
nifedipine: { name: nifedipine, phrases: [Adalat, Procardia, Coracten] }
nimodipine: { name: nimodipine, phrases: [Nimotop] }
nitroglycerin:
  name: nitroglycerin
  phrases: [nitroglycerine, glyceryl trinitrate, 'GTN {,spray}', Nitrostat, Nitrolingual, Anginine, nitro spray]
  hints: [nitro]
olmesartan: { name: olmesartan, phrases: [Benicar, Olmetec] }
perindopril: { name: perindopril, phrases: [Coversyl, Aceon] }
pitavastatin: { name: pitavastatin, phrases: [Livalo] }
prasugrel: { name: prasugrel, phrases: [Effient, Efient] }
pravastatin: { name: pravastatin, phrases: [Pravachol, Lipostat] }
prazosin: { name: prazosin, phrases: [Minipress, Hypovase] }
propafenone: { name: propafenone, phrases: [Rythmol, Arythmol] }
propranolol: { name: propranolol, phrases: [Inderal, Deralin] }
quinapril: { name: quinapril, phrases: [Accupril, Accupro] }
quinidine: { name: quinidine }
ramipril: { name: ramipril, phrases: [Altace, Tritace] }
ranolazine: { name: ranolazine, phrases: [Ranexa] }
rivaroxaban: { name: rivaroxaban, phrases: [Xarelto] }
rosuvastatin: { name: rosuvastatin, phrases: [Crestor] }
sacubitril: { name: sacubitril }
simvastatin: { name: simvastatin, phrases: [Zocor, Lipex] }
sotalol: { name: sotalol, phrases: [Betapace, Sotacor] }
spironolactone: { name: spironolactone, phrases: [Aldactone, Spiractin], hints: [spiro] }
telmisartan: { name: telmisartan, phrases: [Micardis] }
terazosin: { name: terazosin, phrases: [Hytrin] }
ticagrelor: { name: ticagrelor, phrases: [Brilinta, Brilique] }
tinzaparin: { name: tinzaparin, phrases: [Innohep] }
torsemide: { name: torsemide, phrases: [torasemide, Demadex] }
trandolapril: { name: trandolapril, phrases: [Mavik, Gopten] }
tranexamic-acid: { name: tranexamic acid, phrases: [Lysteda, Cyklokapron] }
triamterene: { name: triamterene, phrases: [Dyrenium] }
valsartan: { name: valsartan, phrases: [Diovan] }
verapamil: { name: verapamil, phrases: [Calan, Isoptin, Securon, Verelan] }
warfarin: { name: warfarin, phrases: [Coumadin, Marevan, Jantoven] }
