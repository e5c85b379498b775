# Painkillers, anesthetics, muscle relaxants, and medicines for migraine and gout. Classes come first.
kind: medication
concepts:
  analgesic: { snomed: '373265006', display: Analgesic }
  nsaid: { snomed: '372665008', display: Non-steroidal anti-inflammatory agent, broader: [analgesic] }
  opioid:
    { snomed: '404642006', display: Substance with opioid receptor agonist mechanism of action, broader: [analgesic] }
  triptan: { display: Triptan }

  acetaminophen: { rxnorm: '161', display: acetaminophen, broader: [analgesic] }
  allopurinol: { rxnorm: '519', display: allopurinol }
  aspirin: { rxnorm: '1191', display: aspirin, broader: [nsaid, antiplatelet] }
  celecoxib: { rxnorm: '140587', display: celecoxib, broader: [nsaid] }
  codeine: { rxnorm: '2670', display: codeine, broader: [opioid] }
  diclofenac: { rxnorm: '3355', display: diclofenac, broader: [nsaid] }
  hydrocodone: { rxnorm: '5489', display: hydrocodone, broader: [opioid] }
  ibuprofen: { rxnorm: '5640', display: ibuprofen, broader: [nsaid] }
  meloxicam: { rxnorm: '41493', display: meloxicam, broader: [nsaid] }
  morphine: { rxnorm: '7052', display: morphine, broader: [opioid] }
  naproxen: { rxnorm: '7258', display: naproxen, broader: [nsaid] }
  oxycodone: { rxnorm: '7804', display: oxycodone, broader: [opioid] }
  sumatriptan: { rxnorm: '37418', display: sumatriptan, broader: [triptan] }
  tramadol: { rxnorm: '10689', display: tramadol, broader: [opioid] }
