# English wordings for concepts/medications-supplements.yaml. A hint only suggests its concept.
iron-supplement:
  name: iron supplement
  phrases: ['iron {tablet,pill}', Feroglobin, Spatone, Maltofer]
  hints: [iron]
multivitamin: { name: multivitamin, phrases: [multi-vitamin, multivit, Centrum, Berocca] }
vitamin: { name: vitamins, phrases: ['vitamin {supplement,tablet,pill}'] }
vitamin-d: { name: vitamin D, phrases: [vit d] }

folic-acid: { name: folic acid, phrases: [vitamin b9], hints: [folate] }
vitamin-b12:
  name: vitamin B12
  phrases: ['{vit,vitamin} {b12,b 12}', 'b12 {injection,shot,tablet,supplement}', cyanocobalamin, cobalamin]
  hints: [b12]
