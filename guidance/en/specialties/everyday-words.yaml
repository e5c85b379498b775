# How people put things when they have no name for them. docs/departments.md describes the format.
specialties:
  cardiology:
    strong: |
      percent blockage, {blockage,block} in {artery,vessel,<number> vessels,two vessels,heart}, bypass, flutter, left chest
      {left side,middle,center} of chest, {pressure,weight,heaviness} {on,in} chest
  pulmonology:
    strong: |
      {deep,full} breath, {shadow,spot,patch} on lung, air hunger, gasping
  gastroenterology:
    strong: |
      gurgling, burp, {under,below} {right,left} rib, can not digest, toilet paper, wipe, pass {wind,gas}, tummy trouble
    moderate: |
      stomach, digest
  endocrinology:
    strong: |
      my sugar, sugar is <number>, {not,stopped} growing, {growing,man} breasts, taller, puberty, {belly,body} fat
  hematology:
    strong: |
      blood {cancer,cells,count}, {thick,thin} blood, lymph
  oncology:
    decisive: |
      {tumor,cancer} {has spread,came back,recurrence}, grade <number> {ductal,tumor}, invasive ductal, {last,final,advanced} stage cancer
    moderate: |
      pathology report, histopathology, prognosis, survival
  infectious-disease:
    strong: |
      {dog,cat,monkey,bat,rat} {scratch,scratched,licked}, rusty nail, {catch,contract,get} hiv
  neurology:
    strong: |
      burning {feet,foot,soles}, {jerk,jolt,zap,buzzing,vibration}, {lesion,spot} {on,in} {brain,mri}, {sensation,feeling,pressure} in head
      can not {move,feel} {leg,arm,hand,feet,face}, {one,left,right} side of body, zoning out, blank out, pinched nerve
    moderate: |
      coordination, speech
  orthopedics:
    strong: |
      broken, broke, can not {bend,straighten,lift,raise}, {put,bear} weight on, {pop,crack,grinding} {sound,noise}, out of place
    moderate: |
      popping, cracking, brace
  general-surgery:
    strong: |
      {lump,ball,knot} under skin, after {my ,}operation, {cut,wound} {opened,reopened}
  urology:
    strong: |
      {leak,leaking,dribble,drip} after {i ,}{pee,urinating}, {when,after,while} {i ,}{pee,peeing}, waterworks, wee
  andrology:
    strong: |
      last {long,longer} in bed, {get,stay,keep it} hard, sexual {stamina,performance,weakness}, shaft, impotent
  gynecology:
    strong: |
      {brown,pink,yellow,smelly,thick} discharge, {missed,forgot} {a ,two ,<number> ,}pills, faint line, depo, am i pregnant
      labial, fishy smell, on the pill, time of the month, {bleeding,pain} {after,during} {sex,intercourse}
    moderate: |
      {have,having} a baby, {unprotected,protected} sex, without a condom, condom
  obstetrics:
    strong: |
      {ultrasound,scan,heartbeat} at <number> weeks, baby {kicking,movements,position}, unborn, normal delivery, baby bump
  dermatology:
    strong: |
      {red,round} {circle,ring}, spot on {face,nose,cheek,arm,leg,back,skin,chest}, {strange,weird,odd,purple,pink} {mark,spot,patch,line}, dots, blotches, blemish, zit, {skin,face} {color,tone}
      {turning,turned,getting} {black,dark}, dark {neck,underarms,knees,lips}, razor bumps, shaving, flakes
    moderate: |
      marks, lesion, {photo,picture,pic} attached, bites, growth on, circle
  psychiatry:
    strong: |
      {afraid,scared,terrified,fear} of {going,people,dying,death,crowds,being,leaving,everything}, hate {myself,my life}, no friends
      {not,never} happy, unhappy, nothing {seems,feels} real, not feel like myself, {going,go} {crazy,mad,insane}, losing my mind
      {wash,washing,check,checking} {again and again,repeatedly}, {watching,following,against} me, violent, abusive, abused
      {talks,talking,laughing} to {himself,herself,myself}, emotions, no interest, stealing, porn
    moderate: |
      relationship, in love, personality, studies, frustrated, upset
  child-health:
    strong: |
      not {talking,walking,crawling,sitting} yet, night feeds, pacifier
