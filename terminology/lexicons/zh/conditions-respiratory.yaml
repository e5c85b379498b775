# Simplified Chinese wordings for concepts/conditions-respiratory.yaml. A hint only suggests its concept.
alpha-1-antitrypsin-deficiency: { name: 抗胰蛋白酶缺乏症, term: α1抗胰蛋白酶缺乏症 }
asbestosis: { name: 石棉肺 }
asthma: { name: 哮喘, phrases: [支气管哮喘, 哮喘病] }
bronchiectasis: { name: 支气管扩张, phrases: [支扩] }
bronchiolitis: { name: 毛细支气管炎, phrases: [细支气管炎] }
bronchitis: { name: 支气管炎, phrases: [气管炎] }
chronic-bronchitis: { name: 慢性支气管炎, phrases: [老慢支, 慢支] }
common-cold: { name: 感冒, term: 普通感冒, phrases: [伤风感冒], hints: [着凉] }
copd: { name: 慢阻肺, term: 慢性阻塞性肺疾病, phrases: [慢性阻塞性肺病, COPD] }
croup: { name: 小儿急性喉炎, term: 哮吼, phrases: [喉气管支气管炎] }
cystic-fibrosis: { name: 囊性纤维化 }
emphysema: { name: 肺气肿 }
interstitial-lung-disease: { name: 间质性肺病, phrases: ['间质性{肺炎,肺疾病}'] }
lower-respiratory-tract-infection: { name: 下呼吸道感染, phrases: [肺部感染] }
lung-disease: { name: 肺病, term: 肺部疾病 }
lung-nodule: { name: 肺结节, phrases: ['肺{部,部小,小,上有}结节', 磨玻璃结节] }
obstructive-sleep-apnea: { name: 阻塞性睡眠呼吸暂停 }
pleural-effusion: { name: 胸腔积液, phrases: [胸水, 胸腔积水] }
pleurisy: { name: 胸膜炎 }
pneumonia: { name: 肺炎, phrases: [支气管肺炎] }
pneumothorax: { name: 气胸 }
pulmonary-edema: { name: 肺水肿 }
pulmonary-fibrosis: { name: 肺纤维化, phrases: [肺间质纤维化] }
respiratory-infection: { name: 呼吸道感染 }
sarcoidosis: { name: 结节病 }
sleep-apnea: { name: 睡眠呼吸暂停, phrases: ['睡眠呼吸暂停综合{征,症}'] }
upper-respiratory-infection: { name: 上呼吸道感染 }
