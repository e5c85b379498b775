# Inhalers, and medicines for allergies, coughs and colds. Classes come first.
kind: medication
concepts:
  antihistamine: { snomed: '372806008', display: Histamine receptor antagonist }
  inhaler: { display: Inhaler }

  albuterol: { rxnorm: '435', display: albuterol }
  beclomethasone: { rxnorm: '1347', display: beclomethasone, broader: [corticosteroid] }
  budesonide: { rxnorm: '19831', display: budesonide, broader: [corticosteroid] }
  cetirizine: { rxnorm: '20610', display: cetirizine, broader: [antihistamine] }
  diphenhydramine: { rxnorm: '3498', display: diphenhydramine, broader: [antihistamine] }
  epinephrine: { rxnorm: '3992', display: epinephrine }
  fexofenadine: { rxnorm: '87636', display: fexofenadine, broader: [antihistamine] }
  fluticasone: { rxnorm: '41126', display: fluticasone, broader: [corticosteroid] }
  formoterol: { rxnorm: '25255', display: formoterol }
  hydroxyzine: { rxnorm: '5553', display: hydroxyzine, broader: [antihistamine] }
  loratadine: { rxnorm: '28889', display: loratadine, broader: [antihistamine] }
  montelukast: { rxnorm: '88249', display: montelukast }
  salmeterol: { rxnorm: '36117', display: salmeterol }
  tiotropium: { rxnorm: '69120', display: tiotropium }
