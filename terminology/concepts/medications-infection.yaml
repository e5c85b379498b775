# Antibiotics, antivirals, antifungals, antiparasitics and vaccines. Classes come first.
kind: medication
concepts:
  aminoglycoside: { snomed: '14443002', display: Aminoglycoside antibacterial, broader: [antibiotic] }
  antibiotic: { snomed: '255631004', display: Antibiotic }
  antifungal: { snomed: '373219008', display: Antifungal }
  antimalarial: { display: Antimalarial }
  antiretroviral: { display: Antiretroviral, broader: [antiviral] }
  antiviral: { display: Antiviral }
  cephalosporin: { snomed: '764147003', display: Cephalosporin, broader: [antibiotic] }
  covid-19-vaccine: { snomed: '28531000087107', display: COVID-19 vaccine, broader: [vaccine] }
  hepatitis-b-vaccine:
    { snomed: '836374004', display: Hepatitis B virus antigen-containing vaccine product, broader: [vaccine] }
  hpv-vaccine:
    { snomed: '836379009', display: Human papillomavirus antigen-containing vaccine product, broader: [vaccine] }
  influenza-vaccine:
    { snomed: '836377006', display: Influenza virus antigen-containing vaccine product, broader: [vaccine] }
  macrolide: { snomed: '372480009', display: Macrolide antibacterial, broader: [antibiotic] }
  mmr-vaccine: { display: MMR vaccine, broader: [vaccine] }
  penicillin: { snomed: '764146007', display: Penicillin, broader: [antibiotic] }
  pneumococcal-vaccine:
    { snomed: '836398006', display: Streptococcus pneumoniae antigen-containing vaccine product, broader: [vaccine] }
  quinolone: { snomed: '372722000', display: Quinolone antibacterial, broader: [antibiotic] }
  shingles-vaccine: { display: Shingles vaccine, broader: [vaccine] }
  sulfonamide: { snomed: '387406002', display: Sulfonamide, broader: [antibiotic] }
  tetanus-vaccine:
    { snomed: '863911006', display: Clostridium tetani antigen-containing vaccine product, broader: [vaccine] }
  tetracycline-antibiotic: { snomed: '373206009', display: Tetracycline antibacterial, broader: [antibiotic] }
  vaccine: { snomed: '787859002', display: Vaccine product }

  abacavir: { snomed: '387005008', display: Abacavir, broader: [antiretroviral] }
  acyclovir: { rxnorm: '281', display: acyclovir, broader: [antiviral] }
  amoxicillin: { rxnorm: '723', display: amoxicillin, broader: [penicillin] }
  ampicillin: { rxnorm: '733', display: ampicillin, broader: [penicillin] }
  atovaquone: { display: Atovaquone }
  azithromycin: { rxnorm: '18631', display: azithromycin, broader: [macrolide] }
  bacitracin: { rxnorm: '1291', display: bacitracin, broader: [antibiotic] }
  bictegravir: { display: Bictegravir, broader: [antiretroviral] }
  cefaclor: { rxnorm: '2176', display: cefaclor, broader: [cephalosporin] }
  cefadroxil: { rxnorm: '2177', display: cefadroxil, broader: [cephalosporin] }
  cefazolin: { rxnorm: '2180', display: cefazolin, broader: [cephalosporin] }
  cefdinir: { rxnorm: '25037', display: cefdinir, broader: [cephalosporin] }
  cefixime: { rxnorm: '25033', display: cefixime, broader: [cephalosporin] }
  cefpodoxime: { rxnorm: '20489', display: cefpodoxime, broader: [cephalosporin] }
  cefprozil: { rxnorm: '19552', display: cefprozil, broader: [cephalosporin] }
  ceftriaxone: { rxnorm: '2193', display: ceftriaxone, broader: [cephalosporin] }
  cefuroxime: { rxnorm: '2194', display: cefuroxime, broader: [cephalosporin] }
  cephalexin: { rxnorm: '2231', display: cephalexin, broader: [cephalosporin] }
  chloramphenicol: { rxnorm: '2348', display: chloramphenicol, broader: [antibiotic] }
  chloroquine: { rxnorm: '2393', display: chloroquine, broader: [antimalarial] }
  ciprofloxacin: { rxnorm: '2551', display: ciprofloxacin, broader: [quinolone] }
  clarithromycin: { rxnorm: '21212', display: clarithromycin, broader: [macrolide] }
  clavulanate: { rxnorm: '48203', display: clavulanate }
  clindamycin: { rxnorm: '2582', display: clindamycin, broader: [antibiotic] }
  clotrimazole: { rxnorm: '2623', display: clotrimazole, broader: [antifungal] }
  dapsone: { rxnorm: '3108', display: dapsone, broader: [antibiotic] }
  dicloxacillin: { rxnorm: '3356', display: dicloxacillin, broader: [penicillin] }
  dolutegravir: { snomed: '713464000', display: Dolutegravir, broader: [antiretroviral] }
  doxycycline: { rxnorm: '3640', display: doxycycline, broader: [antibiotic, tetracycline-antibiotic] }
  emtricitabine: { snomed: '404856006', display: Emtricitabine, broader: [antiretroviral] }
  entecavir: { snomed: '416644000', display: Entecavir, broader: [antiviral] }
  erythromycin: { rxnorm: '4053', display: erythromycin, broader: [macrolide] }
  ethambutol: { rxnorm: '4110', display: ethambutol, broader: [antibiotic] }
  famciclovir: { rxnorm: '68099', display: famciclovir, broader: [antiviral] }
  flucloxacillin: { rxnorm: '4448', display: floxacillin, broader: [penicillin] }
  fluconazole: { rxnorm: '4450', display: fluconazole, broader: [antifungal] }
  fosfomycin: { rxnorm: '4550', display: fosfomycin, broader: [antibiotic] }
  fusidic-acid: { display: Fusidic acid, broader: [antibiotic] }
  gentamicin: { rxnorm: '1596450', display: gentamicin, broader: [aminoglycoside] }
  isoniazid: { rxnorm: '6038', display: isoniazid, broader: [antibiotic] }
  itraconazole: { rxnorm: '28031', display: itraconazole, broader: [antifungal] }
  ivermectin: { snomed: '387559003', display: Ivermectin }
  ketoconazole: { rxnorm: '6135', display: ketoconazole, broader: [antifungal] }
  lamivudine: { snomed: '386897000', display: Lamivudine, broader: [antiretroviral] }
  levofloxacin: { rxnorm: '82122', display: levofloxacin, broader: [quinolone] }
  linezolid: { rxnorm: '190376', display: linezolid, broader: [antibiotic] }
  lymecycline: { display: Lymecycline, broader: [tetracycline-antibiotic] }
  mebendazole: { snomed: '387311004', display: Mebendazole }
  mefloquine: { snomed: '387505001', display: Mefloquine, broader: [antimalarial] }
  meropenem: { rxnorm: '29561', display: meropenem, broader: [antibiotic] }
  methenamine: { snomed: '372773008', display: Methenamine, broader: [antibiotic] }
  metronidazole: { rxnorm: '6922', display: metronidazole, broader: [antibiotic] }
  miconazole: { rxnorm: '6932', display: miconazole, broader: [antifungal] }
  minocycline: { rxnorm: '6980', display: minocycline, broader: [tetracycline-antibiotic] }
  molnupiravir: { rxnorm: '2587901', display: molnupiravir, broader: [antiviral] }
  moxifloxacin: { rxnorm: '139462', display: moxifloxacin, broader: [quinolone] }
  mupirocin: { rxnorm: '42372', display: mupirocin, broader: [antibiotic] }
  neomycin: { rxnorm: '7299', display: neomycin, broader: [aminoglycoside] }
  nirmatrelvir: { rxnorm: '2587892', display: nirmatrelvir, broader: [antiviral] }
  nitrofurantoin: { rxnorm: '7454', display: nitrofurantoin, broader: [antibiotic] }
  norfloxacin: { rxnorm: '7517', display: norfloxacin, broader: [quinolone] }
  nystatin: { rxnorm: '7597', display: nystatin, broader: [antifungal] }
  ofloxacin: { rxnorm: '7623', display: ofloxacin, broader: [quinolone] }
  oseltamivir: { rxnorm: '260101', display: oseltamivir, broader: [antiviral] }
  oxytetracycline: { rxnorm: '7821', display: oxytetracycline, broader: [tetracycline-antibiotic] }
  penicillin-g: { rxnorm: '7980', display: penicillin G, broader: [penicillin] }
  penicillin-v: { rxnorm: '7984', display: penicillin V, broader: [penicillin] }
  permethrin: { snomed: '410457007', display: Permethrin }
  piperacillin: { rxnorm: '8339', display: piperacillin, broader: [penicillin] }
  pivmecillinam: { rxnorm: '627', display: amdinocillin pivoxil, broader: [penicillin] }
  polymyxin-b: { rxnorm: '8536', display: polymyxin B, broader: [antibiotic] }
  proguanil: { snomed: '387094004', display: Proguanil, broader: [antimalarial] }
  rifampin: { rxnorm: '9384', display: rifampin, broader: [antibiotic] }
  rifaximin: { rxnorm: '35619', display: rifaximin, broader: [antibiotic] }
  ritonavir: { snomed: '386896009', display: Ritonavir, broader: [antiretroviral] }
  roxithromycin: { display: Roxithromycin, broader: [macrolide] }
  sulfadiazine: { rxnorm: '10171', display: sulfadiazine, broader: [sulfonamide] }
  sulfamethoxazole: { rxnorm: '10180', display: sulfamethoxazole, broader: [sulfonamide] }
  tazobactam: { rxnorm: '37617', display: tazobactam }
  tenofovir: { snomed: '422091007', display: Tenofovir, broader: [antiretroviral] }
  terbinafine: { rxnorm: '37801', display: terbinafine, broader: [antifungal] }
  tetracycline: { rxnorm: '10395', display: tetracycline, broader: [tetracycline-antibiotic] }
  tinidazole: { rxnorm: '10612', display: tinidazole, broader: [antibiotic] }
  tobramycin: { rxnorm: '10627', display: tobramycin, broader: [aminoglycoside] }
  trimethoprim: { rxnorm: '10829', display: trimethoprim, broader: [antibiotic] }
  valacyclovir: { rxnorm: '73645', display: valacyclovir, broader: [antiviral] }
  vancomycin: { rxnorm: '11124', display: vancomycin, broader: [antibiotic] }
