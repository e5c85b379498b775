# A finding goes to the first of these that fits: the section that lists it (or a broader finding), the section that
# lists its kind, the section that lists its site (or a site that holds it), and last the section named in `otherwise`.
title: Chest radiograph, ABCDEF
loinc: { code: 30745-4, display: XR Chest Views }
sections:
  - id: A
    title: Airways
    covers: The trachea, the carina and the bronchi.
    sites: [airway]
  - id: B
    title: Lungs and pleura
    covers: Lung tissue, volumes and vessels, the fissures, the pleura and the costophrenic angles.
    sites: [lung, pleura, chest]
  - id: C
    title: Heart, mediastinum and great vessels
    covers: The heart, pericardium, mediastinum, hila, lymph nodes, aorta and pulmonary arteries.
    sites: [heart, mediastinum]
  - id: D
    title: Diaphragm and below
    covers: The diaphragm, hernias through it, free air and the upper abdomen.
    sites: [diaphragm, abdomen]
  - id: E
    title: Bones and soft tissue
    covers: The ribs, spine, shoulders, chest wall, neck and breasts.
    sites: [bone, soft_tissue]
  - id: F
    title: Devices and foreign bodies
    covers: Lines, tubes, implants, surgical material and foreign bodies, with their positions.
    kinds: [device]
  - id: P
    title: Projection
    covers: The view, the patient's position and the quality of the image.
    kinds: [technique]
otherwise: B
# Critical when present or uncertain, as is every narrower finding. A malpositioned device always is.
critical:
  - pneumothorax
  - deep_sulcus
  - pleural_line
  - pneumomediastinum
  - pneumopericardium
  - pneumoperitoneum
  - perforation
  - hemothorax
  - flail_chest
  - aortic_dissection
  - aortic_injury
  - cardiac_tamponade
  - pulmonary_embolism
  - diaphragmatic_rupture
  - volvulus
  - pneumatosis
  - portal_venous_gas
  - button_battery
  - retained_item
