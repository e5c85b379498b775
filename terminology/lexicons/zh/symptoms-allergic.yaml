# Simplified Chinese wordings for concepts/symptoms-allergic.yaml. A hint only suggests its concept.
itchy-eyes: { name: 眼睛痒, term: 眼痒 }
recurrent-infections:
  { name: 反复感染, phrases: ['{经常,容易,反复,老是}{感冒,生病}', '{经常,容易}感染'], hints: ['抵抗力{差,低}'] }
lip-swelling: { name: 嘴唇肿, term: 唇部肿胀 }
tongue-swelling: { name: 舌头肿, term: 舌肿胀 }
facial-swelling: { name: 脸肿, term: 面部肿胀 }
itchy-nose: { name: 鼻子痒, term: 鼻痒 }
angioedema: { name: 血管性水肿, phrases: [血管神经性水肿] }
