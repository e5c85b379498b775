# Vitamins, minerals and herbal remedies. Classes come first.
kind: medication
concepts:
  iron-supplement: { display: Iron supplement }
  multivitamin: { display: Multivitamin, broader: [vitamin] }
  vitamin: { snomed: '87708000', display: Vitamin }
  vitamin-d: { display: Vitamin D, broader: [vitamin] }

  folic-acid: { snomed: '63718003', display: Folic acid, broader: [vitamin] }
  vitamin-b12: { rxnorm: '11248', display: vitamin B12, broader: [vitamin] }
