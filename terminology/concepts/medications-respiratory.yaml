# Inhalers, and medicines for allergies, coughs and colds. Classes come first.
kind: medication
concepts:
  antihistamine: { snomed: '372806008', display: Histamine receptor antagonist }
  cold-and-flu-remedy: { display: Cold and flu remedy }
  cough-medicine: { display: Cough medicine }
  decongestant: { snomed: '96328007', display: Decongestant agent }
  inhaled-corticosteroid: { display: Inhaled corticosteroid, broader: [inhaler, corticosteroid] }
  inhaler: { display: Inhaler }
  nasal-corticosteroid: { display: Nasal corticosteroid, broader: [nasal-spray, corticosteroid] }
  nasal-spray: { display: Nasal spray }

  acetylcysteine: { snomed: '387440002', display: Acetylcysteine }
  aclidinium: { rxnorm: '1303098', display: aclidinium }
  albuterol: { rxnorm: '435', display: albuterol }
  azelastine: { rxnorm: '18603', display: azelastine, broader: [antihistamine] }
  beclomethasone: { rxnorm: '1347', display: beclomethasone, broader: [corticosteroid] }
  benralizumab: { rxnorm: '1989100', display: benralizumab }
  benzonatate: { rxnorm: '18993', display: benzonatate }
  budesonide: { rxnorm: '19831', display: budesonide, broader: [corticosteroid] }
  carbocisteine: { rxnorm: '2023', display: carbocysteine }
  cetirizine: { rxnorm: '20610', display: cetirizine, broader: [antihistamine] }
  chlorpheniramine: { rxnorm: '2400', display: chlorpheniramine, broader: [antihistamine] }
  ciclesonide: { rxnorm: '274964', display: ciclesonide, broader: [corticosteroid] }
  cromolyn: { rxnorm: '42612', display: cromolyn }
  cyproheptadine: { rxnorm: '3013', display: cyproheptadine, broader: [antihistamine] }
  desloratadine: { rxnorm: '275635', display: desloratadine, broader: [antihistamine] }
  dextromethorphan: { rxnorm: '3289', display: dextromethorphan }
  diphenhydramine: { rxnorm: '3498', display: diphenhydramine, broader: [antihistamine] }
  doxylamine: { display: Doxylamine, broader: [antihistamine] }
  epinephrine: { rxnorm: '3992', display: epinephrine }
  fexofenadine: { rxnorm: '87636', display: fexofenadine, broader: [antihistamine] }
  fluticasone: { rxnorm: '41126', display: fluticasone, broader: [corticosteroid] }
  formoterol: { rxnorm: '25255', display: formoterol }
  glycopyrrolate: { rxnorm: '1546438', display: glycopyrronium }
  guaifenesin: { rxnorm: '5032', display: guaifenesin }
  hydroxyzine: { rxnorm: '5553', display: hydroxyzine, broader: [antihistamine] }
  ipratropium: { rxnorm: '7213', display: ipratropium }
  levalbuterol: { rxnorm: '237159', display: levalbuterol }
  levocetirizine: { rxnorm: '356887', display: levocetirizine, broader: [antihistamine] }
  loratadine: { rxnorm: '28889', display: loratadine, broader: [antihistamine] }
  mepolizumab: { rxnorm: '1720597', display: mepolizumab }
  mometasone: { rxnorm: '108118', display: mometasone, broader: [corticosteroid] }
  montelukast: { rxnorm: '88249', display: montelukast }
  olodaterol: { rxnorm: '1546059', display: olodaterol }
  omalizumab: { rxnorm: '302379', display: omalizumab }
  oxymetazoline: { display: Oxymetazoline, broader: [decongestant] }
  phenylephrine: { rxnorm: '8163', display: phenylephrine, broader: [decongestant] }
  promethazine: { rxnorm: '8745', display: promethazine, broader: [antihistamine] }
  pseudoephedrine: { rxnorm: '8896', display: pseudoephedrine, broader: [decongestant] }
  roflumilast: { rxnorm: '1091836', display: roflumilast }
  salmeterol: { rxnorm: '36117', display: salmeterol }
  terbutaline: { rxnorm: '10368', display: terbutaline }
  theophylline: { rxnorm: '10438', display: theophylline }
  tiotropium: { rxnorm: '69120', display: tiotropium }
  umeclidinium: { rxnorm: '1487514', display: umeclidinium }
  vilanterol: { rxnorm: '1424884', display: vilanterol }
  xylometazoline: { snomed: '372841007', display: Xylometazoline, broader: [decongestant] }
