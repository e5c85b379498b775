# Simplified Chinese wordings for concepts/symptoms-genitourinary.yaml. A hint only suggests its concept.
dysuria:
  {
    name: 小便疼,
    term: 尿痛,
    phrases: ['{小便,排尿,尿尿,撒尿,解小便}{,时,的时候}{疼,痛,刺痛,疼痛,灼热,灼痛}', 尿疼, '尿道{刺痛,灼热}'],
  }
urinary-frequency: { name: 尿频, phrases: ['{小便,排尿}{次数多,频繁,次数增多}', '{总,老,老是,总是}想{尿尿,小便,尿}'] }
urinary-urgency: { name: 尿急 }
hematuria:
  {
    name: 尿血,
    term: 血尿,
    phrases: ['{尿,小便}{,里,中,液}{带,有,出}血', '{尿,小便}{,是,发,呈}红{,色}', '洗肉水{样,色}'],
  }
urinary-incontinence: { name: 漏尿, term: 尿失禁, phrases: [小便失禁, 尿裤子] }
urinary-retention: { name: 尿不出来, term: 尿潴留, phrases: ['{排,解}不出{尿,小便}', '小便{解,排}不出{,来}', 尿不出] }
flank-pain: { name: 腰两侧疼, term: 侧腰痛, phrases: [肾绞痛] }
vaginal-discharge:
  {
    name: 白带异常,
    term: 阴道分泌物异常,
    phrases: ['白带{多,增多,发黄,黄,有异味,异味,豆腐渣,像豆腐渣}', '豆腐渣{,样,状}白带'],
    hints: [白带],
  }
vaginal-bleeding: { name: 阴道出血, phrases: ['{下面,下身}{出,流}血', 见红] }
pelvic-pain: { name: 盆腔疼痛, term: 盆腔痛 }
testicular-pain: { name: 睾丸疼, term: 睾丸疼痛 }
nocturia: { name: 起夜多, term: 夜尿增多, phrases: ['夜尿{,多,频繁}', 起夜] }
polyuria: { name: 尿量多, term: 多尿, phrases: [尿多, 尿量增多] }
low-urine-output: { name: 尿少, term: 少尿, phrases: ['{尿量,小便}{少,减少,很少}'] }
urinary-hesitancy: { name: 小便要等一会儿, term: 排尿踌躇, phrases: [尿等待] }
difficulty-urinating: { name: 排尿困难, phrases: ['{小便,排尿,尿尿}{费力,费劲,不畅,困难}'] }
weak-stream: { name: 尿线细, term: 尿流变细, phrases: ['{尿,排尿,小便}无力', 尿线变细] }
urinary-dribbling: { name: 尿滴沥, phrases: ['尿{,后}滴{沥,答}'] }
incomplete-emptying: { name: 尿不尽, phrases: ['{小便,排尿}不尽', '尿不{净,干净}'] }
urge-incontinence: { name: 憋不住尿, term: 急迫性尿失禁, phrases: [尿憋不住] }
bedwetting: { name: 尿床, term: 遗尿 }
dark-urine: { name: 尿色深, term: 深色尿, phrases: ['{尿,小便}{,发,很}黄', '{浓茶,茶,酱油}色尿', '{尿,小便}像浓茶'] }
cloudy-urine: { name: 尿浑浊, term: 尿液浑浊, phrases: ['{小便,尿,尿液}{浑,混}浊'] }
smelly-urine: { name: 尿有异味, term: 尿液异味, phrases: ['{尿,小便}{臭,味重,有臭味}'] }
bladder-pain: { name: 膀胱疼, term: 膀胱疼痛 }
bladder-spasm: { name: 膀胱痉挛 }
urethral-discharge: { name: 尿道流脓, term: 尿道分泌物, phrases: [滴白] }
penile-discharge: { name: 阴茎分泌物 }
penile-pain: { name: 阴茎疼, term: 阴茎疼痛 }
penile-lesion: { name: 阴茎破溃, term: 阴茎皮损 }
scrotal-pain: { name: 阴囊疼, term: 阴囊疼痛 }
testicular-swelling: { name: 睾丸肿大 }
scrotal-swelling: { name: 阴囊肿大 }
testicular-lump: { name: 睾丸肿块 }
scrotal-lump: { name: 阴囊肿块 }
blood-in-semen: { name: 精液带血, term: 血精, phrases: ['精液{,里,中}有血'] }
erection-difficulty: { name: 勃起困难, phrases: [硬不起来, '勃起不{坚,硬}', '{不能,无法}勃起', 硬度不够] }
prolonged-erection: { name: 持续勃起, term: 阴茎异常勃起, phrases: [勃起不退] }
early-ejaculation: { name: 早泄, phrases: ['射精{过,太,}快', 早泻] }
delayed-ejaculation: { name: 射精困难, term: 射精延迟, phrases: [不射精, 射不出来] }
painful-ejaculation: { name: 射精疼, term: 射精痛 }
low-libido: { name: 性欲低, term: 性欲减退, phrases: ['性欲{下降,低下}', '{没有,没}性欲', 性冷淡] }
orgasm-difficulty: { name: 难以达到高潮, term: 性高潮障碍, phrases: [没有高潮] }
painful-sex: { name: 同房疼, term: 性交痛, phrases: ['{同房,性交,性生活,房事}{,时}{疼,痛,疼痛}'] }
genital-itching: { name: 私处痒, term: 外生殖器瘙痒, phrases: ['{下面,下身}{,很,有点,瘙}痒'] }
genital-lesion: { name: 私处破溃, term: 外生殖器皮损 }
genital-pain: { name: 私处疼, term: 外生殖器疼痛 }
genital-injury: { name: 私处受伤, term: 外生殖器损伤 }
perineal-pain: { name: 会阴疼, term: 会阴疼痛 }
vaginal-itching: { name: 阴道痒, term: 阴道瘙痒 }
vulvar-itching: { name: 外阴痒, term: 外阴瘙痒 }
vaginal-dryness: { name: 阴道干涩 }
vaginal-pain: { name: 阴道疼, term: 阴道疼痛 }
vaginal-irritation: { name: 阴道不适, term: 阴道刺激感 }
vulvar-pain: { name: 外阴疼, term: 外阴疼痛 }
vulvar-lump: { name: 外阴肿块 }
pelvic-lump: { name: 盆腔包块 }
period-pain: { name: 痛经, phrases: ['{经期,来月经,来例假,来大姨妈}{,时}{腹痛,肚子疼,肚子痛}', '姨妈{痛,疼}'] }
heavy-periods: { name: 月经量多, term: 月经过多, phrases: ['{月经,例假,经}量{,很,太,特别}{多,大}', 经量增多] }
light-periods: { name: 月经量少, term: 月经过少, phrases: ['{月经,例假,经}量{,很,太,特别,减,变}少', 月经少] }
irregular-periods:
  { name: 月经不规律, term: 月经不调, phrases: ['{月经,例假,大姨妈,经期}{紊乱,不准,不正常,不规律,失调,不规则}'] }
