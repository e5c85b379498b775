# Where a finding can be. A site that is `within` another shares its section. The plural of a `pair` means both sides.
airway:
  name: airways
  radlex: [tracheobronchial tree]
  phrases: ['{,central ,large }airway', 'tracheobronchial{, tree}']
trachea:
  name: trachea
  radlex: [trachea]
  within: [airway]
  phrases: [trachea, 'tracheal{, air column}', midtrachea, subglottic]
carina:
  name: carina
  radlex: [carina]
  within: [airway]
  phrases: [carina, carinal]
bronchus:
  name: bronchus
  radlex: [bronchus]
  within: [airway]
  phrases:
    - bronchus
    - bronchi
    - bronchial
    - endobronchial
    - peribronchial
    - bronchus intermedius
    - '{lower,upper} lobe bronchus'
main_bronchus:
  name: main bronchus
  radlex: [main bronchus]
  within: [bronchus]
  phrases: ['{main,mainstem,main stem} {bronchus,bronchi}', mainstem, main stem]
lung:
  name: lung
  radlex: [lung]
  normalExcludes: [consolidation, pneumonia, infiltrate, airspace_disease, pulmonary_edema, lung_mass]
  pair: true
  phrases: ['lung{, field, parenchyma}', 'pulmonary{, parenchyma}', parenchyma, parenchymal, intrapulmonary]
upper_lobe:
  name: upper lobe
  radlex: [upper lobe of lung]
  within: [lung]
  pair: true
  sided: { right: [rul], left: [lul] }
  phrases: [upper lobe]
middle_lobe:
  name: middle lobe
  radlex: [middle lobe of lung]
  within: [lung]
  sided: { right: [rml, middle lobe] }
lower_lobe:
  name: lower lobe
  radlex: [lower lobe of lung]
  within: [lung]
  pair: true
  sided: { right: [rll], left: [lll] }
  phrases: [lower lobe]
lingula:
  name: lingula
  radlex: [lingula]
  within: [lung]
  sided: { left: [lingula, lingular] }
apex:
  name: apex
  radlex: [apex of lung]
  within: [lung, pleura]
  pair: true
  sided: { bilateral: [biapical, bi apical, apices] }
  phrases: ['{,lung }apex', apical, apicolateral]
upper_zone:
  name: upper zone
  radlex: [upper lung zone]
  within: [lung, pleura]
  pair: true
  phrases: ['upper {zone,lung,lung zone,lung field}', suprahilar]
mid_zone:
  name: mid zone
  radlex: [mid lung zone]
  within: [lung, pleura]
  pair: true
  phrases: ['{mid,middle} {zone,lung,lung zone,lung field}', 'midlung{, zone, field}', midzone]
base:
  name: lung base
  radlex: [lower lung zone]
  within: [lung, pleura]
  pair: true
  sided: { bilateral: [bibasilar, bibasal, bi basilar, bi basal, bibase] }
  phrases: ['{,lung }base', basal, basilar, 'lower {zone,lung,lung zone,lung field}', infrahilar]
retrocardiac:
  name: retrocardiac lung
  radlex: [lower lobe of lung]
  within: [lung]
  phrases: [retrocardiac, retro cardiac, behind the heart]
perihilar:
  name: perihilar lung
  radlex: [lung, central]
  within: [lung]
  phrases: [perihilar, parahilar, peri hilar]
interstitium:
  name: interstitium
  radlex: [lung, interstitial]
  within: [lung]
  phrases:
    - interstitium
    - '{interstitial,lung,bronchovascular,pulmonary,reticular,parenchymal} {marking,pattern}'
    - marking
lung_volume:
  name: lung volumes
  radlex: [lung, volume]
  within: [lung]
  phrases: ['{lung,pulmonary,inspiratory} volume', volumes, inspiration, inspiratory effort, lung expansion]
pulmonary_vessels:
  name: pulmonary vessels
  radlex: [pulmonary vein, pulmonary artery]
  within: [lung]
  phrases:
    - '{,pulmonary }{vasculature,vascularity}'
    - '{,pulmonary }vascular {marking,pattern}'
    - 'pulmonary {vessel,vascular,vein,venous}'
    - bronchovascular
