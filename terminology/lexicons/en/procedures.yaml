# English wordings for concepts/procedures.yaml. A hint only suggests its concept.
abdominal-surgery: { name: abdominal surgery, phrases: ['{abdominal,belly,tummy} {operation,surgery}'] }
abdominoplasty: { name: tummy tuck, term: abdominoplasty }
acl-reconstruction: { name: ACL reconstruction, phrases: ['acl {repair,surgery,repaired,reconstructed}'] }
adenoidectomy: { name: adenoid removal, term: adenoidectomy, phrases: ['adenoids {out,removed,taken out,removal}'] }
adenotonsillectomy:
  name: tonsil and adenoid removal
  term: adenotonsillectomy
  phrases: ['tonsils and adenoids {out,removed,taken out,removal}', tonsillectomy and adenoidectomy]
amputation: { name: amputation, phrases: [amputated, amputee] }
angioplasty: { name: angioplasty, phrases: [balloon angioplasty] }
ankle-surgery: { name: ankle surgery, phrases: ['ankle {operation,op}', '{surgery,operation} on {,left,right} ankle'] }
aortic-aneurysm-repair: { name: aortic aneurysm repair, phrases: [aaa repair, evar] }
aortic-valve-replacement: { name: aortic valve replacement, phrases: [aortic valve replaced, avr, tavi, tavr] }
appendectomy:
  name: appendix removal
  term: appendectomy
  phrases: [appendicectomy, 'appendix {out,removed,taken out,removal}']
arthroscopy: { name: arthroscopy, phrases: [arthroscopic surgery] }
bariatric-surgery: { name: weight loss surgery, term: bariatric surgery, phrases: [weight loss operation] }
bilateral-mastectomy: { name: double mastectomy, term: bilateral mastectomy, phrases: [both breasts removed] }
biopsy: { name: biopsy, phrases: [biopsies, biopsied] }
bladder-sling: { name: bladder sling, phrases: ['{urethral,vaginal,mid-urethral} sling', tvt] }
blood-transfusion: { name: blood transfusion, phrases: [transfusion] }
bone-marrow-transplant: { name: bone marrow transplant }
bowel-resection:
  name: bowel resection
  phrases: ['{part,section,piece,some} of {bowel,intestine} {removed,taken out}']
  hints: ['bowel {surgery,operation}']
brain-surgery: { name: brain surgery, phrases: [brain operation] }
breast-augmentation:
  name: breast implants
  term: breast augmentation
  phrases: [boob job, 'breast {enlargement,implant}']
breast-biopsy: { name: breast biopsy }
breast-reconstruction: { name: breast reconstruction }
breast-reduction: { name: breast reduction }
bronchoscopy: { name: bronchoscopy }
bunionectomy: { name: bunion surgery, term: bunionectomy, phrases: ['bunion {removed,removal,operation}'] }
cabg:
  name: heart bypass
  term: coronary artery bypass grafting
  phrases:
    [cabg, '{coronary,coronary artery,cardiac,double,triple,quadruple} bypass', '{heart,coronary} bypass surgery']
  hints: ['bypass {,surgery,operation}']
cardiac-ablation: { name: heart ablation, term: cardiac ablation, phrases: [catheter ablation], hints: [ablation] }
cardiac-catheterization:
  name: cardiac catheterization
  phrases: ['{heart,cardiac} {cath,catheterisation,catheterization}']
cardioversion: { name: cardioversion, phrases: [cardioverted] }
carotid-endarterectomy: { name: carotid endarterectomy, phrases: ['carotid {,artery} surgery'] }
carpal-tunnel-release: { name: carpal tunnel release, phrases: ['carpal tunnel {surgery,operation,op,decompression}'] }
cataract-surgery:
  name: cataract surgery
  phrases: ['cataract {operation,op,extraction}', 'cataract {out,removed,taken out,removal}', cataracts done]
cesarean-section:
  name: C-section
  term: cesarean section
  phrases: ['{cesarean,caesarean,caesarian,cesarian} {,section,delivery,birth}', csection, '{caesar,c-sec} delivery']
chemotherapy: { name: chemotherapy, phrases: [chemo] }
cholecystectomy:
  name: gallbladder removal
  term: cholecystectomy
  phrases: ['{gallbladder,gall bladder} {out,removed,taken out,removal}', lap chole]