infrequent-periods: { name: 月经间隔长, term: 月经稀发 }
frequent-periods: { name: 月经来得勤, term: 月经频发, phrases: [月经提前, 一个月来两次] }
absent-periods: { name: 不来月经, term: 闭经, phrases: ['不来{例假,大姨妈}', 月经不来], hints: [停经] }
late-period:
  {
    name: 月经推迟,
    phrases: ['{月经,例假,大姨妈,姨妈}{推迟,延迟,推后,没来,还没来,一直没来,迟迟不来}', '没来{月经,例假,大姨妈}'],
  }
intermenstrual-bleeding: { name: 两次月经之间出血, term: 经间期出血, phrases: ['{非经期,排卵期}出血'] }
postcoital-bleeding:
  { name: 同房后出血, term: 性交后出血, phrases: ['{同房,性生活,房事}{,后,时}{出,流}血', 接触性出血] }
postmenopausal-bleeding: { name: 绝经后出血, phrases: ['绝经后{,阴道,又}{出血,流血,见红}'] }
premenstrual-symptoms: { name: 经前不适, term: 经前症状 }
ovulation-pain: { name: 排卵痛, phrases: ['排卵期{腹痛,肚子疼}'] }
trouble-conceiving: { name: 怀不上, term: 受孕困难, phrases: ['{一直,总}{没,没有}怀上', 要不上孩子] }
reduced-fetal-movement: { name: 胎动减少, phrases: ['胎动{少,变少,消失,明显减少}', '{没有,感觉不到,没}胎动'] }
waters-breaking: { name: 破水, term: 胎膜破裂, phrases: ['羊水{破了,早破,流出}', 胎膜早破] }
contractions: { name: 宫缩 }
