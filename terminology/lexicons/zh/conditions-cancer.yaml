# Simplified Chinese wordings for concepts/conditions-cancer.yaml. A hint only suggests its concept.
acoustic-neuroma: { name: 听神经瘤 }
acute-lymphoblastic-leukemia: { name: 急性淋巴细胞白血病, phrases: [急淋] }
acute-myeloid-leukemia: { name: 急性髓系白血病, phrases: ['急性{髓细胞,粒细胞}白血病'] }
anal-cancer: { name: 肛门癌, phrases: [肛管癌] }
basal-cell-carcinoma: { name: 基底细胞癌 }
bladder-cancer: { name: 膀胱癌 }
blood-cancer: { name: 血液肿瘤, phrases: [血液系统恶性肿瘤] }
bone-cancer: { name: 骨癌, phrases: [恶性骨肿瘤] }
brain-cancer: { name: 脑癌, phrases: [恶性脑瘤] }
brain-tumor: { name: 脑瘤, term: 颅内肿瘤, phrases: ['脑{,部}肿瘤'] }
breast-cancer: { name: 乳腺癌, phrases: [乳癌] }
cancer: { name: 癌症, term: 恶性肿瘤, phrases: [癌] }
cervical-cancer: { name: 宫颈癌, phrases: [子宫颈癌] }
chronic-lymphocytic-leukemia: { name: 慢性淋巴细胞白血病, phrases: [慢淋] }
chronic-myeloid-leukemia: { name: 慢性髓系白血病, phrases: [慢性粒细胞白血病, 慢粒] }
colon-cancer: { name: 结肠癌 }
colorectal-cancer: { name: 肠癌, term: 结直肠癌, phrases: [大肠癌] }
endometrial-cancer: { name: 子宫内膜癌, phrases: [内膜癌] }
esophageal-cancer: { name: 食管癌, phrases: [食道癌] }
glioblastoma: { name: 胶质母细胞瘤 }
head-and-neck-cancer: { name: 头颈部癌, phrases: [鼻咽癌] }
hodgkin-lymphoma: { name: 霍奇金淋巴瘤 }
kidney-cancer: { name: 肾癌, phrases: ['肾{,透明}细胞癌'] }
laryngeal-cancer: { name: 喉癌 }
leukemia: { name: 白血病, phrases: [血癌] }
lipoma: { name: 脂肪瘤 }
liver-cancer: { name: 肝癌, phrases: [肝细胞癌] }
lung-cancer: { name: 肺癌, phrases: ['肺{腺,鳞}癌'] }
lymphoma: { name: 淋巴瘤, phrases: [淋巴癌] }
melanoma: { name: 黑色素瘤, phrases: [黑素瘤] }
meningioma: { name: 脑膜瘤 }
mesothelioma: { name: 间皮瘤 }
metastatic-cancer: { name: 转移癌, phrases: ['癌{症,细胞}{转移,扩散}', '{骨,脑,肝,肺}转移'] }
mouth-cancer: { name: 口腔癌, phrases: ['{舌,牙龈}癌'] }
multiple-myeloma: { name: 多发性骨髓瘤, phrases: [骨髓瘤] }
myelodysplastic-syndrome: { name: 骨髓增生异常综合征, phrases: [MDS] }
non-hodgkin-lymphoma: { name: 非霍奇金淋巴瘤 }
ovarian-cancer: { name: 卵巢癌 }
pancreatic-cancer: { name: 胰腺癌, phrases: [胰头癌] }
pituitary-tumor: { name: 垂体瘤, phrases: ['垂体{,微}腺瘤'] }
prostate-cancer: { name: 前列腺癌 }
rectal-cancer: { name: 直肠癌 }
sarcoma: { name: 肉瘤 }
skin-cancer: { name: 皮肤癌 }
squamous-cell-carcinoma: { name: 鳞状细胞癌, phrases: [鳞癌] }
stomach-cancer: { name: 胃癌 }
testicular-cancer: { name: 睾丸癌 }
throat-cancer: { name: 咽喉癌, phrases: ['{下,口}咽癌'] }
thyroid-cancer: { name: 甲状腺癌, phrases: [甲状腺乳头状癌, 甲癌] }
tumor: { name: 肿瘤, phrases: [瘤子] }
uterine-cancer: { name: 子宫癌 }
