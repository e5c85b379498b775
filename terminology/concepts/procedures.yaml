# Operations and treatments that patients give as past history.
kind: procedure
concepts:
  abdominal-surgery: { snomed: '21371007', display: Operation on abdominal region }
  abdominoplasty: { snomed: '177250006', display: Abdominoplasty }
  acl-reconstruction:
    {
      snomed: '239431009',
      display: Reconstruction of anterior cruciate ligament of knee joint,
      broader: [knee-surgery],
    }
  adenoidectomy: { snomed: '119954001', display: Adenoid excision }
  adenotonsillectomy:
    { snomed: '28913000', display: Tonsillectomy and adenoidectomy, broader: [tonsillectomy, adenoidectomy] }
  amputation: { snomed: '81723002', display: Amputation }
  angioplasty: { snomed: '418285008', display: Angioplasty of blood vessel }
  ankle-surgery: { display: Ankle surgery }
  aortic-aneurysm-repair: { snomed: '233370007', display: Repair of aneurysm of aorta }
  aortic-valve-replacement:
    { snomed: '26212005', display: Replacement of aortic valve, broader: [heart-valve-replacement] }
  appendectomy: { snomed: '80146002', display: Appendectomy }
  arthroscopy: { snomed: '13714004', display: Arthroscopy }
  bariatric-surgery: { snomed: '430715008', display: Bariatric operative procedure }
  bilateral-mastectomy: { snomed: '27865001', display: Excision of bilateral breasts, broader: [mastectomy] }
  biopsy: { snomed: '86273004', display: Biopsy }
  bladder-sling: { display: Bladder sling }
  blood-transfusion: { snomed: '116859006', display: Transfusion of blood product }
  bone-marrow-transplant: { snomed: '23719005', display: Transplantation of bone marrow }
  bowel-resection: { display: Bowel resection }
  brain-surgery: { snomed: '70586009', display: Operation on brain }
  breast-augmentation: { snomed: '22890008', display: Augmentation mammoplasty }
  breast-biopsy: { snomed: '122548005', display: Biopsy of breast, broader: [biopsy] }
  breast-reconstruction: { snomed: '33496007', display: Mammoplasty }
  breast-reduction: { snomed: '59214008', display: Reduction mammoplasty }
  bronchoscopy: { snomed: '10847001', display: Bronchoscopy }
  bunionectomy: { snomed: '27480002', display: Excision of bunion, broader: [foot-surgery] }
  cabg: { snomed: '232717009', display: Coronary artery bypass graft, broader: [heart-surgery] }
  cardiac-ablation: { snomed: '18286008', display: Catheter ablation of tissue of heart }
  cardiac-catheterization: { snomed: '41976001', display: Cardiac catheterization }
  cardioversion: { snomed: '250980009', display: Cardioversion }
  carotid-endarterectomy: { snomed: '66951008', display: Carotid endarterectomy }
  carpal-tunnel-release: { snomed: '47534009', display: Decompression of median nerve }
  cataract-surgery: { snomed: '54885007', display: Extraction of cataract, broader: [eye-surgery] }
  cesarean-section: { snomed: '11466000', display: Cesarean section }
  chemotherapy: { snomed: '367336001', display: Chemotherapy }
  cholecystectomy: { snomed: '38102005', display: Cholecystectomy }
  circumcision: { snomed: '72310004', display: Circumcision }
  cochlear-implant: { snomed: '359612003', display: Implantation of cochlear prosthetic device }
  colectomy: { snomed: '23968004', display: Excision of colon, broader: [bowel-resection] }
  colonoscopy: { snomed: '73761001', display: Colonoscopy }
  colostomy: { snomed: '398740003', display: Colostomy }
  colposcopy: { snomed: '392003006', display: Colposcopy }
  cone-biopsy: { snomed: '54535009', display: Cone biopsy of cervix }
  corneal-transplant: { snomed: '60656008', display: Corneal transplant }
  coronary-angiogram: { snomed: '33367005', display: Angiography of coronary artery }
  coronary-angioplasty:
    { snomed: '11101003', display: Percutaneous transluminal coronary angioplasty, broader: [angioplasty] }
  coronary-stent-placement: { snomed: '36969009', display: Placement of stent in coronary artery }
  cpap: { display: CPAP }
  craniotomy: { snomed: '25353009', display: Craniotomy }
  cystectomy: { snomed: '108034003', display: Bladder excision }
  cystoscopy: { snomed: '24139008', display: Cystoscopy }
  defibrillator-implantation: { snomed: '233170003', display: Implantation of automatic cardiac defibrillator }
  dialysis: { snomed: '265764009', display: Renal dialysis }
  dilation-and-curettage: { snomed: '11401008', display: Dilation and curettage of uterus }
  discectomy: { snomed: '3418002', display: Discectomy of spine, broader: [spinal-surgery] }
  electroconvulsive-therapy: { display: Electroconvulsive therapy }
  endometrial-ablation: { snomed: '265060005', display: Endometrial ablation }
  endoscopy: { snomed: '423827005', display: Endoscopy }
  episiotomy: { snomed: '85548006', display: Episiotomy }
  ercp: { snomed: '386718000', display: Endoscopic retrograde cholangiopancreatography }
  eye-surgery: { snomed: '373353005', display: Surgical procedure on eye proper }
  foot-surgery: { snomed: '61661004', display: Operative procedure on foot }
  fracture-fixation: { display: Fracture fixation }
  fundoplication: { snomed: '48835001', display: Esophagogastric fundoplasty }
  gastrectomy: { snomed: '53442002', display: Gastrectomy }
  gastric-band: { display: Gastric band, broader: [bariatric-surgery] }
  gastric-bypass: { display: Gastric bypass, broader: [bariatric-surgery] }
  gastrostomy: { snomed: '54956002', display: Gastrostomy }
  hand-surgery: { snomed: '112746006', display: Operative procedure on hand }
  heart-surgery: { snomed: '64915003', display: Operation on heart }
  heart-transplant: { snomed: '32413006', display: Transplantation of heart, broader: [organ-transplant] }
  heart-valve-repair: { display: Heart valve repair, broader: [heart-surgery] }
  heart-valve-replacement: { snomed: '34068001', display: Heart valve replacement, broader: [heart-surgery] }
  hemodialysis: { snomed: '302497006', display: Hemodialysis, broader: [dialysis] }
  hemorrhoidectomy: { snomed: '24496007', display: Hemorrhoidectomy }
  hernia-repair: { snomed: '50465008', display: Hernia repair }
  hip-replacement:
    { snomed: '398010007', display: Prosthetic arthroplasty of hip, broader: [joint-replacement, hip-surgery] }
  hip-surgery: { display: Hip surgery }
  home-oxygen: { snomed: '426990007', display: Home oxygen therapy }
  hysterectomy: { snomed: '236886002', display: Hysterectomy }
  hysteroscopy: { display: Hysteroscopy }
  ileostomy: { snomed: '301784005', display: Ileostomy operation }
  immunotherapy: { snomed: '76334006', display: Immunological therapy }
  inguinal-hernia-repair: { snomed: '44558001', display: Repair of inguinal hernia, broader: [hernia-repair] }
  ivf: { snomed: '52637005', display: In vitro fertilization }
  joint-replacement: { snomed: '61557004', display: Implantation of joint prosthesis }
  kidney-transplant: { snomed: '70536003', display: Transplant of kidney, broader: [organ-transplant] }
  knee-arthroscopy: { snomed: '309431009', display: Arthroscopy of knee, broader: [arthroscopy] }
  knee-replacement: { snomed: '19063003', display: Arthroplasty of knee, broader: [joint-replacement, knee-surgery] }
  knee-surgery: { snomed: '6240004', display: Operative procedure on knee }
  laminectomy: { snomed: '387731002', display: Laminectomy, broader: [spinal-surgery] }
  laparoscopy: { snomed: '73632009', display: Laparoscopy }
  laparotomy: { snomed: '86481000', display: Laparotomy, broader: [abdominal-surgery] }
  laser-eye-surgery: { display: Laser eye surgery, broader: [eye-surgery] }
  leep: { display: Loop excision of the cervix }
  liposuction: { snomed: '302441008', display: Liposuction of subcutaneous tissue }
  lithotripsy: { snomed: '133864008', display: Lithotripsy }
  liver-biopsy: { snomed: '86259008', display: Biopsy of liver, broader: [biopsy] }
  liver-transplant: { snomed: '18027006', display: Transplantation of liver, broader: [organ-transplant] }
  lumpectomy: { snomed: '392021009', display: Lumpectomy of breast }
  lung-lobectomy: { snomed: '173171007', display: Lobectomy of lung, broader: [lung-surgery] }
  lung-surgery: { snomed: '387714009', display: Operation on lung }
  lung-transplant: { snomed: '88039007', display: Transplant of lung, broader: [organ-transplant] }
  lymph-node-removal: { display: Lymph node removal }
  mastectomy: { snomed: '1231734007', display: Excision of breast }
  meniscus-surgery: { display: Meniscus surgery, broader: [knee-surgery] }
  mitral-valve-replacement:
    { snomed: '53059001', display: Replacement of mitral valve, broader: [heart-valve-replacement] }
  mohs-surgery: { display: Mohs surgery }
  mole-removal: { snomed: '303650005', display: Removal of mole of skin by excision }
  myomectomy: { display: Myomectomy }
  nephrectomy: { snomed: '108022006', display: Kidney excision }
  oophorectomy: { snomed: '83152002', display: Oophorectomy }
  orchiectomy: { display: Orchiectomy }
  organ-transplant: { snomed: '77465005', display: Transplantation }
  ovarian-cystectomy: { display: Ovarian cystectomy }
  pacemaker-insertion: { snomed: '307280005', display: Implantation of cardiac pacemaker }
  pancreas-transplant: { snomed: '62438007', display: Transplantation of pancreas, broader: [organ-transplant] }
  parathyroidectomy: { snomed: '53304009', display: Parathyroidectomy }
  peritoneal-dialysis: { snomed: '71192002', display: Peritoneal dialysis, broader: [dialysis] }
  pneumonectomy: { snomed: '49795001', display: Total pneumonectomy, broader: [lung-surgery] }
  polypectomy: { snomed: '82035006', display: Resection of polyp }
  prostate-biopsy: { display: Prostate biopsy, broader: [biopsy] }
  prostatectomy: { snomed: '90470006', display: Prostatectomy }
  radiotherapy: { snomed: '108290001', display: Radiation oncology AND/OR radiotherapy }
  retinal-detachment-repair: { snomed: '8920006', display: Repair of retina for retinal detachment }
  rhinoplasty: { display: Rhinoplasty }
  root-canal: { display: Root canal }
  rotator-cuff-repair:
    { snomed: '56060000', display: Repair of musculotendinous cuff of shoulder, broader: [shoulder-surgery] }
  salpingectomy: { display: Salpingectomy }
  septoplasty: { snomed: '13529000', display: Nasal septoplasty }
  shoulder-replacement: { display: Shoulder replacement, broader: [joint-replacement] }
  shoulder-surgery: { snomed: '78559005', display: Operative procedure on shoulder }
  sigmoidoscopy: { snomed: '24420007', display: Sigmoidoscopy }
  sinus-surgery: { snomed: '112788002', display: Operation on accessory sinus }
  skin-biopsy: { snomed: '240977001', display: Biopsy of skin, broader: [biopsy] }
  skin-graft: { snomed: '304040003', display: Grafting to skin }
  sleeve-gastrectomy: { display: Sleeve gastrectomy, broader: [bariatric-surgery] }
  spinal-fusion: { snomed: '55705006', display: Spinal arthrodesis, broader: [spinal-surgery] }
  spinal-surgery: { snomed: '392236004', display: Operative procedure on spinal structure }
  splenectomy: { snomed: '234319005', display: Splenectomy }
  stem-cell-transplant: { snomed: '234336002', display: Hemopoietic stem cell transplant }
  surgery: { snomed: '387713003', display: Surgical procedure }
  termination-of-pregnancy: { snomed: '386639001', display: Termination of pregnancy }
  thyroidectomy: { snomed: '13619001', display: Thyroidectomy }
  tonsillectomy: { snomed: '173422009', display: Tonsillectomy }
  tooth-extraction: { snomed: '55162003', display: Tooth extraction }
  total-hip-replacement: { snomed: '52734007', display: Total replacement of hip, broader: [hip-replacement] }
  total-knee-replacement: { snomed: '609588000', display: Total knee replacement, broader: [knee-replacement] }
  tracheostomy: { snomed: '697984004', display: Exteriorization of trachea }
  tubal-ligation: { snomed: '77543007', display: Ligation of fallopian tube }
  turp: { snomed: '90199006', display: Transurethral prostatectomy }
  tympanoplasty: { snomed: '386556002', display: Repair of middle ear }
  tympanostomy-tube-insertion: { snomed: '284532000', display: Myringotomy and insertion of tympanic ventilation tube }
  umbilical-hernia-repair: { snomed: '44946007', display: Repair of umbilical hernia, broader: [hernia-repair] }
  upper-endoscopy: { snomed: '76009000', display: Esophagogastroduodenoscopy, broader: [endoscopy] }
  ureteric-stent: { snomed: '428817001', display: Insertion of stent into ureter }
  varicose-vein-surgery: { snomed: '274023003', display: Varicose vein operation }
  vasectomy: { snomed: '22523008', display: Vasectomy }
  ventriculoperitoneal-shunt: { snomed: '47020004', display: Ventriculoperitoneal shunt }
  vitrectomy: { snomed: '75732000', display: Vitrectomy }
  whipple-procedure: { snomed: '116241004', display: Pancreaticoduodenectomy }
  wisdom-tooth-removal: { display: Wisdom tooth removal, broader: [tooth-extraction] }
