# English wordings for concepts/conditions-cardiovascular.yaml. A hint only suggests its concept.
angina: { name: angina, phrases: [angina pectoris] }
atrial-fibrillation: { name: atrial fibrillation, phrases: [afib, a-fib, atrial fib], hints: [af] }
cardiac-arrhythmia:
  name: heart rhythm problem
  term: cardiac arrhythmia
  phrases: [arrhythmia, dysrhythmia, '{abnormal,irregular} heart rhythm', heart rhythm disorder]
congestive-heart-failure: { name: congestive heart failure, phrases: [chf, congestive cardiac failure], hints: [ccf] }
coronary-artery-disease:
  name: coronary artery disease
  phrases:
    [
      'coronary {,heart} disease',
      '{blocked,narrowed,clogged} {coronary,heart} arteries',
      '{blocked,narrowed,clogged} arteries in heart',
    ]
  hints: [cad, chd, '{blocked,clogged,furred} arteries']
deep-vein-thrombosis:
  name: deep vein thrombosis
  phrases: [dvt, deep venous thrombosis, '{,blood} clot in {,left,right} {leg,calf}']
heart-disease:
  name: heart disease
  phrases:
    [
      '{heart,cardiac} {condition,problem,trouble,issue,disorder}',
      cardiac disease,
      '{bad,dodgy} {heart,ticker}',
      '{problem,trouble} with heart',
    ]
  hints: [weak heart, cardiovascular disease]
heart-failure: { name: heart failure, phrases: [cardiac failure] }
hypertension:
  name: high blood pressure
  term: hypertension
  phrases:
    ['{high,raised,elevated} {bp,blood pressure}', htn, hbp, hypertensive, '{blood pressure,bp} {is,was,runs} high']
  hints: [blood pressure, bp, 'blood pressure {problem,issue}']
myocardial-infarction:
  name: heart attack
  term: myocardial infarction
  phrases: [stemi, nstemi, cardiac infarction, coronary thrombosis]
  hints: [mi]
pulmonary-embolism:
  name: pulmonary embolism
  phrases: ['pulmonary {embolus,emboli}', '{,blood} {clot,clots} {in,on} lung', lung clot]
  hints: [pe]
thrombosis: { name: blood clot, term: thrombosis, phrases: [thrombus], hints: [clot] }