pleura:
  name: pleura
  radlex: [pleura]
  normalExcludes: [pleural_effusion, pneumothorax]
  pair: true
  phrases: [pleura, pleurae, 'pleural{, space, surface, cavity}', subpulmonic]
fissure:
  name: fissure
  radlex: [pleural fissure]
  within: [pleura, lung]
  phrases: ['{,minor ,major ,horizontal ,oblique }fissure', fissural]
costophrenic_angle:
  name: costophrenic angle
  radlex: [costophrenic sulcus]
  within: [pleura, lung]
  pair: true
  phrases: ['{costophrenic,cp,costodiaphragmatic}{, angle, sulcus, sulci, recess}', sulcus, sulci]
chest:
  name: chest
  radlex: [thorax]
  phrases: [chest, thorax, hemithorax, intrathoracic, cardiopulmonary]
heart:
  name: heart
  radlex: [heart]
  normalDenies: cardiomegaly
  phrases:
    - 'heart{, size, shadow, silhouette, contour}'
    - 'cardiac{, size, silhouette, shadow, contour, outline}'
    - cardiothoracic ratio
    - ctr
    - cardiopericardial silhouette
    - cardio
cardiomediastinum:
  name: cardiomediastinal silhouette
  radlex: [heart, mediastinum]
  within: [heart]
  normalDenies: cardiomegaly
  phrases:
    ['{cardiomediastinal,cardio mediastinal,cardiothymic}{, silhouette, contour, shadow, outline}', cardiomediastinum]
heart_border:
  name: heart border
  radlex: [heart, margin]
  within: [mediastinum]
  phrases: ['{heart,cardiac} {border,margin,apex}', 'cardiophrenic{, angle}', paracardiac]
right_atrium:
  name: right atrium
  radlex: [right atrium]
  within: [heart]
  phrases: ['right {atrium,atrial}', ra]
right_ventricle:
  name: right ventricle
  radlex: [right ventricle]
  within: [heart]
  phrases: ['right {ventricle,ventricular}{, apex}', rv]
left_atrium:
  name: left atrium
  radlex: [left atrium]
  within: [heart]
  phrases: ['left {atrium,atrial}']
left_ventricle:
  name: left ventricle
  radlex: [left ventricle]
  within: [heart]
  phrases: ['left {ventricle,ventricular}']
heart_valve:
  name: heart valve
  radlex: [heart]
  within: [heart]
  phrases: ['{mitral,aortic,tricuspid} {valve,valvular,annulus,annular}', mitral]
coronary_artery:
  name: coronary artery
  radlex: [coronary artery]
  within: [heart]
  phrases: ['coronary{, artery, sinus}']
pericardium:
  name: pericardium
  radlex: [pericardium]
  within: [mediastinum]
  phrases: [pericardium, pericardial]
mediastinum:
  name: mediastinum
  radlex: [mediastinum]
  phrases:
    - mediastinum
    - 'mediastinal{, contour, silhouette, width, structure, outline}'
    - 'paratracheal{, stripe}'
    - subcarinal
    - '{aortopulmonary,aorticopulmonary,ap} window'
    - paramediastinal
    - vascular pedicle
    - retrosternal
hilum:
  name: hilum
  radlex: [pulmonary hilum]
  within: [mediastinum]
  sided: { bilateral: [hila, bihilar] }
  phrases: [hilum, hilus, 'hilar{, contour, structure, shadow}']
lymph_node:
  name: lymph node
  radlex: [lymph node]
  within: [mediastinum]
  phrases: ['{,lymph }node', nodal]
aorta:
  name: aorta
  radlex: [aorta]
  within: [mediastinum]
  phrases: ['{,thoracic ,ascending ,descending }aorta', 'aortic{, contour, root}', great vessel]
aortic_arch:
  name: aortic arch
  radlex: [aortic arch]
  within: [aorta]
  phrases: ['aortic {arch,knob,knuckle}']
