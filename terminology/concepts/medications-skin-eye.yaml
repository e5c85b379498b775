# Medicines for the skin and eyes. Classes come first.
kind: medication
concepts:
  artificial-tears: { display: Artificial tears, broader: [eye-drops] }
  ear-drops: { display: Ear drops }
  emollient: { snomed: '373380003', display: Emollient }
  eye-drops: { display: Eye drops }
  topical-corticosteroid: { display: Topical corticosteroid, broader: [corticosteroid] }

  acetazolamide: { rxnorm: '167', display: acetazolamide }
  acitretin: { display: Acitretin }
  adapalene: { rxnorm: '60223', display: adapalene }
  aflibercept: { rxnorm: '1232150', display: aflibercept }
  azelaic-acid: { rxnorm: '18602', display: azelaic acid }
  benzoyl-peroxide: { rxnorm: '1418', display: benzoyl peroxide }
  betamethasone: { rxnorm: '1514', display: betamethasone, broader: [corticosteroid] }
  bimatoprost: { display: Bimatoprost }
  brimonidine: { rxnorm: '134615', display: brimonidine }
  brinzolamide: { display: Brinzolamide }
  calcipotriene: { display: Calcipotriene }
  chlorhexidine: { rxnorm: '2358', display: chlorhexidine }
  clobetasol: { display: Clobetasol, broader: [corticosteroid] }
  clobetasone: { display: Clobetasone, broader: [corticosteroid] }
  desonide: { display: Desonide, broader: [corticosteroid] }
  dorzolamide: { rxnorm: '60207', display: dorzolamide }
  fluocinonide: { display: Fluocinonide, broader: [corticosteroid] }
  imiquimod: { display: Imiquimod }
  isotretinoin: { display: Isotretinoin }
  ketotifen: { display: Ketotifen, broader: [antihistamine] }
  latanoprost: { rxnorm: '43611', display: latanoprost }
  minoxidil: { rxnorm: '6984', display: minoxidil }
  olopatadine: { display: Olopatadine, broader: [antihistamine] }
  pimecrolimus: { display: Pimecrolimus }
  povidone-iodine: { rxnorm: '8611', display: povidone-iodine }
  salicylic-acid: { rxnorm: '9525', display: salicylic acid }
  timolol: { rxnorm: '10600', display: timolol }
  travoprost: { rxnorm: '283809', display: travoprost }
  tretinoin: { rxnorm: '10753', display: tretinoin }
  triamcinolone: { rxnorm: '10759', display: triamcinolone, broader: [corticosteroid] }
