# Simplified Chinese wordings for concepts/conditions-infections.yaml. A hint only suggests its concept.
aids: { name: 艾滋病, phrases: ['{艾,爱}滋{,病}'] }
candidiasis: { name: 念珠菌感染, phrases: [念珠菌病] }
chlamydia: { name: 衣原体感染 }
clostridioides-difficile-infection: { name: 艰难梭菌感染 }
covid-19: { name: 新冠, term: 新型冠状病毒感染, phrases: ['新冠{肺炎,感染,阳性}'] }
dengue: { name: 登革热 }
fungal-infection: { name: 真菌感染, phrases: [霉菌感染] }
genital-herpes: { name: 生殖器疱疹 }
genital-warts: { name: 尖锐湿疣, phrases: [生殖器疣] }
giardiasis: { name: 贾第虫病 }
gonorrhea: { name: 淋病 }
hand-foot-and-mouth-disease: { name: 手足口病, phrases: [手足口] }
herpes-simplex: { name: 单纯疱疹 }
hiv: { name: HIV感染, phrases: [HIV阳性, '艾滋病{,病}毒感染'] }
hpv-infection: { name: HPV感染, phrases: [HPV阳性, 人乳头瘤病毒感染] }
infectious-mononucleosis: { name: 传染性单核细胞增多症 }
influenza: { name: 流感, term: 流行性感冒, phrases: ['{甲,乙}流'] }
latent-tuberculosis: { name: 结核潜伏感染, phrases: [潜伏性结核] }
long-covid: { name: 新冠后遗症, phrases: [长新冠] }
lyme-disease: { name: 莱姆病 }
malaria: { name: 疟疾 }
measles: { name: 麻疹 }
mrsa-infection: { name: 耐甲氧西林金黄色葡萄球菌感染, phrases: [MRSA感染] }
mumps: { name: 流行性腮腺炎, phrases: [痄腮], hints: [腮腺炎] }
norovirus: { name: 诺如病毒感染, phrases: ['诺如{,病毒}'] }
pertussis: { name: 百日咳 }
pinworms: { name: 蛲虫病, phrases: [蛲虫] }
polio: { name: 小儿麻痹症, term: 脊髓灰质炎, phrases: [小儿麻痹] }
rheumatic-fever: { name: 风湿热 }
rsv-infection: { name: 呼吸道合胞病毒感染, phrases: [合胞病毒] }
rubella: { name: 风疹 }
scarlet-fever: { name: 猩红热 }
sepsis: { name: 脓毒症, phrases: [败血症] }
sexually-transmitted-infection: { name: 性病, term: 性传播疾病 }
staph-infection: { name: 葡萄球菌感染, phrases: [金葡菌感染] }
syphilis: { name: 梅毒 }
trichomoniasis: { name: 滴虫病, phrases: ['滴虫{感染,性阴道炎}'] }
tuberculosis: { name: 结核病, phrases: ['{,肺}结核', 肺痨] }
typhoid: { name: 伤寒 }
varicella: { name: 水痘 }
viral-infection: { name: 病毒感染 }
