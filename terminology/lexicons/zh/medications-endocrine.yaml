# Simplified Chinese wordings for concepts/medications-endocrine.yaml. A hint only suggests its concept.
antidiabetic-medication: { name: 降糖药, phrases: ['{降血糖,糖尿病}{,的}药'] }
bisphosphonate: { name: 双膦酸盐 }
glp-1-agonist: { name: 胰高血糖素样肽受体激动剂, phrases: [GLP-1受体激动剂] }
insulin: { name: 胰岛素 }
sulfonylurea: { name: 磺脲类降糖药, phrases: [磺脲类] }
thyroid-medication: { name: 甲状腺药, phrases: [甲状腺的药] }
acarbose: { name: 阿卡波糖, phrases: ['拜{唐,糖}{苹,平}', 卡博平] }
alendronate: { name: 阿仑膦酸钠, phrases: [福善美] }
alfacalcidol: { name: 阿法骨化醇 }
alogliptin: { name: 阿格列汀, phrases: [尼欣那] }
bromocriptine: { name: 溴隐亭 }
cabergoline: { name: 卡麦角林 }
calcitriol: { name: 骨化三醇, phrases: [罗盖全] }
canagliflozin: { name: 卡格列净, phrases: [怡可安] }
carbimazole: { name: 卡比马唑, phrases: [甲亢平] }
cinacalcet: { name: 西那卡塞, phrases: [盖平] }
dapagliflozin: { name: 达格列净, phrases: [安达唐] }
denosumab: { name: 地舒单抗, phrases: [普罗力] }
desiccated-thyroid: { name: 甲状腺片 }
desmopressin: { name: 去氨加压素, phrases: [弥凝] }
dulaglutide: { name: 度拉糖肽, phrases: [度易达] }
empagliflozin: { name: 恩格列净, phrases: [欧唐静] }
ertugliflozin: { name: 艾托格列净 }
exenatide: { name: 艾塞那肽, phrases: [百泌达] }
gliclazide: { name: 格列齐特, phrases: [达美康] }
glimepiride: { name: 格列美脲, phrases: [亚莫利] }
glipizide: { name: 格列吡嗪, phrases: [美吡达, 瑞易宁] }
glucagon: { name: 胰高血糖素 }
glyburide: { name: 格列本脲, phrases: [优降糖] }
ibandronate: { name: 伊班膦酸钠 }
insulin-aspart: { name: 门冬胰岛素, phrases: [诺和锐] }
insulin-degludec: { name: 德谷胰岛素, phrases: [诺和达] }
insulin-detemir: { name: 地特胰岛素, phrases: [诺和平] }
insulin-glargine: { name: 甘精胰岛素, phrases: [来得时, 长秀霖] }
insulin-glulisine: { name: 谷赖胰岛素, phrases: [艾倍得] }
insulin-lispro: { name: 赖脯胰岛素, phrases: [优泌乐] }
isophane-insulin: { name: 中效胰岛素, term: 低精蛋白胰岛素, phrases: [诺和灵N] }
levothyroxine: { name: 左甲状腺素, phrases: [优甲乐, 雷替斯, 左甲状腺素钠] }
linagliptin: { name: 利格列汀, phrases: [欧唐宁] }
liothyronine: { name: 碘塞罗宁 }
liraglutide: { name: 利拉鲁肽, phrases: [诺和力] }
metformin: { name: 二甲双胍, phrases: [格华止, '二甲双{瓜,呱}'] }
methimazole: { name: 甲巯咪唑, phrases: [赛治, 他巴唑] }
orlistat: { name: 奥利司他, phrases: [赛尼可] }
phentermine: { name: 芬特明 }
pioglitazone: { name: 吡格列酮, phrases: [艾可拓] }
propylthiouracil: { name: 丙硫氧嘧啶, phrases: [丙基硫氧嘧啶] }
raloxifene: { name: 雷洛昔芬, phrases: [易维特] }
regular-human-insulin: { name: 短效人胰岛素, phrases: [普通胰岛素, 诺和灵R] }
repaglinide: { name: 瑞格列奈, phrases: [诺和龙] }
risedronate: { name: 利塞膦酸钠 }
romosozumab: { name: 罗莫佐单抗 }
saxagliptin: { name: 沙格列汀, phrases: [安立泽] }
semaglutide: { name: 司美格鲁肽, phrases: ['诺和{泰,盈,忻}'] }
sitagliptin: { name: 西格列汀, phrases: [捷诺维] }
teriparatide: { name: 特立帕肽, phrases: [复泰奥] }
tirzepatide: { name: 替尔泊肽, phrases: [穆峰达] }
vildagliptin: { name: 维格列汀, phrases: [佳维乐] }
zoledronic-acid: { name: 唑来膦酸, phrases: [密固达, 择泰] }
