# Medicines for diabetes, weight, the thyroid and bones. Classes come first.
kind: medication
concepts:
  antidiabetic-medication: { snomed: '384953001', display: Antidiabetic agent }
  bisphosphonate: { display: Bisphosphonate }
  insulin: { display: Insulin, broader: [antidiabetic-medication] }
  thyroid-medication: { display: Thyroid medication }

  alendronate: { rxnorm: '46041', display: alendronate, broader: [bisphosphonate] }
  dapagliflozin: { rxnorm: '1488564', display: dapagliflozin, broader: [antidiabetic-medication] }
  empagliflozin: { rxnorm: '1545653', display: empagliflozin, broader: [antidiabetic-medication] }
  gliclazide: { snomed: '395731001', display: Gliclazide, broader: [antidiabetic-medication] }
  glipizide: { rxnorm: '4821', display: glipizide, broader: [antidiabetic-medication] }
  insulin-glargine: { rxnorm: '274783', display: insulin glargine, broader: [insulin] }
  levothyroxine: { rxnorm: '10582', display: levothyroxine, broader: [thyroid-medication] }
  metformin: { rxnorm: '6809', display: metformin, broader: [antidiabetic-medication] }
  semaglutide: { rxnorm: '1991302', display: semaglutide }
  sitagliptin: { rxnorm: '593411', display: sitagliptin, broader: [antidiabetic-medication] }
