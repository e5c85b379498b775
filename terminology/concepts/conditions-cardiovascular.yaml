# Diseases of the heart and blood vessels.
kind: condition
concepts:
  abdominal-aortic-aneurysm: { snomed: '233985008', display: Abdominal aortic aneurysm, broader: [aortic-aneurysm] }
  aneurysm: { snomed: '432119003', display: Aneurysm }
  angina: { snomed: '194828000', display: Angina pectoris, broader: [heart-disease] }
  aortic-aneurysm: { snomed: '67362008', display: Aortic aneurysm, broader: [aneurysm] }
  aortic-dissection: { snomed: '308546005', display: Dissection of aorta }
  aortic-regurgitation: { snomed: '60234000', display: Aortic valve regurgitation, broader: [heart-valve-disease] }
  aortic-stenosis: { snomed: '60573004', display: Aortic valve stenosis, broader: [heart-valve-disease] }
  atherosclerosis: { snomed: '72092001', display: Arteriosclerotic vascular disease }
  atrial-fibrillation: { snomed: '49436004', display: Atrial fibrillation, broader: [cardiac-arrhythmia] }
  atrial-flutter: { snomed: '5370000', display: Atrial flutter, broader: [cardiac-arrhythmia] }
  atrial-septal-defect: { snomed: '70142008', display: Atrial septal defect, broader: [heart-disease] }
  bundle-branch-block: { snomed: '6374002', display: Bundle branch block, broader: [heart-disease] }
  cardiac-arrest: { snomed: '410429000', display: Cardiac arrest }
  cardiac-arrhythmia: { snomed: '698247007', display: Cardiac arrhythmia, broader: [heart-disease] }
  cardiomegaly: { snomed: '8186001', display: Cardiomegaly }
  cardiomyopathy: { snomed: '85898001', display: Cardiomyopathy, broader: [heart-disease] }
  carotid-stenosis: { snomed: '64586002', display: Carotid artery stenosis }
  congenital-heart-disease: { snomed: '13213009', display: Congenital heart disease, broader: [heart-disease] }
  congestive-heart-failure: { snomed: '42343007', display: Congestive heart failure, broader: [heart-failure] }
  coronary-artery-disease: { snomed: '53741008', display: Coronary arteriosclerosis, broader: [heart-disease] }
  deep-vein-thrombosis: { snomed: '128053003', display: Deep venous thrombosis, broader: [thrombosis] }
  dilated-cardiomyopathy: { snomed: '399020009', display: Dilated cardiomyopathy, broader: [cardiomyopathy] }
  endocarditis: { snomed: '56819008', display: Endocarditis, broader: [heart-disease] }
  heart-block: { snomed: '233916004', display: Heart block, broader: [heart-disease] }
  heart-disease: { snomed: '56265001', display: Heart disease }
  heart-failure: { snomed: '84114007', display: Heart failure, broader: [heart-disease] }
  heart-murmur: { snomed: '88610006', display: Heart murmur }
  heart-valve-disease: { snomed: '368009', display: Heart valve disorder, broader: [heart-disease] }
  hypertension: { snomed: '38341003', display: Hypertensive disorder }
  hypertrophic-cardiomyopathy: { snomed: '233873004', display: Hypertrophic cardiomyopathy, broader: [cardiomyopathy] }
  hypotension: { snomed: '45007003', display: Low blood pressure }
  ischemic-heart-disease: { snomed: '414545008', display: Ischemic heart disease, broader: [heart-disease] }
  long-qt-syndrome: { snomed: '9651007', display: Long QT syndrome, broader: [heart-disease] }
  lymphedema: { snomed: '234097001', display: Lymphedema }
  mitral-regurgitation: { snomed: '48724000', display: Mitral valve regurgitation, broader: [heart-valve-disease] }
  mitral-stenosis: { snomed: '79619009', display: Mitral valve stenosis, broader: [heart-valve-disease] }
  mitral-valve-prolapse: { snomed: '409712001', display: Mitral valve prolapse, broader: [heart-valve-disease] }
  myocardial-infarction: { snomed: '22298006', display: Myocardial infarction, broader: [heart-disease] }
  myocarditis: { snomed: '50920009', display: Myocarditis, broader: [heart-disease] }
  patent-foramen-ovale: { snomed: '204317008', display: Patent foramen ovale }
  pericarditis: { snomed: '3238004', display: Pericarditis }
  peripheral-artery-disease:
    { snomed: '399957001', display: Peripheral arterial occlusive disease, broader: [peripheral-vascular-disease] }
  peripheral-vascular-disease: { snomed: '400047006', display: Peripheral vascular disease }
  phlebitis: { snomed: '61599003', display: Phlebitis }
  postural-hypotension: { snomed: '28651003', display: Orthostatic hypotension, broader: [hypotension] }
  postural-tachycardia-syndrome: { snomed: '371073003', display: Postural orthostatic tachycardia syndrome }
  pulmonary-embolism: { snomed: '59282003', display: Pulmonary embolism }
  pulmonary-hypertension: { snomed: '70995007', display: Pulmonary hypertension }
  raynauds-phenomenon: { snomed: '266261006', display: Raynaud's phenomenon }
  rheumatic-heart-disease: { snomed: '23685000', display: Rheumatic heart disease, broader: [heart-disease] }
  sick-sinus-syndrome: { snomed: '36083008', display: Sick sinus syndrome, broader: [cardiac-arrhythmia] }
  supraventricular-tachycardia:
    { snomed: '6456007', display: Supraventricular tachycardia, broader: [cardiac-arrhythmia] }
  thrombosis: { snomed: '439127006', display: Thrombosis }
  unstable-angina: { snomed: '4557003', display: Preinfarction syndrome, broader: [angina] }
  varicose-veins: { snomed: '128060009', display: Venous varices }
  venous-insufficiency: { snomed: '20696009', display: Peripheral venous insufficiency }
  ventricular-septal-defect: { snomed: '30288003', display: Ventricular septal defect, broader: [heart-disease] }
  ventricular-tachycardia: { snomed: '25569003', display: Ventricular tachycardia, broader: [cardiac-arrhythmia] }
  wolff-parkinson-white-syndrome:
    { snomed: '74390002', display: Wolff-Parkinson-White pattern, broader: [heart-disease] }
