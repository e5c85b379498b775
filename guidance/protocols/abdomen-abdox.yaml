title: Abdominal radiograph, ABDO X
loinc: { code: 37636-8, display: XR Abdomen Views }
sections:
  - id: A
    title: Air in the wrong place
    covers: Gas outside the lumen of the bowel.
    findings: [pneumoperitoneum, pneumatosis, portal_venous_gas, pneumobilia, perforation]
  - id: B
    title: Bowel
    covers: The stomach, the small bowel and the colon, with their gas pattern and contents.
    sites: [bowel]
    findings: [air_fluid_level]
  - id: D
    title: Dense structures
    covers: Bones, stones and calcification.
    sites: [bone]
    findings: [calcification, calculus, gallstone, renal_calculus, ureteral_calculus, phlebolith, atherosclerosis]
  - id: O
    title: Organs and soft tissue
    covers: The solid organs, the soft tissues and the lung bases.
    sites: [abdomen, soft_tissue]
  - id: X
    title: External objects
    covers: Lines, tubes, implants, surgical material and foreign bodies.
    kinds: [device]
  - id: P
    title: Projection
    covers: The view, the patient's position and the quality of the image.
    kinds: [technique]
otherwise: O
critical:
  - pneumoperitoneum
  - perforation
  - pneumatosis
  - portal_venous_gas
  - bowel_obstruction
  - volvulus
  - pneumothorax
  - button_battery
  - retained_item
