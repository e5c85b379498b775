# Diseases of the lungs and airways.
kind: condition
concepts:
  asthma: { snomed: '195967001', display: Asthma, topics: [respiratory] }
  bronchitis: { snomed: '32398004', display: Bronchitis, topics: [respiratory] }
  common-cold: { snomed: '82272006', display: Common cold, topics: [ent, nose, throat] }
  copd: { snomed: '13645005', display: Chronic obstructive lung disease, topics: [respiratory] }
  emphysema: { snomed: '87433001', display: Pulmonary emphysema, broader: [copd] }
  lower-respiratory-tract-infection:
    { snomed: '50417007', display: Lower respiratory tract infection, topics: [respiratory] }
  pneumonia: { snomed: '233604007', display: Pneumonia, topics: [respiratory] }
  sleep-apnea: { snomed: '73430006', display: Sleep apnea }
