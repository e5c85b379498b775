# Simplified Chinese wordings for concepts/medications-combinations.yaml. A hint only suggests its concept.
acetaminophen-aspirin-caffeine: { name: 阿咖酚散, phrases: [头痛粉] }
acetaminophen-butalbital-caffeine: { name: 对乙酰氨基酚布他比妥咖啡因 }
acetaminophen-caffeine: { name: 酚咖片 }
acetaminophen-codeine: { name: 氨酚待因 }
acetaminophen-dihydrocodeine: { name: 氨酚双氢可待因, phrases: [路盖克] }
acetaminophen-diphenhydramine: { name: 氨酚拉明 }
acetaminophen-hydrocodone: { name: 氨酚氢可酮 }
acetaminophen-ibuprofen: { name: 对乙酰氨基酚布洛芬复方片 }
acetaminophen-oxycodone: { name: 氨酚羟考酮, phrases: [泰勒宁] }
acetaminophen-tramadol: { name: 氨酚曲马多, phrases: [及通安] }
adapalene-benzoyl-peroxide: { name: 阿达帕林过氧苯甲酰 }
albuterol-ipratropium: { name: 复方异丙托溴铵, phrases: [可必特] }
amiloride-furosemide: { name: 复方呋塞米 }
amlodipine-atorvastatin: { name: 氨氯地平阿托伐他汀, phrases: [多达一] }
amlodipine-benazepril: { name: 氨氯地平贝那普利, phrases: [百安新] }
amlodipine-olmesartan: { name: 奥美沙坦酯氨氯地平 }
amlodipine-perindopril: { name: 培哚普利氨氯地平, phrases: [开素达] }
amlodipine-valsartan: { name: 缬沙坦氨氯地平, phrases: [倍博特] }
amoxicillin-clavulanate: { name: 阿莫西林克拉维酸钾, phrases: [阿莫西林克拉维酸, 安灭菌, 奥格门汀] }
amphetamine-dextroamphetamine: { name: 混合苯丙胺盐, phrases: [阿德拉] }
aspirin-dipyridamole: { name: 阿司匹林双嘧达莫 }
atovaquone-proguanil: { name: 阿托伐醌氯胍, phrases: [马拉隆] }
atropine-diphenoxylate: { name: 复方地芬诺酯, phrases: [复方苯乙哌啶] }
azelastine-fluticasone: { name: 氮卓斯汀氟替卡松 }
bacitracin-neomycin-polymyxin-b: { name: 复方多粘菌素B软膏, phrases: [复方多粘菌素B] }
beclomethasone-formoterol: { name: 倍氯米松福莫特罗, phrases: [启尔畅] }
beclomethasone-formoterol-glycopyrrolate: { name: 倍氯福格 }
benserazide-levodopa: { name: 多巴丝肼, phrases: ['美多{芭,巴}'] }
benzoyl-peroxide-clindamycin: { name: 克林霉素过氧苯甲酰 }
betamethasone-calcipotriene: { name: 卡泊三醇倍他米松, phrases: [得肤宝, 赛美尔] }
betamethasone-clotrimazole: { name: 克霉唑倍他米松 }
biktarvy: { name: 比克恩丙诺, phrases: [必妥维] }
bisoprolol-hydrochlorothiazide: { name: 比索洛尔氢氯噻嗪 }
brimonidine-timolol: { name: 溴莫尼定噻吗洛尔, phrases: [科比根] }
budesonide-formoterol: { name: 布地奈德福莫特罗, phrases: [信必可] }
budesonide-formoterol-glycopyrrolate: { name: 布地格福, phrases: [倍择瑞] }
buprenorphine-naloxone: { name: 丁丙诺啡纳洛酮 }
bupropion-naltrexone: { name: 纳曲酮安非他酮 }
calcium-with-vitamin-d: { name: 碳酸钙D3, phrases: [钙尔奇, 迪巧] }
candesartan-hydrochlorothiazide: { name: 坎地氢噻 }
carbidopa-entacapone-levodopa: { name: 恩他卡朋双多巴, phrases: [达灵复] }
carbidopa-levodopa: { name: 卡左双多巴, phrases: [息宁] }
cetirizine-pseudoephedrine: { name: 西替伪麻 }
clotrimazole-hydrocortisone: { name: 克霉唑氢化可的松 }
codeine-ibuprofen: { name: 洛芬待因 }
conjugated-estrogens-medroxyprogesterone: { name: 复方雌孕片, phrases: ['倍美{安,盈}'] }
dapagliflozin-metformin: { name: 达格列净二甲双胍, phrases: [安达释] }
descovy: { name: 恩曲他滨丙酚替诺福韦, phrases: [达可挥] }
desogestrel-ethinyl-estradiol: { name: 去氧孕烯炔雌醇, phrases: [妈富隆, 欣妈富隆, 美欣乐] }
dextromethorphan-guaifenesin: { name: 愈美片, phrases: [右美沙芬愈创甘油醚] }
diclofenac-misoprostol: { name: 双氯芬酸钠米索前列醇 }
diphenhydramine-ibuprofen: { name: 布洛芬苯海拉明 }
docusate-senna: { name: 多库酯钠番泻叶 }
dorzolamide-timolol: { name: 多佐胺噻吗洛尔 }
dovato: { name: 拉米夫定多替拉韦, phrases: [多伟托] }
drospirenone-ethinyl-estradiol: { name: 屈螺酮炔雌醇, phrases: ['优思{明,悦}'] }
dutasteride-tamsulosin: { name: 度他雄胺坦索罗辛 }
empagliflozin-metformin: { name: 二甲双胍恩格列净 }
emtricitabine-tenofovir: { name: 恩曲他滨替诺福韦 }
esomeprazole-naproxen: { name: 萘普生艾司奥美拉唑 }
estradiol-norethindrone: { name: 雌二醇炔诺酮 }
ethinyl-estradiol-levonorgestrel: { name: 左炔诺孕酮炔雌醇, phrases: [复方左炔诺孕酮] }
ethinyl-estradiol-norethindrone: { name: 复方炔诺酮 }
ethinyl-estradiol-norgestimate: { name: 诺孕酯炔雌醇 }
ezetimibe-simvastatin: { name: 依折麦布辛伐他汀, phrases: [葆至能] }
fexofenadine-pseudoephedrine: { name: 非索伪麻 }
fluticasone-formoterol: { name: 氟替卡松福莫特罗 }
fluticasone-salmeterol: { name: 沙美特罗替卡松, phrases: [舒利迭] }
fluticasone-umeclidinium-vilanterol: { name: 氟替美维, phrases: [全再乐] }
fluticasone-vilanterol: { name: 氟替卡松维兰特罗, phrases: [万瑞舒] }
formoterol-mometasone: { name: 莫米松福莫特罗 }
guaifenesin-pseudoephedrine: { name: 愈创甘油醚伪麻黄碱 }
hydrochlorothiazide-irbesartan: { name: 厄贝沙坦氢氯噻嗪, phrases: [安博诺, 依伦平] }
hydrochlorothiazide-lisinopril: { name: 赖诺普利氢氯噻嗪 }
hydrochlorothiazide-losartan: { name: 氯沙坦钾氢氯噻嗪, phrases: [海捷亚] }
hydrochlorothiazide-olmesartan: { name: 奥美沙坦酯氢氯噻嗪, phrases: [复傲坦] }
hydrochlorothiazide-telmisartan: { name: 替米沙坦氢氯噻嗪, phrases: [美嘉素] }
hydrochlorothiazide-triamterene: { name: 氨苯蝶啶氢氯噻嗪 }
hydrochlorothiazide-valsartan: { name: 缬沙坦氢氯噻嗪, phrases: [复代文] }
hydrocortisone-miconazole: { name: 咪康唑氢化可的松 }
indapamide-perindopril: { name: 培哚普利吲达帕胺, phrases: [百普乐] }
latanoprost-timolol: { name: 拉坦噻吗, phrases: [适利加] }
linagliptin-metformin: { name: 利格列汀二甲双胍, phrases: [欧双宁] }
loratadine-pseudoephedrine: { name: 氯雷伪麻 }
metformin-sitagliptin: { name: 西格列汀二甲双胍, phrases: [捷诺达] }
naloxone-oxycodone: { name: 羟考酮纳洛酮 }
nirmatrelvir-ritonavir: { name: 奈玛特韦利托那韦, phrases: [帕罗韦德] }
nuvaring: { name: 阴道避孕环, term: 依托孕烯炔雌醇阴道环 }
olodaterol-tiotropium: { name: 噻托溴铵奥达特罗, phrases: [思合华] }
piperacillin-tazobactam: { name: 哌拉西林他唑巴坦, phrases: [特治星] }
premixed-insulin: { name: 预混胰岛素, phrases: ['诺和锐{30,50}', '诺和灵{30,50}R', '优泌乐{25,50}', 门冬胰岛素30] }
sacubitril-valsartan: { name: 沙库巴曲缬沙坦, phrases: [诺欣妥] }
sulfamethoxazole-trimethoprim: { name: 复方磺胺甲噁唑, phrases: [复方新诺明, 复方磺胺甲恶唑] }
triumeq: { name: 多替阿巴拉米, phrases: [绥美凯] }
truvada: { name: 舒发泰, phrases: [特鲁瓦达] }
umeclidinium-vilanterol: { name: 乌美溴铵维兰特罗, phrases: [欧乐欣] }
