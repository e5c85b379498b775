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
insulin: { name: insulin, phrases: ['insulin {injection,shot,pen,pump}'] }
thyroid-medication:
  name: thyroid medicine
  term: thyroid medication
  phrases: ['thyroid {tablet,pill,meds}', '{tablet,pill,medication,medicine,meds,something} for thyroid']

alendronate: { name: alendronate, phrases: [alendronic acid, Fosamax, Binosto] }
dapagliflozin: { name: dapagliflozin, phrases: [Farxiga, Forxiga] }
empagliflozin: { name: empagliflozin, phrases: [Jardiance] }
gliclazide: { name: gliclazide, phrases: [Diamicron, Glyade, Zicron] }
glipizide: { name: glipizide, phrases: [Glucotrol, Minidiab, Minodiab] }
insulin-glargine:
  name: insulin glargine
  phrases: [glargine, '{Lantus,Basaglar,Toujeo,Semglee,Abasaglar,Optisulin} {,insulin}']
levothyroxine:
  name: levothyroxine
  phrases: [thyroxine, l-thyroxine, Synthroid, Levoxyl, Eltroxin, Oroxine, Eutroxsig, Euthyrox, Unithroid, Tirosint]
  hints: [levo]
metformin: { name: metformin, phrases: [Glucophage, Diabex, Diaformin, Glumetza, Fortamet, Sukkarto] }
semaglutide: { name: semaglutide, phrases: [Ozempic, Wegovy, Rybelsus] }
sitagliptin: { name: sitagliptin, phrases: [Januvia] }
