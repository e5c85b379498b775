# Simplified Chinese wordings for concepts/conditions-gynecology.yaml. A hint only suggests its concept.
abnormal-cervical-smear: { name: 宫颈筛查异常, term: 宫颈细胞学异常, phrases: [TCT异常] }
adenomyosis: { name: 子宫腺肌症, phrases: ['{,子宫}腺肌{病,症}'] }
bacterial-vaginosis: { name: 细菌性阴道病, phrases: [细菌性阴道炎] }
bartholins-cyst: { name: 前庭大腺囊肿, phrases: [巴氏腺囊肿] }
breast-cyst: { name: 乳腺囊肿 }
cervical-dysplasia: { name: 宫颈癌前病变, term: 宫颈上皮内病变, phrases: [宫颈上皮内瘤变] }
cystocele: { name: 膀胱膨出, phrases: [阴道前壁膨出] }
ectopic-pregnancy: { name: 宫外孕, term: 异位妊娠 }
endometriosis: { name: 子宫内膜异位症, phrases: ['{,子宫}内膜异位', 巧克力囊肿, 巧囊] }
fibroadenoma: { name: 乳腺纤维腺瘤, phrases: ['{乳腺,乳房}纤维瘤', 纤维腺瘤] }
fibrocystic-breasts: { name: 乳腺增生, term: 乳腺纤维囊性变, phrases: [小叶增生] }
gestational-hypertension: { name: 妊娠期高血压, phrases: [妊娠高血压, '妊高{症,征}'] }
hyperemesis-gravidarum: { name: 妊娠剧吐 }
infertility: { name: 不孕不育, phrases: ['不孕{,症}', '不育{,症}'] }
mastitis: { name: 乳腺炎 }
menopause: { name: 绝经 }
miscarriage: { name: 自然流产, phrases: [小产, '胎停{,育}'], hints: [流产] }
ovarian-cyst: { name: 卵巢囊肿 }
pelvic-inflammatory-disease: { name: 盆腔炎, phrases: [附件炎] }
pelvic-organ-prolapse: { name: 盆腔器官脱垂 }
perimenopause: { name: 更年期, term: 围绝经期 }
placenta-previa: { name: 前置胎盘, phrases: [胎盘前置] }
polycystic-ovary-syndrome: { name: 多囊卵巢综合征, phrases: ['多囊卵巢{,综合症}'] }
postpartum-hemorrhage: { name: 产后出血, phrases: [产后大出血] }
pre-eclampsia: { name: 子痫前期, phrases: [先兆子痫] }
premenstrual-dysphoric-disorder: { name: 经前期烦躁障碍 }
premenstrual-syndrome: { name: 经前期综合征, phrases: ['经前综合{征,症}'] }
stillbirth: { name: 死产, phrases: [死胎] }
uterine-fibroids: { name: 子宫肌瘤 }
uterine-prolapse: { name: 子宫脱垂 }
vaginal-atrophy: { name: 阴道萎缩, phrases: ['{萎缩性,老年性}阴道炎'] }
vaginal-candidiasis: { name: 霉菌性阴道炎, term: 外阴阴道假丝酵母菌病, phrases: ['{念珠菌,真菌}{,性}阴道炎'] }
vaginitis: { name: 阴道炎 }
