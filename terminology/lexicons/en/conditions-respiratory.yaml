# English wordings for concepts/conditions-respiratory.yaml. A hint only suggests its concept.
asthma: { name: asthma, phrases: [asthmatic, bronchial asthma] }
bronchitis: { name: bronchitis }
common-cold:
  name: common cold
  phrases:
    [
      head cold,
      '{bad,heavy,nasty,stinking,slight} cold',
      '{caught,catching,catch} a cold',
      '{come,came,coming} down with a cold',
      coryza,
    ]
  hints: [cold]
copd: { name: COPD, phrases: ['chronic obstructive {pulmonary,lung,airways} disease', coad] }
emphysema: { name: emphysema, phrases: [pulmonary emphysema] }
lower-respiratory-tract-infection:
  name: chest infection
  term: lower respiratory tract infection
  phrases: [lrti, lung infection, lower respiratory infection]
pneumonia: { name: pneumonia, phrases: [bronchopneumonia] }
sleep-apnea: { name: sleep apnea, phrases: [sleep apnoea] }
