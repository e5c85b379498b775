# English wordings for concepts/conditions-cardiovascular.yaml. A hint only suggests its concept.
abdominal-aortic-aneurysm: { name: abdominal aortic aneurysm, phrases: [aaa] }
aneurysm: { name: aneurysm, phrases: [aneurism] }
angina: { name: angina, phrases: [angina pectoris] }
aortic-aneurysm: { name: aortic aneurysm }
aortic-dissection: { name: aortic dissection }
aortic-regurgitation: { name: aortic regurgitation, phrases: ['{leaky,leaking} aortic valve', aortic insufficiency] }
aortic-stenosis: { name: aortic stenosis, phrases: [aortic valve stenosis, 'narrow{,ed} aortic valve'] }
atherosclerosis:
  name: hardening of the arteries
  term: atherosclerosis
  phrases: [arteriosclerosis, hardened arteries]
atrial-fibrillation: { name: atrial fibrillation, phrases: [afib, a-fib, atrial fib], hints: [af] }
atrial-flutter: { name: atrial flutter }
atrial-septal-defect: { name: atrial septal defect }
bundle-branch-block: { name: bundle branch block, phrases: [lbbb, rbbb] }
cardiac-arrest: { name: cardiac arrest, hints: [heart stopped] }
cardiac-arrhythmia:
  name: heart rhythm problem
  term: cardiac arrhythmia
  phrases: [arrhythmia, dysrhythmia, '{abnormal,irregular} heart rhythm', heart rhythm disorder]
cardiomegaly: { name: enlarged heart, term: cardiomegaly, phrases: [heart is enlarged] }
cardiomyopathy: { name: cardiomyopathy, phrases: [heart muscle disease] }
carotid-stenosis:
  name: carotid stenosis
  phrases: ['carotid artery {stenosis,disease}', '{blocked,narrowed} carotid {,artery}']
congenital-heart-disease:
  name: congenital heart disease
  phrases: ['{,congenital} heart defect']
  hints: [hole in heart]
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
dilated-cardiomyopathy: { name: dilated cardiomyopathy, phrases: [dcm] }
endocarditis: { name: endocarditis, phrases: [heart valve infection] }
heart-block: { name: heart block, phrases: ['{av,atrioventricular} block'] }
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
heart-murmur: { name: heart murmur, phrases: [cardiac murmur], hints: [murmur] }
heart-valve-disease:
  name: heart valve disease
  phrases:
    ['{leaky,leaking,faulty,bad,narrowed} heart valve', '{,heart} valve {problem,disease}', 'valvular {,heart} disease']
  hints: [leaky valve]
hypertension:
  name: high blood pressure
  term: hypertension
  phrases:
    ['{high,raised,elevated} {bp,blood pressure}', htn, hbp, hypertensive, '{blood pressure,bp} {is,was,runs} high']
  hints: [blood pressure, bp, 'blood pressure {problem,issue}']
hypertrophic-cardiomyopathy: { name: hypertrophic cardiomyopathy, phrases: [hcm, hocm] }
hypotension: { name: low blood pressure, term: hypotension, phrases: [low bp, '{blood pressure,bp} {is,runs} low'] }
ischemic-heart-disease: { name: ischemic heart disease, phrases: [ischaemic heart disease, ihd] }
long-qt-syndrome: { name: long QT syndrome, phrases: [long qt] }
lymphedema: { name: lymphedema, phrases: [lymphoedema] }
mitral-regurgitation:
  name: mitral regurgitation
  phrases: ['{leaky,leaking} mitral valve', mitral valve regurgitation]
mitral-stenosis: { name: mitral stenosis, phrases: [mitral valve stenosis] }
mitral-valve-prolapse: { name: mitral valve prolapse, phrases: [mitral prolapse], hints: [mvp] }
myocardial-infarction:
  name: heart attack
  term: myocardial infarction
  phrases: [stemi, nstemi, cardiac infarction, coronary thrombosis]
  hints: [mi]
myocarditis: { name: myocarditis }
patent-foramen-ovale: { name: patent foramen ovale, phrases: [pfo] }
pericarditis: { name: pericarditis }
peripheral-artery-disease:
  name: peripheral artery disease
  phrases: [peripheral arterial disease, '{blocked,narrowed} arteries in legs']
  hints: [pad, '{poor,bad} circulation']
peripheral-vascular-disease: { name: peripheral vascular disease, phrases: [pvd] }
phlebitis: { name: phlebitis, phrases: [thrombophlebitis] }
postural-hypotension: { name: postural hypotension, phrases: [orthostatic hypotension] }
postural-tachycardia-syndrome:
  name: postural tachycardia syndrome
  phrases: ['postural orthostatic tachycardia {,syndrome}', pots syndrome]
  hints: [pots]
pulmonary-embolism:
  name: pulmonary embolism
  phrases: ['pulmonary {embolus,emboli}', '{,blood} {clot,clots} {in,on} lung', lung clot]
  hints: [pe]
pulmonary-hypertension:
  name: pulmonary hypertension
  phrases: [pulmonary arterial hypertension, high blood pressure in lungs]
raynauds-phenomenon: { name: Raynaud's phenomenon, phrases: ["raynaud's {,syndrome,disease}", reynaud's] }
rheumatic-heart-disease: { name: rheumatic heart disease }
sick-sinus-syndrome: { name: sick sinus syndrome }
supraventricular-tachycardia: { name: supraventricular tachycardia, phrases: [svt] }
thrombosis: { name: blood clot, term: thrombosis, phrases: [thrombus], hints: [clot] }
unstable-angina: { name: unstable angina }
varicose-veins: { name: varicose veins, phrases: [varicosities] }
venous-insufficiency: { name: venous insufficiency, phrases: [chronic venous insufficiency] }
ventricular-septal-defect: { name: ventricular septal defect, phrases: [vsd] }
ventricular-tachycardia: { name: ventricular tachycardia, phrases: [v-tach, vtach], hints: [vt] }
wolff-parkinson-white-syndrome:
  name: Wolff-Parkinson-White syndrome
  phrases: [wpw, wolff-parkinson-white, wolf parkinson white]
