# Simplified Chinese wordings for concepts/conditions-neurology.yaml. A hint only suggests its concept.
als: { name: 渐冻症, term: 肌萎缩侧索硬化 }
alzheimers-disease: { name: 阿尔茨海默病, phrases: ['阿尔{茨,兹}海默{,症}'] }
bells-palsy: { name: 面神经炎, term: 特发性面神经麻痹, phrases: [贝尔麻痹, 周围性面瘫] }
carpal-tunnel-syndrome: { name: 腕管综合征, phrases: [鼠标手, 腕管综合症] }
cerebral-palsy: { name: 脑瘫, term: 脑性瘫痪 }
chronic-fatigue-syndrome: { name: 慢性疲劳综合征 }
chronic-pain: { name: 慢性疼痛 }
cluster-headache: { name: 丛集性头痛 }
complex-regional-pain-syndrome: { name: 复杂性区域疼痛综合征 }
concussion: { name: 脑震荡 }
dementia: { name: 痴呆, phrases: ['老年痴呆{,症}', 失智] }
diabetic-neuropathy: { name: 糖尿病神经病变, phrases: ['糖尿病周围神经病{,变}'] }
encephalitis: { name: 脑炎 }
epilepsy: { name: 癫痫, phrases: ['羊{癫,角}{疯,风}', 癫痫病] }
essential-tremor: { name: 特发性震颤 }
febrile-seizure: { name: 高热惊厥, term: 热性惊厥 }
frontotemporal-dementia: { name: 额颞叶痴呆 }
functional-neurological-disorder: { name: 功能性神经障碍, phrases: [转换障碍] }
guillain-barre-syndrome: { name: 吉兰巴雷综合征, phrases: ['格林巴利{,综合征}'] }
heat-stroke: { name: 热射病, phrases: [重度中暑], hints: [中暑] }
huntingtons-disease: { name: 亨廷顿病, phrases: ['亨廷顿舞蹈{病,症}'] }
hydrocephalus: { name: 脑积水 }
idiopathic-intracranial-hypertension: { name: 特发性颅内压增高 }
intracranial-aneurysm: { name: 颅内动脉瘤, phrases: [脑动脉瘤] }
intracranial-hemorrhage: { name: 脑出血, term: 颅内出血, phrases: [脑溢血] }
ischemic-stroke: { name: 脑梗, term: 缺血性脑卒中, phrases: ['脑梗{死,塞}', '脑{血栓,栓塞}', 腔梗] }
lewy-body-dementia: { name: 路易体痴呆 }
meningitis: { name: 脑膜炎 }
migraine: { name: 偏头痛, phrases: [偏头疼] }
migraine-with-aura: { name: 有先兆的偏头痛, phrases: ['先兆{,性}偏头痛'] }
mild-cognitive-impairment: { name: 轻度认知障碍 }
motor-neuron-disease: { name: 运动神经元病 }
multiple-sclerosis: { name: 多发性硬化, phrases: [多发性硬化症] }
muscular-dystrophy: { name: 肌营养不良, phrases: [肌营养不良症] }
myasthenia-gravis: { name: 重症肌无力 }
narcolepsy: { name: 发作性睡病 }
nerve-entrapment: { name: 神经卡压, phrases: [压迫神经, 神经受压] }
neuropathy: { name: 神经病变 }
paraplegia: { name: 截瘫 }
parkinsons-disease: { name: 帕金森病, phrases: ['帕金森{,症,氏病}'] }
peripheral-neuropathy: { name: 周围神经病, phrases: [周围神经病变, 末梢神经炎] }
postherpetic-neuralgia: { name: 带状疱疹后神经痛, phrases: ['带状疱疹后遗{神经痛,症}'] }
quadriplegia: { name: 四肢瘫痪, phrases: [四肢瘫] }
radiculopathy: { name: 神经根病, phrases: ['神经根{炎,受压}'] }
restless-legs-syndrome: { name: 不宁腿综合征, phrases: ['不{宁,安}腿'] }
spina-bifida: { name: 脊柱裂 }
spinal-cord-injury: { name: 脊髓损伤 }
stroke: { name: 中风, term: 脑卒中, phrases: [卒中, 脑中风] }
subarachnoid-hemorrhage: { name: 蛛网膜下腔出血 }
subdural-hematoma: { name: 硬膜下血肿, phrases: [硬脑膜下血肿] }
tension-headache: { name: 紧张型头痛, phrases: ['紧张性头{痛,疼}'] }
tourette-syndrome: { name: 抽动秽语综合征, phrases: ['妥瑞{,氏}症'], hints: [抽动症] }
transient-ischemic-attack: { name: 小中风, term: 短暂性脑缺血发作 }
traumatic-brain-injury: { name: 脑外伤, term: 创伤性脑损伤, phrases: [颅脑损伤, '脑挫{,裂}伤'] }
trigeminal-neuralgia: { name: 三叉神经痛, phrases: [三叉神经疼] }
vascular-dementia: { name: 血管性痴呆 }
