# English wordings for concepts/medications-endocrine.yaml. A hint only suggests its concept.
antidiabetic-medication:
  name: diabetes medicine
  term: antidiabetic medication
  phrases:
    [
      '{diabetes,diabetic,blood sugar} {tablet,pill,medication,meds}',
      '{tablet,pill,medication,medicine,meds} for diabetes',
    ]
bisphosphonate: { name: bisphosphonate }
glp-1-agonist:
  name: GLP-1 agonist
  phrases: [glp-1, glp1, glp-1 receptor agonist]
  hints: ['weight loss {injection,jab,shot}']
insulin: { name: insulin, phrases: ['insulin {injection,shot,pen,pump}', Humulin, Novolin] }
sulfonylurea: { name: sulfonylurea, phrases: [sulphonylurea] }
thyroid-medication:
  name: thyroid medicine
  term: thyroid medication
  phrases: ['thyroid {tablet,pill,meds}', '{tablet,pill,medication,medicine,meds,something} for thyroid']

acarbose: { name: acarbose, phrases: [Precose, Glucobay] }
alendronate: { name: alendronate, phrases: [alendronic acid, Fosamax, Binosto] }
alfacalcidol: { name: alfacalcidol, phrases: [One-Alpha] }
alogliptin: { name: alogliptin, phrases: [Nesina, Vipidia] }
bromocriptine: { name: bromocriptine, phrases: [Parlodel] }
cabergoline: { name: cabergoline, phrases: [Dostinex] }
calcitriol: { name: calcitriol, phrases: [Rocaltrol] }
canagliflozin: { name: canagliflozin, phrases: [Invokana] }
carbimazole: { name: carbimazole, phrases: [Neo-Mercazole] }
cinacalcet: { name: cinacalcet, phrases: [Sensipar, Mimpara] }
dapagliflozin: { name: dapagliflozin, phrases: [Farxiga, Forxiga] }
denosumab: { name: denosumab, phrases: [Prolia, Xgeva] }
desiccated-thyroid: { name: desiccated thyroid, phrases: ['{Armour,NP} Thyroid', Nature-Throid, thyroid extract] }
desmopressin: { name: desmopressin, phrases: [DDAVP, Minirin, DesmoMelt] }
dulaglutide: { name: dulaglutide, phrases: [Trulicity] }
empagliflozin: { name: empagliflozin, phrases: [Jardiance] }
ertugliflozin: { name: ertugliflozin, phrases: [Steglatro] }
exenatide: { name: exenatide, phrases: [Byetta, Bydureon] }
gliclazide: { name: gliclazide, phrases: [Diamicron, Glyade, Zicron] }
glimepiride: { name: glimepiride, phrases: [Amaryl] }
glipizide: { name: glipizide, phrases: [Glucotrol, Minidiab, Minodiab] }
glucagon: { name: glucagon, phrases: [GlucaGen, Baqsimi, Gvoke] }
glyburide: { name: glyburide, phrases: [glibenclamide, DiaBeta, Glynase, Daonil, Micronase] }
ibandronate: { name: ibandronate, phrases: [ibandronic acid, Boniva, Bonviva] }
insulin-aspart: { name: insulin aspart, phrases: [aspart, '{NovoLog,NovoRapid,Fiasp} {,insulin}'] }
insulin-degludec: { name: insulin degludec, phrases: [degludec, 'Tresiba {,insulin}'] }
insulin-detemir: { name: insulin detemir, phrases: [detemir, 'Levemir {,insulin}'] }
insulin-glargine:
  name: insulin glargine
  phrases: [glargine, '{Lantus,Basaglar,Toujeo,Semglee,Abasaglar,Optisulin} {,insulin}']
insulin-glulisine: { name: insulin glulisine, phrases: [Apidra] }
insulin-lispro: { name: insulin lispro, phrases: [lispro, '{Humalog,Admelog,Lyumjev} {,insulin}'] }
isophane-insulin:
  name: isophane insulin
  phrases: ['NPH {,insulin}', 'Humulin {N,NPH}', Novolin N, Insulatard, Protaphane]
levothyroxine:
  name: levothyroxine
  phrases: [thyroxine, l-thyroxine, Synthroid, Levoxyl, Eltroxin, Oroxine, Eutroxsig, Euthyrox, Unithroid, Tirosint]
  hints: [levo]
linagliptin: { name: linagliptin, phrases: [Tradjenta, Trajenta] }
liothyronine: { name: liothyronine, phrases: [Cytomel, Tertroxin] }
liraglutide: { name: liraglutide, phrases: [Victoza, Saxenda] }
metformin: { name: metformin, phrases: [Glucophage, Diabex, Diaformin, Glumetza, Fortamet, Sukkarto] }
methimazole: { name: methimazole, phrases: [thiamazole, Tapazole] }
orlistat: { name: orlistat, phrases: [Xenical], hints: [Alli] }
phentermine: { name: phentermine, phrases: [Adipex, Duromine, Lomaira] }
pioglitazone: { name: pioglitazone, phrases: [Actos] }
propylthiouracil: { name: propylthiouracil, phrases: [PTU] }
raloxifene: { name: raloxifene, phrases: [Evista] }
regular-human-insulin:
  name: regular human insulin
  phrases: ['Humulin {R,S}', Novolin R, Actrapid]
  hints: [regular insulin]
repaglinide: { name: repaglinide, phrases: [Prandin] }
risedronate: { name: risedronate, phrases: [Actonel, Atelvia] }
romosozumab: { name: romosozumab, phrases: [Evenity] }
saxagliptin: { name: saxagliptin, phrases: [Onglyza] }
semaglutide: { name: semaglutide, phrases: [Ozempic, Wegovy, Rybelsus] }
sitagliptin: { name: sitagliptin, phrases: [Januvia] }
teriparatide: { name: teriparatide, phrases: [Forteo, Forsteo] }
tirzepatide: { name: tirzepatide, phrases: [Mounjaro, Zepbound] }
vildagliptin: { name: vildagliptin, phrases: [Galvus] }
zoledronic-acid: { name: zoledronic acid, phrases: [zoledronate, Reclast, Aclasta, Zometa] }