circumcision: { name: circumcision, phrases: [circumcised] }
cochlear-implant: { name: cochlear implant }
colectomy: { name: colectomy, phrases: ['colon {out,removed,taken out,removal}', hemicolectomy, colon resection] }
colonoscopy: { name: colonoscopy }
colostomy: { name: colostomy, phrases: [colostomy bag], hints: [stoma] }
colposcopy: { name: colposcopy }
cone-biopsy: { name: cone biopsy }
corneal-transplant: { name: corneal transplant, phrases: [cornea transplant, corneal graft] }
coronary-angiogram: { name: coronary angiogram, phrases: [coronary angiography, heart angiogram], hints: [angiogram] }
coronary-angioplasty: { name: coronary angioplasty, phrases: [ptca], hints: [pci] }
coronary-stent-placement:
  name: heart stent
  term: coronary stent placement
  phrases: ['{coronary,cardiac} stent', 'stent {,put,placed} in heart']
  hints: [stent]
cpap: { name: CPAP, phrases: [cpap machine] }
craniotomy: { name: craniotomy }
cystectomy: { name: bladder removal, term: cystectomy, phrases: [bladder removed] }
cystoscopy: { name: cystoscopy }
defibrillator-implantation:
  name: implanted defibrillator
  term: defibrillator implantation
  phrases: ['implantable {,cardioverter} defibrillator', aicd]
  hints: [icd, defibrillator]
dialysis: { name: dialysis, phrases: ['{kidney,renal} dialysis'] }
dilation-and-curettage: { name: 'D&C', term: dilation and curettage, phrases: [d and c, dilatation and curettage] }
discectomy: { name: discectomy, phrases: [diskectomy, microdiscectomy, '{disc,disk} {surgery,removed}'] }
electroconvulsive-therapy: { name: electroconvulsive therapy, phrases: [ect] }
endometrial-ablation: { name: endometrial ablation, phrases: ['{uterine,womb} ablation', novasure] }
endoscopy: { name: endoscopy }
episiotomy: { name: episiotomy }
ercp: { name: ERCP }
eye-surgery: { name: eye surgery, phrases: ['eye {operation,op}', '{surgery,operation} on eye'] }
foot-surgery: { name: foot surgery, phrases: ['foot {operation,op}', '{surgery,operation} on {,left,right} foot'] }
fracture-fixation: { name: fracture fixation, phrases: [orif, '{pins,plate,plates} and screws'] }
fundoplication: { name: fundoplication, phrases: ['nissen {,fundoplication}', '{reflux,anti-reflux} surgery'] }
gastrectomy: { name: gastrectomy, phrases: [stomach removed] }
gastric-band: { name: gastric band, phrases: [lap band, gastric banding] }
gastric-bypass: { name: gastric bypass, phrases: [roux-en-y, '{stomach,gastric} bypass {,surgery}'] }
gastrostomy:
  name: feeding tube into the stomach
  term: gastrostomy
  phrases: [peg tube, g-tube]
  hints: [feeding tube]
hand-surgery: { name: hand surgery, phrases: ['hand {operation,op}', '{surgery,operation} on {,left,right} hand'] }
heart-surgery:
  name: heart surgery
  phrases: ['{heart,cardiac} {operation,op,surgery}', open heart surgery, '{operation,surgery} on heart']
heart-transplant: { name: heart transplant }
heart-valve-repair: { name: heart valve repair, phrases: ['{,mitral} valve {repair,repaired}'] }
heart-valve-replacement:
  name: heart valve replacement
  phrases:
    ['{,heart} valve {replacement,replaced}', '{artificial,mechanical,new,prosthetic} heart valve', mechanical valve]
hemodialysis: { name: hemodialysis, phrases: [haemodialysis] }
hemorrhoidectomy:
  name: hemorrhoidectomy
  phrases: [haemorrhoidectomy, '{piles,hemorrhoids,haemorrhoids} removed', '{hemorrhoid,haemorrhoid} surgery']
hernia-repair: { name: hernia repair, phrases: ['hernia {surgery,operation,op,repaired,fixed}', herniorrhaphy] }
hip-replacement:
  name: hip replacement
  phrases: ['hip {replaced,arthroplasty}', artificial hip]
  hints: [thr, new hip]
hip-surgery: { name: hip surgery, phrases: ['hip {operation,op}', '{surgery,operation} on {,left,right} hip'] }
home-oxygen: { name: home oxygen, phrases: [oxygen at home] }
hysterectomy:
  name: hysterectomy
  phrases: ['{womb,uterus} {out,removed,taken out,removal}', '{partial,total,full} hysterectomy']
