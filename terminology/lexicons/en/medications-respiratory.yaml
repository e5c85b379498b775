# English wordings for concepts/medications-respiratory.yaml. A hint only suggests its concept.
antihistamine:
  name: antihistamine
  phrases: [anti-histamine]
  hints: ['{allergy,hay fever,hayfever} {tablet,pill,medicine,medication,meds}']
cold-and-flu-remedy:
  name: cold and flu remedy
  phrases:
    [
      '{cold,flu,cold and flu} {medicine,remedy,tablet,medication}',
      NyQuil,
      DayQuil,
      Lemsip,
      Theraflu,
      Codral,
      '{Night,Day} Nurse',
      Beechams,
    ]
cough-medicine:
  name: cough medicine
  phrases: ['cough {syrup,mixture,suppressant,linctus}']
  hints: [Robitussin, Benylin]
decongestant: { name: decongestant }
inhaled-corticosteroid:
  name: steroid inhaler
  term: inhaled corticosteroid
  phrases: [inhaled steroid, steroid puffer]
inhaler:
  name: inhaler
  phrases: [puffer, 'asthma {inhaler,pump,puffer,spray}', '{rescue,reliever,preventer} {inhaler,puffer}']
  hints: [preventer, reliever]
nasal-corticosteroid:
  name: steroid nasal spray
  term: nasal corticosteroid
  phrases: ['nasal steroid {,spray}', steroid nose spray]
nasal-spray: { name: nasal spray, phrases: [nose spray] }

acetylcysteine: { name: acetylcysteine, phrases: [n-acetylcysteine, Mucomyst], hints: [NAC] }
aclidinium: { name: aclidinium, phrases: [Tudorza, Eklira, Bretaris] }
albuterol:
  name: albuterol
  phrases: ['{salbutamol,Ventolin,albuterol} {,inhaler,puffer}', ProAir, Proventil, Salamol, Asmol, Airomir]
  hints: ['blue {inhaler,puffer}']
azelastine: { name: azelastine, phrases: [Astelin, Astepro, Azep, Rhinolast] }
beclomethasone:
  name: beclomethasone
  phrases: [beclometasone, Qvar, Clenil, Beconase, Becotide, Qnasl]
  hints: ['brown {inhaler,puffer}']
benralizumab: { name: benralizumab, phrases: [Fasenra] }
benzonatate: { name: benzonatate, phrases: ['Tessalon {,Perles}'] }
budesonide: { name: budesonide, phrases: [Pulmicort, Rhinocort, Entocort, Budenofalk, Uceris] }
carbocisteine: { name: carbocisteine, phrases: [carbocysteine, Mucodyne] }
cetirizine: { name: cetirizine, phrases: [Zyrtec, Zirtek, Piriteze] }
chlorpheniramine: { name: chlorpheniramine, phrases: [chlorphenamine, Piriton, Chlor-Trimeton] }
ciclesonide: { name: ciclesonide, phrases: [Alvesco, Omnaris] }
cromolyn: { name: cromolyn, phrases: ['{,sodium} {cromoglicate,cromoglycate}', Intal, Opticrom, NasalCrom] }
cyproheptadine: { name: cyproheptadine, phrases: [Periactin] }
desloratadine: { name: desloratadine, phrases: [Clarinex, Aerius, Neoclarityn] }
dextromethorphan: { name: dextromethorphan, phrases: [Delsym] }
diphenhydramine: { name: diphenhydramine, phrases: [ZzzQuil], hints: [Benadryl, Nytol] }
doxylamine: { name: doxylamine, phrases: [Restavit], hints: [Unisom] }
epinephrine:
  name: epinephrine
  phrases: [EpiPen, epi pen, Auvi-Q, Jext, Anapen, Emerade, 'adrenaline {pen,injection,auto-injector,autoinjector}']
  hints: [adrenaline, adrenalin]
fexofenadine: { name: fexofenadine, phrases: [Allegra, Telfast, Allevia] }
fluticasone: { name: fluticasone, phrases: [Flonase, Flovent, Flixotide, Flixonase, Avamys, Arnuity, Pirinase] }
formoterol: { name: formoterol, phrases: [eformoterol, Foradil, Oxis, Perforomist] }
glycopyrrolate: { name: glycopyrrolate, phrases: [glycopyrronium, Seebri, Robinul] }
guaifenesin: { name: guaifenesin, phrases: [guaiphenesin, Mucinex] }
hydroxyzine: { name: hydroxyzine, phrases: [Atarax, Vistaril] }
ipratropium: { name: ipratropium, phrases: [Atrovent] }
levalbuterol: { name: levalbuterol, phrases: [levosalbutamol, Xopenex] }
levocetirizine: { name: levocetirizine, phrases: [Xyzal] }
loratadine: { name: loratadine, phrases: [Claritin, Clarityn, Claratyne, Alavert] }
mepolizumab: { name: mepolizumab, phrases: [Nucala] }
mometasone: { name: mometasone, phrases: [Nasonex, Asmanex, Elocon] }
montelukast: { name: montelukast, phrases: [Singulair] }
olodaterol: { name: olodaterol, phrases: [Striverdi] }
omalizumab: { name: omalizumab, phrases: [Xolair] }
oxymetazoline: { name: oxymetazoline, phrases: [Afrin, Drixine] }
phenylephrine: { name: phenylephrine, phrases: [Sudafed PE] }
promethazine: { name: promethazine, phrases: [Phenergan, Avomine] }
pseudoephedrine: { name: pseudoephedrine, hints: [Sudafed] }
roflumilast: { name: roflumilast, phrases: [Daliresp, Daxas] }
salmeterol: { name: salmeterol, phrases: [Serevent] }
terbutaline: { name: terbutaline, phrases: [Bricanyl] }
theophylline: { name: theophylline, phrases: [Uniphyllin, Nuelin, Theo-24] }
tiotropium: { name: tiotropium, phrases: [Spiriva, Braltus] }
umeclidinium: { name: umeclidinium, phrases: [Incruse] }
vilanterol: { name: vilanterol }
xylometazoline: { name: xylometazoline, phrases: [Otrivine, Otrivin] }
