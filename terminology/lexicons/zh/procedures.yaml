# Simplified Chinese wordings for concepts/procedures.yaml. A hint only suggests its concept.
abdominal-surgery: { name: 腹部手术 }
abdominoplasty: { name: 腹壁整形术 }
acl-reconstruction: { name: 前交叉韧带重建术, phrases: ['前{交叉,叉}韧带重建'] }
adenoidectomy: { name: 腺样体切除术, phrases: ['腺样体{切除,手术}'] }
adenotonsillectomy: { name: 扁桃体腺样体切除术 }
amputation: { name: 截肢, phrases: [截肢术] }
angioplasty: { name: 血管成形术, phrases: [球囊扩张] }
ankle-surgery: { name: 脚踝手术, term: 踝关节手术 }
aortic-aneurysm-repair: { name: 主动脉瘤修复术, phrases: [主动脉瘤手术] }
aortic-valve-replacement: { name: 主动脉瓣置换术, phrases: [主动脉瓣置换] }
appendectomy: { name: 阑尾切除术, phrases: ['阑尾{切除,手术,炎手术,切了}', '{切,割}{,了,过}阑尾'] }
arthroscopy: { name: 关节镜手术, phrases: [关节镜] }
bariatric-surgery: { name: 减重手术, phrases: [减肥手术] }
bilateral-mastectomy: { name: 双侧乳房切除术 }
biopsy: { name: 活检, phrases: [穿刺活检] }
bladder-sling: { name: 尿道悬吊术, phrases: [尿失禁吊带手术] }
blood-transfusion: { name: 输血, phrases: [输过血] }
bone-marrow-transplant: { name: 骨髓移植 }
bowel-resection: { name: 肠切除术, phrases: [肠切除] }
brain-surgery: { name: 脑部手术, phrases: [颅脑手术] }
breast-augmentation: { name: 隆胸, term: 隆乳术 }
breast-biopsy: { name: 乳腺活检, phrases: [乳腺穿刺] }
breast-reconstruction: { name: 乳房重建, phrases: [乳房再造] }
breast-reduction: { name: 缩胸手术, term: 乳房缩小术 }
bronchoscopy: { name: 支气管镜检查, phrases: ['{,支}气管镜'] }
bunionectomy: { name: 拇外翻手术 }
cabg: { name: 心脏搭桥, term: 冠状动脉旁路移植术, phrases: [冠脉搭桥, '搭桥{,手术}'] }
cardiac-ablation: { name: 心脏射频消融, term: 心脏消融术, phrases: ['房颤{,射频}消融'], hints: [射频消融] }
cardiac-catheterization: { name: 心导管检查 }
cardioversion: { name: 心脏复律, phrases: [电复律] }
carotid-endarterectomy: { name: 颈动脉内膜剥脱术 }
carpal-tunnel-release: { name: 腕管松解术 }
cataract-surgery: { name: 白内障手术 }
cesarean-section: { name: 剖腹产, term: 剖宫产, phrases: ['刨{腹,妇}产'] }
chemotherapy: { name: 化疗 }
cholecystectomy: { name: 胆囊切除术, phrases: ['胆囊{切除,摘除,切了,手术}', '{切,摘}{,了,除}胆囊'] }
circumcision: { name: 包皮手术, term: 包皮环切术, phrases: ['割{,了,过}包皮', 包皮环切] }
cochlear-implant: { name: 人工耳蜗植入, phrases: [人工耳蜗] }
colectomy: { name: 结肠切除术, phrases: [结肠切除] }
colonoscopy: { name: 肠镜, term: 结肠镜检查, phrases: [结肠镜] }
colostomy: { name: 结肠造口术, phrases: ['结肠造{口,瘘}'] }
colposcopy: { name: 阴道镜检查, phrases: [阴道镜] }
cone-biopsy: { name: 宫颈锥切术, phrases: ['{,宫颈}锥切'] }
corneal-transplant: { name: 角膜移植 }
coronary-angiogram: { name: 冠脉造影, term: 冠状动脉造影, phrases: [心脏造影] }
coronary-angioplasty: { name: 冠状动脉成形术, phrases: ['冠脉{球囊扩张,介入}'] }
coronary-stent-placement:
  { name: 心脏支架, term: 冠状动脉支架植入术, phrases: [冠脉支架], hints: ['{放,装}{了,过}支架'] }
