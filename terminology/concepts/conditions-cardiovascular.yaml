# Diseases of the heart and blood vessels.
kind: condition
concepts:
  angina: { snomed: '194828000', display: Angina pectoris, broader: [heart-disease] }
  atrial-fibrillation: { snomed: '49436004', display: Atrial fibrillation, broader: [cardiac-arrhythmia] }
  cardiac-arrhythmia: { snomed: '698247007', display: Cardiac arrhythmia, broader: [heart-disease] }
  congestive-heart-failure: { snomed: '42343007', display: Congestive heart failure, broader: [heart-failure] }
  coronary-artery-disease: { snomed: '53741008', display: Coronary arteriosclerosis, broader: [heart-disease] }
  deep-vein-thrombosis: { snomed: '128053003', display: Deep venous thrombosis, broader: [thrombosis] }
  heart-disease: { snomed: '56265001', display: Heart disease }
  heart-failure: { snomed: '84114007', display: Heart failure, broader: [heart-disease] }
  hypertension: { snomed: '38341003', display: Hypertensive disorder }
  myocardial-infarction: { snomed: '22298006', display: Myocardial infarction, broader: [heart-disease] }
  pulmonary-embolism: { snomed: '59282003', display: Pulmonary embolism }
  thrombosis: { snomed: '439127006', display: Thrombosis }
