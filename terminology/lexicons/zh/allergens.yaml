# Simplified Chinese wordings for concepts/allergens.yaml. A hint only suggests its concept.
no-known-allergy: { name: 没有已知过敏, term: 无已知过敏, phrases: ['{无,没有,否认}过敏史'] }
no-known-drug-allergy: { name: 没有已知药物过敏, term: 无已知药物过敏, phrases: ['{无,没有,否认}药物过敏史'] }
adhesive: { name: 胶水, term: 黏合剂, phrases: [粘合剂] }
adhesive-tape: { name: 胶布, phrases: [医用胶带, 创可贴] }
almond: { name: 杏仁, phrases: [巴旦木] }
animal-dander: { name: 动物毛屑, phrases: ['{动物,宠物}{毛,毛发,皮屑}'] }
ant-venom: { name: 蚂蚁毒液, phrases: [红火蚁] }
apple: { name: 苹果 }
aspartame: { name: 阿斯巴甜 }
avocado: { name: 牛油果, phrases: [鳄梨] }
banana: { name: 香蕉 }
barley: { name: 大麦 }
bean: { name: 豆类, phrases: [豆子, 蚕豆] }
bee-venom: { name: 蜂毒, hints: [蜜蜂] }
beef: { name: 牛肉 }
birch-pollen: { name: 桦树花粉 }
blueberry: { name: 蓝莓 }
brazil-nut: { name: 巴西坚果 }
buckwheat: { name: 荞麦 }
carrot: { name: 胡萝卜 }
cashew: { name: 腰果 }
cat-dander: { name: 猫毛, phrases: [猫皮屑], hints: [猫] }
celery: { name: 芹菜 }
cheese: { name: 奶酪, phrases: [芝士] }
cherry: { name: 樱桃, phrases: [车厘子] }
chicken: { name: 鸡肉 }
chickpea: { name: 鹰嘴豆 }
chlorine: { name: 含氯消毒剂, term: 氯, phrases: [氯气] }
chocolate: { name: 巧克力 }
chromium: { name: 铬 }
cinnamon: { name: 肉桂, phrases: [桂皮] }
citrus: { name: 柑橘类, phrases: [柑橘, 橘子, 柠檬] }
clam: { name: 蛤蜊, phrases: [花蛤] }
cobalt: { name: 钴 }
cockroach: { name: 蟑螂 }
coconut: { name: 椰子 }
cod: { name: 鳕鱼 }
contrast-media: { name: 造影剂, phrases: [对比剂] }
corn: { name: 玉米 }
cosmetics: { name: 化妆品, phrases: [护肤品] }
crab: { name: 螃蟹, phrases: [蟹, 大闸蟹] }
crayfish: { name: 小龙虾 }
dairy: { name: 奶制品, phrases: [乳制品] }
detergent: { name: 洗涤剂, phrases: ['洗衣{粉,液}', 洗洁精] }
dog-dander: { name: 狗毛, phrases: [狗皮屑], hints: [狗] }
dust: { name: 灰尘, phrases: [粉尘] }
dust-mite: { name: 尘螨, phrases: [螨虫] }
egg: { name: 鸡蛋, phrases: ['蛋{清,黄,类}'] }
feathers: { name: 羽毛, phrases: [羽绒] }
fish: { name: 鱼类, phrases: [鱼肉, 鱼] }
food-coloring: { name: 食用色素 }
formaldehyde: { name: 甲醛 }
fragrance: { name: 香水, term: 香精, phrases: [香料] }
fruit: { name: 水果 }
gadolinium: { name: 钆造影剂, phrases: [钆对比剂] }
garlic: { name: 大蒜 }
gelatin: { name: 明胶 }
gluten: { name: 麸质, phrases: [面筋] }
goats-milk: { name: 羊奶 }
grape: { name: 葡萄 }
grapefruit: { name: 西柚, phrases: [葡萄柚] }
grass-pollen: { name: 禾草花粉, phrases: [牧草花粉] }
guinea-pig-dander: { name: 豚鼠毛屑, phrases: [荷兰猪毛] }
hair-dye: { name: 染发剂, phrases: [染发膏] }
hazelnut: { name: 榛子 }
honey: { name: 蜂蜜 }
hornet-venom: { name: 大黄蜂毒液, phrases: [胡蜂毒] }
horse-dander: { name: 马毛屑, phrases: [马毛] }
insect-venom: { name: 昆虫毒液 }
iodinated-contrast: { name: 碘造影剂, phrases: ['{碘,含碘}{造影,对比}剂'] }
iodine: { name: 碘 }
kiwi: { name: 猕猴桃, phrases: [奇异果] }
lactose: { name: 乳糖 }
lanolin: { name: 羊毛脂 }
latex: { name: 乳胶, phrases: [橡胶] }
lentil: { name: 小扁豆 }
lobster: { name: 龙虾 }
lupin: { name: 羽扇豆 }
macadamia: { name: 夏威夷果 }
mango: { name: 芒果 }
melon: { name: 甜瓜, phrases: [哈密瓜, 香瓜] }
metal: { name: 金属 }
milk: { name: 牛奶, phrases: [牛奶蛋白] }
mold: { name: 霉菌 }
mosquito-bites: { name: 蚊子唾液, hints: [蚊子] }
msg: { name: 味精 }
mushroom: { name: 蘑菇, phrases: [香菇] }
mussel: { name: 贻贝, phrases: [青口贝] }
mustard: { name: 芥末 }
nickel: { name: 镍 }
nut: { name: 坚果 }
oats: { name: 燕麦 }
onion: { name: 洋葱 }
orange: { name: 橙子 }
oyster: { name: 牡蛎, phrases: [生蚝] }
pea: { name: 豌豆 }
peach: { name: 桃子, phrases: [水蜜桃, 桃毛] }
peanut: { name: 花生 }
pecan: { name: 碧根果 }
pine-nut: { name: 松子 }
pineapple: { name: 菠萝, phrases: [凤梨] }
pistachio: { name: 开心果 }
poison-ivy: { name: 毒漆藤 }
pollen: { name: 花粉 }
pork: { name: 猪肉 }
potato: { name: 土豆, phrases: [马铃薯] }
rabbit-dander: { name: 兔毛 }
ragweed: { name: 豚草 }
raspberry: { name: 树莓, phrases: [覆盆子] }
red-dye: { name: 红色素, phrases: [胭脂红] }
red-meat: { name: 红肉, phrases: ['{,牛}羊肉'] }
rice: { name: 大米 }
rye: { name: 黑麦 }
salmon: { name: 三文鱼, phrases: [鲑鱼] }
scallop: { name: 扇贝 }
seafood: { name: 海鲜, phrases: [海产品] }
sesame: { name: 芝麻 }
shellfish: { name: 贝类和虾蟹, phrases: [贝类, 虾蟹, 甲壳类] }
shrimp: { name: 虾, phrases: [虾子] }
soap: { name: 肥皂, phrases: [香皂] }
soy: { name: 大豆, phrases: [黄豆, '豆{浆,制品}'] }
squid: { name: 鱿鱼 }
strawberry: { name: 草莓 }
sulfites: { name: 亚硫酸盐 }
sunflower-seed: { name: 葵花籽, phrases: [葵花子] }
sunscreen: { name: 防晒霜 }
tartrazine: { name: 柠檬黄 }
tomato: { name: 西红柿, phrases: [番茄] }
tree-nut: { name: 树坚果 }
tree-pollen: { name: 树木花粉, phrases: ['{柏树,杨树,柳树,梧桐}花粉'] }
tuna: { name: 金枪鱼 }
walnut: { name: 核桃 }
wasp-venom: { name: 黄蜂毒液, phrases: ['{黄,马}蜂毒'] }
watermelon: { name: 西瓜 }
weed-pollen: { name: 杂草花粉, phrases: ['{蒿草,艾蒿,葎草}{,花粉}'] }
wheat: { name: 小麦, phrases: [面粉] }
wool: { name: 羊毛 }
yeast: { name: 酵母 }
