# `site` is the organ that a finding is always in, and `usualSite` where it is unless the report says otherwise.
# `side: stated` never takes a side from a neighbouring finding, and `side: none` has no side at all.
kind: finding
concepts:
  tracheal_deviation:
    name: tracheal deviation
    radlex: [deviated, trachea]
    site: trachea
    composes: { shift: [trachea] }
  bronchiectasis:
    name: bronchiectasis
    radlex: [bronchiectasis]
    site: bronchus
    composes: { dilation: [bronchus] }
    phrases: [bronchiectasis, bronchiectatic, tram track]
  bronchial_wall_thickening:
    name: bronchial wall thickening
    radlex: [bronchial wall thickening]
    site: bronchus
    composes: { thickening: [airway] }
    phrases: ['{,peribronchial ,bronchial }cuffing']
  mucus_plugging:
    name: mucus plugging
    radlex: [impaction, bronchus]
    site: bronchus
    phrases: ['{mucus,mucous,mucoid} {plug,plugging,impaction}']
  airways_disease:
    name: airways disease
    radlex: [airway abnormality]
    site: airway
    side: stated
    phrases: ['{reactive,small} airway disease', bronchitis, bronchiolitis, asthma]
  atelectasis:
    name: atelectasis
    radlex: [atelectasis]
    site: lung
    phrases: [atelectasis, atelectases, 'atelectatic{, change}', atx, collapse, collapsed, microatelectasis]
  consolidation:
    name: consolidation
    radlex: [consolidation]
    sign: true
    site: lung
    phrases: [consolidation, consolidated, 'consolidative{, change, process}', consolidating]
  pneumonia:
    name: pneumonia
    radlex: [pneumonia]
    site: lung
    phrases: [pneumonia, bronchopneumonia, pneumonic, pna]
  infection:
    name: infection
    radlex: [infection]
    usualSite: lung
    phrases: [infection, '{infectious,infective}{, process, change, etiology}']
  pneumonitis:
    name: pneumonitis
    radlex: [pneumonitis]
    site: lung
    phrases: [pneumonitis]
  aspiration:
    name: aspiration
    radlex: [pulmonary aspiration]
    site: lung
    phrases: [aspiration]
  infiltrate:
    name: infiltrate
    radlex: [parenchymal opacification]
    sign: true
    snomed: Radiologic infiltrate of lung
    site: lung
    phrases: [infiltrate, infiltration, infiltrative]
  airspace_disease:
    name: airspace disease
    radlex: [parenchymal opacification]
    sign: true
    site: lung
    phrases: ['{airspace,air space,alveolar} {disease,process}']
  opacity:
    name: opacity
    radlex: [opacity]
    sign: true
    usualSite: lung
    phrases: [opacity, opacification, opacified, shadowing, haziness, '{white out,whiteout}']
  ground_glass_opacity:
    name: ground-glass opacity
    radlex: [ground-glass opacity]
    sign: true
    broader: [opacity]
    site: lung
    phrases: ['{ground glass,groundglass}{, opacity, opacification, change}']
  density:
    name: density
    radlex: [opacity]
    sign: true
    usualSite: lung
    phrases: ['soft tissue density', density, radiodensity]
  nodule:
    name: nodule
    radlex: [nodule]
    sign: true
    usualSite: lung
    phrases: [nodule, coin lesion, micronodule]
  nodularity:
    name: nodularity
    radlex: [opacity, nodular]
    usualSite: lung
    phrases: [nodularity]
  miliary_pattern:
    name: miliary pattern
    radlex: [miliary pattern]
    site: lung
    phrases: ['miliary{, pattern}']
  lung_mass:
    name: lung mass
    radlex: [mass, lung]
    snomed: Lung mass
    broader: [mass]
    site: lung
    composes: { mass: [lung] }
  granuloma:
    name: granuloma
    radlex: [granuloma]
    usualSite: lung
    phrases: [granuloma, granulomata, 'ghon {focus,complex}']
  granulomatous_disease:
    name: granulomatous disease
    radlex: [granulomatous disease]
    broader: [granuloma]
    usualSite: lung
    phrases: ['granulomatous{, disease, infection, process, change}', histoplasmosis]
  cavity:
    name: cavity
    radlex: [lesion, cavitated]
    site: lung
    phrases: [cavity, cavitation, '{cavitary,cavitating} lesion']
  tuberculosis:
    name: tuberculosis
    radlex: [tuberculosis]
    usualSite: lung
    phrases: [tuberculosis, 'tuberculous{, infection, disease}', tb]
  sarcoidosis:
    name: sarcoidosis
    radlex: [sarcoidosis]
    usualSite: lung
    side: stated
    phrases: [sarcoidosis, sarcoid]
  emphysema:
    name: emphysema
    radlex: [emphysema]
    snomed: Pulmonary emphysema
    site: lung
    side: stated
    phrases: [emphysema, 'emphysematous{, change, disease}']
  bullous_emphysema:
    name: bullous emphysema
    radlex: [bullous emphysema]
    snomed: Pulmonary emphysema
    broader: [emphysema]
    site: lung
    phrases: ['bullous {emphysema,emphysematous change}']
  bulla:
    name: bulla
    radlex: [bulla]
    site: lung
    phrases: [bulla, bullae, bleb, 'bullous{, change, disease}']
  pneumatocele:
    name: pneumatocele
    radlex: [pneumatocele]
    site: lung
    phrases: [pneumatocele]
  copd:
    name: chronic obstructive pulmonary disease
    radlex: [chronic obstructive pulmonary disease]
    site: lung
    side: none
    phrases: [copd, '{,chronic }obstructive {pulmonary,lung,airway} disease']
  hyperinflation:
    name: hyperinflation
    radlex: [hyperinflated, lung]
    site: lung
    side: stated
    composes: { increase: [lung_volume], enlargement: [lung_volume] }
    phrases: ['{hyper,hyper ,over,over }{inflation,inflated,expansion,expanded,aeration,aerated}', high lung volume]
  air_trapping:
    name: air trapping
    radlex: [air trapping]
    site: lung
    phrases: ['{air,gas} trapping']
  low_lung_volumes:
    name: low lung volumes
    radlex: [decreased, lung, volume]
    site: lung
    side: stated
    composes: { decrease: [lung_volume] }
    phrases:
      - 'lower lung volume'
      - '{hypo,hypo ,under,under }{inflation,inflated,expansion,expanded,aeration,aerated,ventilation,ventilated}'
      - low volume
      - 'hypoventilatory{, change}'
      - 'poorly {inflated,expanded}'
  volume_loss:
    name: volume loss
    radlex: [decreased, volume]
    site: lung
    phrases: [volume loss, 'loss of{, lung} volume']
  crowding:
    name: bronchovascular crowding
    radlex: [compressed, pulmonary vein]
    site: lung
    phrases: [crowding, crowded]
  scarring:
    name: scarring
    radlex: [scar]
    usualSite: lung
    phrases: [scar, scarring, scarred, cicatricial, 'fibrotic {band,scar,scarring}']
  fibrosis:
    name: fibrosis
    radlex: [fibrosis]
    snomed: Fibrosis of lung
    site: lung
    phrases: [fibrosis, 'fibrotic{, change}']
  honeycombing:
    name: honeycombing
    radlex: [honeycomb lung]
    site: lung
    phrases: [honeycombing, honeycomb]
  interstitial_lung_disease:
    name: interstitial lung disease
    radlex: [interstitial lung disease]
    site: lung
    side: stated
    phrases: ['interstitial {lung ,pulmonary ,}disease', ild]
  interstitial_markings:
    name: increased lung markings
    radlex: [opacity, interstitial]
    sign: true
    site: lung
    composes: { increase: [interstitium], prominence: [interstitium], thickening: [interstitium] }
    phrases:
      - '{reticulonodular,reticular} {pattern,change}'
      - 'interstitial {prominence,change,thickening,abnormality}'
      - reticulation
      - 'chronic {,lung ,parenchymal }change'
  septal_lines:
    name: septal lines
    radlex: [septal lines]
    site: lung
    phrases: ['kerley{, b, a}{, line}', 'septal {line,thickening}']
  air_bronchogram:
    name: air bronchogram
    radlex: [air bronchogram sign]
    site: lung
    phrases: ['{,air }bronchogram']
  architectural_distortion:
    name: architectural distortion
    radlex: [architectural distortion]
    site: lung
    phrases: ['{,architectural }distortion', retraction]
  pulmonary_edema:
    name: pulmonary edema
    radlex: [pulmonary edema]
    site: lung
    side: stated
    phrases: ['{,pulmonary }edema']
  pulmonary_congestion:
    name: pulmonary vascular congestion
    radlex: [congestion, pulmonary vein]
    snomed: Pulmonary congestion
    site: lung
    side: stated
    composes:
      {
        prominence: [pulmonary_vessels],
        enlargement: [pulmonary_vessels],
        increase: [pulmonary_vessels],
        dilation: [pulmonary_vessels],
        obscuration: [pulmonary_vessels],
      }
    phrases:
      - '{,vascular ,venous }congestion'
      - congested
      - congestive change
      - cephalization
      - '{,vascular }redistribution'
      - 'vascular {prominence,engorgement}'
      - '{,pulmonary }venous hypertension'
      - 'upper {lobe,zone} {,venous ,blood }diversion'
      - plethora
  fluid_overload:
    name: fluid overload
    radlex: [congestion]
    site: lung
    side: none
    phrases: ['{fluid,volume} overload']
  ards:
    name: acute respiratory distress syndrome
    radlex: [respiratory disorder]
    snomed: Acute respiratory distress syndrome
    site: lung
    side: none
    phrases: [ards, '{acute,adult} respiratory distress syndrome']
  contusion:
    name: contusion
    radlex: [contusion]
    usualSite: lung
    phrases: [contusion, laceration]
  pulmonary_hemorrhage:
    name: pulmonary hemorrhage
    radlex: [pulmonary hemorrhage]
    site: lung
    phrases: [hemorrhage]
  pulmonary_infarction:
    name: pulmonary infarction
    radlex: [pulmonary infarction]
    site: lung
    phrases: [infarct, infarction]
  pneumoconiosis:
    name: pneumoconiosis
    radlex: [pneumoconiosis]
    site: lung
    phrases: [pneumoconiosis, asbestosis, silicosis]
  lung_resection:
    name: lung resection
    radlex: [postoperative change, lung]
    site: lung
    phrases: [lobectomy, pneumonectomy, segmentectomy, '{wedge,lung} resection']
  accessory_fissure:
    name: accessory fissure
    radlex: [pleural fissure]
    site: lung
    phrases: [accessory fissure]
  azygos_fissure:
    name: azygos fissure
    radlex: [azygos fissure]
    broader: [accessory_fissure]
    site: lung
    phrases: ['{azygos,azygous} {lobe,fissure}']
  cardiopulmonary_abnormality:
    name: cardiopulmonary abnormality
    radlex: [abnormal, thorax]
    site: chest
    side: none
    composes: { abnormality: [chest] }
  silhouette_sign:
    name: silhouette sign
    radlex: [silhouette sign]
    site: lung
    phrases: ['silhouette sign']
  oligemia:
    name: oligemia
    radlex: [oligemia]
    site: lung
    phrases: ['oligemia', 'oligaemia', 'westermark sign', '{,vascular }pruning']
  radiation_change:
    name: radiation change
    radlex: [radiation-induced disorder]
    site: lung
    phrases: ['{radiation,post radiation,radiotherapy} change']
  aspergillosis:
    name: aspergillosis
    radlex: [aspergillosis]
    site: lung
    phrases: ['aspergillosis', 'aspergilloma', 'mycetoma', 'fungus ball']
  tracheal_deformity:
    name: abnormal tracheal shape
    radlex: [deformity, trachea]
    site: trachea
    side: none
    phrases: ['{saber,sabre} sheath{, trachea}', 'tracheomalacia', 'tracheomegaly']
