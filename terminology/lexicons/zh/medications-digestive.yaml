# Simplified Chinese wordings for concepts/medications-digestive.yaml. A hint only suggests its concept.
antacid: { name: 抗酸药, phrases: [铝碳酸镁, 达喜], hints: [胃药] }
antiemetic: { name: 止吐药 }
laxative: { name: 泻药, phrases: [通便药, 开塞露] }
proton-pump-inhibitor: { name: 拉唑类抑酸药, term: 质子泵抑制剂 }
stool-softener: { name: 大便软化剂 }
alginate-antacid: { name: 海藻酸盐抗酸药, phrases: [盖胃平] }
atropine: { name: 阿托品 }
bisacodyl: { name: 比沙可啶, phrases: [便塞停] }
bismuth-subsalicylate: { name: 次水杨酸铋 }
cimetidine: { name: 西咪替丁, phrases: [甲氰咪胍] }
cinnarizine: { name: 桂利嗪, phrases: [脑益嗪] }
cyclizine: { name: 赛克力嗪 }
dexlansoprazole: { name: 右兰索拉唑 }
dicyclomine: { name: 双环维林 }
dimenhydrinate: { name: 茶苯海明, phrases: [乘晕宁] }
diphenoxylate: { name: 地芬诺酯 }
docusate: { name: 多库酯钠 }
domperidone: { name: 多潘立酮, phrases: [吗丁啉] }
esomeprazole: { name: 艾司奥美拉唑, phrases: [埃索美拉唑, 耐信] }
famotidine: { name: 法莫替丁 }
hyoscine-butylbromide: { name: 丁溴东莨菪碱, phrases: [解痉灵] }
hyoscyamine: { name: 莨菪碱 }
lactase: { name: 乳糖酶 }
lactulose: { name: 乳果糖, phrases: [杜密克] }
lansoprazole: { name: 兰索拉唑, phrases: [达克普隆] }
linaclotide: { name: 利那洛肽, phrases: [令泽舒] }
loperamide: { name: 洛哌丁胺, phrases: [易蒙停] }
lubiprostone: { name: 芦比前列酮 }
magnesium-hydroxide: { name: 氢氧化镁 }
mebeverine: { name: 美贝维林 }
meclizine: { name: 美克洛嗪 }
mesalamine: { name: 美沙拉秦, phrases: [美沙拉嗪, 颇得斯安, 莎尔福] }
metoclopramide: { name: 甲氧氯普胺, phrases: [胃复安] }
misoprostol: { name: 米索前列醇 }
nizatidine: { name: 尼扎替丁 }
omeprazole: { name: 奥美拉唑, phrases: [洛赛克, 奥美拉坐] }
ondansetron: { name: 昂丹司琼, phrases: [枢复宁] }
pancrelipase: { name: 胰酶, phrases: [得每通] }
pantoprazole: { name: 泮托拉唑, phrases: [潘妥洛克] }
peppermint-oil: { name: 薄荷油 }
polyethylene-glycol: { name: 聚乙二醇, phrases: [福松] }
prochlorperazine: { name: 丙氯拉嗪 }
prucalopride: { name: 普芦卡必利, phrases: [力洛] }
psyllium: { name: 欧车前, phrases: [车前子壳] }
rabeprazole: { name: 雷贝拉唑, phrases: [波利特] }
ranitidine: { name: 雷尼替丁 }
scopolamine: { name: 东莨菪碱 }
senna: { name: 番泻叶 }
simethicone: { name: 西甲硅油 }
sucralfate: { name: 硫糖铝 }
ursodiol: { name: 熊去氧胆酸, phrases: [优思弗] }
