# The wording of the questions in guidance/specialties/routing/questions.yaml.
# A parent may be answering, so they avoid "you" where they can.
heart-or-breathing: Is the problem with the chest, the heart or breathing?
belly-or-bowels: Is the problem with the belly, digestion or the bowels?
bones-or-joints: Is there a problem with the back, a joint, a bone or a muscle?
head-or-nerves: Is there headache, dizziness, numbness, weakness or a fit?
urine-or-genitals: Is there a problem with passing urine, or with the genitals?
periods-or-pregnancy: Could it have to do with periods, the womb or vagina, or a pregnancy?
skin: Is there a problem with the skin, hair or nails?
eyes: Is there a problem with the eyes or with sight?
ear-nose-throat: Is there a problem with the ears, nose or throat?
teeth-or-mouth: Is there a problem with the teeth, gums or mouth?
mood: Is it mainly about mood, worries or thoughts?
breast: Is the problem in a breast?
growth: Is it about the child's growth, feeding or development?
unwell-all-over: Is there tiredness, or a feeling of being unwell all over?
feels-well: Is the visit only for a check-up or a vaccination?
injury: Did it start with an injury or an accident?
head-injury: Has there been a recent blow to the head?
after-exposure: Does it come soon after a certain food, medicine, sting or pollen?
travel-or-contact: Has there been recent travel abroad, or contact with someone who has an infection?
sexual-exposure: Could you have caught an infection through sex?
pregnant: Are you pregnant?
trying-to-conceive: Are you having trouble getting pregnant?
long-standing: Has the pain gone on for more than three months despite treatment?
recovering: Is the visit for help to get moving again after an illness or an operation?
frailty: Have there been falls, or more trouble managing at home?
known-heart-disease: Has a doctor found a heart condition?
known-cancer: Has a doctor diagnosed cancer?
liver-tests: Has a test shown a problem with the liver?
kidney-tests: Has a test shown poor kidney function, or protein in the urine?
hormone-tests: Has a test shown a problem with blood sugar, the thyroid or other hormones?
blood-count: Has a test shown anemia, or another problem with the blood count?
scan-finding: Has a scan shown a growth or a bleed?
wants-operation: Has a doctor said that this may need an operation?
appearance: Is the visit mainly about how a scar or a part of the body looks?
fever: Is there a fever?
weight-loss: Has there been weight loss without trying?
chest-on-effort: Does walking fast or climbing stairs bring on chest pain?
palpitations: Does the heart race, pound or skip beats?
breathless: Is there any shortness of breath?
ankles: Are the ankles swollen?
cough: Is there a cough?
wheeze: Is there any wheezing?
snoring: Is there loud snoring?
bowel-change: Is there diarrhea or constipation?
heartburn: Is there any heartburn?
with-meals: Does eating make it better or worse?
sudden-belly-pain: Did the belly pain start in the last two days, and keep getting worse?
anus: Is there pain, a lump or fresh blood at the anus?
jaundice: Have the skin or eyes turned yellow?
lump: Is there a lump or a bulge?
neck-lump: Is there a lump in the neck?
thirst: Is there much more thirst than usual?
heat-or-cold: Is heat or cold much harder to bear than it used to be?
bruising: Do bruises come easily?
frothy-urine: Is the urine frothy?
passing-urine: Is passing urine painful, difficult or more frequent?
loin-pain: Is there pain in the side, just below the ribs?
erections: Is it about erections, ejaculation or fertility?
vaginal-symptoms: Is there unusual vaginal bleeding or discharge?
with-periods: Does it come and go with periods?
several-joints: Do several joints hurt?
morning-stiffness: Are the joints stiff for more than half an hour in the morning?
back-or-neck: Does the back or neck hurt?
leg-circulation: Are there bulging leg veins, or calf pain that comes on with walking?
headache: Is there a headache?
weak-or-numb: Is an arm or a leg weak or numb?
memory: Has memory gotten worse?
hearing: Is hearing worse, or do the ears ring?
spinning: Does the room seem to spin?
itch: Does it itch?
sleep: Is there trouble sleeping?
