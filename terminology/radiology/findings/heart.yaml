kind: finding
concepts:
  cardiomegaly:
    name: cardiomegaly
    radlex: [enlarged, heart]
    snomed: Cardiomegaly
    site: heart
    side: none
    composes: { enlargement: [heart], prominence: [heart], increase: [heart], borderline_size: [heart] }
    phrases: [cardiomegaly]
  chamber_enlargement:
    name: enlargement of a heart chamber
    radlex: [enlargement, heart]
    site: heart
    side: none
    composes: { enlargement: [left_atrium, right_atrium, left_ventricle, right_ventricle] }
  heart_failure:
    name: heart failure
    radlex: [heart failure]
    site: heart
    side: none
    phrases:
      - '{,congestive }{heart,cardiac} failure'
      - chf
      - ccf
      - '{congestive,ventricular} failure'
      - failure
      - '{,cardiac }decompensation'
  cardiomyopathy:
    name: cardiomyopathy
    radlex: [cardiomyopathy]
    site: heart
    side: none
    phrases: [cardiomyopathy]
  dextrocardia:
    name: dextrocardia
    radlex: [malposition, heart]
    snomed: Dextrocardia
    site: heart
    side: none
    phrases: [dextrocardia, situs inversus]
  pericardial_effusion:
    name: pericardial effusion
    radlex: [pericardial effusion]
    site: pericardium
    side: none
    graded: true
    composes: { pleural_effusion: [pericardium], fluid: [pericardium] }
    phrases: [pericardial effusion]
  cardiac_tamponade:
    name: cardiac tamponade
    radlex: [cardiac tamponade]
    site: pericardium
    side: none
    phrases: [tamponade]
  pneumopericardium:
    name: pneumopericardium
    radlex: [pneumopericardium]
    site: pericardium
    side: none
    composes: { gas: [pericardium] }
    phrases: [pneumopericardium]
  fat_pad:
    name: fat pad
    radlex: [fat deposition, mediastinum]
    site: mediastinum
    phrases: ['epipericardial fat', fat pad, '{epicardial,pericardial,mediastinal} {fat,fat pad,lipomatosis}']
  pneumomediastinum:
    name: pneumomediastinum
    radlex: [pneumomediastinum]
    site: mediastinum
    side: none
    graded: true
    composes: { gas: [mediastinum] }
    phrases: [pneumomediastinum, mediastinal emphysema]
  widened_mediastinum:
    name: widened mediastinum
    radlex: [widened, mediastinum]
    site: mediastinum
    side: stated
    composes: { widening: [mediastinum, cardiomediastinum] }
  mediastinal_shift:
    name: mediastinal shift
    radlex: [shifted, mediastinum]
    site: mediastinum
    side: none
    composes: { shift: [mediastinum, heart] }
    directed: true
    phrases: [midline shift]
  mediastinal_mass:
    name: mediastinal mass
    radlex: [mass, mediastinum]
    snomed: Mediastinal mass
    broader: [mass]
    site: mediastinum
    composes: { mass: [mediastinum] }
    phrases: [thymoma]
  lymphadenopathy:
    name: lymphadenopathy
    radlex: [lymphadenopathy]
    usualSite: mediastinum
    composes: { enlargement: [lymph_node], prominence: [lymph_node] }
    phrases: [lymphadenopathy, adenopathy]
  calcified_lymph_node:
    name: calcified lymph node
    radlex: [calcification, lymph node]
    usualSite: mediastinum
    composes: { calcification: [lymph_node] }
  tortuous_aorta:
    name: tortuous aorta
    radlex: [tortuous, aorta]
    site: aorta
    side: none
    composes: { tortuosity: [aorta] }
  dilated_aorta:
    name: dilated aorta
    radlex: [ectatic, aorta]
    site: aorta
    side: none
    composes: { dilation: [aorta], enlargement: [aorta], widening: [aorta] }
  aortic_aneurysm:
    name: aortic aneurysm
    radlex: [aneurysm, aorta]
    snomed: Aortic aneurysm
    site: aorta
    side: none
    phrases: [aneurysm, 'aneurysmal{, dilation, dilatation}']
  aortic_dissection:
    name: aortic dissection
    radlex: [aortic dissection]
    site: aorta
    side: none
    phrases: [aortic dissection, 'dissection of{, the}{, thoracic} aorta', dissecting aneurysm]
  aortic_injury:
    name: aortic injury
    radlex: [injury, aorta]
    site: aorta
    side: none
    phrases: ['aortic {injury,rupture,transection}']
  atherosclerosis:
    name: atherosclerosis
    radlex: [atherosclerosis]
    usualSite: aorta
    side: stated
    composes: { calcification: [aorta, coronary_artery, artery], pleural_plaque: [aorta] }
    phrases:
      - '{atherosclerosis,arteriosclerosis,atheroma}'
      - '{atherosclerotic,atheromatous}{, calcification, change, disease, plaque}'
      - vascular calcification
  right_aortic_arch:
    name: right aortic arch
    radlex: [right, aortic arch]
    site: aorta
    side: none
    phrases: ['right{, sided} {aortic ,}arch']
  coarctation:
    name: coarctation of the aorta
    radlex: [coarctation of aorta]
    site: aorta
    side: none
    phrases: [coarctation]
  pulmonary_hypertension:
    name: pulmonary hypertension
    radlex: [pulmonary hypertension]
    site: pulmonary_artery
    side: none
    phrases: ['pulmonary {,arterial ,artery }hypertension']
  pulmonary_embolism:
    name: pulmonary embolism
    radlex: [pulmonary embolism]
    site: pulmonary_artery
    phrases: ['pulmonary {embolism,embolus,emboli}']
  cabg:
    name: coronary artery bypass graft
    radlex: [postoperative change, coronary artery]
    snomed: Coronary artery bypass graft
    site: heart
    side: none
    phrases: [cabg, '{coronary ,coronary artery ,}bypass{, graft, grafting, surgery}']
  globular_heart:
    name: globular heart
    radlex: [globular, heart]
    site: heart
    side: none
    phrases: ['{globular,water bottle}{, shaped} {heart,cardiac silhouette}']
  achalasia:
    name: achalasia
    radlex: [achalasia]
    site: esophagus
    side: none
    phrases: ['achalasia']