hysteroscopy: { name: hysteroscopy }
ileostomy: { name: ileostomy, phrases: [ileostomy bag] }
immunotherapy: { name: immunotherapy }
inguinal-hernia-repair:
  name: groin hernia repair
  term: inguinal hernia repair
  phrases: ['inguinal hernia {surgery,operation,repaired}']
ivf: { name: IVF, phrases: ['in vitro {fertilization,fertilisation}'] }
joint-replacement: { name: joint replacement, phrases: [artificial joint] }
kidney-transplant: { name: kidney transplant, phrases: [renal transplant, '{transplanted,donor} kidney'] }
knee-arthroscopy:
  name: knee arthroscopy
  phrases: ['knee {scope,scoped}', keyhole surgery on knee, arthroscopic knee surgery]
knee-replacement:
  name: knee replacement
  phrases: ['knee {replaced,arthroplasty}', artificial knee]
  hints: [tkr, new knee]
knee-surgery: { name: knee surgery, phrases: ['knee {operation,op}', '{surgery,operation} on {,left,right} knee'] }
laminectomy: { name: laminectomy }
laparoscopy: { name: laparoscopy, hints: [keyhole surgery] }
laparotomy: { name: laparotomy }
laser-eye-surgery: { name: laser eye surgery, phrases: [lasik, lasek] }
leep: { name: LEEP, term: loop excision of the cervix, phrases: [lletz] }
liposuction: { name: liposuction }
lithotripsy: { name: lithotripsy, phrases: ['kidney stones {blasted,broken up}', eswl] }
liver-biopsy: { name: liver biopsy }
liver-transplant: { name: liver transplant }
lumpectomy: { name: lumpectomy, phrases: ['breast lump {removed,removal,taken out}', lump removed from breast] }
lung-lobectomy: { name: lung lobectomy, phrases: [lobe of lung removed], hints: [lobectomy] }
lung-surgery: { name: lung surgery, phrases: ['lung {operation,op}'] }
lung-transplant: { name: lung transplant }
lymph-node-removal: { name: lymph node removal, phrases: ['lymph {node,gland} {removed,taken out}', lymphadenectomy] }
mastectomy: { name: mastectomy, phrases: ['breast {removed,removal}'] }
meniscus-surgery: { name: meniscus surgery, phrases: [meniscectomy, 'meniscus {repair,repaired}'] }
mitral-valve-replacement: { name: mitral valve replacement, phrases: [mitral valve replaced] }
mohs-surgery: { name: Mohs surgery, phrases: ['mohs {,procedure}'] }
mole-removal: { name: mole removal, phrases: ['mole {removed,cut out,taken off}'] }
myomectomy: { name: fibroid removal, term: myomectomy, phrases: ['fibroid {removed,taken out}'] }
nephrectomy: { name: kidney removal, term: nephrectomy, phrases: ['kidney {out,removed,taken out,removal}'] }
oophorectomy: { name: ovary removal, term: oophorectomy, phrases: ['{ovary,ovaries} {out,removed,taken out,removal}'] }
orchiectomy: { name: testicle removal, term: orchiectomy, phrases: [orchidectomy, 'testicle {removed,taken out}'] }
organ-transplant: { name: organ transplant, hints: [transplant] }
ovarian-cystectomy: { name: ovarian cystectomy, phrases: ['ovarian cyst {removed,removal,taken out}'] }
pacemaker-insertion:
  name: pacemaker
  term: pacemaker insertion
  phrases: [pace maker, 'pacemaker {fitted,put in,implanted}']
pancreas-transplant: { name: pancreas transplant }
parathyroidectomy: { name: parathyroidectomy, phrases: ['parathyroid {out,removed,taken out,removal}'] }
peritoneal-dialysis: { name: peritoneal dialysis, phrases: [capd] }
pneumonectomy: { name: pneumonectomy, phrases: [lung removed] }
polypectomy: { name: polyp removal, term: polypectomy, phrases: ['polyp {removed,taken out}'] }
prostate-biopsy: { name: prostate biopsy }
prostatectomy:
  name: prostate removal
  term: prostatectomy
  phrases: ['prostate {out,removed,taken out,removal}', radical prostatectomy]
  hints: ['prostate {surgery,operation}']
