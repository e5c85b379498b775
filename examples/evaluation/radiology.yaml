origin: simulated
source: Model-written and model-labelled. They are shorter and tidier than most real reports.
protocol: chest-abcdef
cases:
  - id: report-01
    text: PA and lateral views. Small left pleural effusion. No pneumothorax. Heart size is normal.
    concepts:
      P: [PA view, lateral view]
      B: [small left pleural effusion, no pneumothorax]
      C: [heart size normal]

  - id: report-02
    text: Portable AP chest. Moderate cardiomegaly with mild pulmonary edema. Small bilateral pleural effusions.
    concepts:
      P: [portable, AP view]
      C: [moderate cardiomegaly]
      B: [mild pulmonary edema, small bilateral pleural effusions]

  - id: report-03
    text: 'INDICATION: Fall from a ladder. FINDINGS: Displaced right sixth rib fracture. Small right apical pneumothorax. There is subcutaneous emphysema. The trachea is midline.'
    concepts:
      E: [displaced right sixth rib fracture, subcutaneous emphysema]
      B: [small right apical pneumothorax]
      A: [trachea midline]

  - id: report-04
    text: Endotracheal tube ends 4 cm above the carina. Nasogastric tube in the stomach. Bibasilar atelectasis.
    concepts:
      F: [endotracheal tube, nasogastric tube]
      B: [bibasilar atelectasis]

  - id: report-05
    text: The lungs are clear. No pleural effusion or pneumothorax. No acute osseous abnormality.
    concepts:
      B: [lungs clear, no pleural effusion, no pneumothorax]
      E: [no acute osseous abnormality]

  - id: report-06
    text: Right lower lobe consolidation, consistent with pneumonia. No cavitation. Tortuous aorta.
    concepts:
      B: [right lower lobe consolidation, pneumonia, no cavitation]
      C: [tortuous aorta]

  - id: report-07
    text: Hyperinflated lungs with flattened diaphragms. Apical bullae. No focal consolidation.
    concepts:
      B: [hyperinflated lungs, apical bullae, no focal consolidation]
      D: [flattened diaphragms]

  - id: report-08
    text: Erect film. Free air under the right hemidiaphragm. The lungs are clear.
    concepts:
      P: [erect]
      D: [free air under right hemidiaphragm]
      B: [lungs clear]

  - id: report-09
    text: Median sternotomy wires and a prosthetic aortic valve. Mild cardiomegaly. No pulmonary edema.
    concepts:
      F: [median sternotomy wires, prosthetic aortic valve]
      C: [mild cardiomegaly]
      B: [no pulmonary edema]

  - id: report-10
    text: There is a 12 mm nodule in the left upper lobe. No hilar lymphadenopathy. CT is recommended.
    concepts:
      B: [left upper lobe nodule]
      C: [no hilar lymphadenopathy]

  - id: report-11
    text: Large hiatal hernia. Left basilar atelectasis. Degenerative changes of the thoracic spine.
    concepts:
      D: [large hiatal hernia]
      B: [left basilar atelectasis]
      E: [degenerative changes of thoracic spine]

  - id: report-12
    text: Tracheal deviation to the right, with a superior mediastinal mass, possibly a goiter. Lungs are clear.
    concepts:
      A: [tracheal deviation to right]
      C: [superior mediastinal mass]
      E: [possible goiter]
      B: [lungs clear]

  - id: report-13
    text: Left-sided dual-lead pacemaker. Calcified aortic arch. No pneumothorax following the procedure.
    concepts:
      F: [left-sided dual-lead pacemaker]
      C: [calcified aortic arch]
      B: [no pneumothorax]

  - id: report-14
    text: Low lung volumes. Elevated right hemidiaphragm. Cholecystectomy clips.
    concepts:
      B: [low lung volumes]
      D: [elevated right hemidiaphragm]
      F: [cholecystectomy clips]

  - id: report-15
    text: Right PICC terminates in the SVC. Patchy left perihilar opacity, which may be aspiration.
    concepts:
      F: [right PICC]
      B: [patchy left perihilar opacity, possible aspiration]

  - id: report-16
    text: Peribronchial thickening. Lower lobe bronchiectasis. No consolidation.
    concepts:
      A: [peribronchial thickening, lower lobe bronchiectasis]
      B: [no consolidation]

  - id: report-17
    text: Widened mediastinum. Left apical cap. Left clavicle fracture. Supine view.
    concepts:
      C: [widened mediastinum]
      B: [left apical cap]
      E: [left clavicle fracture]
      P: [supine view]

  - id: report-18
    text: Calcified granuloma in the right mid lung. Calcified hilar lymph nodes. Mild scoliosis.
    concepts:
      B: [calcified granuloma right mid lung]
      C: [calcified hilar lymph nodes]
      E: [mild scoliosis]

  - id: report-19
    text: CHEST ONE VIEW. LARGE RIGHT PLEURAL EFFUSION WITH MEDIASTINAL SHIFT. RIGHT CHEST TUBE IN PLACE.
    concepts:
      P: [one view]
      B: [large right pleural effusion]
      C: [mediastinal shift]
      F: [right chest tube]

  - id: report-20
    text: Bilateral reticular opacities suggest pulmonary fibrosis. Osteopenia. The heart is not enlarged.
    concepts:
      B: [bilateral reticular opacities, possible pulmonary fibrosis]
      E: [osteopenia]
      C: [heart not enlarged]

  - id: report-21
    text: Tracheostomy tube in place. Diffuse bilateral airspace disease. No pneumomediastinum.
    concepts:
      F: [tracheostomy tube]
      B: [diffuse bilateral airspace disease]
      C: [no pneumomediastinum]

  - id: report-22
    text: Blunting of the left costophrenic angle. Calcified pleural plaques. Old healed rib fractures.
    concepts:
      B: [blunting of left costophrenic angle, calcified pleural plaques]
      E: [old healed rib fractures]

  - id: report-23
    text: The patient is rotated. Enlarged pulmonary arteries. Kerley B lines are present.
    concepts:
      P: [rotated]
      C: [enlarged pulmonary arteries]
      B: [Kerley B lines]

  - id: report-24
    text: Right mastectomy. Surgical clips in the right axilla. Multiple pulmonary nodules, suspicious for metastases.
    concepts:
      E: [right mastectomy]
      F: [surgical clips right axilla]
      B: [multiple pulmonary nodules, suspected metastases]

  - id: report-25
    text: A coin projects over the upper esophagus. The airway is patent. No air trapping.
    concepts:
      F: [coin in upper esophagus]
      A: [airway patent]
      B: [no air trapping]

  - id: report-26
    text: Compression fracture of T8. Exaggerated kyphosis. Gaseous distension of the stomach.
    concepts:
      E: [compression fracture T8, exaggerated kyphosis]
      D: [gaseous distension of stomach]

  - id: report-27
    text: Subglottic narrowing. No radiopaque foreign body. Normal cardiothymic silhouette.
    concepts:
      A: [subglottic narrowing]
      F: [no radiopaque foreign body]
      C: [normal cardiothymic silhouette]

  - id: report-28
    text: Heart looks a touch big. Some haziness at the right base, can't rule out early infection. Nothing broken.
    concepts:
      C: [heart big]
      B: [haziness right base, possible early infection]
      E: [no fracture]

  - id: report-29
    text: Left upper lobe collapse with a left hilar mass. Narrowing of the left main bronchus. Elevated left hemidiaphragm.
    concepts:
      B: [left upper lobe collapse]
      C: [left hilar mass]
      A: [narrowing of left main bronchus]
      D: [elevated left hemidiaphragm]

  - id: report-30
    text: Right internal jugular catheter in the right atrium. Intra-aortic balloon pump. Pulmonary vascular congestion.
    concepts:
      F: [right internal jugular catheter, intra-aortic balloon pump]
      B: [pulmonary vascular congestion]

  - id: report-31
    text: Eventration of the right hemidiaphragm. Colonic interposition. Pectus excavatum.
    concepts:
      D: [eventration of right hemidiaphragm, colonic interposition]
      E: [pectus excavatum]

  - id: report-32
    text: Thick-walled cavity in the right upper lobe with an air-fluid level. Biapical scarring. No effusion.
    concepts:
      B: [thick-walled cavity right upper lobe, air-fluid level, biapical scarring, no effusion]
