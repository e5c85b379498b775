# Simplified Chinese wordings for concepts/conditions-blood-immune.yaml. A hint only suggests its concept.
allergic-reaction: { name: 过敏反应, hints: [过敏] }
amyloidosis: { name: 淀粉样变性, phrases: [淀粉样变] }
anaphylaxis: { name: 严重过敏反应, phrases: [过敏性休克] }
anemia: { name: 贫血, phrases: ['{血红蛋白,血色素}{低,偏低}'] }
antiphospholipid-syndrome: { name: 抗磷脂综合征, phrases: [抗磷脂抗体综合征] }
aplastic-anemia: { name: 再生障碍性贫血, phrases: [再障] }
autoimmune-disease: { name: 自身免疫病, phrases: [自身免疫性疾病] }
bleeding-disorder: { name: 凝血障碍, term: 出血性疾病, phrases: ['凝血功能{障碍,异常,差}'] }
common-variable-immunodeficiency: { name: 普通变异型免疫缺陷病 }
down-syndrome: { name: 唐氏综合征, phrases: [21三体综合征, 唐氏儿] }
factor-v-leiden: { name: 凝血因子V莱顿突变 }
g6pd-deficiency: { name: 蚕豆病, term: G6PD缺乏症, phrases: [G6PD缺乏] }
hemolytic-anemia: { name: 溶血性贫血 }
hemophilia: { name: 血友病 }
hereditary-angioedema: { name: 遗传性血管性水肿 }
immune-thrombocytopenia: { name: 免疫性血小板减少症, phrases: ['{特发性,免疫性}血小板减少性紫癜', ITP] }
immunodeficiency: { name: 免疫缺陷, phrases: [免疫功能低下] }
iron-deficiency-anemia: { name: 缺铁性贫血 }
klinefelter-syndrome: { name: 克氏综合征 }
lynch-syndrome: { name: 林奇综合征 }
malignant-hyperthermia: { name: 恶性高热 }
mgus: { name: 意义未明的单克隆丙种球蛋白病, phrases: [MGUS] }
neurofibromatosis: { name: 神经纤维瘤病 }
neutropenia: { name: 中性粒细胞减少症, phrases: ['{,中性}粒细胞{减少,缺乏}'] }
pernicious-anemia: { name: 恶性贫血 }
polycythemia: { name: 红细胞增多症 }
polycythemia-vera: { name: 真性红细胞增多症 }
sickle-cell-disease: { name: 镰状细胞病, phrases: ['镰{状,刀型}细胞贫血'] }
sickle-cell-trait: { name: 镰状细胞性状 }
thalassemia: { name: 地中海贫血, phrases: [地贫] }
thrombocytopenia: { name: 血小板减少, term: 血小板减少症, phrases: ['血小板{低,偏低}'] }
thrombophilia: { name: 易栓症 }
turner-syndrome: { name: 特纳综合征 }
von-willebrand-disease: { name: 血管性血友病 }