cpap: { name: 睡眠呼吸机, term: 持续气道正压通气, phrases: [CPAP] }
craniotomy: { name: 开颅手术, phrases: [开颅] }
cystectomy: { name: 膀胱切除术, phrases: ['膀胱{,全}切除'] }
cystoscopy: { name: 膀胱镜检查, phrases: [膀胱镜] }
defibrillator-implantation: { name: 植入除颤器, term: 心脏除颤器植入术 }
dialysis: { name: 透析 }
dilation-and-curettage: { name: 刮宫, term: 刮宫术, phrases: ['清宫{,术}', 诊刮] }
discectomy: { name: 椎间盘切除术, phrases: ['髓核摘除{,术}'] }
electroconvulsive-therapy: { name: 电休克治疗, phrases: [无抽搐电休克] }
endometrial-ablation: { name: 子宫内膜消融术 }
endoscopy: { name: 内镜检查, phrases: [内窥镜] }
episiotomy: { name: 会阴侧切, hints: [侧切] }
ercp: { name: 逆行胰胆管造影, phrases: [ERCP] }
eye-surgery: { name: 眼部手术, phrases: [眼睛手术] }
foot-surgery: { name: 足部手术 }
fracture-fixation: { name: 骨折固定术, phrases: ['内固定{,术}', '打{,了}钢{板,钉}', 骨折手术] }
fundoplication: { name: 胃底折叠术 }
gastrectomy: { name: 胃切除术, phrases: ['胃{,大部,全}切除'] }
gastric-band: { name: 胃束带手术 }
gastric-bypass: { name: 胃旁路手术, phrases: ['胃转流{,手}术'] }
gastrostomy: { name: 胃造瘘术, phrases: ['胃造{瘘,口}'] }
hand-surgery: { name: 手部手术 }
heart-surgery: { name: 心脏手术 }
heart-transplant: { name: 心脏移植 }
heart-valve-repair: { name: 心脏瓣膜修复术, phrases: ['瓣膜{修复,成形}{,术}'] }
heart-valve-replacement: { name: 心脏瓣膜置换术, phrases: ['瓣膜置换{,术}', '换瓣{,手术}'] }
hemodialysis: { name: 血液透析, phrases: [血透] }
hemorrhoidectomy: { name: 痔疮手术, term: 痔切除术, phrases: ['割{,了,过}痔疮'] }
hernia-repair: { name: 疝气手术, term: 疝修补术 }
hip-replacement: { name: 髋关节置换术, phrases: ['{髋关节,股骨头}置换'] }
hip-surgery: { name: 髋部手术, phrases: [髋关节手术] }
home-oxygen: { name: 家庭氧疗, phrases: [在家吸氧] }
hysterectomy: { name: 子宫切除术, phrases: ['子宫{切除,全切,切了,摘除}', '切{除,了}子宫'] }
hysteroscopy: { name: 宫腔镜检查, phrases: [宫腔镜] }
ileostomy: { name: 回肠造口术, phrases: ['回肠造{口,瘘}'] }
immunotherapy: { name: 免疫治疗 }
inguinal-hernia-repair: { name: 腹股沟疝修补术, phrases: [腹股沟疝手术] }
ivf: { name: 试管婴儿, term: 体外受精, phrases: [做试管] }
joint-replacement: { name: 关节置换术, phrases: [关节置换] }
kidney-transplant: { name: 肾移植, phrases: [换肾] }
knee-arthroscopy: { name: 膝关节镜手术, phrases: [膝关节镜] }
knee-replacement: { name: 膝关节置换术, phrases: [膝关节置换] }
knee-surgery: { name: 膝盖手术, term: 膝关节手术 }
laminectomy: { name: 椎板切除术 }
laparoscopy: { name: 腹腔镜手术, phrases: [腹腔镜] }
laparotomy: { name: 开腹手术, term: 剖腹探查术 }
laser-eye-surgery: { name: 近视激光手术, term: 激光屈光手术, phrases: ['近视{,眼}手术', '{全,半}飞秒'] }
leep: { name: 利普刀手术, term: 宫颈环形电切术, phrases: ['{利普,LEEP}刀'] }
liposuction: { name: 抽脂, term: 吸脂术, phrases: [吸脂] }
lithotripsy: { name: 碎石, term: 碎石术, phrases: [体外碎石] }
liver-biopsy: { name: 肝穿刺, term: 肝活检 }
liver-transplant: { name: 肝移植, phrases: [换肝] }
lumpectomy: { name: 乳房肿块切除术, phrases: [保乳手术] }
lung-lobectomy: { name: 肺叶切除术, phrases: [肺叶切除] }
lung-surgery: { name: 肺部手术 }
lung-transplant: { name: 肺移植 }
lymph-node-removal: { name: 淋巴结切除术, phrases: ['淋巴{,结}清扫'] }
mastectomy: { name: 乳房切除术, phrases: ['{乳房,乳腺}{切除,全切}', 乳腺癌根治术] }
meniscus-surgery: { name: 半月板手术, phrases: ['半月板{缝合,切除}'] }
mitral-valve-replacement: { name: 二尖瓣置换术, phrases: [二尖瓣置换] }
mohs-surgery: { name: 莫氏手术 }
mole-removal: { name: 去痣, term: 色素痣切除术, phrases: ['{点,祛,切}痣'] }
myomectomy: { name: 子宫肌瘤剔除术, phrases: ['子宫肌瘤{手术,切除,剔除}'] }
nephrectomy: { name: 肾切除术, phrases: ['肾{,脏}切除'] }
oophorectomy: { name: 卵巢切除术, phrases: [卵巢切除] }
orchiectomy: { name: 睾丸切除术, phrases: [睾丸切除] }
organ-transplant: { name: 器官移植 }
ovarian-cystectomy: { name: 卵巢囊肿剥除术, phrases: ['卵巢囊肿{手术,切除}'] }
pacemaker-insertion: { name: 装起搏器, term: 心脏起搏器植入术, phrases: ['{,心脏}起搏器'] }
pancreas-transplant: { name: 胰腺移植 }
parathyroidectomy: { name: 甲状旁腺切除术 }
peritoneal-dialysis: { name: 腹膜透析, phrases: [腹透] }
pneumonectomy: { name: 全肺切除术 }
polypectomy: { name: 息肉切除术, phrases: ['息肉{切除,摘除}'] }
prostate-biopsy: { name: 前列腺穿刺, term: 前列腺活检 }
prostatectomy: { name: 前列腺切除术, phrases: ['前列腺{切除,癌根治术}'] }
radiotherapy: { name: 放疗, term: 放射治疗 }
retinal-detachment-repair: { name: 视网膜复位术, phrases: ['视网膜脱{离,落}手术'] }
rhinoplasty: { name: 鼻整形术, phrases: [隆鼻, 鼻整形] }
root-canal: { name: 根管治疗, phrases: [杀牙神经] }
rotator-cuff-repair: { name: 肩袖修补术, phrases: ['肩袖{修复,手术}'] }
salpingectomy: { name: 输卵管切除术, phrases: [输卵管切除] }
septoplasty: { name: 鼻中隔矫正术, phrases: ['鼻中隔{,偏曲}手术'] }
shoulder-replacement: { name: 肩关节置换术 }
shoulder-surgery: { name: 肩部手术, phrases: [肩关节手术] }
sigmoidoscopy: { name: 乙状结肠镜检查 }
sinus-surgery: { name: 鼻窦手术, phrases: [鼻窦炎手术] }
skin-biopsy: { name: 皮肤活检 }
skin-graft: { name: 植皮, term: 皮肤移植术 }
sleeve-gastrectomy: { name: 袖状胃切除术, phrases: ['{缩,切}胃手术'] }
spinal-fusion: { name: 脊柱融合术, phrases: ['{腰椎,颈椎,椎间}融合{,术}'] }
spinal-surgery: { name: 脊柱手术, phrases: ['{腰椎,颈椎}手术'] }
splenectomy: { name: 脾切除术, phrases: ['脾{,脏}{切除,摘除}'] }
stem-cell-transplant: { name: 干细胞移植, phrases: [造血干细胞移植] }
surgery: { name: 手术, phrases: ['开{,过}刀'] }
termination-of-pregnancy:
  { name: 人工流产, term: 终止妊娠, phrases: [人流, 药流, 药物流产, '{打,堕}胎'], hints: [引产] }
