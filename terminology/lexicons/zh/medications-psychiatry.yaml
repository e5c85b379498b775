# Simplified Chinese wordings for concepts/medications-psychiatry.yaml. A hint only suggests its concept.
antidepressant: { name: 抗抑郁药, phrases: [抗抑郁的药] }
antipsychotic: { name: 抗精神病药 }
anxiolytic: { name: 抗焦虑药 }
benzodiazepine: { name: 苯二氮卓类药, phrases: ['{苯二氮卓,安定}类', 艾司唑仑, 舒乐安定] }
hypnotic: { name: 安眠药, phrases: [助眠药, 安眠片] }
maoi: { name: 单胺氧化酶抑制剂 }
ssri: { name: 选择性5-羟色胺再摄取抑制剂 }
tricyclic-antidepressant: { name: 三环类抗抑郁药 }
acamprosate: { name: 阿坎酸 }
agomelatine: { name: 阿戈美拉汀, phrases: [维度新] }
alprazolam: { name: 阿普唑仑, phrases: [佳静安定] }
amisulpride: { name: 氨磺必利, phrases: [索里昂] }
amitriptyline: { name: 阿米替林 }
amphetamine: { name: 苯丙胺, phrases: [安非他明] }
aripiprazole: { name: 阿立哌唑, phrases: [安律凡, 博思清] }
armodafinil: { name: 阿莫达非尼 }
atomoxetine: { name: 托莫西汀, phrases: [择思达] }
brexpiprazole: { name: 布瑞哌唑 }
bupropion: { name: 安非他酮 }
buspirone: { name: 丁螺环酮 }
cariprazine: { name: 卡利拉嗪 }
chlordiazepoxide: { name: 氯氮卓, phrases: [利眠宁] }
chlorpromazine: { name: 氯丙嗪, phrases: [冬眠灵] }
citalopram: { name: 西酞普兰, phrases: [喜普妙] }
clobazam: { name: 氯巴占 }
clomipramine: { name: 氯米帕明, phrases: [氯丙咪嗪] }
clonazepam: { name: 氯硝西泮, phrases: [氯硝安定] }
clozapine: { name: 氯氮平 }
desipramine: { name: 地昔帕明 }
desvenlafaxine: { name: 地文拉法辛, phrases: [去甲文拉法辛] }
dexmethylphenidate: { name: 右哌甲酯 }
dextroamphetamine: { name: 右苯丙胺 }
diazepam: { name: 地西泮, phrases: [安定片], hints: [安定] }
disulfiram: { name: 双硫仑, phrases: [戒酒硫] }
dosulepin: { name: 度硫平 }
doxepin: { name: 多塞平, phrases: [多虑平] }
duloxetine: { name: 度洛西汀, phrases: [欣百达] }
escitalopram: { name: 艾司西酞普兰, phrases: [来士普, 百适可] }
esketamine: { name: 艾司氯胺酮 }
eszopiclone: { name: 右佐匹克隆 }
fluoxetine: { name: 氟西汀, phrases: ['百{忧,优}解'] }
flupentixol: { name: 氟哌噻吨 }
fluvoxamine: { name: 氟伏沙明, phrases: [兰释] }
guanfacine: { name: 胍法辛 }
haloperidol: { name: 氟哌啶醇 }
imipramine: { name: 丙米嗪, phrases: [丙咪嗪] }
lisdexamfetamine: { name: 赖右苯丙胺 }
lithium: { name: 碳酸锂, phrases: [锂盐] }
lofepramine: { name: 洛非帕明 }
lorazepam: { name: 劳拉西泮 }
lurasidone: { name: 鲁拉西酮, phrases: [罗舒达] }
melatonin: { name: 褪黑素, phrases: [褪黑激素] }
methylphenidate: { name: 哌甲酯, phrases: [专注达, 利他林] }
midazolam: { name: 咪达唑仑, phrases: [力月西] }
mirtazapine: { name: 米氮平, phrases: [瑞美隆] }
moclobemide: { name: 吗氯贝胺 }
modafinil: { name: 莫达非尼 }
naloxone: { name: 纳洛酮 }
naltrexone: { name: 纳曲酮 }
nicotine-replacement: { name: 尼古丁替代品, phrases: ['尼古丁{贴,贴片,口香糖}', 戒烟贴] }
nitrazepam: { name: 硝西泮, phrases: [硝基安定] }
nortriptyline: { name: 去甲替林 }
olanzapine: { name: 奥氮平, phrases: [再普乐, 欧兰宁] }
oxazepam: { name: 奥沙西泮 }
paliperidone: { name: 帕利哌酮, phrases: [芮达, 善思达] }
paroxetine: { name: 帕罗西汀, phrases: [赛乐特] }
phenelzine: { name: 苯乙肼 }
quetiapine: { name: 喹硫平, phrases: [思瑞康] }
ramelteon: { name: 雷美替胺 }
risperidone: { name: 利培酮, phrases: [维思通] }
sertraline: { name: 舍曲林, phrases: [左洛复] }
suvorexant: { name: 苏沃雷生 }
temazepam: { name: 替马西泮 }
tranylcypromine: { name: 反苯环丙胺 }
trazodone: { name: 曲唑酮, phrases: [美抒玉] }
varenicline: { name: 伐尼克兰, phrases: [畅沛] }
venlafaxine: { name: 文拉法辛, phrases: [怡诺思, 博乐欣] }
vilazodone: { name: 维拉佐酮 }
vortioxetine: { name: 伏硫西汀, phrases: [心达悦] }
ziprasidone: { name: 齐拉西酮 }
zolpidem: { name: 唑吡坦, phrases: [思诺思] }
zopiclone: { name: 佐匹克隆 }
zuclopenthixol: { name: 珠氯噻醇 }