radiotherapy: { name: radiotherapy, phrases: ['radiation {therapy,treatment}'], hints: [radiation] }
retinal-detachment-repair: { name: retinal detachment repair, phrases: ['detached retina {repair,surgery}'] }
rhinoplasty: { name: nose job, term: rhinoplasty }
root-canal: { name: root canal, phrases: [root canal treatment] }
rotator-cuff-repair: { name: rotator cuff repair, phrases: ['rotator cuff {surgery,repaired}'] }
salpingectomy:
  name: fallopian tube removal
  term: salpingectomy
  phrases: ['fallopian tube {removed,taken out}']
  hints: [tubes removed]
septoplasty: { name: septoplasty, phrases: ['septum {surgery,repair,straightened}'] }
shoulder-replacement: { name: shoulder replacement, phrases: [shoulder replaced] }
shoulder-surgery:
  name: shoulder surgery
  phrases: ['shoulder {operation,op}', '{surgery,operation} on {,left,right} shoulder']
sigmoidoscopy: { name: sigmoidoscopy }
sinus-surgery: { name: sinus surgery, phrases: [sinus operation] }
skin-biopsy: { name: skin biopsy }
skin-graft: { name: skin graft }
sleeve-gastrectomy: { name: gastric sleeve, term: sleeve gastrectomy, phrases: [gastric sleeve surgery] }
spinal-fusion: { name: spinal fusion, phrases: ['{lumbar,cervical,back,neck} fusion', '{spine,vertebrae} fused'] }
spinal-surgery:
  name: back surgery
  term: spinal surgery
  phrases: ['{back,spine,spinal} {operation,surgery}', '{surgery,operation} on {back,spine}']
splenectomy:
  name: spleen removal
  term: splenectomy
  phrases: ['spleen {out,removed,taken out,removal}']
  hints: ['{no,without} spleen', asplenia]
stem-cell-transplant: { name: stem cell transplant }
surgery: { name: surgical procedure, phrases: ['had {surgery,an operation}'], hints: [surgery, operation] }
termination-of-pregnancy:
  name: termination of pregnancy
  phrases: ['{pregnancy,surgical,medical} termination']
  hints: [abortion, termination]
thyroidectomy: { name: thyroid removal, term: thyroidectomy, phrases: ['thyroid {out,removed,taken out,removal}'] }
tonsillectomy: { name: tonsil removal, term: tonsillectomy, phrases: ['tonsils {out,removed,taken out,removal}'] }
tooth-extraction: { name: tooth extraction, phrases: ['{tooth,teeth} {pulled,extracted,removed,taken out}'] }
total-hip-replacement: { name: total hip replacement, phrases: [total hip arthroplasty] }
total-knee-replacement: { name: total knee replacement, phrases: [total knee arthroplasty, tka] }
tracheostomy: { name: tracheostomy, phrases: [tracheotomy] }
tubal-ligation: { name: tubes tied, term: tubal ligation, phrases: [tied tubes, tubes clipped] }
turp: { name: TURP, phrases: [transurethral resection of prostate] }
tympanoplasty: { name: eardrum repair, term: tympanoplasty, phrases: [myringoplasty] }
tympanostomy-tube-insertion:
  name: ear tubes
  term: tympanostomy tube insertion
  phrases: [grommet, 'tubes {,put} in ears', 'tympanostomy {,tubes}']
umbilical-hernia-repair: { name: umbilical hernia repair, phrases: ['umbilical hernia {surgery,operation,repaired}'] }
upper-endoscopy: { name: gastroscopy, term: upper endoscopy, phrases: [egd, ogd, camera down throat] }
ureteric-stent: { name: ureteric stent, phrases: ['{ureteral,kidney} stent'] }
varicose-vein-surgery:
  name: varicose vein surgery
  phrases: [vein stripping, '{,varicose} veins stripped', 'varicose veins {removed,done}']
vasectomy: { name: vasectomy, hints: [snip] }
ventriculoperitoneal-shunt: { name: VP shunt, term: ventriculoperitoneal shunt, hints: [shunt, brain shunt] }
vitrectomy: { name: vitrectomy }
whipple-procedure: { name: Whipple procedure, phrases: ['whipple {,surgery,operation}'] }
wisdom-tooth-removal:
  name: wisdom tooth removal
  phrases:
    [
      '{wisdom tooth,wisdom teeth} {out,removed,taken out,removal}',
      'wisdom {tooth,teeth} {extraction,extracted,pulled}',
    ]
