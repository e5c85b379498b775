# What people are allergic to, other than medicines: a drug allergy is coded with the medication concept.
kind: allergen
concepts:
  no-known-allergy: { snomed: '716186003', display: No known allergy }
  no-known-drug-allergy: { snomed: '409137002', display: No known drug allergy }

  adhesive-tape: { display: Adhesive tape }
  animal-dander: { snomed: '264287008', display: Animal dander }
  bee-venom: { snomed: '288328004', display: Bee venom }
  cat-dander: { snomed: '260152009', display: Cat dander, broader: [animal-dander] }
  contrast-media: { snomed: '385420005', display: Contrast media }
  dairy: { display: Dairy }
  dog-dander: { snomed: '260154005', display: Dog dander, broader: [animal-dander] }
  dust: { snomed: '128488006', display: House dust }
  dust-mite: { snomed: '260147004', display: House dust mite }
  egg: { snomed: '102263004', display: Eggs (edible) }
  fish: { snomed: '735971005', display: Fish }
  gluten: { snomed: '89811004', display: Gluten }
  grass-pollen: { snomed: '256277009', display: Grass pollen, broader: [pollen] }
  iodine: { snomed: '44588005', display: Iodine }
  lactose: { snomed: '47703008', display: Lactose }
  latex: { snomed: '111088007', display: Latex }
  milk: { snomed: '3718001', display: Cow's milk, broader: [dairy] }
  mold: { display: Mold }
  nickel: { snomed: '33396006', display: Nickel }
  nut: { snomed: '13577000', display: Nut }
  peanut: { snomed: '762952008', display: Peanut }
  pollen: { snomed: '256259004', display: Pollen }
  seafood: { snomed: '44027008', display: Seafood }
  sesame: { snomed: '260167008', display: Sesame seed }
  shellfish: { snomed: '735029006', display: Shellfish, broader: [seafood] }
  shrimp: { snomed: '278840001', display: Shrimp, broader: [shellfish] }
  soy: { snomed: '256355007', display: Soyabean }
  strawberry: { snomed: '102261002', display: Strawberry }
  tree-nut: { snomed: '442571000124108', display: Tree nut, broader: [nut] }
  wasp-venom: { snomed: '256440004', display: Wasp venom }
  wheat: { snomed: '412071004', display: Wheat }
