# What people are allergic to, other than medicines: a drug allergy is coded with the medication concept.
kind: allergen
concepts:
  no-known-allergy: { snomed: '716186003', display: No known allergy }
  no-known-drug-allergy: { snomed: '409137002', display: No known drug allergy }

  adhesive: { snomed: '418920007', display: Adhesive agent }
  adhesive-tape: { display: Adhesive tape, broader: [adhesive] }
  almond: { snomed: '256350002', display: Almond, broader: [tree-nut] }
  animal-dander: { snomed: '264287008', display: Animal dander }
  ant-venom: { snomed: '773757000', display: Ant venom, broader: [insect-venom] }
  apple: { snomed: '735215001', display: Apple, broader: [fruit] }
  aspartame: { snomed: '11526002', display: Aspartame }
  avocado: { snomed: '735249009', display: Avocado }
  banana: { snomed: '256307007', display: Banana, broader: [fruit] }
  barley: { snomed: '735124003', display: Barley }
  bean: { snomed: '256354006', display: Bean }
  bee-venom: { snomed: '288328004', display: Bee venom, broader: [insect-venom] }
  beef: { snomed: '226916002', display: Beef, broader: [red-meat] }
  birch-pollen: { display: Birch pollen, broader: [tree-pollen] }
  blueberry: { snomed: '412061001', display: Blueberries, broader: [fruit] }
  brazil-nut: { snomed: '256351003', display: Brazil nut, broader: [tree-nut] }
  buckwheat: { snomed: '226723006', display: Buckwheat - cereal }
  carrot: { snomed: '256319004', display: Carrot }
  cashew: { snomed: '227493005', display: Cashew nut, broader: [tree-nut] }
  cat-dander: { snomed: '260152009', display: Cat dander, broader: [animal-dander] }
  celery: { snomed: '256326004', display: Celery }
  cheese: { snomed: '102264005', display: Cheese, broader: [dairy] }
  cherry: { snomed: '735248001', display: Cherry, broader: [fruit] }
  chicken: { snomed: '226955001', display: Chicken - meat }
  chickpea: { snomed: '227346004', display: Chick peas }
  chlorine: { display: Chlorine }
  chocolate: { snomed: '102262009', display: Chocolate }
  chromium: { snomed: '111070004', display: Chromium, broader: [metal] }
  cinnamon: { snomed: '227388008', display: Cinnamon }
  citrus: { snomed: '102259006', display: Citrus fruit, broader: [fruit] }
  clam: { snomed: '736030007', display: Clam, broader: [shellfish] }
  cobalt: { display: Cobalt, broader: [metal] }
  cockroach: { snomed: '710943006', display: Cockroach protein }
  coconut: { snomed: '735211005', display: Coconut }
  cod: { snomed: '735245003', display: Cod, broader: [fish] }
  contrast-media: { snomed: '385420005', display: Contrast media }
  corn: { snomed: '412357001', display: Corn }
  cosmetics: { snomed: '289122001', display: Cosmetic material }
  crab: { snomed: '736159005', display: Crab, broader: [shellfish] }
  crayfish: { snomed: '735972003', display: Crayfish, broader: [shellfish] }
  dairy: { display: Dairy }
  detergent: { display: Detergent }
  dog-dander: { snomed: '260154005', display: Dog dander, broader: [animal-dander] }
  dust: { snomed: '128488006', display: House dust }
  dust-mite: { snomed: '260147004', display: House dust mite }
  egg: { snomed: '102263004', display: Eggs (edible) }
  feathers: { snomed: '256435007', display: Feather }
  fish: { snomed: '735971005', display: Fish }
  food-coloring: { display: Food coloring }
  formaldehyde: { snomed: '111095003', display: Formaldehyde }
  fragrance: { snomed: '418785009', display: Perfume }
  fruit: { snomed: '72511004', display: Fruit }
  gadolinium: { snomed: '58281002', display: Gadolinium, broader: [contrast-media] }
  garlic: { snomed: '735030001', display: Garlic }
  gelatin: { display: Gelatin }
  gluten: { snomed: '89811004', display: Gluten }
  goats-milk: { snomed: '83595008', display: Goat's milk, broader: [dairy] }
  grape: { snomed: '256317002', display: Grapes, broader: [fruit] }
  grapefruit: { snomed: '256315005', display: Grapefruit, broader: [citrus] }
  grass-pollen: { snomed: '256277009', display: Grass pollen, broader: [pollen] }
  guinea-pig-dander: { display: Guinea pig dander, broader: [animal-dander] }
  hair-dye: { snomed: '412145001', display: Hair dye }
  hazelnut: { snomed: '256353000', display: Hazelnut, broader: [tree-nut] }
  honey: { snomed: '227598003', display: Honey }
  hornet-venom: { snomed: '288326000', display: Hornet venom, broader: [insect-venom] }
  horse-dander: { snomed: '256417003', display: Horse dander, broader: [animal-dander] }
  insect-venom: { snomed: '280939008', display: Insect venom }
  iodinated-contrast: { snomed: '426722004', display: Iodinated contrast media, broader: [contrast-media] }
  iodine: { snomed: '44588005', display: Iodine }
  kiwi: { snomed: '260176001', display: Kiwi fruit, broader: [fruit] }
  lactose: { snomed: '47703008', display: Lactose }
  lanolin: { snomed: '42416001', display: Lanolin }
  latex: { snomed: '111088007', display: Latex }
  lentil: { snomed: '227350006', display: Lentils }
  lobster: { snomed: '736162008', display: Lobster, broader: [shellfish] }
  lupin: { snomed: '710179004', display: Lupine seed }
  macadamia: { snomed: '227501001', display: Macadamia nut, broader: [tree-nut] }
  mango: { snomed: '260179008', display: Mango fruit, broader: [fruit] }
  melon: { snomed: '260177005', display: Melon, broader: [fruit] }
  metal: { snomed: '425620007', display: Metal }
  milk: { snomed: '3718001', display: Cow's milk, broader: [dairy] }
  mold: { display: Mold }
  mosquito-bites: { display: Mosquito bites }
  msg: { snomed: '75665004', display: Monosodium glutamate }
  mushroom: { snomed: '735045008', display: Mushroom }
  mussel: { snomed: '227150003', display: Mussel, broader: [shellfish] }
  mustard: { snomed: '51905005', display: Mustard }
  nickel: { snomed: '33396006', display: Nickel, broader: [metal] }
  nut: { snomed: '13577000', display: Nut }
  oats: { snomed: '418504009', display: Oat }
  onion: { snomed: '735047000', display: Onion }
  orange: { snomed: '256306003', display: Orange - fruit, broader: [citrus] }
  oyster: { snomed: '736031006', display: Oyster, broader: [shellfish] }
  pea: { snomed: '260184002', display: Pea }
  peach: { snomed: '735049002', display: Peach, broader: [fruit] }
  peanut: { snomed: '762952008', display: Peanut }
  pecan: { snomed: '260189007', display: Pecan nut, broader: [tree-nut] }
  pine-nut: { snomed: '227511008', display: Pine nut }
  pineapple: { snomed: '256313003', display: Pineapple, broader: [fruit] }
  pistachio: { snomed: '227512001', display: Pistachio nut, broader: [tree-nut] }
  poison-ivy: { display: Poison ivy }
  pollen: { snomed: '256259004', display: Pollen }
  pork: { snomed: '226934003', display: Pork, broader: [red-meat] }
  potato: { snomed: '735053000', display: Potato }
  rabbit-dander: { snomed: '412153009', display: Rabbit dander, broader: [animal-dander] }
  ragweed: { snomed: '256303006', display: Ragweed pollen, broader: [pollen] }
  raspberry: { snomed: '227444000', display: Raspberries, broader: [fruit] }
  red-dye: { display: Red dye, broader: [food-coloring] }
  red-meat: { snomed: '226915003', display: Red meat }
  rice: { snomed: '67324005', display: Rice }
  rye: { snomed: '412068007', display: Rye }
  salmon: { snomed: '735009005', display: Salmon, broader: [fish] }
  scallop: { snomed: '736027000', display: Scallop, broader: [shellfish] }
  seafood: { snomed: '44027008', display: Seafood }
  sesame: { snomed: '260167008', display: Sesame seed }
  shellfish: { snomed: '735029006', display: Shellfish, broader: [seafood] }
  shrimp: { snomed: '278840001', display: Shrimp, broader: [shellfish] }
  soap: { display: Soap }
  soy: { snomed: '256355007', display: Soyabean }
  squid: { snomed: '735006003', display: Squid, broader: [seafood] }
  strawberry: { snomed: '102261002', display: Strawberry, broader: [fruit] }
  sulfites: { snomed: '51963001', display: Sulfite salt }
  sunflower-seed: { snomed: '260205009', display: Sunflower seed }
  sunscreen: { display: Sunscreen }
  tartrazine: { display: Tartrazine, broader: [food-coloring] }
  tomato: { snomed: '734881000', display: Tomato }
  tree-nut: { snomed: '442571000124108', display: Tree nut, broader: [nut] }
  tree-pollen: { snomed: '782576004', display: Tree pollen, broader: [pollen] }
  tuna: { snomed: '227144008', display: Tuna fish, broader: [fish] }
  walnut: { snomed: '256352005', display: Walnut - nut, broader: [tree-nut] }
  wasp-venom: { snomed: '256440004', display: Wasp venom, broader: [insect-venom] }
  watermelon: { snomed: '419420009', display: Watermelon, broader: [fruit] }
  weed-pollen: { snomed: '419604006', display: Weed pollen, broader: [pollen] }
  wheat: { snomed: '412071004', display: Wheat }
  wool: { snomed: '412161004', display: Wool }
  yeast: { display: Yeast }
