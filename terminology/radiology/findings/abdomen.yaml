kind: finding
concepts:
  elevated_diaphragm:
    name: diaphragm elevation
    radlex: [elevated position, diaphragm]
    site: diaphragm
    composes: { elevation: [diaphragm] }
  flattened_diaphragm:
    name: diaphragm flattening
    radlex: [flattened, diaphragm]
    site: diaphragm
    composes: { flattening: [diaphragm] }
  eventration:
    name: eventration of the diaphragm
    radlex: [eventration]
    site: diaphragm
    phrases: [eventration, eventrated]
  diaphragmatic_paralysis:
    name: paralysis of the diaphragm
    radlex: [paralysis, diaphragm]
    snomed: Paralysis of diaphragm
    site: diaphragm
    phrases: [paralysis, phrenic nerve palsy]
  diaphragmatic_tenting:
    name: tenting of the diaphragm
    radlex: [juxtaphrenic peak]
    site: diaphragm
    phrases: [tenting, tented, juxtaphrenic peak]
  diaphragmatic_rupture:
    name: diaphragmatic rupture
    radlex: [diaphragmatic rupture]
    site: diaphragm
    phrases: ['diaphragmatic {rupture,injury}', 'ruptured {,left ,right }{diaphragm,hemidiaphragm}']
  hernia:
    name: hernia
    radlex: [hernia]
    usualSite: abdomen
    graded: true
    phrases: [hernia, herniation]
  hiatal_hernia:
    name: hiatal hernia
    radlex: [hiatal hernia]
    site: diaphragm
    side: none
    graded: true
    phrases: ['{hiatal,hiatus,paraesophageal,hiatal type} hernia', intrathoracic stomach]
  diaphragmatic_hernia:
    name: diaphragmatic hernia
    radlex: [diaphragmatic hernia]
    site: diaphragm
    graded: true
    phrases: ['{diaphragmatic,bochdalek,morgagni} hernia']
  pneumoperitoneum:
    name: free intraperitoneal air
    radlex: [pneumoperitoneum]
    site: abdomen
    side: none
    graded: true
    phrases:
      - pneumoperitoneum
      - 'free {,intraperitoneal ,subdiaphragmatic ,abdominal ,intraabdominal ,intra abdominal ,peritoneal }{air,gas}'
      - '{subdiaphragmatic,intraperitoneal,extraluminal,subphrenic} {air,gas,free air,free gas}'
      - '{air,gas,lucency} {,is seen ,is present ,is noted ,seen }{under,beneath,below,underneath} {the ,the right ,right ,both ,either ,}{diaphragm,hemidiaphragm}'
      - 'rigler{, s} sign'
  perforation:
    name: perforation
    radlex: [perforation]
    usualSite: bowel
    side: none
    phrases: [perforation, 'perforated{, viscus}']
  dilated_bowel:
    name: dilated bowel
    radlex: [dilation, intestine]
    site: bowel
    side: stated
    composes: { dilation: [bowel] }
    phrases: [megacolon]
  bowel_obstruction:
    name: bowel obstruction
    radlex: [obstruction, intestine]
    snomed: Intestinal obstruction
    site: bowel
    side: none
    composes: { obstruction: [bowel] }
    phrases: [sbo, lbo, 'obstructive{, bowel} gas pattern']
  ileus:
    name: ileus
    radlex: [ileus]
    site: bowel
    side: none
    phrases: [ileus]
  volvulus:
    name: volvulus
    radlex: [volvulus]
    site: bowel
    side: none
    phrases: [volvulus]
  pneumatosis:
    name: pneumatosis intestinalis
    radlex: [pneumatosis intestinalis]
    site: bowel
    side: none
    phrases: ['pneumatosis{, intestinalis}', 'intramural {gas,air}']
  portal_venous_gas:
    name: portal venous gas
    radlex: [displaced gas, portal vein]
    site: liver
    side: none
    phrases: ['portal {venous,vein} {gas,air}']
  pneumobilia:
    name: pneumobilia
    radlex: [displaced gas, bile duct]
    site: liver
    side: none
    phrases: [pneumobilia, 'biliary {gas,air}']
  thumbprinting:
    name: thumbprinting
    radlex: [thumbprinting]
    site: bowel
    phrases: [thumbprinting, thumb printing]
  stool_burden:
    name: retained stool
    radlex: [retention, colon]
    site: colon
    side: none
    graded: true
    phrases: ['{stool,fecal,faecal} {burden,load,loading,impaction,retention}', stool, constipation]
  interposed_colon:
    name: interposed colon
    radlex: [displaced, colon]
    site: colon
    side: none
    phrases: ['{colonic ,}interposition', interposed, chilaiditi]
  ascites:
    name: ascites
    radlex: [ascites]
    site: abdomen
    side: none
    phrases: [ascites]
  hepatomegaly:
    name: hepatomegaly
    radlex: [enlarged liver]
    site: liver
    side: none
    composes: { enlargement: [liver] }
    phrases: [hepatomegaly]
  splenomegaly:
    name: splenomegaly
    radlex: [enlarged spleen]
    site: spleen
    side: none
    composes: { enlargement: [spleen] }
    phrases: [splenomegaly]
  calculus:
    name: calculus
    radlex: [calculus]
    usualSite: abdomen
    phrases: [calculus, calculi, stone, appendicolith]
  gallstone:
    name: gallstone
    radlex: [gallstone]
    site: gallbladder
    side: none
    composes: { calculus: [gallbladder] }
    phrases: [gallstone, gall stone, cholelithiasis]
  renal_calculus:
    name: renal calculus
    radlex: [renal calculus]
    site: kidney
    composes: { calculus: [kidney] }
    phrases: [nephrolithiasis, 'staghorn{, calculus}']
  ureteral_calculus:
    name: ureteral calculus
    radlex: [ureteral calculus]
    site: ureter
    composes: { calculus: [ureter] }
    phrases: [ureterolithiasis]
  phlebolith:
    name: phlebolith
    radlex: [phlebolith]
    site: pelvis
    phrases: [phlebolith]
  cholecystectomy:
    name: cholecystectomy
    radlex: [postoperative change, gallbladder]
    snomed: Cholecystectomy
    site: gallbladder
    side: none
    phrases: [cholecystectomy]
  contrast_material:
    name: contrast material
    radlex: [contrast agent]
    usualSite: abdomen
    phrases: ['{oral,enteric,residual,retained} contrast', 'contrast {material,media}', barium]
