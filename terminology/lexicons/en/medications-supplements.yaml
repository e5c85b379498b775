# English wordings for concepts/medications-supplements.yaml. A hint only suggests its concept.
dietary-supplement: { name: supplement, term: dietary supplement, phrases: ['{food,nutritional} supplement'] }
fiber-supplement: { name: fiber supplement, phrases: [fibre supplement, Benefiber, Citrucel] }
herbal-remedy:
  name: herbal remedy
  phrases: ['herbal {medicine,supplement,tablet,remedies}', 'chinese {herbs,herbal medicine}']
iron-supplement:
  name: iron supplement
  phrases: ['iron {tablet,pill}', Feroglobin, Spatone, Maltofer]
  hints: [iron]
multivitamin: { name: multivitamin, phrases: [multi-vitamin, multivit, Centrum, Berocca] }
prenatal-vitamin:
  name: prenatal vitamins
  phrases: ['{prenatal,pregnancy,antenatal} {vitamin,multivitamin}', prenatals, Pregnacare, Elevit]
probiotic: { name: probiotic, phrases: [acidophilus, Culturelle, Florastor] }
vitamin: { name: vitamins, phrases: ['vitamin {supplement,tablet,pill}'] }
vitamin-b-complex: { name: vitamin B complex, phrases: [b complex, b vitamins], hints: [vitamin b] }

ashwagandha: { name: ashwagandha }
biotin: { name: biotin }
black-cohosh: { name: black cohosh }
caffeine: { name: caffeine tablets, phrases: [caffeine pill, NoDoz], hints: [caffeine] }
calcium-carbonate: { name: calcium carbonate, phrases: [Tums] }
calcium-supplement:
  name: calcium supplement
  phrases: ['calcium {tablet,pill}', Citracal, Caltrate]
  hints: [calcium]
chondroitin: { name: chondroitin }
cod-liver-oil: { name: cod liver oil }
coenzyme-q10: { name: coenzyme Q10, phrases: [CoQ10, co q10, ubiquinol] }
collagen-supplement: { name: collagen supplement, phrases: ['collagen {powder,peptides}'], hints: [collagen] }
cranberry-supplement: { name: cranberry supplement, phrases: ['cranberry {tablet,pill,capsule,extract}'] }
creatine: { name: creatine }
echinacea: { name: echinacea }
evening-primrose-oil: { name: evening primrose oil, phrases: [evening primrose] }
ferrous-fumarate: { name: ferrous fumarate, phrases: [Galfer, Fersamal, Ferro-tab] }
ferrous-gluconate: { name: ferrous gluconate, phrases: [Fergon] }
ferrous-sulfate: { name: ferrous sulfate, phrases: [ferrous sulphate, Feosol, Ferrograd, Ferro-Gradumet, Slow Fe] }
fish-oil: { name: fish oil, phrases: ['omega-3 {,fish oil}'] }
folic-acid: { name: folic acid, phrases: [vitamin b9], hints: [folate] }
ginkgo: { name: ginkgo, phrases: ['{ginkgo,gingko} {,biloba}'] }
ginseng: { name: ginseng }
glucosamine: { name: glucosamine }
hydroxocobalamin: { name: hydroxocobalamin, phrases: [Neo-B12] }
magnesium: { name: magnesium, phrases: ['magnesium {supplement,tablet,glycinate,citrate}'] }
magnesium-oxide: { name: magnesium oxide, phrases: [Mag-Ox] }
milk-thistle: { name: milk thistle }
niacin: { name: niacin, phrases: [vitamin b3, nicotinic acid, Niaspan] }
potassium-chloride: { name: potassium chloride, phrases: [Klor-Con, K-Dur, Slow-K, Span-K] }
potassium-supplement: { name: potassium supplement, phrases: ['potassium {tablet,pill}'], hints: [potassium] }
red-yeast-rice: { name: red yeast rice }
riboflavin: { name: riboflavin, phrases: [vitamin b2] }
saw-palmetto: { name: saw palmetto }
sodium-bicarbonate: { name: sodium bicarbonate, phrases: [sodium bicarb] }
st-johns-wort: { name: St John's wort, phrases: [saint john's wort, st. john's wort, hypericum] }
thiamine: { name: thiamine, phrases: [thiamin, vitamin b1] }
turmeric: { name: turmeric, phrases: [curcumin] }
valerian: { name: valerian, phrases: [valerian root] }
vitamin-b12:
  name: vitamin B12
  phrases: ['{vit,vitamin} {b12,b 12}', 'b12 {injection,shot,tablet,supplement}', cyanocobalamin, cobalamin]
  hints: [b12]
vitamin-b6: { name: vitamin B6, phrases: [pyridoxine], hints: [b6] }
vitamin-c: { name: vitamin C, phrases: [vit c, ascorbic acid] }
vitamin-d: { name: vitamin D, phrases: [vit d] }
vitamin-d2: { name: vitamin D2, phrases: [ergocalciferol, Drisdol] }
vitamin-d3: { name: vitamin D3, phrases: [cholecalciferol, colecalciferol, vit d3, Fultium], hints: [d3] }
vitamin-e: { name: vitamin E, phrases: [vit e] }
vitamin-k: { name: vitamin K, phrases: [vit k] }
zinc: { name: zinc, phrases: ['zinc {supplement,tablet}'] }
