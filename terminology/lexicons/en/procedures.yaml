# English wordings for concepts/procedures.yaml. A hint only suggests its concept.
appendectomy:
  name: appendix removal
  term: appendectomy
  phrases: [appendicectomy, 'appendix {out,removed,taken out,removal}']
cabg:
  name: heart bypass
  term: coronary artery bypass grafting
  phrases:
    [cabg, '{coronary,coronary artery,cardiac,double,triple,quadruple} bypass', '{heart,coronary} bypass surgery']
  hints: ['bypass {,surgery,operation}']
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
colonoscopy: { name: colonoscopy }
coronary-stent-placement:
  name: heart stent
  term: coronary stent placement
  phrases: ['{coronary,cardiac} stent', 'stent {,put,placed} in heart']
  hints: [stent]
dialysis: { name: dialysis, phrases: ['{kidney,renal} dialysis'] }
heart-surgery:
  name: heart surgery
  phrases: ['{heart,cardiac} {operation,op,surgery}', open heart surgery, '{operation,surgery} on heart']
hernia-repair: { name: hernia repair, phrases: ['hernia {surgery,operation,op,repaired,fixed}', herniorrhaphy] }
hip-replacement:
  name: hip replacement
  phrases: ['hip {replaced,arthroplasty}', '{new,artificial} hip']
  hints: [thr]
hysterectomy:
  name: hysterectomy
  phrases: ['{womb,uterus} {out,removed,taken out,removal}', '{partial,total,full} hysterectomy']
joint-replacement: { name: joint replacement, phrases: [artificial joint] }
kidney-transplant: { name: kidney transplant, phrases: [renal transplant, '{transplanted,donor} kidney'] }
knee-replacement:
  name: knee replacement
  phrases: ['knee {replaced,arthroplasty}', '{new,artificial} knee']
  hints: [tkr]
mastectomy: { name: mastectomy, phrases: ['breast {removed,removal}'] }
organ-transplant: { name: organ transplant, hints: [transplant] }
pacemaker-insertion:
  name: pacemaker
  term: pacemaker insertion
  phrases: [pace maker, 'pacemaker {fitted,put in,implanted}']
radiotherapy: { name: radiotherapy, phrases: ['radiation {therapy,treatment}'], hints: [radiation] }
splenectomy:
  name: spleen removal
  term: splenectomy
  phrases: ['spleen {out,removed,taken out,removal}']
  hints: ['{no,without} spleen', asplenia]
thyroidectomy: { name: thyroid removal, term: thyroidectomy, phrases: ['thyroid {out,removed,taken out,removal}'] }
tonsillectomy: { name: tonsil removal, term: tonsillectomy, phrases: ['tonsils {out,removed,taken out,removal}'] }
tubal-ligation: { name: tubes tied, term: tubal ligation, phrases: [tied tubes, tubes clipped] }
vasectomy: { name: vasectomy, hints: [snip] }
wisdom-tooth-removal:
  name: wisdom tooth removal
  phrases:
    [
      '{wisdom tooth,wisdom teeth} {out,removed,taken out,removal}',
      'wisdom {tooth,teeth} {extraction,extracted,pulled}',
    ]
