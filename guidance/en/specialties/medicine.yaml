# English words that the terminology lacks, for the medical specialties. docs/departments.md describes the format.
specialties:
  general-medicine:
    strong: |
      general {physician,practitioner}, family doctor, internist, sick note, repeat prescription, run down, electrolytes
    moderate: |
      {vitamin,b12} {level,deficiency}, multivitamin, body ache, immunity, drug interaction, immune system
  emergency-medicine:
    strong: |
      electric shock, drowning, carbon monoxide, hypothermia
  geriatrics:
    decisive: |
      geriatrician
    strong: |
      frail, frailty, care home, nursing home
  health-check:
    decisive: |
      {annual,yearly,routine,general,full body,health} {checkup,check up,physical,screening}, health check
      {travel,flu} {jab,shot,vaccine}, {employment,school,sports,insurance} {physical,medical}
  cardiology:
    decisive: |
      cardiologist, {premature,ectopic} {beat,heartbeat,ventricular contraction,atrial contraction}, pvc, pvcs, ectopics
      ejection fraction, {left,right} ventricular hypertrophy, lvh, diastolic dysfunction, {st,t wave} {depression,elevation,change,inversion}
      {blocked,clogged} {artery,arteries}, heart {blockage,problem,condition,valve,rhythm}, holter, troponin, ptca, brugada
    strong: |
      ecg, ekg, electrocardiogram, echo, echocardiogram, {stress,treadmill} test, tmt, angiogram, angiography, stent
      heart {rate,beat}, heartbeat, pulse rate, {mitral,aortic,tricuspid}{, valve}, sinus {rhythm,tachycardia,bradycardia,arrhythmia}
      bnp, calcium score, qt, ventricle, ischemia, bpm
    moderate: |
      blood pressure, bp, pulse, cholesterol, ldl, hdl, triglycerides, lipid {profile,panel}, artery, systolic, diastolic
    parts: cardi, arrhythm, coronar, ventricul, atrial
  pulmonology:
    decisive: |
      pulmonologist, {chest,lung} {specialist,physician,infection}, spirometry, {lung,pulmonary} function, pft, peak flow
      {fluid,water} {in,on,around} {lung,lungs}, atelectasis, ground glass, empyema
    strong: |
      chest {x ray,xray,ct}, sputum, phlegm, nebulizer, nebuliser, oxygen {level,saturation}, consolidation, hrct, airway
    moderate: |
      breathing, breath, mucus, asbestos, vaping
    weak: |
      smoker, smoking
    parts: pulmon, bronch, pneumo, pleur, respirat
  gastroenterology:
    decisive: |
      gastroenterologist, {acid,bile} reflux, acidity, gastric {problem,trouble}, sibo, malabsorption, duodenitis, calprotectin
      {gluten,food} {intolerance,sensitivity}, dyspepsia, lipase, amylase, fecal occult blood, fit test
    strong: |
      stool, bowel{, movement}, poop, poo, feces, faeces, digestion, digestive, gut, colon, pancreas, duodenum, motions, gas
      worms, barium
    moderate: |
      spleen, spicy food, parasite
    weak: |
      after {eating,meals,food}
    parts: gastr, esophag, duoden, enteri, intestin, pancrea, colit
  hepatology:
    decisive: |
      hepatologist, liver {enzyme,function,test,fibrosis}, lft, lfts, sgpt, sgot, ggt, hbsag, hbv, hcv, fibroscan, ascites
      portal hypertension, enlarged liver, transaminases
    strong: |
      alt, ast, alkaline phosphatase
    parts: hepat, bilirubin
  nephrology:
    decisive: |
      nephrologist, creatinine, egfr, gfr, proteinuria, albuminuria, microalbumin, {protein,albumin} in {urine,pee}
      {kidney,renal} {function,damage}, {foamy,frothy,bubbly} {urine,pee}, iga nephropathy, nephritis, uremia, fsgs
    strong: |
      urea, blood urea nitrogen, renal
    moderate: |
      potassium
    parts: nephr, glomerul
  endocrinology:
    decisive: |
      endocrinologist, diabetologist, tsh, {free ,f}{t3,t4}, hba1c, a1c, thyroid {function,test,level,antibodies,hormone,profile}
      {blood,fasting} {sugar,glucose}, {sugar,glucose} {level,reading}, cortisol, growth hormone, anti tpo, tpo, thyroiditis
      pheochromocytoma, aldosterone, prolactinoma, insulin pump, {delayed,early,precocious} puberty
    strong: |
      t3, t4, prolactin, adrenal, pituitary, parathyroid, pth, hormone {level,imbalance,test}, hormonal imbalance, glucose
      {increase,gain} {height,my height}, grow taller, short stature, metabolism
    moderate: |
      hormone, hormonal, sugar, {lose,gain} weight, dexa, bone density, calcium level
    parts: thyro, glyc, endocrin
  hematology:
    decisive: |
      hematologist, haematologist, bone marrow, {low,high} {platelet,hemoglobin,haemoglobin,white count,wbc,ferritin}
      {platelet,white cell,white blood cell} count, leukocytosis, leukopenia, pancytopenia, thrombocytosis, paraprotein
    strong: |
      platelet, hemoglobin, haemoglobin, hb, wbc, rbc, {white,red} {blood ,}cell, blood count, cbc, fbc, ferritin, mcv
      lymphocyte, neutrophil, eosinophil, hematocrit, blood {smear,film,disorder}, clotting, enlarged spleen, inr
    moderate: |
      iron, transferrin, tibc, spleen, d dimer
    parts: cytosis, cytopeni, hemoly, haemoly, myelop, coagul
  rheumatology:
    decisive: |
      rheumatologist, {rheumatoid,ra} factor, anti ccp, ana {positive,test}, positive ana, antinuclear, hla b27, dsdna
      connective tissue {disease,disorder}, behcet, behcets, myositis, reactive arthritis, sacroiliitis, butterfly rash
    strong: |
      polyarticular, polyarthritis, uric acid, ana, methotrexate, {all,many,several,multiple} joints, autoimmune
    moderate: |
      esr, crp, sed rate
    parts: rheumat
  allergy:
    decisive: |
      allergist, immunologist, allergy {test,shot}, {skin ,}prick test, desensitization
    strong: |
      {food,nut,peanut} allergy, ige, mast cell
  infectious-disease:
    decisive: |
      rabies, tetanus, chikungunya, zika, cholera, brucellosis, leptospirosis, toxoplasmosis, mpox, monkeypox, widal, cd4
      antiretroviral, {post,pre} exposure prophylaxis, fever of unknown origin, hiv {test,testing,risk,exposure}, cmv, cytomegalovirus, ebv, epstein barr
    strong: |
      viral load, blood culture, window period, elisa, pep, contagious, parasite, tapeworm, {back,returned} from {africa,asia,india,abroad}
    moderate: |
      virus, bacteria, mosquito, {traveled,travelled} to, recent travel
    weak: |
      infection
  tuberculosis:
    decisive: |
      mantoux, quantiferon, ppd test, {mdr,xdr} tb
  neurology:
    decisive: |
      neurologist, eeg, emg, nerve conduction, white matter, demyelination, demyelinating, ataxia, dystonia, neuralgia
      {brain,cerebral} {atrophy,infarct}, lumbar puncture, myelitis, fasciculation, myopathy, nerve damage
    strong: |
      brain {mri,scan,ct}, {mri,ct} {of ,}{brain,head}, brain, neurological, aura, nervous system
    moderate: |
      nerve, balance, memory, blackout
    parts: neuro, cerebr, cerebell, encephal, epilep, plegi, paresis
  sleep-medicine:
    decisive: |
      sleep study, polysomnography
  oncology:
    decisive: |
      oncologist, chemo, metastasis, metastases, metastatic, mets, {adeno,}carcinoma, malignancy, targeted therapy
    strong: |
      pet {scan,ct}, on pet, tumor marker, cea, ca {125,19 9}, malignant, cancerous, remission, neoplasm, stage {4,iv}
    parts: carcino, sarcom, blastom, oncolog, metasta
  radiotherapy:
    decisive: |
      radiation {therapy,treatment}, brachytherapy, proton therapy
  palliative-care:
    decisive: |
      palliative, hospice, end of life, terminally ill
  pain-medicine:
    decisive: |
      pain {clinic,management,specialist}, nerve block
    strong: |
      epidural injection, phantom pain
  rehabilitation:
    decisive: |
      {stroke,cardiac} rehab, physiatrist, {speech,occupational} therapy, prosthetic {leg,arm,limb}
      {need,want} {physio,physiotherapy,physical therapy}
    strong: |
      rehabilitation, physiotherapy, physical therapy, physio
  nutrition:
    decisive: |
      dietitian, dietician, nutritionist, {diet,meal} {plan,chart,advice}
    moderate: |
      nutrition, calories
  traditional-medicine:
    decisive: |
      chinese medicine, acupuncture, moxibustion
