# Antibiotics, antivirals, antifungals, antiparasitics and vaccines. Classes come first.
kind: medication
concepts:
  antibiotic: { snomed: '255631004', display: Antibiotic }
  cephalosporin: { snomed: '764147003', display: Cephalosporin, broader: [antibiotic] }
  macrolide: { snomed: '372480009', display: Macrolide antibacterial, broader: [antibiotic] }
  penicillin: { snomed: '764146007', display: Penicillin, broader: [antibiotic] }
  quinolone: { snomed: '372722000', display: Quinolone antibacterial, broader: [antibiotic] }
  sulfonamide: { snomed: '387406002', display: Sulfonamide, broader: [antibiotic] }

  amoxicillin: { rxnorm: '723', display: amoxicillin, broader: [penicillin] }
  azithromycin: { rxnorm: '18631', display: azithromycin, broader: [macrolide] }
  cephalexin: { rxnorm: '2231', display: cephalexin, broader: [cephalosporin] }
  ciprofloxacin: { rxnorm: '2551', display: ciprofloxacin, broader: [quinolone] }
  clarithromycin: { rxnorm: '21212', display: clarithromycin, broader: [macrolide] }
  clavulanate: { rxnorm: '48203', display: clavulanate }
  doxycycline: { rxnorm: '3640', display: doxycycline, broader: [antibiotic] }
  erythromycin: { rxnorm: '4053', display: erythromycin, broader: [macrolide] }
  flucloxacillin: { rxnorm: '4448', display: floxacillin, broader: [penicillin] }
  metronidazole: { rxnorm: '6922', display: metronidazole, broader: [antibiotic] }
  nitrofurantoin: { rxnorm: '7454', display: nitrofurantoin, broader: [antibiotic] }
  sulfamethoxazole: { rxnorm: '10180', display: sulfamethoxazole, broader: [sulfonamide] }
  trimethoprim: { rxnorm: '10829', display: trimethoprim, broader: [antibiotic] }
