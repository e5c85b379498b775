# Steroids, immunosuppressants and cancer treatments. Classes come first.
kind: medication
concepts:
  biologic: { display: Biologic }
  corticosteroid: { snomed: '116566001', display: Steroid }
  cytotoxic-drug: { display: Cytotoxic drug, broader: [immunosuppressant] }
  immunosuppressant: { display: Immunosuppressant }

  abatacept: { display: Abatacept, broader: [immunosuppressant, biologic] }
  abiraterone: { rxnorm: '1100072', display: abiraterone }
  adalimumab: { rxnorm: '327361', display: adalimumab, broader: [immunosuppressant, biologic] }
  anastrozole: { rxnorm: '84857', display: anastrozole }
  apremilast: { display: Apremilast }
  azathioprine: { rxnorm: '1256', display: azathioprine, broader: [immunosuppressant] }
  baricitinib: { display: Baricitinib, broader: [immunosuppressant] }
  bicalutamide: { rxnorm: '83008', display: bicalutamide }
  capecitabine: { rxnorm: '194000', display: capecitabine, broader: [cytotoxic-drug] }
  carboplatin: { rxnorm: '40048', display: carboplatin, broader: [cytotoxic-drug] }
  certolizumab: { snomed: '430306004', display: Certolizumab pegol, broader: [immunosuppressant, biologic] }
  cisplatin: { rxnorm: '2555', display: cisplatin, broader: [cytotoxic-drug] }
  cyclophosphamide: { rxnorm: '3002', display: cyclophosphamide, broader: [cytotoxic-drug] }
  cyclosporine: { rxnorm: '3008', display: cyclosporine, broader: [immunosuppressant] }
  dexamethasone: { rxnorm: '3264', display: dexamethasone, broader: [corticosteroid, immunosuppressant] }
  docetaxel: { rxnorm: '72962', display: docetaxel, broader: [cytotoxic-drug] }
  doxorubicin: { rxnorm: '3639', display: doxorubicin, broader: [cytotoxic-drug] }
  dupilumab: { rxnorm: '1876376', display: dupilumab, broader: [biologic] }
  enzalutamide: { rxnorm: '1307298', display: enzalutamide }
  etanercept: { rxnorm: '214555', display: etanercept, broader: [immunosuppressant, biologic] }
  everolimus: { rxnorm: '141704', display: everolimus, broader: [immunosuppressant] }
  exemestane: { rxnorm: '258494', display: exemestane }
  fludrocortisone: { snomed: '116586002', display: Fludrocortisone, broader: [corticosteroid] }
  fluorouracil: { rxnorm: '4492', display: fluorouracil }
  gemcitabine: { rxnorm: '12574', display: gemcitabine, broader: [cytotoxic-drug] }
  golimumab: { snomed: '442435002', display: Golimumab, broader: [immunosuppressant, biologic] }
  goserelin: { rxnorm: '50610', display: goserelin }
  guselkumab: { display: Guselkumab, broader: [immunosuppressant, biologic] }
  hydrocortisone: { rxnorm: '5492', display: hydrocortisone, broader: [corticosteroid] }
  hydroxychloroquine: { rxnorm: '5521', display: hydroxychloroquine }
  hydroxyurea: { rxnorm: '5552', display: hydroxyurea, broader: [cytotoxic-drug] }
  ibrutinib: { rxnorm: '1442981', display: ibrutinib, broader: [immunosuppressant] }
  imatinib: { rxnorm: '282388', display: imatinib }
  infliximab: { rxnorm: '191831', display: infliximab, broader: [immunosuppressant, biologic] }
  ixekizumab: { display: Ixekizumab, broader: [immunosuppressant, biologic] }
  leflunomide: { rxnorm: '27169', display: leflunomide, broader: [immunosuppressant] }
  lenalidomide: { rxnorm: '342369', display: lenalidomide, broader: [immunosuppressant] }
  letrozole: { rxnorm: '72965', display: letrozole }
  leuprolide: { rxnorm: '42375', display: leuprolide }
  mercaptopurine: { rxnorm: '103', display: mercaptopurine, broader: [immunosuppressant] }
  methotrexate: { rxnorm: '6851', display: methotrexate, broader: [immunosuppressant] }
  methylprednisolone: { rxnorm: '6902', display: methylprednisolone, broader: [corticosteroid, immunosuppressant] }
  mycophenolate: { display: Mycophenolate, broader: [immunosuppressant] }
  nivolumab: { rxnorm: '1597876', display: nivolumab }
  oxaliplatin: { rxnorm: '32592', display: oxaliplatin, broader: [cytotoxic-drug] }
  paclitaxel: { rxnorm: '56946', display: paclitaxel, broader: [cytotoxic-drug] }
  palbociclib: { rxnorm: '1601374', display: palbociclib, broader: [immunosuppressant] }
  pembrolizumab: { rxnorm: '1547545', display: pembrolizumab }
  penicillamine: { rxnorm: '7975', display: penicillamine }
  prednisolone: { rxnorm: '8638', display: prednisolone, broader: [corticosteroid, immunosuppressant] }
  prednisone: { rxnorm: '8640', display: prednisone, broader: [corticosteroid, immunosuppressant] }
  risankizumab: { display: Risankizumab, broader: [immunosuppressant, biologic] }
  rituximab: { rxnorm: '121191', display: rituximab, broader: [immunosuppressant, biologic] }
  secukinumab: { display: Secukinumab, broader: [immunosuppressant, biologic] }
  sirolimus: { rxnorm: '35302', display: sirolimus, broader: [immunosuppressant] }
  sulfasalazine: { rxnorm: '9524', display: sulfasalazine }
  tacrolimus: { display: Tacrolimus, broader: [immunosuppressant] }
  tamoxifen: { rxnorm: '10324', display: tamoxifen }
  temozolomide: { rxnorm: '37776', display: temozolomide, broader: [cytotoxic-drug] }
  tocilizumab: { display: Tocilizumab, broader: [immunosuppressant, biologic] }
  tofacitinib: { display: Tofacitinib, broader: [immunosuppressant] }
  trastuzumab: { rxnorm: '224905', display: trastuzumab }
  upadacitinib: { display: Upadacitinib, broader: [immunosuppressant] }
  ustekinumab: { display: Ustekinumab, broader: [immunosuppressant, biologic] }
  vedolizumab: { display: Vedolizumab, broader: [immunosuppressant, biologic] }
