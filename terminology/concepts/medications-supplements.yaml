# Vitamins, minerals and herbal remedies. Classes come first.
kind: medication
concepts:
  dietary-supplement: { display: Dietary supplement }
  fiber-supplement: { display: Fiber supplement }
  herbal-remedy: { display: Herbal remedy }
  iron-supplement: { display: Iron supplement }
  multivitamin: { display: Multivitamin, broader: [vitamin] }
  prenatal-vitamin: { display: Prenatal vitamins, broader: [multivitamin] }
  probiotic: { display: Probiotic }
  vitamin: { snomed: '87708000', display: Vitamin }
  vitamin-b-complex: { display: Vitamin B complex, broader: [vitamin] }

  ashwagandha: { display: Ashwagandha, broader: [herbal-remedy] }
  biotin: { display: Biotin, broader: [vitamin] }
  black-cohosh: { display: Black cohosh, broader: [herbal-remedy] }
  caffeine: { rxnorm: '1886', display: caffeine }
  calcium-carbonate: { rxnorm: '1897', display: calcium carbonate }
  calcium-supplement: { rxnorm: '1895', display: calcium }
  chondroitin: { display: Chondroitin }
  cod-liver-oil: { display: Cod liver oil, broader: [fish-oil] }
  coenzyme-q10: { display: Coenzyme Q10 }
  collagen-supplement: { display: Collagen supplement }
  cranberry-supplement: { display: Cranberry supplement, broader: [herbal-remedy] }
  creatine: { snomed: '14804005', display: Creatine }
  echinacea: { display: Echinacea, broader: [herbal-remedy] }
  evening-primrose-oil: { display: Evening primrose oil, broader: [herbal-remedy] }
  ferrous-fumarate: { snomed: '387289009', display: Ferrous fumarate, broader: [iron-supplement] }
  ferrous-gluconate: { display: Ferrous gluconate, broader: [iron-supplement] }
  ferrous-sulfate: { rxnorm: '24947', display: ferrous sulfate, broader: [iron-supplement] }
  fish-oil: { rxnorm: '4419', display: fish oils }
  folic-acid: { snomed: '63718003', display: Folic acid, broader: [vitamin] }
  ginkgo: { display: Ginkgo, broader: [herbal-remedy] }
  ginseng: { display: Ginseng, broader: [herbal-remedy] }
  glucosamine: { display: Glucosamine }
  hydroxocobalamin: { snomed: '1217428002', display: Hydroxocobalamin, broader: [vitamin-b12] }
  magnesium: { rxnorm: '6574', display: magnesium }
  magnesium-oxide: { rxnorm: '6582', display: magnesium oxide, broader: [magnesium] }
  milk-thistle: { display: Milk thistle, broader: [herbal-remedy] }
  niacin: { rxnorm: '7393', display: niacin, broader: [vitamin] }
  potassium-chloride: { rxnorm: '8591', display: potassium chloride, broader: [potassium-supplement] }
  potassium-supplement: { rxnorm: '8588', display: potassium }
  red-yeast-rice: { display: Red yeast rice, broader: [herbal-remedy] }
  riboflavin: { snomed: '13235001', display: Riboflavin, broader: [vitamin] }
  saw-palmetto: { display: Saw palmetto, broader: [herbal-remedy] }
  sodium-bicarbonate: { rxnorm: '36676', display: sodium bicarbonate }
  st-johns-wort: { display: St John's wort, broader: [herbal-remedy] }
  thiamine: { snomed: '259659006', display: Thiamine, broader: [vitamin] }
  turmeric: { snomed: '227414003', display: Turmeric, broader: [herbal-remedy] }
  valerian: { display: Valerian, broader: [herbal-remedy] }
  vitamin-b12: { rxnorm: '11248', display: vitamin B12, broader: [vitamin] }
  vitamin-b6: { rxnorm: '42954', display: vitamin B6, broader: [vitamin] }
  vitamin-c: { rxnorm: '1151', display: ascorbic acid, broader: [vitamin] }
  vitamin-d: { rxnorm: '11253', display: vitamin D, broader: [vitamin] }
  vitamin-d2: { snomed: '23433006', display: Ergocalciferol, broader: [vitamin-d] }
  vitamin-d3: { rxnorm: '2418', display: cholecalciferol, broader: [vitamin-d] }
  vitamin-e: { rxnorm: '11256', display: vitamin E, broader: [vitamin] }
  vitamin-k: { display: Vitamin K, broader: [vitamin] }
  zinc: { rxnorm: '11416', display: zinc }
