# Simplified Chinese wordings for concepts/conditions-cardiovascular.yaml. A hint only suggests its concept.
abdominal-aortic-aneurysm: { name: 腹主动脉瘤 }
aneurysm: { name: 动脉瘤 }
angina: { name: 心绞痛 }
aortic-aneurysm: { name: 主动脉瘤 }
aortic-dissection: { name: 主动脉夹层 }
aortic-regurgitation: { name: 主动脉瓣关闭不全, phrases: ['主动脉瓣{反,返}流'] }
aortic-stenosis: { name: 主动脉瓣狭窄 }
atherosclerosis: { name: 动脉硬化, term: 动脉粥样硬化 }
atrial-fibrillation: { name: 房颤, term: 心房颤动, phrases: [心房纤颤] }
atrial-flutter: { name: 房扑, term: 心房扑动 }
atrial-septal-defect: { name: 房间隔缺损, phrases: [房缺] }
bundle-branch-block: { name: 束支传导阻滞, phrases: [束支阻滞] }
cardiac-arrest: { name: 心脏骤停, phrases: ['心跳{骤停,停止}'] }
cardiac-arrhythmia: { name: 心律失常, phrases: ['心{律,率}不齐', 心率失常, 早搏] }
cardiomegaly: { name: 心脏扩大, phrases: ['心脏{增大,肥大}'] }
cardiomyopathy: { name: 心肌病 }
carotid-stenosis: { name: 颈动脉狭窄 }
congenital-heart-disease: { name: 先天性心脏病, phrases: [先心病] }
congestive-heart-failure: { name: 充血性心力衰竭 }
coronary-artery-disease: { name: 冠心病, phrases: [冠状动脉粥样硬化性心脏病, '冠{脉,状动脉}狭窄'] }
deep-vein-thrombosis: { name: 深静脉血栓, phrases: ['下肢{,深}静脉血栓'] }
dilated-cardiomyopathy: { name: 扩张型心肌病, phrases: [扩心病, 扩张性心肌病] }
endocarditis: { name: 心内膜炎 }
heart-block: { name: 心脏传导阻滞, phrases: ['房室{,传导}阻滞'] }
heart-disease: { name: 心脏病, phrases: [心脏不好] }
heart-failure: { name: 心衰, term: 心力衰竭, phrases: [心功能不全, 心脏衰竭] }
heart-murmur: { name: 心脏杂音, phrases: [心脏有杂音] }
heart-valve-disease: { name: 心脏瓣膜病, phrases: [瓣膜病] }
hypertension: { name: 高血压, phrases: [高血压病, '血压{,偏,很,有点,升}高'] }
hypertrophic-cardiomyopathy: { name: 肥厚型心肌病, phrases: ['肥厚{性,梗阻性}心肌病'] }
hypotension: { name: 低血压, phrases: ['血压{,偏,很,有点}低'] }
ischemic-heart-disease: { name: 缺血性心脏病, phrases: ['心肌{缺血,供血不足}'] }
long-qt-syndrome: { name: 长QT综合征 }
lymphedema: { name: 淋巴水肿 }
mitral-regurgitation: { name: 二尖瓣关闭不全, phrases: ['二尖瓣{反,返}流'] }
mitral-stenosis: { name: 二尖瓣狭窄 }
mitral-valve-prolapse: { name: 二尖瓣脱垂 }
myocardial-infarction: { name: 心梗, term: 心肌梗死, phrases: [心肌梗塞] }
myocarditis: { name: 心肌炎 }
patent-foramen-ovale: { name: 卵圆孔未闭 }
pericarditis: { name: 心包炎 }
peripheral-artery-disease: { name: 外周动脉疾病, phrases: ['下肢动脉{硬化闭塞症,闭塞,狭窄}'] }
peripheral-vascular-disease: { name: 周围血管病, phrases: [外周血管病] }
phlebitis: { name: 静脉炎 }
postural-hypotension: { name: 体位性低血压, phrases: [直立性低血压] }
postural-tachycardia-syndrome: { name: 体位性心动过速综合征 }
pulmonary-embolism: { name: 肺栓塞, phrases: [肺动脉栓塞] }
pulmonary-hypertension: { name: 肺动脉高压 }
raynauds-phenomenon: { name: 雷诺现象, phrases: ['雷诺{病,综合征,氏病}'] }
rheumatic-heart-disease: { name: 风湿性心脏病, phrases: [风心病] }
sick-sinus-syndrome: { name: 病态窦房结综合征, phrases: ['病窦{,综合征}'] }
supraventricular-tachycardia: { name: 室上速, term: 室上性心动过速 }
thrombosis: { name: 血栓 }
unstable-angina: { name: 不稳定型心绞痛, phrases: ['不稳定{,性}心绞痛'] }
varicose-veins: { name: 静脉曲张, phrases: [蚯蚓腿] }
venous-insufficiency: { name: 静脉功能不全, phrases: ['静脉瓣{,膜}功能不全'] }
ventricular-septal-defect: { name: 室间隔缺损, phrases: [室缺] }
ventricular-tachycardia: { name: 室速, term: 室性心动过速 }
wolff-parkinson-white-syndrome: { name: 预激综合征 }