pulmonary_artery:
  name: pulmonary artery
  radlex: [pulmonary artery]
  within: [mediastinum]
  phrases: ['pulmonary {artery,arterial,trunk,outflow tract}']
svc:
  name: superior vena cava
  radlex: [superior vena cava]
  within: [mediastinum]
  phrases: [svc, superior vena cava]
cavoatrial_junction:
  name: cavoatrial junction
  radlex: [cavoatrial]
  within: [mediastinum]
  phrases: ['{cavoatrial,cavo atrial,atriocaval,caval atrial,svc / ra,svc ra}{, junction}']
brachiocephalic_vein:
  name: brachiocephalic vein
  radlex: [brachiocephalic vein]
  within: [mediastinum]
  phrases: ['{brachiocephalic,innominate}{, vein}']
subclavian_vein:
  name: subclavian vein
  radlex: [subclavian vein]
  within: [mediastinum]
  phrases: ['{subclavian,axillary} vein', subclavian]
jugular_vein:
  name: internal jugular vein
  radlex: [internal jugular vein]
  within: [neck]
  sided: { right: [rij], left: [lij] }
  phrases: ['{,internal }jugular{, vein}', 'ij{, vein}']
azygos_vein:
  name: azygos vein
  radlex: [azygos vein]
  within: [mediastinum]
  phrases: ['{azygos,azygous}{, vein, arch}']
artery:
  name: artery
  radlex: [artery]
  within: [mediastinum]
  phrases: ['{,subclavian ,carotid }artery', carotid]
esophagus:
  name: esophagus
  radlex: [esophagus]
  within: [mediastinum]
  phrases:
    - esophagus
    - esophageal
    - midesophagus
    - '{gastroesophageal,gastro esophageal,ge,esophagogastric} junction'
    - gej
    - goj
diaphragm:
  name: diaphragm
  radlex: [diaphragm]
  pair: true
  phrases: [diaphragm, 'diaphragmatic{, contour}', hemidiaphragm, hemi diaphragm, hemidiaphragmatic]
abdomen:
  name: abdomen
  radlex: [abdomen]
  phrases:
    - abdomen
    - abdominal
    - intraabdominal
    - subdiaphragmatic
    - subphrenic
    - peritoneal
    - intraperitoneal
    - flank
    - hemiabdomen
    - '{under,beneath,below} {the ,the right ,the left ,both ,either ,}{diaphragm,hemidiaphragm}'
upper_quadrant:
  name: upper quadrant
  radlex: [upper quadrant of abdomen]
  within: [abdomen]
  sided: { right: [ruq], left: [luq] }
  phrases: [upper quadrant]
lower_quadrant:
  name: lower quadrant
  radlex: [lower quadrant of abdomen]
  within: [abdomen]
  sided: { right: [rlq], left: [llq] }
  phrases: [lower quadrant, iliac fossa]
pelvis:
  name: pelvis
  radlex: [pelvis]
  within: [abdomen]
  phrases: [pelvis, pelvic, hemipelvis]
bowel:
  name: bowel
  radlex: [intestine]
  within: [abdomen]
  phrases: ['bowel{, loop, gas, gas pattern}', intestine, intestinal, gas pattern, loop]
stomach:
  name: stomach
  radlex: [stomach]
  within: [bowel]
  phrases: ['stomach{, bubble}', 'gastric{, body, fundus, antrum, bubble}']
small_bowel:
  name: small bowel
  radlex: [small intestine]
  within: [bowel]
  phrases: ['small {bowel,intestine}{, loop}', duodenum, duodenal, jejunum, jejunal, ileum, post pyloric, postpyloric]
colon:
  name: colon
  radlex: [colon]
  within: [bowel]
  phrases: [colon, colonic, 'large bowel{, loop}', cecum, caecum, sigmoid, rectum, rectal, '{splenic,hepatic} flexure']
liver:
  name: liver
  radlex: [liver]
  within: [abdomen]
  phrases: [liver, hepatic]
