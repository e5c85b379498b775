# English words that the terminology lacks, for the head, the skin and the mind. docs/departments.md describes the format.
specialties:
  ophthalmology:
    decisive: |
      ophthalmologist, eye {doctor,specialist,pressure,test,exam}, retina, cornea, macula, optic {nerve,disc}, intraocular, pterygium
      pinguecula, vitreous, fundus, tear duct, sclera, nystagmus
    strong: |
      vision, eyesight, sight, iris, lens, halos
    parts: ophthalm, retin, cornea, conjunctiv, ocular, blephar, macular
  optometry:
    decisive: |
      optometrist, optician, contact lens, {new,reading,wear,need} glasses, spectacles, eyeglasses, refractive error, presbyopia
      {eye,glasses} {power,prescription}, diopter
  ent:
    decisive: |
      ent, otolaryngologist
  otology:
    decisive: |
      audiogram, audiometry, audiologist, hearing {test,aid}, eustachian{, tube}, cholesteatoma, mastoiditis, earwax, ear wax
    strong: |
      hearing, mastoid, earlobe
    parts: tympan, cochle, vestibul
  rhinology:
    decisive: |
      turbinate, turbinates, nasal {bone,cavity,passage}
    strong: |
      septum, nasal
    parts: rhin, nasoph
  laryngology:
    decisive: |
      adenoids, vocal {cord,fold,nodule}, tonsil stone, laryngoscopy, epiglottis, epiglottitis
    strong: |
      voice
    moderate: |
      swallowing
    parts: laryn, pharyn, tonsil
  dentistry:
    decisive: |
      dentist, dental, {a,my,tooth,lost} filling, fillings, cavities, enamel, molar, premolar, incisor, {teeth,tooth} {whitening,cleaning}, rct
    strong: |
      cavity, leukoplakia
    moderate: |
      chewing, saliva, crown
    parts: odont, stomatit, glossit
  oral-surgery:
    decisive: |
      wisdom {tooth,teeth}, dry socket, oral surgeon, {fracture of mandible,mandible fracture,broken jaw}, maxillofacial, mucocele
    strong: |
      extraction, mandible, maxilla
  orthodontics:
    decisive: |
      orthodontist, braces, retainer, aligners, invisalign, overbite, underbite, crossbite, {crooked,crowded,protruding} teeth
  periodontics:
    decisive: |
      receding gums, gum recession, tartar, scaling and polishing
    parts: gingiv
  prosthodontics:
    decisive: |
      denture, veneer, {dental,tooth} {implant,crown,bridge}, missing {tooth,teeth}
  dermatology:
    decisive: |
      dermatologist, skin {doctor,specialist,condition,problem,care}, blackheads, whiteheads, melasma, {hyper,hypo,}pigmentation
      stretch marks, birthmark, freckles, keratosis{, pilaris}, {acne,pimple} {scar,mark}, baldness, balding, receding hairline
      ingrown hair, milia, hyperhidrosis, pemphigus, pemphigoid, patch test, chemical peel, {gray,grey,white} hair, oily skin
    strong: |
      mole, wrinkles, pores, complexion, {white,red,dark,black,brown} {spot,patch,mark,dot,bump}, papule, scab, sunscreen
      moisturizer, hydrocortisone cream, clobetasol, welts, beard
    moderate: |
      discoloration, birth mark, bump, patches, spot, a sore, sores, cream, ointment, lotion, shampoo, tattoo, scaly, crust
    parts: melan, pigment, derma, cutane, erythem, follicul, keratos, prurit
  sexual-health:
    decisive: |
      {std,sti,sexual health} {test,check,screen,screening}, vdrl, rpr, chancre, chancroid, mycoplasma genitalium, venereal
  psychiatry:
    decisive: |
      psychiatrist, psychiatric, mental {health,illness,problem,breakdown}, {intrusive,obsessive,negative,unwanted} thoughts, mania, manic
      phobia, overthinking, nervous breakdown, hypochondria, health anxiety, dissociation, flashbacks
    strong: |
      mood, mentally, emotionally, worthless, obsessed, obsession
    moderate: |
      thoughts, behavior, behaviour, fear, emotional, mind, confidence
    parts: psych, schizo, phobi
  psychology:
    decisive: |
      psychologist, counseling, counselling, counselor, counsellor, psychotherapy, cbt, burnout, {marital,relationship} {problem,issue}
    strong: |
      therapist, breakup, break up, bullied, bullying, divorce
  addiction:
    decisive: |
      addiction, addicted, detox, {quit,stop} {drinking,smoking}
    moderate: |
      cannabis, marijuana, weed, cocaine, heroin
