# Medicines for epilepsy, Parkinson's disease, dementia and multiple sclerosis. Classes come first.
kind: medication
concepts:
  anticonvulsant: { snomed: '255632006', display: Anticonvulsant }

  amantadine: { rxnorm: '620', display: amantadine }
  benserazide: { display: Benserazide }
  benztropine: { rxnorm: '1424', display: benztropine }
  betahistine: { display: Betahistine }
  botulinum-toxin: { snomed: '11894001', display: Clostridium botulinum toxin }
  brivaracetam: { rxnorm: '1739745', display: brivaracetam, broader: [anticonvulsant] }
  carbamazepine: { rxnorm: '2002', display: carbamazepine, broader: [anticonvulsant] }
  carbidopa: { snomed: '73579000', display: Carbidopa }
  dimethyl-fumarate: { display: Dimethyl fumarate, broader: [immunosuppressant] }
  donepezil: { rxnorm: '135447', display: donepezil }
  entacapone: { display: Entacapone }
  ethosuximide: { rxnorm: '4135', display: ethosuximide, broader: [anticonvulsant] }
  fingolimod: { display: Fingolimod, broader: [immunosuppressant] }
  gabapentin: { rxnorm: '25480', display: gabapentin }
  galantamine: { rxnorm: '4637', display: galantamine }
  glatiramer: { display: Glatiramer }
  lacosamide: { rxnorm: '623400', display: lacosamide, broader: [anticonvulsant] }
  lamotrigine: { rxnorm: '28439', display: lamotrigine, broader: [anticonvulsant] }
  levetiracetam: { rxnorm: '114477', display: levetiracetam, broader: [anticonvulsant] }
  levodopa: { snomed: '387086006', display: Levodopa }
  memantine: { rxnorm: '6719', display: memantine }
  natalizumab: { display: Natalizumab, broader: [immunosuppressant] }
  ocrelizumab: { display: Ocrelizumab, broader: [immunosuppressant] }
  oxcarbazepine: { rxnorm: '32624', display: oxcarbazepine, broader: [anticonvulsant] }
  perampanel: { rxnorm: '1356552', display: perampanel, broader: [anticonvulsant] }
  phenobarbital: { rxnorm: '8134', display: phenobarbital, broader: [anticonvulsant] }
  phenytoin: { rxnorm: '8183', display: phenytoin, broader: [anticonvulsant] }
  pramipexole: { rxnorm: '746741', display: pramipexole }
  pregabalin: { rxnorm: '187832', display: pregabalin }
  primidone: { rxnorm: '8691', display: primidone, broader: [anticonvulsant] }
  procyclidine: { display: Procyclidine }
  pyridostigmine: { snomed: '373344003', display: Pyridostigmine }
  rasagiline: { display: Rasagiline, broader: [maoi] }
  riluzole: { display: Riluzole }
  rivastigmine: { rxnorm: '183379', display: rivastigmine }
  ropinirole: { rxnorm: '72302', display: ropinirole }
  rotigotine: { display: Rotigotine }
  selegiline: { rxnorm: '9639', display: selegiline, broader: [maoi] }
  topiramate: { rxnorm: '38404', display: topiramate, broader: [anticonvulsant] }
  valproate: { rxnorm: '40254', display: valproate, broader: [anticonvulsant] }
  zonisamide: { rxnorm: '39998', display: zonisamide, broader: [anticonvulsant] }