spleen:
  name: spleen
  radlex: [spleen]
  within: [abdomen]
  phrases: [spleen, splenic]
gallbladder:
  name: gallbladder
  radlex: [gallbladder]
  within: [abdomen]
  phrases: ['gallbladder{, fossa}', gall bladder]
kidney:
  name: kidney
  radlex: [kidney]
  within: [abdomen]
  pair: true
  phrases: [kidney, 'renal{, shadow, outline}']
ureter:
  name: ureter
  radlex: [ureter]
  within: [abdomen]
  phrases: [ureter, ureteral, ureteric]
bladder:
  name: bladder
  radlex: [urinary bladder]
  within: [pelvis]
  phrases: ['{,urinary }bladder']
bone:
  name: bones
  radlex: [bone organ]
  normalExcludes: [fracture]
  phrases: [bone, '{bony,osseous,skeletal}{, structure, thorax}', skeleton, musculoskeletal, thoracic cage]
rib:
  name: rib
  radlex: [rib]
  within: [bone]
  phrases: ['rib{, cage}', costal, costochondral]
clavicle:
  name: clavicle
  radlex: [clavicle]
  within: [bone]
  pair: true
  phrases: [clavicle, clavicular, midclavicle, midclavicular]
sternum:
  name: sternum
  radlex: [sternum]
  within: [bone]
  phrases: [sternum, sternal, manubrium]
scapula:
  name: scapula
  radlex: [scapula]
  within: [bone]
  phrases: [scapula, scapulae, scapular, glenoid, acromion]
humerus:
  name: humerus
  radlex: [humerus]
  within: [bone]
  phrases: [humerus, humeri, 'humeral{, head, neck}']
shoulder:
  name: shoulder
  radlex: [shoulder]
  within: [bone]
  pair: true
  phrases: [shoulder, '{glenohumeral,acromioclavicular,ac} joint', glenohumeral, acromioclavicular, rotator cuff]
hip:
  name: hip
  radlex: [hip]
  within: [bone]
  pair: true
  phrases: [hip, femur, 'femoral {head,neck}', sacroiliac]
spine:
  name: spine
  radlex: [spine]
  within: [bone]
  phrases:
    - spine
    - spinal
    - vertebra
    - vertebrae
    - 'vertebral{, body}'
    - 'thoracolumbar{, spine, junction}'
    - endplate
    - '{disc,disk}{, space}'
cervical_spine:
  name: cervical spine
  radlex: [cervical vertebral column]
  within: [spine]
  phrases: ['cervical {spine,vertebra}', 'c{3..7}']
thoracic_spine:
  name: thoracic spine
  radlex: [thoracic vertebral column]
  within: [spine]
  phrases: ['{thoracic,midthoracic,dorsal,t} {spine,vertebra,vertebrae,vertebral body,vertebral}', 't{1..12}']
lumbar_spine:
  name: lumbar spine
  radlex: [lumbar vertebral column]
  within: [spine]
  phrases: ['lumbar{, spine, vertebra, vertebral body}', 'l{1..5}']
soft_tissue:
  name: soft tissues
  radlex: [portion of soft tissue]
  phrases: [soft tissue, 'subcutaneous{, tissue}', skin, extrathoracic]
chest_wall:
  name: chest wall
  radlex: [chest wall]
  within: [soft_tissue]
  phrases: ['{chest,thoracic} wall', pectoral]
neck:
  name: neck
  radlex: [neck]
  within: [soft_tissue]
  phrases:
    - neck
    - supraclavicular
    - '{base,root} of{, the} neck'
    - neck base
    - thoracic inlet
    - pharynx
    - hypopharynx
    - oropharynx
thyroid:
  name: thyroid
  radlex: [thyroid gland]
  within: [neck]
  phrases: ['thyroid{, bed, gland}']
axilla:
  name: axilla
  radlex: [axilla]
  within: [soft_tissue]
  phrases: [axilla, axillae, axillary]
breast:
  name: breast
  radlex: [breast]
  within: [soft_tissue]
  pair: true
  phrases: ['breast{, shadow}']
