# English wordings for concepts/conditions-respiratory.yaml. A hint only suggests its concept.
alpha-1-antitrypsin-deficiency: { name: alpha-1 antitrypsin deficiency, phrases: [alpha-1 deficiency] }
asbestosis: { name: asbestosis }
asthma: { name: asthma, phrases: [asthmatic, bronchial asthma] }
bronchiectasis: { name: bronchiectasis }
bronchiolitis: { name: bronchiolitis }
bronchitis: { name: bronchitis }
chronic-bronchitis: { name: chronic bronchitis }
common-cold:
  name: common cold
  phrases:
    [
      head cold,
      '{bad,heavy,nasty,stinking,slight} cold',
      '{caught,catching} a cold',
      '{come,came,coming} down with a cold',
      coryza,
    ]
  hints: [cold, a cold]
copd: { name: COPD, phrases: ['chronic obstructive {pulmonary,lung,airways} disease', coad] }
croup: { name: croup }
cystic-fibrosis: { name: cystic fibrosis, hints: [cf] }
emphysema: { name: emphysema, phrases: [pulmonary emphysema] }
interstitial-lung-disease: { name: interstitial lung disease, phrases: [ild] }
lower-respiratory-tract-infection:
  name: chest infection
  term: lower respiratory tract infection
  phrases: [lrti, lung infection, lower respiratory infection]
lung-disease: { name: lung disease, phrases: ['lung {condition,problem,trouble,disorder}', bad lungs] }
lung-nodule: { name: lung nodule, phrases: [pulmonary nodule, 'nodule {on,in} lung'], hints: ['{spot,shadow} on lung'] }
obstructive-sleep-apnea: { name: obstructive sleep apnea, phrases: [obstructive sleep apnoea, osa] }
pleural-effusion: { name: pleural effusion, phrases: [fluid around lung], hints: ['{fluid,water} on lung'] }
pleurisy: { name: pleurisy, phrases: [pleuritis] }
pneumonia: { name: pneumonia, phrases: [bronchopneumonia] }
pneumothorax: { name: collapsed lung, term: pneumothorax, phrases: [lung collapsed, punctured lung] }
pulmonary-edema: { name: pulmonary edema, phrases: [pulmonary oedema] }
pulmonary-fibrosis:
  name: pulmonary fibrosis
  phrases: ['lung {fibrosis,scarring}', 'scarring {of,on,in} lung', scarred lungs, ipf]
respiratory-infection: { name: respiratory infection, phrases: [respiratory tract infection] }
sarcoidosis: { name: sarcoidosis, phrases: [sarcoid] }
sleep-apnea: { name: sleep apnea, phrases: [sleep apnoea] }
upper-respiratory-infection:
  name: upper respiratory infection
  phrases: [upper respiratory tract infection, urti, uri]
