# The wording of the questions in guidance/specialties/routing/questions.yaml.
heart-or-breathing: Is the problem with your chest, your heart or your breathing?
belly-or-bowels: Is the problem with your belly, your digestion or your bowels?
bones-or-joints: Is the problem in your back, a joint, a bone or a muscle?
head-or-nerves: Is it a headache, dizziness, numbness, weakness or a fit?
urine-or-genitals: Is the problem with passing urine, or with your genitals?
periods-or-pregnancy: Is it about your periods, your womb or vagina, or a pregnancy?
skin: Is the problem on your skin, hair or nails?
eyes: Is the problem with your eyes or your sight?
ear-nose-throat: Is the problem in your ears, nose or throat?
teeth-or-mouth: Is the problem with your teeth, gums or mouth?
mood: Is it mainly about your mood, your worries or your thoughts?
breast: Is the problem in a breast?
growth: Is it about the child's growth, feeding or development?
unwell-all-over: Do you feel tired or unwell all over?
feels-well: Do you feel well, and only want a check-up or a vaccination?
injury: Did it start with an injury or an accident?
head-injury: Have you hit your head lately?
after-exposure: Does it come soon after a certain food, medicine, sting or pollen?
travel-or-contact: Have you lately traveled far, or been near someone with an infection?
sexual-exposure: Could you have caught an infection through sex?
pregnant: Are you pregnant?
trying-to-conceive: Are you having trouble getting pregnant?
long-standing: Has the pain gone on for more than three months despite treatment?
recovering: Do you want help to get moving again after an illness or an operation?
frailty: Have you been falling, or finding it harder to manage at home?
known-heart-disease: Has a doctor told you that you have a heart condition?
known-cancer: Has a doctor told you that you have cancer?
liver-tests: Has a test shown a problem with your liver?
kidney-tests: Has a test shown poor kidney function, or protein in your urine?
hormone-tests: Has a test shown a problem with your blood sugar, thyroid or other hormones?
blood-count: Has a test shown anemia, or another problem with your blood count?
scan-finding: Has a scan shown a growth or a bleed?
wants-operation: Has a doctor said that you may need an operation for this?
appearance: Do you mainly want to change how a scar or a part of your body looks?
fever: Do you have a fever?
weight-loss: Have you lost weight without trying?
chest-on-effort: Do you get chest pain when you walk fast or climb stairs?
palpitations: Does your heart race, pound or skip beats?
breathless: Are you short of breath?
ankles: Are your ankles swollen?
cough: Do you have a cough?
wheeze: Do you wheeze?
snoring: Do you snore loudly?
bowel-change: Do you have diarrhea or constipation?
heartburn: Do you get heartburn?
with-meals: Does eating make it better or worse?
sudden-belly-pain: Did the belly pain start in the last two days, and keep getting worse?
anus: Is there pain, a lump or fresh blood at your anus?
jaundice: Have your skin or eyes turned yellow?
lump: Can you feel a lump or a bulge?
neck-lump: Is there a lump in your neck?
thirst: Are you much thirstier than usual?
heat-or-cold: Do you feel the heat or the cold much more than you used to?
bruising: Do you bruise easily?
frothy-urine: Is your urine frothy?
passing-urine: Is passing urine painful, difficult or more frequent?
loin-pain: Do you have pain in your side, just below the ribs?
erections: Is it about erections, ejaculation or fertility?
vaginal-symptoms: Do you have unusual vaginal bleeding or discharge?
with-periods: Does it come and go with your periods?
several-joints: Do several joints hurt?
morning-stiffness: Are your joints stiff for more than half an hour in the morning?
back-or-neck: Does your back or neck hurt?
leg-circulation: Do you have bulging leg veins, or calf pain that stops you walking?
headache: Do you have a headache?
weak-or-numb: Is an arm or a leg weak or numb?
memory: Has your memory got worse?
hearing: Is your hearing worse, or do your ears ring?
spinning: Does the room seem to spin?
itch: Does it itch?
sleep: Do you have trouble sleeping?
