# Parts of the body. `broader` reads "is part of": a sensation with no concept of its own in one part takes that of
# the next. A part has no `broader` where that would mislead (a red eyelid is not a red eye).
kind: body-site
concepts:
  head: { snomed: '69536005', display: Head structure }
  scalp: { snomed: '41695006', display: Scalp structure, broader: [head] }
  forehead: { snomed: '52795006', display: Forehead structure, broader: [head] }
  temple: { display: Temple, broader: [head], paired: true }
  back-of-head: { snomed: '43631005', display: Occipital region structure, broader: [head] }
  top-of-head: { snomed: '88986008', display: Vertex structure, broader: [head] }
  face: { snomed: '89545001', display: Face structure }
  cheek: { snomed: '60819002', display: Cheek structure, broader: [face], paired: true }
  chin: { display: Chin, broader: [face] }
  jaw: { snomed: '661005', display: Jaw region structure, broader: [face] }
  jaw-joint: { snomed: '53620006', display: Temporomandibular joint structure, broader: [jaw], paired: true }
  eye: { snomed: '81745001', display: Eye structure, paired: true }
  eyelid: { snomed: '80243003', display: Eyelid structure, paired: true }
  upper-eyelid: { snomed: '38934000', display: Upper eyelid structure, broader: [eyelid], paired: true }
  lower-eyelid: { snomed: '62736007', display: Lower eyelid structure, broader: [eyelid], paired: true }
  eyebrow: { snomed: '392262008', display: Eyebrow structure, broader: [face], paired: true }
  eyelash: { snomed: '85803001', display: Structure of eyelash, broader: [eyelid] }
  around-eye: { snomed: '1711002', display: Periorbital region structure, broader: [face], paired: true }
  ear: { snomed: '117590005', display: Ear structure, paired: true }
  outer-ear: { snomed: '28347008', display: External ear structure, broader: [ear], paired: true }
  ear-canal: { snomed: '84301002', display: External auditory canal structure, broader: [ear], paired: true }
  eardrum: { snomed: '42859004', display: Tympanic membrane structure, broader: [ear], paired: true }
  inner-ear: { snomed: '22945000', display: Inner ear structure, broader: [ear], paired: true }
  behind-ear: { snomed: '59066005', display: Mastoid structure, paired: true }
  nose: { snomed: '45206002', display: Nasal structure }
  nostril: { snomed: '48446007', display: Structure of nasal vestibule, broader: [nose], paired: true }
  sinus: { snomed: '2095001', display: Nasal sinus structure, broader: [face] }
  mouth: { snomed: '123851003', display: Mouth region structure }
  lip: { snomed: '48477009', display: Lip structure, broader: [mouth] }
  lower-lip: { snomed: '32032005', display: Lower lip structure, broader: [lip] }
  upper-lip: { display: Upper lip, broader: [lip] }
  tongue: { snomed: '21974007', display: Tongue structure, broader: [mouth] }
  tooth: { snomed: '38199008', display: Tooth structure, broader: [mouth] }
  gum: { snomed: '113279002', display: Gingival structure, broader: [mouth] }
  palate: { snomed: '72914001', display: Palatal structure, broader: [mouth] }
  inner-cheek: { snomed: '16811007', display: Buccal mucosa, broader: [mouth], paired: true }
  throat: { snomed: '54066008', display: Pharyngeal structure }
  tonsil: { snomed: '75573002', display: Palatine tonsillar structure, broader: [throat], paired: true }
  uvula: { snomed: '26140008', display: Uvula palatina structure, broader: [throat] }
  voice-box: { snomed: '4596009', display: Laryngeal structure, broader: [throat] }
  windpipe: { snomed: '44567001', display: Tracheal structure }
  salivary-gland: { snomed: '385294005', display: Salivary gland structure, paired: true }
  parotid-gland: { snomed: '45289007', display: Parotid gland structure, broader: [salivary-gland], paired: true }
  under-jaw: { snomed: '5713008', display: Submandibular triangle structure, broader: [neck], paired: true }
  neck: { snomed: '45048000', display: Neck structure }
  back-of-neck: { snomed: '304036007', display: Cervical region back structure, broader: [neck] }
  front-of-neck: { snomed: '182329002', display: Anterior triangle of neck, broader: [neck] }
  thyroid-gland: { snomed: '69748006', display: Thyroid structure, broader: [neck] }
  lymph-node: { snomed: '59441001', display: Structure of lymph node }
  trunk: { snomed: '22943007', display: Trunk structure }
  chest: { snomed: '51185008', display: Thoracic structure, broader: [trunk] }
  chest-wall: { snomed: '78904004', display: Chest wall structure, broader: [chest] }
  breastbone: { snomed: '56873002', display: Bone structure of sternum, broader: [chest] }
  center-of-chest: { snomed: '33547000', display: Structure of substernal region, broader: [chest] }
  rib: { snomed: '113197003', display: Bone structure of rib, broader: [chest], paired: true }
  collarbone: { snomed: '51299004', display: Bone structure of clavicle, paired: true }
  heart: { snomed: '80891009', display: Heart structure, broader: [chest] }
  lung: { snomed: '39607008', display: Lung structure, broader: [chest], paired: true }
  breast: { snomed: '76752008', display: Breast structure, paired: true }
  nipple: { snomed: '24142002', display: Nipple structure, broader: [breast], paired: true }
  armpit: { snomed: '91470000', display: Axillary region structure, paired: true }
  abdomen: { snomed: '818983003', display: Abdomen, broader: [trunk] }
  upper-abdomen: { snomed: '80581009', display: Upper abdomen structure, broader: [abdomen] }
  epigastrium: { snomed: '27947004', display: Epigastric region structure, broader: [upper-abdomen] }
  right-upper-abdomen:
    { snomed: '50519007', display: Structure of right upper quadrant of abdomen, broader: [upper-abdomen] }
  left-upper-abdomen:
    { snomed: '86367003', display: Structure of left upper quadrant of abdomen, broader: [upper-abdomen] }
  lower-abdomen: { snomed: '27033000', display: Lower abdomen structure, broader: [abdomen] }
  right-lower-abdomen:
    { snomed: '48544008', display: Structure of right lower quadrant of abdomen, broader: [lower-abdomen] }
  left-lower-abdomen:
    { snomed: '68505006', display: Structure of left lower quadrant of abdomen, broader: [lower-abdomen] }
  suprapubic-region: { snomed: '11708003', display: Hypogastric region structure, broader: [lower-abdomen] }
  navel: { snomed: '90290004', display: Umbilical region structure, broader: [abdomen] }
  abdominal-wall: { snomed: '59380008', display: Anterior abdominal wall structure, broader: [abdomen] }
  flank: { snomed: '58602004', display: Flank structure, broader: [trunk], paired: true }
  kidney: { snomed: '64033007', display: Kidney structure, broader: [flank], paired: true }
  liver: { snomed: '10200004', display: Liver structure, broader: [right-upper-abdomen] }
  gallbladder: { snomed: '28231008', display: Gallbladder structure, broader: [right-upper-abdomen] }
  intestine: { snomed: '113276009', display: Intestinal structure, broader: [abdomen] }
  esophagus: { snomed: '32849002', display: Esophageal structure }
  pelvis: { snomed: '12921003', display: Pelvic region, broader: [trunk] }
  bladder: { snomed: '89837001', display: Urinary bladder structure, broader: [pelvis] }
  urethra: { snomed: '13648007', display: Urethral structure }
  groin: { snomed: '26893007', display: Inguinal region structure, paired: true }
  genitals: { snomed: '77142006', display: External genitalia structure }
  perineum: { snomed: '38864007', display: Perineal structure }
  penis: { snomed: '18911002', display: Penile structure, broader: [genitals] }
  glans: { snomed: '60319009', display: Glans penis structure, broader: [penis] }
  foreskin: { snomed: '17880006', display: Preputial structure, broader: [penis] }
  testicle: { snomed: '40689003', display: Testis structure, broader: [genitals], paired: true }
  scrotum: { snomed: '20233005', display: Scrotal structure, broader: [genitals] }
  prostate: { snomed: '41216001', display: Prostatic structure, broader: [pelvis] }
  vagina: { snomed: '76784001', display: Vaginal structure, broader: [genitals] }
  vulva: { snomed: '45292006', display: Vulval structure, broader: [genitals] }
  labia: { snomed: '39117004', display: Genital labium structure, broader: [vulva], paired: true }
  uterus: { snomed: '35039007', display: Uterine structure, broader: [pelvis] }
  cervix: { snomed: '71252005', display: Cervix uteri structure, broader: [uterus] }
  ovary: { snomed: '15497006', display: Ovarian structure, broader: [pelvis], paired: true }
  anus: { snomed: '53505006', display: Anal structure, broader: [rectum] }
  rectum: { snomed: '281088000', display: Structure of anus and/or rectum }
  buttock: { snomed: '46862004', display: Buttock structure, paired: true }
  back: { snomed: '77568009', display: Structure of back of trunk, broader: [trunk] }
  upper-back: { snomed: '304037003', display: Structure of back of thoracic region, broader: [back] }
  lower-back: { snomed: '37822005', display: Lower back structure, broader: [back] }
  spine: { snomed: '289959001', display: Musculoskeletal structure of spine, broader: [back] }
  lumbar-spine: { snomed: '122496007', display: Lumbar spine structure, broader: [lower-back] }
  thoracic-spine: { snomed: '122495006', display: Thoracic spine structure, broader: [upper-back] }
  sacroiliac-joint: { snomed: '39723000', display: Sacroiliac joint structure, broader: [lower-back], paired: true }
  tailbone: { snomed: '64688005', display: Bone structure of coccyx }
  shoulder-blade: { snomed: '79601000', display: Bone structure of scapula, broader: [upper-back], paired: true }
  limb: { snomed: '66019005', display: Limb structure }
  arm: { snomed: '53120007', display: Upper limb structure, broader: [limb], paired: true }
  shoulder: { snomed: '16982005', display: Shoulder region structure, broader: [joint], paired: true }
  upper-arm: { snomed: '40983000', display: Upper arm structure, broader: [arm], paired: true }
  elbow: { snomed: '127949000', display: Elbow region structure, broader: [joint, arm], paired: true }
  forearm: { snomed: '14975008', display: Forearm structure, broader: [arm], paired: true }
  wrist: { snomed: '8205005', display: Wrist region structure, broader: [joint, arm], paired: true }
  hand: { snomed: '85562004', display: Hand structure, broader: [arm], paired: true }
  palm: { display: Palm of hand, broader: [hand], paired: true }
  finger: { snomed: '7569003', display: Finger structure, broader: [hand], paired: true }
  thumb: { snomed: '76505004', display: Thumb structure, broader: [hand], paired: true }
  index-finger: { display: Index finger, broader: [finger], paired: true }
  middle-finger: { display: Middle finger, broader: [finger], paired: true }
  ring-finger: { display: Ring finger, broader: [finger], paired: true }
  little-finger: { display: Little finger, broader: [finger], paired: true }
  knuckle: { snomed: '125682004', display: Finger joint structure, broader: [joint, finger], paired: true }
  fingernail: { snomed: '770809003', display: Structure of nail unit of finger, broader: [nail, finger], paired: true }
  leg: { snomed: '61685007', display: Lower limb structure, broader: [limb], paired: true }
  hip: { snomed: '29836001', display: Hip region structure, broader: [joint], paired: true }
  thigh: { snomed: '68367000', display: Thigh structure, broader: [leg], paired: true }
  hamstring: { snomed: '128511007', display: Posterior muscle of thigh structure, broader: [thigh], paired: true }
  knee: { snomed: '72696002', display: Knee region structure, broader: [joint, leg], paired: true }
  kneecap: { snomed: '64234005', display: Bone structure of patella, broader: [knee], paired: true }
  back-of-knee: { snomed: '32361000', display: Popliteal fossa structure, broader: [knee], paired: true }
  lower-leg: { snomed: '30021000', display: Lower leg structure, broader: [leg], paired: true }
  calf: { snomed: '53840002', display: Structure of calf of leg, broader: [lower-leg], paired: true }
  shin: { display: Shin, broader: [lower-leg], paired: true }
  ankle: { snomed: '344001', display: Ankle region structure, broader: [joint, leg], paired: true }
  achilles-tendon: { snomed: '61352006', display: Structure of Achilles tendon, broader: [lower-leg], paired: true }
  foot: { snomed: '56459004', display: Foot structure, broader: [leg], paired: true }
  heel: { snomed: '76853006', display: Heel structure, broader: [foot], paired: true }
  sole: { display: Sole of foot, broader: [foot], paired: true }
  arch-of-foot: { snomed: '9089003', display: Structure of arch of foot, broader: [foot], paired: true }
  ball-of-foot: { snomed: '280711000', display: Region of metatarsal, broader: [foot], paired: true }
  toe: { snomed: '29707007', display: Toe structure, broader: [foot], paired: true }
  big-toe: { snomed: '78883009', display: Great toe structure, broader: [toe], paired: true }
  toenail: { snomed: '770805009', display: Structure of nail unit of toe, broader: [nail, toe], paired: true }
  joint: { snomed: '39352004', display: Joint structure }
  muscle: { snomed: '127954009', display: Skeletal muscle structure }
  bone: { snomed: '272673000', display: Bone structure }
  tendon: { snomed: '13024002', display: Tendon structure }
  skin: { snomed: '39937001', display: Skin structure }
  hair: { snomed: '386045008', display: Hair structure }
  nail: { snomed: '770802007', display: Nail unit structure }
  diaper-area: { snomed: '264104007', display: Structure of diaper area }
  stump: { snomed: '38033009', display: Amputation stump, broader: [limb], paired: true }
  whole-body: { snomed: '38266002', display: Entire body as a whole }
  hard-palate: { snomed: '90228003', display: Hard palate structure, broader: [palate] }
  soft-palate: { snomed: '49460000', display: Soft palate structure, broader: [palate] }
  under-tongue: { snomed: '36360002', display: Floor of mouth structure, broader: [mouth] }
  corner-of-mouth: { snomed: '263940002', display: Entire angle of mouth, broader: [lip], paired: true }
  nasal-septum: { snomed: '68426009', display: Nasal septum structure, broader: [nose] }
  middle-ear: { snomed: '25342003', display: Middle ear structure, broader: [ear], paired: true }
  white-of-eye: { snomed: '18619003', display: Scleral structure, broader: [eye], paired: true }
  pupil: { snomed: '392406005', display: Pupil structure, broader: [eye], paired: true }
  above-collarbone:
    { snomed: '77621008', display: Structure of supraclavicular region of neck, broader: [neck], paired: true }
  trapezius: { snomed: '31764008', display: Structure of trapezius muscle, broader: [upper-back], paired: true }
  around-navel: { snomed: '714637002', display: Structure of periumbilical region, broader: [abdomen] }
  pubic-bone: { snomed: '82561000', display: Symphysis pubis structure, broader: [pelvis] }
  pelvic-floor: { snomed: '87770006', display: Pelvic floor structure, broader: [pelvis] }
  around-anus: { snomed: '397158004', display: Perianal region structure, broader: [anus] }
  sacrum: { snomed: '54735007', display: Bone structure of sacrum, broader: [lower-back] }
  cervical-spine: { snomed: '122494005', display: Structure of cervical vertebral column, broader: [neck] }
  point-of-elbow: { snomed: '371504003', display: Structure of olecranon, broader: [elbow], paired: true }
  outer-ankle:
    { snomed: '113225006', display: Structure of lateral malleolus of fibula, broader: [ankle], paired: true }
  inner-ankle: { snomed: '6417001', display: Medial malleolus structure, broader: [ankle], paired: true }
  toe-joint: { snomed: '122477008', display: Structure of joint of toe, broader: [joint, toe], paired: true }
  cuticle: { snomed: '280418005', display: Periungual skin structure, broader: [nail] }
  vein: { snomed: '29092000', display: Venous structure }
