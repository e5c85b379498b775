# Simplified Chinese wordings for concepts/conditions-endocrine.yaml. A hint only suggests its concept.
acromegaly: { name: 肢端肥大症 }
addisons-disease: { name: 艾迪生病, phrases: [阿狄森病] }
adrenal-insufficiency: { name: 肾上腺皮质功能减退症, phrases: ['肾上腺{,皮质}功能{不全,减退}'] }
cushings-syndrome: { name: 库欣综合征, phrases: [皮质醇增多症] }
dehydration: { name: 脱水 }
diabetes: { name: 糖尿病, phrases: [唐尿病] }
diabetes-insipidus: { name: 尿崩症 }
diabetic-ketoacidosis: { name: 糖尿病酮症酸中毒, phrases: [酮症酸中毒] }
dyslipidemia: { name: 血脂异常 }
familial-hypercholesterolemia: { name: 家族性高胆固醇血症 }
folate-deficiency: { name: 叶酸缺乏, phrases: [缺叶酸] }
gestational-diabetes: { name: 妊娠糖尿病, phrases: ['{妊娠期,孕期}糖尿病'] }
goiter: { name: 甲状腺肿, phrases: [甲状腺肿大, 大脖子病] }
graves-disease: { name: 格雷夫斯病, phrases: [Graves病, 毒性弥漫性甲状腺肿] }
hashimotos-thyroiditis: { name: 桥本甲状腺炎, phrases: ['桥本{,氏病,氏甲状腺炎}'] }
hemochromatosis: { name: 血色病 }
hypercalcemia: { name: 血钙高, term: 高钙血症 }
hypercholesterolemia: { name: 胆固醇高, term: 高胆固醇血症, phrases: [高胆固醇, 胆固醇偏高] }
hyperglycemia: { name: 血糖高, term: 高血糖, phrases: ['血糖{偏,很,有点,升}高'] }
hyperkalemia: { name: 血钾高, term: 高钾血症 }
hyperlipidemia: { name: 高血脂, term: 高脂血症, phrases: ['血脂{,偏}高', 血脂稠] }
hyperparathyroidism: { name: 甲状旁腺功能亢进, phrases: [甲旁亢] }
hyperthyroidism: { name: 甲亢, term: 甲状腺功能亢进症, phrases: ['甲状腺{功能,机能,}亢进'] }
hypertriglyceridemia: { name: 甘油三酯高, term: 高甘油三酯血症, phrases: ['甘油三{酯,脂}{,偏}高'] }
hypoglycemia: { name: 低血糖, phrases: ['血糖{,偏,过}低'] }
hypokalemia: { name: 血钾低, term: 低钾血症, phrases: ['{低,缺}钾'] }
hyponatremia: { name: 血钠低, term: 低钠血症 }
hypoparathyroidism: { name: 甲状旁腺功能减退, phrases: [甲旁减] }
hypopituitarism: { name: 垂体功能减退, phrases: [席汉综合征] }
hypothyroidism: { name: 甲减, term: 甲状腺功能减退症, phrases: ['甲状腺{功能,机能}{减退,低下}'] }
insulin-resistance: { name: 胰岛素抵抗 }
iron-deficiency: { name: 缺铁, term: 铁缺乏 }
male-hypogonadism: { name: 男性性腺功能减退, phrases: ['睾酮{,偏}低'] }
malnutrition: { name: 营养不良 }
metabolic-syndrome: { name: 代谢综合征 }
obesity: { name: 肥胖, phrases: [肥胖症] }
overweight: { name: 超重, phrases: [偏胖] }
prediabetes: { name: 糖尿病前期, phrases: ['糖耐量{异常,受损,减低}', 空腹血糖受损] }
severe-obesity: { name: 重度肥胖, phrases: [病态肥胖] }
thyroid-disorder: { name: 甲状腺疾病, phrases: ['甲状腺{病,功能异常,有问题}'] }
thyroid-nodule: { name: 甲状腺结节 }
type-1-diabetes: { name: 1型糖尿病, phrases: ['{一,I}型糖尿病'] }
type-2-diabetes: { name: 2型糖尿病, phrases: ['{二,II}型糖尿病'] }
vitamin-b12-deficiency: { name: 维生素B12缺乏 }
vitamin-d-deficiency: { name: 维生素D缺乏, phrases: [缺维生素D] }
