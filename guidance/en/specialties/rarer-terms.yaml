# Less common diseases, signs, tests and drugs, as letters and reports name them. docs/departments.md describes the format.
specialties:
  general-medicine:
    strong: |
      {low,high} sodium, {need,want,how} to {gain,put on} weight, underweight, viral fever, {safe,ok,okay} to take
    weak: |
      blood test results, lab results
  cardiology:
    decisive: |
      takotsubo, tamponade, nstemi, stemi, cad, chf, afib, bigeminy, {av,atrioventricular} block, {leaky,leaking} valve, loop recorder
      {resistant,uncontrolled,malignant} hypertension, {uncontrolled,very high,fluctuating} {blood pressure,bp}, angiogram showed
    strong: |
      retrosternal, substernal, precordial, {two,three,several,<number>} pillows, vasovagal, tilt test
      {left,right} atrium, lad, rca, resting heart rate, skipped beat
  pulmonology:
    decisive: |
      silicosis, aspergillosis, abpa, fev1, hypoxia, hypoxemia, {lung,pulmonary} {opacity,infiltrate,scarring}, reactive airway
    strong: |
      {on,with,during} inspiration, crackles, pack years, {hilar,apical} {opacity,nodes}, {upper,lower,middle} lobe
  gastroenterology:
    decisive: |
      dysentery, amebiasis, amoebiasis, proctitis, ileitis, steatorrhea, leaky gut, schatzki, manometry, {stomach,peptic} acid
    strong: |
      ileum, cecum, sigmoid, antrum, pylorus, fodmap, gluten, defecation, defecate, {fatty,greasy,oily} {food,meal}
  hepatology:
    decisive: |
      wilsons disease, nash, nafld, sclerosing cholangitis, hepatomegaly, hbeag, entecavir
  nephrology:
    decisive: |
      alport, minimal change disease, membranous nephropathy, renal artery stenosis, tubular acidosis, azotemia
    strong: |
      {cola,tea} colored urine, oliguria, anasarca, periorbital {edema,swelling}
  endocrinology:
    decisive: |
      hyperaldosteronism, conns syndrome, adrenal {adenoma,mass,tumor,hyperplasia}, insulinoma, hyperprolactinemia, acth, igf 1
      radioactive iodine, {low,high} {testosterone,prolactin}, thyronorm, eltroxin, glucose tolerance, gigantism, myxedema
    strong: |
      {moon,round} face, buffalo hump, purple {striae,stretch marks}, {shoe,ring,hat} size, {enlarged,coarse} facial features
      salt craving, craving salt, acanthosis, galactorrhea, dhea, dheas, androgen
  hematology:
    decisive: |
      pica, {ice craving,craving ice}, myelofibrosis, thrombocythemia, jak2, spherocytosis, porphyria, {factor viii,factor ix}, hemoglobin electrophoresis, blasts
    strong: |
      splenomegaly, reticulocyte, mchc, rdw, {microcytic,macrocytic}
    moderate: |
      blood clot
  rheumatology:
    decisive: |
      spondyloarthritis, polymyositis, takayasu, wegeners, stills disease, anca, tophi, tophus, crest syndrome, henoch
    strong: |
      malar rash, small joints, synovitis, tender points, {hurt,ache,pain} all over, migratory, leflunomide
  infectious-disease:
    decisive: |
      leprosy, diphtheria, typhus, leishmaniasis, schistosomiasis, filariasis, ebola, salmonella, shigella, cat scratch disease
      {used,dirty,shared,contaminated,infected} {needle,syringe,razor}, {exposed,exposure} to {hiv,blood,hepatitis}, p24, western blot
    strong: |
      unsterilized, contaminated, incubation, transmitted, transmission, igm, unpasteurized
    moderate: |
      needle, antibodies, infected
  neurology:
    decisive: |
      hemiplegia, hemiparesis, chorea, myoclonus, cidp, neuromyelitis, charcot marie tooth, lacunar, dysarthria, dysautonomia
      {lose,loss of,losing} {control,sensation,feeling} {of,in} {hand,leg,arm,feet}, sleep paralysis, vertebrobasilar
    strong: |
      paresthesia, reflexes, gait, electric shock {feeling,sensation,like}, brain zaps, {frontal,temporal,parietal,occipital} lobe
    moderate: |
      lost consciousness, loss of consciousness
  oncology:
    strong: |
      cisplatin, carboplatin, paclitaxel, docetaxel, doxorubicin, capecitabine, folfox, carcinoid, neuroendocrine, afp, her2
  general-surgery:
    strong: |
      {swelling,lump,bulge} {when,on} {coughing,straining,standing}, reducible, rebound tenderness, guarding, sinus tract
  orthopedics:
    decisive: |
      perthes, osteonecrosis, club foot, clubfoot, {leg,limb} length, compartment syndrome, osteotomy, piriformis
    strong: |
      quadriceps, quad, biceps, triceps, deltoid, glute, hip flexor, pulled a muscle, {radius,ulnar}, iliac, acetabulum, cuff
  urology:
    decisive: |
      reflux nephropathy, vesicoureteral, {stress,overflow} incontinence, post void, dj stent, puj obstruction, priapism
  gynecology:
    decisive: |
      amenorrhea, dysmenorrhea, vaginismus, vulvodynia, leucorrhea, leukorrhea, nabothian, {chocolate,dermoid,follicular} cyst
      {blocked,tied} tubes, molar pregnancy, adnexal, adnexa, pessary, withdrawal bleeding, unwanted 72
    strong: |
      {safe,fertile} {period,days,window}, virginity, precum, pre cum
    weak: |
      menarche, lmp, gravida
  ent:
    strong: |
      ear lobe, sinus pressure, smell {from,in} nose, branchial, epley
  ophthalmology:
    decisive: |
      keratitis, scleritis, episcleritis, entropion, papilledema, lasik, prk, retinitis, {cloudy,clouded} lens, eye cancer
  dermatology:
    decisive: |
      {tinea ,pityriasis }versicolor, erythema {nodosum,multiforme}, granuloma annulare, morphea, intertrigo, prickly heat, nevus, nevi
      cherry angioma, hemangioma, dermatofibroma, telogen effluvium, xanthelasma, comedones, corns, chilblains, ichthyosis
    strong: |
      plaques, macules, vesicles, face wash, sun tan, tanning, fairness, hydroquinone, ketoconazole shampoo, bite marks, bed bugs
  psychiatry:
    decisive: |
      dysthymia, cyclothymia, conversion disorder, somatization, body dysmorphia, trichotillomania, catatonia, derealization
      {want,wish} to die, no reason to live, {feel,feeling} {empty,useless,worthless}
    strong: |
      heartbroken, heartbreak, {girlfriend,boyfriend,wife,husband,partner} left me, shyness, inferiority, jealousy, suspicious of
      procrastination, stage fright, self confidence, cannot stop thinking
  pediatrics:
    strong: |
      fussy, {refuses,refused,refusing} {to feed,feeding,feeds}, grunting
