# The Inquirer's yes/no questions. Each specialty's `asks` says which of them its patients answer with yes, and
# guidance/LANGUAGE/inquiry.yaml words them.
#   concept    what a yes or a no records in the history
#   settledBy  other clues that already answer it with yes
#   needs      it is asked only with one of these clues
#   sees       who may be asked
#   anyone     how often the patients of other specialties say yes, where that is more than 0.04
#   broad      it asks where the problem is, so almost every patient of its specialties says yes

# Where the problem is.
heart-or-breathing: { broad: true, settledBy: topic:chest topic:respiratory heart-disease lung-disease }
belly-or-bowels: { broad: true, settledBy: topic:gastrointestinal }
bones-or-joints: { broad: true, settledBy: topic:musculoskeletal fracture arthritis }
head-or-nerves: { broad: true, settledBy: topic:neurological }
urine-or-genitals: { broad: true, settledBy: topic:urinary topic:testicular }
periods-or-pregnancy:
  { broad: true, sees: { sex: female, from: 10 }, settledBy: topic:gynecological circumstance:pregnant }
skin: { broad: true, settledBy: topic:rash }
eyes: { broad: true, settledBy: topic:eyes }
ear-nose-throat: { broad: true, settledBy: topic:ear topic:nose topic:throat }
teeth-or-mouth: { broad: true, settledBy: topic:mouth }
mood: { broad: true, sees: { from: 5 }, settledBy: topic:mood depression anxiety-disorder }
breast: { broad: true, sees: { sex: female, from: 10 }, settledBy: topic:breast }
growth: { broad: true, sees: { to: 18 }, settledBy: slow-growth poor-weight-gain developmental-delay }
unwell-all-over: { anyone: 0.3, settledBy: malaise fatigue generalized-weakness }
feels-well: { settledBy: topic:constitutional topic:pain }

# How it came about.
injury: { settledBy: circumstance:trauma topic:injury }
head-injury: { concept: head-injury, needs: topic:neurological }
after-exposure: { needs: topic:rash topic:allergic topic:nose allergic-reaction }
travel-or-contact: { needs: topic:fever diarrhea rash }
sexual-exposure:
  {
    sees: { from: 16 },
    needs: topic:genitourinary genitals answer:urine-or-genitals,
    settledBy: circumstance:sexual-exposure,
  }
pregnant: { sees: { sex: female, from: 12, to: 56 }, settledBy: circumstance:pregnant }
trying-to-conceive:
  {
    sees: { from: 18, to: 56 },
    needs: topic:gynecological answer:periods-or-pregnancy,
    settledBy: infertility trouble-conceiving,
  }
long-standing: { needs: pain, settledBy: chronic-pain }
recovering: { needs: stroke fracture circumstance:operation topic:nerves }
frailty: { sees: { from: 65 }, settledBy: recurrent-falls reduced-mobility }

# What a doctor has found, and what the patient wants.
known-heart-disease: { concept: heart-disease }
known-cancer: { concept: cancer }
liver-tests: { settledBy: liver-disease }
kidney-tests: { settledBy: kidney-disease }
hormone-tests: { settledBy: diabetes thyroid-disorder }
blood-count: { settledBy: anemia thrombocytopenia blood-cancer }
scan-finding: { settledBy: circumstance:imaging-mass }
wants-operation: { settledBy: circumstance:operation }
appearance: { settledBy: circumstance:cosmetic, sees: { from: 12 } }

# Symptoms that tell neighbors apart.
fever: { anyone: 0.1, concept: fever }
weight-loss: { concept: weight-loss }
chest-on-effort:
  { concept: exertional-chest-pain, sees: { from: 10 }, needs: topic:chest dyspnea answer:heart-or-breathing }
palpitations: { concept: palpitations, sees: { from: 6 } }
breathless: { concept: dyspnea }
ankles: { concept: ankle-swelling, settledBy: leg-swelling }
cough: { concept: cough }
wheeze: { concept: wheezing }
snoring: { anyone: 0.2, concept: snoring }
bowel-change: { settledBy: diarrhea constipation bowel-habit-change }
heartburn: { concept: heartburn, sees: { from: 6 }, settledBy: gerd }
with-meals: { needs: abdominal-pain chest-pain nausea answer:belly-or-bowels }
sudden-belly-pain: { needs: abdominal-pain }
anus: { needs: topic:bowel blood-in-stool answer:belly-or-bowels, settledBy: anal-pain rectal-lump hemorrhoids }
jaundice: { concept: jaundice }
lump: { concept: lump }
neck-lump: { concept: neck-lump, settledBy: thyroid-lump goiter }
thirst: { concept: excessive-thirst }
heat-or-cold: { sees: { from: 6 }, settledBy: heat-intolerance cold-intolerance }
bruising: { concept: easy-bruising }
frothy-urine:
  { needs: topic:urinary topic:leg-swelling puffy-eyes generalized-swelling kidney answer:urine-or-genitals }
passing-urine: { settledBy: topic:urinary }
loin-pain: { concept: flank-pain }
erections:
  {
    sees: { sex: male, from: 18 },
    needs: topic:genitourinary answer:urine-or-genitals,
    settledBy: erection-difficulty early-ejaculation,
  }
vaginal-symptoms: { sees: { sex: female, from: 10 }, settledBy: vaginal-bleeding vaginal-discharge }
with-periods: { sees: { sex: female, from: 10, to: 56 }, needs: topic:abdomen }
several-joints: { concept: multiple-joint-pain, needs: topic:musculoskeletal arthritis answer:bones-or-joints }
morning-stiffness: { concept: morning-stiffness, needs: topic:musculoskeletal arthritis answer:bones-or-joints }
back-or-neck: { anyone: 0.12, settledBy: back-pain neck-pain }
leg-circulation:
  { sees: { from: 16 }, needs: leg-pain topic:leg-swelling leg-ulcer leg, settledBy: claudication varicose-veins }
headache: { anyone: 0.12, concept: headache, sees: { from: 3 } }
weak-or-numb: { settledBy: numbness limb-weakness tingling }
memory: { anyone: 0.12, concept: memory-loss, sees: { from: 40 } }
hearing: { settledBy: hearing-loss tinnitus }
spinning: { concept: vertigo, needs: topic:dizziness }
itch: { concept: itching }
sleep: { anyone: 0.2, concept: insomnia }
