# English words that the terminology lacks, for the surgical specialties. docs/departments.md describes the format.
specialties:
  general-surgery:
    decisive: |
      general surgeon, hernia mesh, incision and drainage
    strong: |
      stitches, sutures, staples, {surgical,operation} {wound,site}, seroma, bulge, dressing change
    moderate: |
      pus, drain, incision
  gastrointestinal-surgery:
    strong: |
      appendix, adhesions, stoma, volvulus, perforation, weight loss surgery
  hepatobiliary-surgery:
    decisive: |
      {gallbladder,gall bladder} {polyp,sludge}, bile duct, biliary colic, hida
    strong: |
      liver {cyst,mass,hemangioma,abscess}
    parts: cholecyst, cholang, choledoch, biliar
  colorectal-surgery:
    decisive: |
      proctologist, {perianal,anal,rectal} {abscess,skin tag,tear}, sphincterotomy, fistulotomy, seton
    strong: |
      fissure, fistula, sphincter
    parts: procto, anorect, perianal
  breast-surgery:
    decisive: |
      mammogram, mammography, birads, bi rads, breast {ultrasound,abscess,surgeon,screening}, dcis
    parts: mammar
  thyroid-surgery:
    strong: |
      tirads, ti rads, thyroglossal
  vascular-surgery:
    decisive: |
      vascular surgeon, {spider,thread} veins, sclerotherapy, gangrene, ankle brachial
    strong: |
      {poor,bad} circulation, doppler, carotid, aorta, compression stockings
    parts: phleb, varicos
  cardiac-surgery:
    decisive: |
      {cardiac,heart} surgeon, tetralogy, patent ductus, coarctation, sternotomy
  thoracic-surgery:
    decisive: |
      thoracic surgeon, pectus{, excavatum, carinatum}, {funnel,sunken,pigeon} chest, thymoma, mediastinal mass, chest {drain,tube}
    parts: mediastin, thoracot
  neurosurgery:
    decisive: |
      neurosurgeon, chiari, arachnoid cyst, colloid cyst, {arteriovenous,av} malformation, avm, cavernoma, glioma, astrocytoma
      skull fracture, syringomyelia, syrinx, gamma knife, {brain,head} {bleed,mass}, deep brain stimulation
    moderate: |
      skull, shunt, spinal cord
    parts: cranio
  urology:
    decisive: |
      urologist, psa, {ureteric,ureteral,renal} {stone,calculus,calculi,colic}, urodynamics, epididymal cyst, spermatocele, orchitis
    strong: |
      ureter, bladder neck, catheter, urine {test,culture,flow}, urinalysis, urination, urinate, epididymis, pus cells
    moderate: |
      urine, pee
    parts: ureter, urethr, urolog, prostat, testic, scrot, epididym
  andrology:
    decisive: |
      andrologist, sperm {count,motility}, semen analysis, azoospermia, oligospermia, peyronie, peyronies, frenulum, nightfall
      penis {size,enlargement,curvature}, wet dreams, nocturnal emission, tight foreskin
    strong: |
      erection, ejaculation, ejaculate, semen, sperm, masturbation, masturbate
    parts: penil
  plastic-surgery:
    decisive: |
      {plastic,cosmetic} {surgery,surgeon}, facelift, face lift, blepharoplasty, otoplasty, fillers, scar revision, hair transplant
      {breast,brow} lift, double eyelid, fat {graft,transfer}
  burns:
    decisive: |
      scald, scalded, {first,second,third} degree burn, {boiling,hot} {water,oil} {spilled,splashed}, frostbite
  orthopedics:
    decisive: |
      orthopedic, orthopaedic, orthopedist, orthopaedist, avascular necrosis, bone {spur,cyst,graft}, osteophyte, {knock,bow} {knees,legs}
    strong: |
      ligament, cartilage, femur, tibia, fibula, humerus, ulna, clavicle, scapula, pelvic bone, crutches, weight bearing
      cortisone {shot,injection}, range of motion
    moderate: |
      x ray, xray, physiotherapy, physical therapy, physio, chiropractor, posture
    weak: |
      gym, lifting, workout, football, running
    parts: osteo, chondr, arthro, tendin, tendon, synov, femor, tibia
  spine-surgery:
    decisive: |
      {disc,disk} {bulge,prolapse,protrusion,herniation,extrusion,desiccation}, bulging {disc,disk}, kyphosis, lordosis
      l4 l5, l5 s1, c5 c6, c6 c7, thecal sac, facet joint, foraminal, annular tear, cauda equina
    strong: |
      disc, disk, vertebra, vertebrae, lumbar, l4, l5, c5, c6, coccyx, spondylitis
    parts: spondyl, vertebr, lumbo
  joint-surgery:
    strong: |
      patella, chondromalacia, joint space, femoral head
  sports-medicine:
    decisive: |
      meniscus, acl, pcl, mcl, rotator cuff, labrum, labral, impingement, shin splints, {torn,ruptured} {ligament,tendon,muscle}
      {ligament,tendon,muscle} {tear,rupture}, sports injury, osgood, supraspinatus, it band
  hand-surgery:
    decisive: |
      de quervain, de quervains, mallet finger, scaphoid, cubital tunnel, metacarpal
  orthopedic-trauma:
    decisive: |
      dislocated, dislocation, nonunion, non union, malunion, plaster cast, {plate,rod,pins} and screws, stress fracture
    strong: |
      cast, splint, sling
  podiatry:
    decisive: |
      podiatrist, chiropodist, {heel,calcaneal} spur, hammer toe, mortons neuroma, orthotics, metatarsal
