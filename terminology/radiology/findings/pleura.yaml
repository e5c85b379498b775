# A finding that is `graded` takes its severity from its size: a small effusion is mild.
kind: finding
concepts:
  pleural_effusion:
    name: pleural effusion
    radlex: [pleural effusion]
    site: pleura
    graded: true
    composes: { fluid: [pleura] }
    phrases: ['{,pleural }effusion', 'pleural {fluid,collection}', hydrothorax]
  pneumothorax:
    name: pneumothorax
    radlex: [pneumothorax]
    site: pleura
    graded: true
    composes: { gas: [pleura] }
    phrases:
      - pneumothorax
      - pneumothoraces
      - pneumothoraxes
      - pneumothoraci
      - pneumo thorax
      - ptx
      - 'pleural air{, collection}'
  tension_pneumothorax:
    name: tension pneumothorax
    radlex: [tension pneumothorax]
    broader: [pneumothorax]
    site: pleura
    graded: true
    phrases: ['tension {pneumothorax,ptx,hydropneumothorax}', 'pneumothorax {under,with} tension']
  hydropneumothorax:
    name: hydropneumothorax
    radlex: [pneumothorax, pleural effusion]
    snomed: Pneumothorax
    broader: [pneumothorax, pleural_effusion]
    site: pleura
    graded: true
    phrases: ['{hydro,hydro ,hemo,hemo ,pyo}pneumothorax', hydropneumothoraces]
  deep_sulcus:
    name: deep sulcus sign
    radlex: [deep sulcus sign]
    site: pleura
    phrases: ['deep sulcus{, sign}']
  hemothorax:
    name: hemothorax
    radlex: [hemothorax]
    site: pleura
    graded: true
    phrases: [hemothorax]
  empyema:
    name: empyema
    radlex: [empyema]
    snomed: Empyema of pleura
    site: pleura
    phrases: [empyema]
  pleural_thickening:
    name: pleural thickening
    radlex: [thickening, pleura]
    site: pleura
    composes: { thickening: [pleura] }
    phrases: ['{apical,pleural} {cap,capping}', 'pleural {,parenchymal }thickening']
  pleural_plaque:
    name: pleural plaque
    radlex: [pleural plaque]
    site: pleura
    phrases: [pleural plaque, plaque]
  costophrenic_blunting:
    name: blunting of the costophrenic angle
    radlex: [blunted, costophrenic sulcus]
    sign: true
    site: costophrenic_angle
    phrases: [blunting, blunted, blunt]
  pleural_line:
    name: visible pleural line
    radlex: [margin, pleura]
    site: pleura
    phrases: ['{,visceral }pleural {line,edge}']
