# Simplified Chinese wordings for concepts/medications-respiratory.yaml. A hint only suggests its concept.
antihistamine: { name: 抗过敏药, term: 抗组胺药, phrases: [过敏药] }
cold-and-flu-remedy:
  { name: 感冒药, phrases: ['感冒{灵,冲剂,颗粒,胶囊}', 白加黑, 新康泰克, 感康, 快克, 氨酚烷胺, 连花清瘟] }
cough-medicine: { name: 止咳药, phrases: [止咳糖浆, 咳嗽药, '枇杷{膏,露}', 复方甘草片, 急支糖浆] }
decongestant: { name: 通鼻药, term: 减充血剂 }
inhaled-corticosteroid: { name: 吸入激素, term: 吸入性糖皮质激素 }
inhaler: { name: 吸入剂, phrases: ['哮喘喷{雾,剂}'], hints: [气雾剂] }
nasal-corticosteroid: { name: 鼻用激素, phrases: [鼻喷激素] }
nasal-spray: { name: 鼻喷剂, phrases: ['{鼻喷雾剂,喷鼻剂}'] }
acetylcysteine: { name: 乙酰半胱氨酸, phrases: [富露施] }
aclidinium: { name: 阿地溴铵 }
albuterol: { name: 沙丁胺醇, phrases: [万托林, 舒喘灵] }
azelastine: { name: 氮卓斯汀, phrases: [爱赛平] }
beclomethasone: { name: 倍氯米松 }
benralizumab: { name: 本瑞利珠单抗 }
benzonatate: { name: 苯佐那酯 }
budesonide: { name: 布地奈德, phrases: ['普米克{,令舒}', 雷诺考特] }
carbocisteine: { name: 羧甲司坦 }
cetirizine: { name: 西替利嗪, phrases: [仙特明] }
chlorpheniramine: { name: 氯苯那敏, phrases: [扑尔敏] }
ciclesonide: { name: 环索奈德 }
cromolyn: { name: 色甘酸钠 }
cyproheptadine: { name: 赛庚啶 }
desloratadine: { name: 地氯雷他定, phrases: [恩理思] }
dextromethorphan: { name: 右美沙芬 }
diphenhydramine: { name: 苯海拉明 }
doxylamine: { name: 多西拉敏 }
epinephrine: { name: 肾上腺素 }
fexofenadine: { name: 非索非那定 }
fluticasone: { name: 氟替卡松, phrases: ['辅舒{良,酮}'] }
formoterol: { name: 福莫特罗 }
glycopyrrolate: { name: 格隆溴铵 }
guaifenesin: { name: 愈创甘油醚, phrases: [愈创木酚甘油醚] }
hydroxyzine: { name: 羟嗪 }
ipratropium: { name: 异丙托溴铵, phrases: [爱全乐] }
levalbuterol: { name: 左沙丁胺醇 }
levocetirizine: { name: 左西替利嗪, phrases: [优泽] }
loratadine: { name: 氯雷他定, phrases: [开瑞坦] }
mepolizumab: { name: 美泊利珠单抗 }
mometasone: { name: 莫米松, phrases: [糠酸莫米松, 内舒拿, 艾洛松] }
montelukast: { name: 孟鲁司特, phrases: [顺尔宁, 孟鲁司特钠] }
olodaterol: { name: 奥达特罗 }
omalizumab: { name: 奥马珠单抗, phrases: [茁乐] }
oxymetazoline: { name: 羟甲唑啉, phrases: [达芬霖] }
phenylephrine: { name: 去氧肾上腺素 }
promethazine: { name: 异丙嗪, phrases: [非那根] }
pseudoephedrine: { name: 伪麻黄碱 }
roflumilast: { name: 罗氟司特 }
salmeterol: { name: 沙美特罗 }
terbutaline: { name: 特布他林, phrases: [博利康尼] }
theophylline: { name: 茶碱 }
tiotropium: { name: 噻托溴铵, phrases: [思力华] }
umeclidinium: { name: 乌美溴铵 }
vilanterol: { name: 维兰特罗 }
xylometazoline: { name: 赛洛唑啉 }
