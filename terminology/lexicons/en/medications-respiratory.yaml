# English wordings for concepts/medications-respiratory.yaml. A hint only suggests its concept.
antihistamine:
  name: antihistamine
  phrases: [anti-histamine]
  hints: ['{allergy,hay fever,hayfever} {tablet,pill,medicine,medication,meds}']
inhaler:
  name: inhaler
  phrases: [puffer, 'asthma {inhaler,pump,puffer,spray}', '{rescue,reliever,preventer} {inhaler,puffer}']
  hints: [preventer, reliever]

albuterol:
  name: albuterol
  phrases: ['{salbutamol,Ventolin,albuterol} {,inhaler,puffer}', ProAir, Proventil, Salamol, Asmol, Airomir]
  hints: ['blue {inhaler,puffer}']
beclomethasone:
  name: beclomethasone
  phrases: [beclometasone, Qvar, Clenil, Beconase, Becotide, Qnasl]
  hints: ['brown {inhaler,puffer}']
budesonide: { name: budesonide, phrases: [Pulmicort, Rhinocort, Entocort, Budenofalk, Uceris] }
cetirizine: { name: cetirizine, phrases: [Zyrtec, Zirtek, Piriteze] }
diphenhydramine: { name: diphenhydramine, phrases: [ZzzQuil], hints: [Benadryl, Nytol] }
epinephrine:
  name: epinephrine
  phrases: [EpiPen, epi pen, Auvi-Q, Jext, Anapen, Emerade, 'adrenaline {pen,injection,auto-injector,autoinjector}']
  hints: [adrenaline, adrenalin]
fexofenadine: { name: fexofenadine, phrases: [Allegra, Telfast, Allevia] }
fluticasone: { name: fluticasone, phrases: [Flonase, Flovent, Flixotide, Flixonase, Avamys, Arnuity, Pirinase] }
formoterol: { name: formoterol, phrases: [eformoterol, Foradil, Oxis, Perforomist] }
hydroxyzine: { name: hydroxyzine, phrases: [Atarax, Vistaril] }
loratadine: { name: loratadine, phrases: [Claritin, Clarityn, Claratyne, Alavert] }
montelukast: { name: montelukast, phrases: [Singulair] }
salmeterol: { name: salmeterol, phrases: [Serevent] }
tiotropium: { name: tiotropium, phrases: [Spiriva, Braltus] }