thyroidectomy: { name: 甲状腺切除术, phrases: ['甲状腺{切除,全切,半切,手术}'] }
tonsillectomy: { name: 扁桃体切除术, phrases: ['扁桃体{切除,摘除,手术}', '{切,割}{,了,过}扁桃体'] }
tooth-extraction: { name: 拔牙, phrases: ['拔{了,过}牙'] }
total-hip-replacement: { name: 全髋关节置换术, phrases: ['全髋{,关节}置换'] }
total-knee-replacement: { name: 全膝关节置换术, phrases: ['全膝{,关节}置换'] }
tracheostomy: { name: 气管切开术, phrases: [气管切开] }
tubal-ligation: { name: 输卵管结扎术, phrases: [输卵管结扎] }
turp: { name: 前列腺电切术, term: 经尿道前列腺切除术, phrases: [前列腺电切] }
tympanoplasty: { name: 鼓室成形术, phrases: ['{鼓,耳}膜修补{,术}'] }
tympanostomy-tube-insertion: { name: 鼓膜置管术, phrases: [鼓膜置管] }
umbilical-hernia-repair: { name: 脐疝修补术, phrases: [脐疝手术] }
upper-endoscopy: { name: 胃镜, term: 上消化道内镜检查 }
ureteric-stent: { name: 输尿管支架, phrases: [双J管] }
varicose-vein-surgery: { name: 静脉曲张手术, phrases: ['大隐静脉剥脱{,术}'] }
vasectomy: { name: 输精管结扎术, phrases: [输精管结扎] }
ventriculoperitoneal-shunt: { name: 脑室腹腔分流术 }
vitrectomy: { name: 玻璃体切除术, phrases: ['玻切{,手术}'] }
whipple-procedure: { name: 胰十二指肠切除术 }
wisdom-tooth-removal: { name: 拔智齿, term: 智齿拔除术, phrases: ['拔{了,过}智齿'] }
