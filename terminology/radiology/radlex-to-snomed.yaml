# RadLex terms and their SNOMED CT concepts, under how the second stands to the first. The equivalences are model-labelled.
equivalent:
  atelectasis: Atelectasis
  pleural effusion: Pleural effusion
  pneumothorax: Pneumothorax
  tension pneumothorax: Tension pneumothorax
  pulmonary edema: Pulmonary edema
  pneumonia: Pneumonia
  pneumonitis: Pneumonitis
  nodule: Nodule
  granuloma: Granuloma
  emphysema: Emphysema
  scar: Scar
  fibrosis: Fibrosis
  hiatal hernia: Hiatal hernia
  diaphragmatic hernia: Diaphragmatic hernia
  fracture: Fracture of bone
  compression fracture: Compression fracture of vertebral column
  scoliosis: Scoliosis deformity of spine
  kyphosis: Kyphosis deformity of spine
  bronchiectasis: Bronchiectasis
  tuberculosis: Tuberculosis
  sarcoidosis: Sarcoidosis
  chronic obstructive pulmonary disease: Chronic obstructive lung disease
  interstitial lung disease: Interstitial lung disease
  pulmonary aspiration: Pulmonary aspiration
  pulmonary hemorrhage: Pulmonary hemorrhage
  pneumoconiosis: Pneumoconiosis
  hemothorax: Hemothorax
  empyema: Empyema
  pleural plaque: Pleural plaque
  heart failure: Heart failure
  cardiomyopathy: Cardiomyopathy
  pericardial effusion: Pericardial effusion
  cardiac tamponade: Cardiac tamponade
  pneumomediastinum: Mediastinal emphysema
  lymphadenopathy: Lymphadenopathy
  aortic dissection: Dissection of aorta
  atherosclerosis: Atherosclerosis
  coarctation of aorta: Coarctation of aorta
  pulmonary hypertension: Pulmonary hypertension
  pulmonary embolism: Pulmonary embolism
  hernia: Herniated structure
  ileus: Paralytic ileus
  volvulus: Intestinal volvulus
  ascites: Ascites
  enlarged liver: Large liver
  enlarged spleen: Splenomegaly
  calculus: Calculus
  gallstone: Gallstone
  renal calculus: Kidney stone
  ureteral calculus: Ureteric stone
  dislocation: Dislocation
  spondylolisthesis: Spondylolisthesis
  spine degeneration: Spondylosis
  arthritis: Arthritis
  ankylosing spondylitis: Ankylosing spondylitis
  osteopenia: Osteopenia
  osteoporosis: Osteoporosis
  osteomyelitis: Osteomyelitis
  osteolysis: Osteolysis
  goiter: Goiter
  gynecomastia: Gynecomastia
  mass: Mass
  neoplasm: Neoplasm
  metastasis: Metastatic malignant neoplasm
  cyst: Cyst
  abscess: Abscess
  hematoma: Hematoma
  contusion: Contusion
  infection: Disorder due to infection
  calcification: Pathologic calcification
  deformity: Deformity
  perforation: Perforation
  obstruction: Obstruction
  dilation: Dilatation
  enlargement: Enlargement
  foreign body: Foreign body
  pacemaker: Cardiac pacemaker
  automated implantable cardiac defibrillator: Implantable defibrillator
  endotracheal tube: Endotracheal tube
  feeding tube: Feeding tube
  central venous catheter: Central venous catheter
  peripheral intravenous central catheter: Peripherally inserted central catheter
  Swan-Ganz catheter: Pulmonary artery catheter
  thoracostomy tube: Chest drain
  catheter: Catheter
  tube: Tube
  stent: Stent
  prosthetic cardiac valve: Cardiac valve prosthesis
  breast implant: Breast implant
  nephrostomy tube: Nephrostomy tube
  intrauterine device: Intrauterine contraceptive device
  prosthesis: Prosthesis
  venous filter: Vena cava filter
  electrical stimulator: Neurostimulator
  left: Left
  right: Right
  bilateral: Right and left
  mild: Mild
  moderate: Moderate
  severe: Severe
  normal: Normal
  abnormal: Abnormal
  small: Small
  large: Large
  chronic: Chronic
  diffuse: Diffuse
  focal: Focal
  increased: Increased
  decreased: Decreased
  nodular: Nodular
  tracheobronchial tree: Tracheobronchial structure
  trachea: Tracheal structure
  carina: Structure of carina of trachea
  bronchus: Bronchial structure
  main bronchus: Main bronchus structure
  lung: Lung structure
  upper lobe of lung: Structure of upper lobe of lung
  middle lobe of lung: Structure of middle lobe of right lung
  lower lobe of lung: Structure of lower lobe of lung
  apex of lung: Structure of apex of lung
  pleura: Pleural structure
  thorax: Thoracic structure
  heart: Heart structure
  right atrium: Right atrial structure
  right ventricle: Right cardiac ventricular structure
  left atrium: Left atrial structure
  left ventricle: Left cardiac ventricular structure
  coronary artery: Coronary artery structure
  pericardium: Pericardial structure
  mediastinum: Mediastinal structure
  pulmonary hilum: Structure of hilum of lung
  lymph node: Structure of lymph node
  aorta: Aortic structure
  aortic arch: Aortic arch structure
  pulmonary artery: Pulmonary artery structure
  superior vena cava: Superior vena cava structure
  brachiocephalic vein: Structure of brachiocephalic vein
  subclavian vein: Structure of subclavian vein
  internal jugular vein: Internal jugular vein structure
  azygos vein: Structure of azygous vein
  artery: Arterial structure
  esophagus: Esophageal structure
  diaphragm: Diaphragm structure
  abdomen: Abdomen
  pelvis: Pelvic region
  stomach: Stomach structure
  small intestine: Structure of small intestine
  colon: Colon structure
  liver: Liver structure
  spleen: Splenic structure
  gallbladder: Gallbladder structure
  kidney: Kidney structure
  ureter: Ureteric structure
  urinary bladder: Urinary bladder structure
  rib: Bone structure of rib
  clavicle: Bone structure of clavicle
  sternum: Bone structure of sternum
  scapula: Bone structure of scapula
  humerus: Bone structure of humerus
  shoulder: Shoulder region structure
  hip: Hip region structure
  spine: Structure of vertebral column
  cervical vertebral column: Structure of cervical vertebral column
  thoracic vertebral column: Thoracic spine structure
  lumbar vertebral column: Lumbar spine structure
  chest wall: Chest wall structure
  neck: Neck structure
  thyroid gland: Thyroid structure
  axilla: Axillary region structure
  breast: Breast structure
wider:
  linear atelectasis: Atelectasis
  bullous emphysema: Pulmonary emphysema
  kyphoscoliosis: Scoliosis deformity of spine
  orogastric tube: Tube
  nasogastric tube: Tube
  tracheostomy tube: Tube
  pigtail catheter: Catheter
inexact:
  opacity: Shadow of lung
  consolidation: Inflammation and consolidation
