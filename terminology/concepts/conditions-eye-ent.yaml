# Diseases of the eyes, ears, nose, mouth and throat.
kind: condition
concepts:
  age-related-macular-degeneration:
    { snomed: '267718000', display: Age related macular degeneration, broader: [macular-degeneration] }
  allergic-conjunctivitis: { snomed: '473460002', display: Allergic conjunctivitis, broader: [conjunctivitis] }
  allergic-rhinitis: { snomed: '61582004', display: Allergic rhinitis, topics: [allergic, nose] }
  amblyopia: { snomed: '387742006', display: Amblyopia }
  astigmatism: { snomed: '82649003', display: Astigmatism }
  benign-paroxysmal-positional-vertigo:
    { snomed: '111541001', display: Benign paroxysmal positional vertigo, topics: [ent, dizziness] }
  blepharitis: { snomed: '41446000', display: Blepharitis, topics: [eyes] }
  cataract: { snomed: '193570009', display: Cataract }
  chalazion: { snomed: '1482004', display: Chalazion, topics: [eyes] }
  chronic-sinusitis: { snomed: '40055000', display: Chronic sinusitis, broader: [sinusitis] }
  cleft-palate: { snomed: '87979003', display: Cleft palate }
  color-blindness: { snomed: '193683001', display: Color blindness }
  conjunctivitis: { snomed: '9826008', display: Conjunctivitis, topics: [eyes] }
  corneal-abrasion: { snomed: '85848002', display: Corneal abrasion, topics: [eyes, injury] }
  dental-abscess: { snomed: '299709002', display: Dental abscess, topics: [ent, mouth] }
  dental-caries: { snomed: '80967001', display: Dental caries, topics: [ent, mouth] }
  deviated-septum: { snomed: '126660000', display: Deviated nasal septum }
  diabetic-retinopathy: { snomed: '4855003', display: Retinopathy due to diabetes mellitus, broader: [diabetes] }
  ear-infection: { snomed: '129127001', display: Infection of ear, topics: [ent, ear] }
  eye-infection: { snomed: '128351009', display: Eye infection, topics: [eyes] }
  gingivitis: { snomed: '66383009', display: Gingivitis, topics: [ent, mouth] }
  glaucoma: { snomed: '23986001', display: Glaucoma }
  hordeolum: { snomed: '397513003', display: Hordeolum, topics: [eyes] }
  hyperopia: { snomed: '38101003', display: Hypermetropia }
  impacted-cerumen: { snomed: '18070006', display: Impacted cerumen, topics: [ent, ear] }
  iritis: { snomed: '65074000', display: Iritis, broader: [uveitis] }
  keratoconus: { snomed: '65636009', display: Keratoconus }
  labyrinthitis: { snomed: '23919004', display: Labyrinthitis, topics: [ent, ear, dizziness] }
  laryngitis: { snomed: '45913009', display: Laryngitis, topics: [ent, throat] }
  legal-blindness: { snomed: '65956007', display: Legal blindness }
  macular-degeneration: { snomed: '422338006', display: Degenerative disorder of macula }
  menieres-disease: { snomed: '13445001', display: "Ménière's disease" }
  myopia: { snomed: '57190000', display: Myopia }
  nasal-polyp: { snomed: '736500007', display: Polyp of nasal cavity }
  optic-neuritis: { snomed: '66760008', display: Optic neuritis }
  oral-candidiasis:
    { snomed: '79740000', display: Candidiasis of mouth, broader: [fungal-infection], topics: [ent, mouth] }
  otitis-externa: { snomed: '3135009', display: Otitis externa, topics: [ent, ear] }
  otitis-media: { snomed: '65363002', display: Otitis media, broader: [ear-infection] }
  otitis-media-with-effusion: { snomed: '80327007', display: Serous otitis media, topics: [ent, ear] }
  otosclerosis: { snomed: '11543004', display: Otosclerosis }
  perforated-eardrum: { snomed: '60442001', display: Perforation of tympanic membrane, topics: [ent, ear] }
  periodontal-disease: { snomed: '2556008', display: Periodontal disease, topics: [ent, mouth] }
  peritonsillar-abscess: { snomed: '15033003', display: Peritonsillar abscess, topics: [ent, throat] }
  pharyngitis: { snomed: '405737000', display: Pharyngitis, topics: [ent, throat] }
  retinal-detachment: { snomed: '42059000', display: Retinal detachment }
  rhinitis: { snomed: '70076002', display: Rhinitis, topics: [ent, nose] }
  seasonal-allergic-rhinitis: { snomed: '367498001', display: Seasonal allergic rhinitis, broader: [allergic-rhinitis] }
  sinusitis: { snomed: '36971009', display: Sinusitis, topics: [ent, nose] }
  strabismus: { snomed: '22066006', display: Strabismus }
  streptococcal-pharyngitis: { snomed: '43878008', display: Streptococcal sore throat, topics: [ent, throat] }
  throat-infection: { snomed: '312422001', display: Infective pharyngitis, topics: [ent, throat] }
  tonsillitis: { snomed: '90176007', display: Tonsillitis, topics: [ent, throat] }
  uveitis: { snomed: '128473001', display: Uveitis, topics: [eyes] }
  vestibular-neuritis: { snomed: '186738001', display: Epidemic vertigo, topics: [ent, dizziness] }
