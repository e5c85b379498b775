# English wordings for concepts/symptoms-genitourinary.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
dysuria:
  name: pain when passing urine
  term: dysuria
  phrases:
    - '{burns,burning,stings,stinging,hurts,pain,painful,sore,burning sensation,burning feeling} {when i,to,after i,every time i} {pee,wee,urinate,pass urine,pass water}'
    - '{burning,stinging,pain,painful,hurts,burns,stings,burning sensation} {when,while,on,with} {peeing,weeing,urinating,passing urine,passing water}'
    - '{painful,burning,burning on,burning with,pain on,pain with,pain during,burning during} urination'
    - '{peeing,weeing,urinating,passing urine,passing water} {hurts,burns,stings,is painful}'
    - '{urine,pee,wee} {burns,stings}'
    - '{peeing,weeing} {razor blades,glass,fire}'
urinary-frequency:
  name: need to pass urine often
  term: urinary frequency
  phrases:
    - '{peeing,weeing,urinating,passing urine,passing water} {a lot,more,more often,all the time,constantly,frequently,often,every hour,loads}'
    - '{pee,wee,urinate,pass urine,pass water} {a lot,more often,all the time,constantly,frequently,every hour}'
    - '{keep,always,constantly} {needing to,having to,need to,have to} {pee,wee,urinate,pass urine,pass water}'
    - '{keep,always,constantly} {peeing,weeing,urinating,passing urine,passing water}'
    - '{frequent,increased,frequency of} urination'
    - '{keep needing,always need} a {wee,pee}'
  hints: ['going to {toilet,bathroom,loo} {a lot,more,all the time}']
urinary-urgency:
  name: sudden urge to pass urine
  term: urinary urgency
  phrases:
    - '{sudden,urgent,strong,constant} {urge,need} to {pee,wee,urinate,pass urine,pass water}'
    - '{rush,rushing,run,bursting,desperate} to {pee,wee,urinate,pass urine,pass water}'
    - 'cant hold {urine,pee,wee,bladder}'
  hints: [urgency]
hematuria:
  name: blood in the urine
  term: hematuria
  phrases:
    - 'blood in {urine,pee,wee}'
    - '{bloody,red,pink} {urine,pee,wee}'
    - '{urine,pee,wee} {is,was,looks,turned} {red,pink,bloody}'
    - '{urine,pee,wee} {has,had} blood'
    - '{peeing,weeing,urinating,pissing,peed} blood'
    - 'blood when i {pee,wee,urinate,pass urine,pass water}'
    - haematuria
  hints: [passing blood]
urinary-incontinence:
  name: leaking of urine
  term: urinary incontinence
  phrases:
    - '{leak,leaking,leaked} {urine,pee,wee}'
    - '{urine,bladder} {leaks,leakage,accidents}'
    - '{wet,wetting,peed,peeing} {myself,pants}'
    - '{lost,losing,loss of,no} {bladder control,control of bladder}'
    - cant control bladder
    - incontinent of urine
  hints: [incontinence, incontinent, weak bladder]
urinary-retention:
  name: inability to pass urine
  term: urinary retention
  phrases:
    - '{cant,havent been able to} {pee,wee,urinate,pass urine,pass water}'
    - 'nothing comes out when i {,try to }{pee,wee,urinate,pass urine,pass water}'
    - retaining urine
  hints: ['{havent,not} {peed,passed urine}']
flank-pain: { name: flank pain, hints: [pain in side, side hurts] }
vaginal-discharge:
  name: vaginal discharge
  phrases: ['discharge down {there,below}', 'cottage cheese {,like }discharge', fishy discharge, leukorrhea]
vaginal-bleeding:
  name: vaginal bleeding
  phrases: [blood from vagina, pv bleeding, vaginal spotting]
  hints: [spotting, 'bleeding down {there,below}']
pelvic-pain: { name: pelvic pain }
testicular-pain:
  name: testicle pain
  term: testicular pain
  phrases:
    - '{balls,nuts} {hurt,ache,are sore}'
    - '{sore,aching} balls'
    - 'pain in {balls,nuts}'
    - 'pain in {left,right} {ball,nut}'
