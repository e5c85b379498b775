# Simplified Chinese wordings for concepts/conditions-eye-ent.yaml. A hint only suggests its concept.
age-related-macular-degeneration: { name: 老年性黄斑变性, term: 年龄相关性黄斑变性 }
allergic-conjunctivitis: { name: 过敏性结膜炎 }
allergic-rhinitis: { name: 过敏性鼻炎, phrases: [变应性鼻炎] }
amblyopia: { name: 弱视 }
astigmatism: { name: 散光 }
benign-paroxysmal-positional-vertigo: { name: 耳石症, term: 良性阵发性位置性眩晕 }
blepharitis: { name: 睑缘炎 }
cataract: { name: 白内障 }
chalazion: { name: 霰粒肿, term: 睑板腺囊肿 }
chronic-sinusitis: { name: 慢性鼻窦炎 }
cleft-palate: { name: 腭裂, phrases: [唇腭裂] }
color-blindness: { name: 色盲, phrases: [色弱] }
conjunctivitis: { name: 结膜炎, phrases: [红眼病] }
corneal-abrasion: { name: 角膜擦伤, phrases: [角膜划伤] }
dental-abscess: { name: 牙齿脓肿, term: 牙源性脓肿, phrases: ['{根尖,根尖周,牙周,牙龈}脓肿'] }
dental-caries: { name: 蛀牙, term: 龋齿, phrases: [虫牙, 牙洞] }
deviated-septum: { name: 鼻中隔偏曲 }
diabetic-retinopathy: { name: 糖尿病视网膜病变, phrases: [糖网病] }
ear-infection: { name: 耳朵发炎, term: 耳部感染 }
eye-infection: { name: 眼睛发炎, term: 眼部感染 }
gingivitis: { name: 牙龈炎, phrases: [牙龈发炎] }
glaucoma: { name: 青光眼 }
hordeolum: { name: 麦粒肿, term: 睑腺炎, phrases: [长针眼] }
hyperopia: { name: 远视 }
impacted-cerumen: { name: 耳屎堵塞, term: 耵聍栓塞 }
iritis: { name: 虹膜炎, phrases: [虹膜睫状体炎] }
keratoconus: { name: 圆锥角膜 }
labyrinthitis: { name: 迷路炎 }
laryngitis: { name: 喉炎 }
legal-blindness: { name: 视力残疾, term: 法定盲 }
macular-degeneration: { name: 黄斑变性 }
menieres-disease: { name: 梅尼埃病, phrases: ['{梅尼埃,美尼尔}{,综合征,综合症,氏综合症}'] }
myopia: { name: 近视, phrases: [近视眼] }
nasal-polyp: { name: 鼻息肉 }
optic-neuritis: { name: 视神经炎 }
oral-candidiasis: { name: 鹅口疮, term: 口腔念珠菌病 }
otitis-externa: { name: 外耳道炎 }
otitis-media: { name: 中耳炎 }
otitis-media-with-effusion: { name: 分泌性中耳炎, phrases: ['{中耳,鼓室}积液'] }
otosclerosis: { name: 耳硬化症 }
perforated-eardrum: { name: 鼓膜穿孔, phrases: [耳膜穿孔] }
periodontal-disease: { name: 牙周病, phrases: [牙周炎] }
peritonsillar-abscess: { name: 扁桃体周围脓肿 }
pharyngitis: { name: 咽炎, phrases: [咽喉炎] }
retinal-detachment: { name: 视网膜脱离, phrases: [视网膜脱落] }
rhinitis: { name: 鼻炎 }
seasonal-allergic-rhinitis: { name: 花粉症, term: 季节性过敏性鼻炎, phrases: [季节性鼻炎] }
sinusitis: { name: 鼻窦炎, phrases: ['{上颌,额,筛}窦炎'] }
strabismus: { name: 斜视, phrases: [斗鸡眼] }
streptococcal-pharyngitis: { name: 链球菌性咽炎 }
throat-infection: { name: 嗓子发炎, term: 咽喉感染, phrases: ['{喉咙,咽喉}发炎'] }
tonsillitis: { name: 扁桃体炎, phrases: ['扁桃{体,腺}{发炎,化脓}'] }
uveitis: { name: 葡萄膜炎 }
vestibular-neuritis: { name: 前庭神经炎 }
