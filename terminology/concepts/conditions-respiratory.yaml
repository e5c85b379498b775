# Diseases of the lungs and airways.
kind: condition
concepts:
  alpha-1-antitrypsin-deficiency: { snomed: '30188007', display: Alpha-1-antitrypsin deficiency }
  asbestosis: { snomed: '22607003', display: Asbestosis, broader: [lung-disease] }
  asthma: { snomed: '195967001', display: Asthma, topics: [respiratory] }
  bronchiectasis: { snomed: '12295008', display: Bronchiectasis }
  bronchiolitis: { snomed: '4120002', display: Bronchiolitis, topics: [respiratory] }
  bronchitis: { snomed: '32398004', display: Bronchitis, topics: [respiratory] }
  chronic-bronchitis: { snomed: '63480004', display: Chronic bronchitis, broader: [bronchitis] }
  common-cold: { snomed: '82272006', display: Common cold, topics: [ent, nose, throat] }
  copd:
    { snomed: '13645005', display: Chronic obstructive lung disease, broader: [lung-disease], topics: [respiratory] }
  croup: { snomed: '71186008', display: Croup, topics: [respiratory] }
  cystic-fibrosis: { snomed: '190905008', display: Cystic fibrosis }
  emphysema: { snomed: '87433001', display: Pulmonary emphysema, broader: [copd] }
  interstitial-lung-disease: { snomed: '233703007', display: Interstitial lung disease, broader: [lung-disease] }
  lower-respiratory-tract-infection:
    { snomed: '50417007', display: Lower respiratory tract infection, topics: [respiratory] }
  lung-disease: { snomed: '19829001', display: Disorder of lung }
  lung-nodule: { display: Lung nodule }
  obstructive-sleep-apnea: { snomed: '78275009', display: Obstructive sleep apnea syndrome, broader: [sleep-apnea] }
  pleural-effusion: { snomed: '60046008', display: Pleural effusion }
  pleurisy: { snomed: '196075003', display: Pleurisy, topics: [respiratory, chest] }
  pneumonia: { snomed: '233604007', display: Pneumonia, topics: [respiratory] }
  pneumothorax: { snomed: '36118008', display: Pneumothorax }
  pulmonary-edema: { snomed: '19242006', display: Pulmonary edema }
  pulmonary-fibrosis: { snomed: '51615001', display: Fibrosis of lung, broader: [lung-disease] }
  respiratory-infection: { snomed: '275498002', display: Respiratory tract infection, topics: [respiratory] }
  sarcoidosis: { snomed: '31541009', display: Sarcoidosis }
  sleep-apnea: { snomed: '73430006', display: Sleep apnea }
  upper-respiratory-infection: { snomed: '54150009', display: Upper respiratory infection, topics: [ent, nose, throat] }
