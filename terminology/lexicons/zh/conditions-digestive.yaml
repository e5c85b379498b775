# Simplified Chinese wordings for concepts/conditions-digestive.yaml. A hint only suggests its concept.
achalasia: { name: 贲门失弛缓症 }
alcohol-related-liver-disease: { name: 酒精肝, term: 酒精性肝病 }
anal-fissure: { name: 肛裂 }
anal-fistula: { name: 肛瘘 }
appendicitis: { name: 阑尾炎, phrases: [盲肠炎] }
autoimmune-hepatitis: { name: 自身免疫性肝炎, phrases: [自免肝] }
barretts-esophagus: { name: 巴雷特食管, phrases: [Barrett食管] }
bowel-obstruction: { name: 肠梗阻 }
bowel-polyp: { name: 肠息肉, phrases: [直肠息肉] }
celiac-disease: { name: 乳糜泻 }
cholecystitis: { name: 胆囊炎 }
chronic-pancreatitis: { name: 慢性胰腺炎 }
cirrhosis: { name: 肝硬化 }
colitis: { name: 结肠炎 }
colon-polyp: { name: 结肠息肉 }
crohns-disease: { name: 克罗恩病, phrases: [克罗恩, 克隆氏病] }
diverticular-disease: { name: 肠憩室, term: 憩室病, phrases: [结肠憩室] }
diverticulitis: { name: 憩室炎 }
duodenal-ulcer: { name: 十二指肠溃疡, phrases: [十二指肠球部溃疡] }
eosinophilic-esophagitis: { name: 嗜酸性粒细胞性食管炎 }
esophageal-varices: { name: 食管静脉曲张, phrases: ['食{管,道}{,胃底}静脉曲张'] }
esophagitis: { name: 食管炎, phrases: [食道炎] }
food-poisoning: { name: 食物中毒, hints: ['吃坏{,了}肚子'] }
gallbladder-disease: { name: 胆囊疾病, phrases: [胆囊息肉] }
gallstones: { name: 胆结石, term: 胆石症, phrases: [胆囊结石] }
gastric-ulcer: { name: 胃溃疡 }
gastritis: { name: 胃炎, phrases: ['{浅表性,萎缩性,糜烂性,慢性}胃炎', 胃窦炎], hints: [胃病] }
gastroenteritis: { name: 肠胃炎, term: 胃肠炎, phrases: [急性肠炎], hints: [肠炎] }
gastrointestinal-bleed: { name: 消化道出血, phrases: ['{胃,肠}出血'] }
gastroparesis: { name: 胃轻瘫 }
gerd: { name: 胃食管反流, term: 胃食管反流病, phrases: ['胃食{管,道}{反,返}流', '{反,返}流性食{管,道}炎'] }
gilberts-syndrome: { name: 吉尔伯特综合征 }
h-pylori-infection: { name: 幽门螺杆菌感染, phrases: ['幽门螺{,旋}杆菌{,阳性}', 'HP{阳性,感染}'] }
hemorrhoids: { name: 痔疮, term: 痔, phrases: ['{内,外,混合}痔', 痣疮] }
hepatic-steatosis: { name: 脂肪肝 }
hepatitis: { name: 肝炎 }
hepatitis-a: { name: 甲肝, term: 甲型肝炎 }
hepatitis-b: { name: 乙肝, term: 乙型肝炎, phrases: ['{大,小}三阳', 乙型病毒性肝炎] }
hepatitis-c: { name: 丙肝, term: 丙型肝炎 }
hernia: { name: 疝气, term: 疝 }
hiatal-hernia: { name: 食管裂孔疝 }
incisional-hernia: { name: 切口疝 }
infant-colic: { name: 婴儿肠绞痛 }
inflammatory-bowel-disease: { name: 炎症性肠病 }
inguinal-hernia: { name: 腹股沟疝, phrases: ['腹股沟{斜,直}疝', 小肠气] }
irritable-bowel-syndrome: { name: 肠易激综合征, phrases: [肠易激] }
lactose-intolerance: { name: 乳糖不耐受 }
liver-disease: { name: 肝病, phrases: [肝不好] }
liver-failure: { name: 肝衰竭, phrases: [肝功能衰竭] }
microscopic-colitis: { name: 显微镜下结肠炎 }
pancreatitis: { name: 胰腺炎 }
peptic-ulcer: { name: 消化性溃疡, phrases: [消化道溃疡] }
peritonitis: { name: 腹膜炎 }
pilonidal-cyst: { name: 藏毛窦, phrases: [藏毛囊肿] }
primary-biliary-cholangitis: { name: 原发性胆汁性胆管炎, phrases: [原发性胆汁性肝硬化] }
rectal-prolapse: { name: 脱肛, term: 直肠脱垂 }
ulcerative-colitis: { name: 溃疡性结肠炎, phrases: [溃结] }
umbilical-hernia: { name: 脐疝 }
