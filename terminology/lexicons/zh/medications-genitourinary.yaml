# Simplified Chinese wordings for concepts/medications-genitourinary.yaml. A hint only suggests its concept.
combined-oral-contraceptive: { name: 短效避孕药, term: 复方口服避孕药 }
contraceptive: { name: 避孕药具, phrases: [避孕药物] }
contraceptive-implant: { name: 皮下埋植避孕剂, phrases: [皮埋] }
contraceptive-injection: { name: 避孕针 }
contraceptive-patch: { name: 避孕贴 }
copper-iud: { name: 含铜节育器, phrases: [铜环] }
emergency-contraceptive: { name: 紧急避孕药, phrases: [事后避孕药] }
estrogen: { name: 雌激素 }
hormonal-iud: { name: 含激素节育器, phrases: [曼月乐] }
hrt: { name: 绝经激素治疗, phrases: ['激素替代{治疗,疗法}'] }
iud: { name: 节育环, term: 宫内节育器, phrases: [避孕环, 节育器] }
oral-contraceptive: { name: 避孕药, term: 口服避孕药 }
progestogen-only-pill: { name: 单纯孕激素避孕药 }
alfuzosin: { name: 阿夫唑嗪, phrases: [桑塔] }
clomiphene: { name: 氯米芬, phrases: [克罗米芬] }
conjugated-estrogens: { name: 结合雌激素, phrases: [倍美力] }
desogestrel: { name: 去氧孕烯 }
drospirenone: { name: 屈螺酮 }
dutasteride: { name: 度他雄胺, phrases: [安福达] }
estradiol: { name: 雌二醇片, phrases: [戊酸雌二醇, 雌二醇凝胶, 补佳乐], hints: [雌二醇] }
estriol: { name: 雌三醇乳膏, phrases: [欧维婷] }
ethinyl-estradiol: { name: 炔雌醇 }
etonogestrel: { name: 依托孕烯, phrases: [依伴侬] }
fesoterodine: { name: 非索罗定 }
finasteride: { name: 非那雄胺, phrases: [保列治, 保法止] }
levonorgestrel: { name: 左炔诺孕酮, phrases: [毓婷] }
medroxyprogesterone: { name: 甲羟孕酮, phrases: [安宫黄体酮] }
mirabegron: { name: 米拉贝隆, phrases: [贝坦利] }
norethindrone: { name: 炔诺酮, phrases: [妇康片] }
norgestimate: { name: 诺孕酯 }
oxybutynin: { name: 奥昔布宁 }
phenazopyridine: { name: 非那吡啶 }
progesterone: { name: 黄体酮 }
sevelamer: { name: 司维拉姆, phrases: [诺维乐] }
sildenafil: { name: 西地那非, phrases: [万艾可, 伟哥, 金戈] }
silodosin: { name: 赛洛多辛 }
solifenacin: { name: 索利那新, phrases: [卫喜康] }
tadalafil: { name: 他达拉非, phrases: [希爱力] }
tamsulosin: { name: 坦索罗辛, phrases: [坦洛新, 哈乐] }
testosterone: { name: 睾酮制剂, phrases: [十一酸睾酮, 安特尔], hints: [睾酮] }
tibolone: { name: 替勃龙, phrases: [利维爱] }
tolterodine: { name: 托特罗定, phrases: [舍尼亭] }
trospium: { name: 曲司氯铵 }
ulipristal: { name: 乌利司他 }
vardenafil: { name: 伐地那非, phrases: [艾力达] }
vibegron: { name: 维贝格龙 }
