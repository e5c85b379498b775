# How people put things when they have no name for them. docs/departments.md describes the format.
specialties:
  cardiology:
    strong: |
      {low,high} pressure, hole in heart, {heart,pulse} {stops,pauses}, beta blocker
      percent blockage, {blockage,block} in {artery,vessel,<number> vessels,two vessels,heart}, bypass, flutter, left chest
      {left side,middle,center} of chest, {pressure,weight,heaviness} {on,in} chest
  pulmonology:
    strong: |
      {inhaled,breathed in} {fumes,smoke,dust,bleach,chemical}, fumes, suffocating, inhale
      {deep,full} breath, {shadow,spot,patch} on lung, air hunger, gasping
  gastroenterology:
    strong: |
      polyps, {pain,ache} under ribs, swallowed air
      gurgling, burp, {under,below} {right,left} rib, can not digest, toilet paper, wipe, pass {wind,gas}, tummy trouble
    moderate: |
      stomach, digest
  endocrinology:
    strong: |
      {high,low} {estrogen,calcium,cortisol}, calcium {is,are} {high,low}, no {beard,facial hair}, hormones
      my sugar, sugar is <number>, {not,stopped} growing, {growing,man} breasts, taller, puberty, {belly,body} fat
  hematology:
    strong: |
      {neck,groin,swollen,enlarged} nodes, nodes in {neck,groin,armpit}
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
      deja vu, coma, vegetative, {vibrating,vibrates}, {brain,head} {fog,feels}, foggy, {shaking,jerking} episodes, spells
      burning {feet,foot,soles}, {jerk,jolt,zap,buzzing,vibration}, {lesion,spot} {on,in} {brain,mri}, {sensation,feeling,pressure} in head
      {can not move,can not feel} {leg,arm,hand,feet,face}, {one,left,right} side of body, zoning out, blank out, pinched nerve
    moderate: |
      coordination, speech
  orthopedics:
    strong: |
      {grade <number>,partial,complete,full thickness} tear, hardware, screws, degenerative changes, jammed, fluid {on,in} knee
      {rolled,tweaked,pulled,hyperextended} {ankle,knee,back,muscle,shoulder}, wear and tear, bone on bone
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
      morning {wood,erection}, after ejaculation, testis, testes, balls, glans
      last {long,longer} in bed, {get,stay,keep it} hard, sexual {stamina,performance,weakness}, shaft, impotent
  gynecology:
    strong: |
      implantation{, bleeding}, late by <number> days, <number> days late, my cycle, {thick,thin,uterine} lining, fingering
      {cause,avoid,prevent} pregnancy, {miss,skip} period, tubes
      {brown,pink,yellow,smelly,thick} discharge, {missed,forgot} {a ,two ,<number> ,}pills, faint line, depo, am i pregnant
      labial, fishy smell, on the pill, time of the month, {bleeding,pain} {after,during} {sex,intercourse}
    moderate: |
      {have,having} a baby, {unprotected,protected} sex, without a condom, condom
  obstetrics:
    strong: |
      {ultrasound,scan,heartbeat} at <number> weeks, baby {kicking,movements,position}, unborn, normal delivery, baby bump
  dermatology:
    strong: |
      boils, streaks, peeling, {burn,scar,bite} mark, scars, hair removal, laser {treatment,hair}, break out, breakout, hair dye, fade, wrinkle
      {red,swollen,raised,rough,dry} {area,spot,patch}, {dark,black} lips, discolored, oozing, ringworm, pus filled
      {red,round} {circle,ring}, spot on {face,nose,cheek,arm,leg,back,skin,chest}, {strange,weird,odd,purple,pink} {mark,spot,patch,line}, dots, blotches, blemish, zit, {skin,face} {color,tone}
      {turning,turned,getting} {black,dark}, dark {neck,underarms,knees,lips}, razor bumps, shaving, flakes
    moderate: |
      marks, lesion, {photo,picture,pic} attached, bites, growth on, circle
  psychiatry:
    strong: |
      keep thinking, sexuality, drinking too much, alcoholic, {feel,feeling} {lost,alone,guilty,down,detached}, my mind
      nervous {when,around}, {scares,terrifies} me, constant worry, self harm, paranoid, sleeping pills
      {afraid,scared,terrified,fear} of {going,people,dying,death,crowds,being,leaving,everything}, hate {myself,my life}, no friends
      {not,never} happy, unhappy, nothing {seems,feels} real, not feel like myself, {going,go} {crazy,mad,insane}, losing my mind
      {wash,washing,check,checking} {again and again,repeatedly}, {watching,following,against} me, violent, abusive, abused
      {talks,talking,laughing} to {himself,herself,myself}, emotions, no interest, stealing, porn
    moderate: |
      relationship, in love, personality, studies, frustrated, upset
  child-health:
    strong: |
      not {talking,walking,crawling,sitting} yet, night feeds, pacifier
  ent:
    strong: |
      when i swallow, {mucus,phlegm,drip} {at,down,in} {back of ,}throat, {crooked,broken} nose
  ophthalmology:
    strong: |
      pupil, {rings,rainbow} around lights, glare, squint, blurry, blinking
  dentistry:
    strong: |
      {cap,crown,filling} {fell,came} {off,out}, sensitive teeth, when i bite
  rheumatology:
    strong: |
      fingers {go,turn} {white,blue}, flare up of joints
