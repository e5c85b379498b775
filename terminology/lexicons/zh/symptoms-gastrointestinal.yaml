# Simplified Chinese wordings for concepts/symptoms-gastrointestinal.yaml. A hint only suggests its concept.
abdominal-pain: { name: 肚子疼, term: 腹痛, phrases: ['肚{子痛,痛,疼}', 腹疼], hints: ['肚子{不舒服,难受}', 腹部不适] }
abdominal-cramps: { name: 肚子抽着疼, term: 腹部痉挛痛, phrases: ['{肠,胃,胃肠,肠胃}痉挛'] }
nausea: { name: 恶心, phrases: [想吐, 反胃, 作呕, '想呕{,吐}', 欲吐] }
vomiting: { name: 呕吐, phrases: [吐了, 呕了, '{一直,老,总,就,又,还}吐', 吐个不停, 吐奶, 上吐], hints: [吐] }
hematemesis: { name: 吐血, term: 呕血, phrases: ['{吐,呕}{了,出,出了}{,鲜}血', '呕吐物{带,有}血'] }
diarrhea:
  {
    name: 拉肚子,
    term: 腹泻,
    phrases: [拉稀, '{稀,水样}便', '大便{稀,不成形,不成型,稀溏}', 便溏, '{闹,跑}肚{,子}', 拉水, 窜稀, 下泻, 腹泄, 拉肚],
  }
constipation:
  {
    name: 便秘,
    phrases: ['大便{干,干燥,干结,困难,不通,硬,费劲}', '排便{困难,费力}', '拉不出{,来,屎,大便}', 解不出大便, 便密],
  }
blood-in-stool: { name: 大便带血, term: 便血, phrases: ['大便{,里,中,上}{有,带,出}{,鲜}血', 血便, 拉血, 屙血] }
melena: { name: 黑便, phrases: ['柏油{,样}便', '大便{,是,发,呈}黑{,色}', '黑色{,的}大便', 大便像柏油] }
heartburn: { name: 烧心, phrases: ['胃{灼热,烧灼感,里烧}'] }
dysphagia: { name: 吞咽困难, phrases: ['{咽,吞}不下{,去}', '吞咽{费力,障碍}', '{哽,梗}噎{,感}', 吃东西噎] }
bloating:
  { name: 肚子胀, term: 腹胀, phrases: ['{肚,腹部,小腹,胃,胃部}{,发}胀', 胀气, 胀肚, '肚子{发胀,涨,很胀}', 腹涨, 胃涨] }
jaundice: { name: 皮肤或眼睛发黄, term: 黄疸, phrases: ['{皮肤,眼睛,眼白,巩膜,全身}{发黄,变黄,黄染}', 黄胆] }
upper-abdominal-pain: { name: 上腹疼, term: 上腹痛 }
epigastric-pain: { name: 胃疼, term: 中上腹痛, phrases: [胃痛] }
right-upper-abdominal-pain: { name: 右上腹疼, term: 右上腹痛 }
left-upper-abdominal-pain: { name: 左上腹疼, term: 左上腹痛 }
lower-abdominal-pain: { name: 小肚子疼, term: 下腹痛, phrases: ['{小腹,下腹}坠胀'] }
right-lower-abdominal-pain: { name: 右下腹疼, term: 右下腹痛 }
left-lower-abdominal-pain: { name: 左下腹疼, term: 左下腹痛 }
periumbilical-pain: { name: 肚脐周围疼, term: 脐周痛 }
suprapubic-pain: { name: 小腹正中疼, term: 耻骨上疼痛 }
generalized-abdominal-pain: { name: 整个肚子都疼, term: 全腹痛, phrases: [满肚子疼, 全腹疼痛] }
abdominal-colic: { name: 肚子一阵阵绞痛, term: 腹绞痛 }
gas-pain: { name: 胀气痛, phrases: [胀气疼] }
abdominal-swelling: { name: 肚子变大, term: 腹部膨隆, phrases: ['肚子{鼓,胀大,越来越大}'] }
abdominal-lump: { name: 肚子里的肿块, term: 腹部包块 }
indigestion: { name: 消化不良, phrases: [不消化, 消化不好, 积食] }
upset-stomach: { name: 胃不舒服, term: 胃部不适, phrases: ['{胃,肠胃,胃里}{难受,不适,不舒服}'] }
regurgitation: { name: 反酸, term: 反流, phrases: ['{返,泛}酸', '{吐,冒,反}酸水', '胃酸{,过}多'] }
early-satiety: { name: 吃一点就饱, term: 早饱 }
stomach-fullness: { name: 饭后饱胀, term: 餐后饱胀, phrases: ['饱胀{,感}'] }
belching: { name: 嗳气, phrases: [打饱嗝] }
flatulence: { name: 放屁多, term: 排气增多, phrases: [屁多, '{老,总,爱,经常}放屁'] }
stomach-rumbling: { name: 肚子咕咕叫, term: 肠鸣, phrases: ['肚子{咕噜,咕噜咕噜,}{响,叫}'] }
hiccups: { name: 打嗝, term: 呃逆, phrases: [打隔] }
retching: { name: 干呕, phrases: [干哕] }
persistent-vomiting: { name: 呕吐不止, term: 持续呕吐, phrases: [吃什么吐什么, '{频繁,反复}呕吐', 喝水都吐] }
coffee-ground-vomit: { name: 吐咖啡色的东西, term: 咖啡样呕吐物, phrases: ['{吐,呕吐,吐出}咖啡{色,样,渣}'] }
morning-sickness: { name: 孕吐, phrases: [早孕反应, 妊娠反应, 害喜] }
motion-sickness: { name: 晕车, term: 晕动病, phrases: ['晕{船,机}'] }
bloody-diarrhea: { name: 拉肚子带血, term: 血性腹泻, phrases: [脓血便] }
chronic-diarrhea: { name: 长期拉肚子, term: 慢性腹泻, phrases: [长期腹泻] }
bowel-habit-change: { name: 排便习惯改变, phrases: [大便习惯改变, 大便变细] }
irregular-bowels: { name: 大便不规律, term: 排便不规律 }
frequent-stools: { name: 大便次数多, term: 排便次数增多, phrases: [大便次数增多] }
bowel-urgency: { name: 便意急, term: 排便急迫 }
tenesmus: { name: 总觉得拉不干净, term: 里急后重, phrases: ['{大便,排便}不尽{,感}', 肛门坠胀] }
fecal-incontinence: { name: 大便失禁, phrases: ['{憋不住,控制不住}大便', 大小便失禁] }
painful-defecation: { name: 排便疼痛, phrases: ['{大便,排便,拉屎}{,时}{疼,痛}'] }
rectal-bleeding: { name: 肛门出血, term: 直肠出血, phrases: ['{手纸,纸}上有血', 便后滴血, 擦屁股有血] }
rectal-pain: { name: 直肠疼痛 }
anal-pain: { name: 肛门疼, term: 肛门疼痛 }
anal-itching: { name: 肛门痒, term: 肛门瘙痒 }
rectal-lump: { name: 肛门肿块, term: 肛门直肠肿物, phrases: ['肛门{,口}{有,长}{,个,了个}{肉球,肉疙瘩}'] }
dark-stools: { name: 大便颜色深, term: 深色便 }
pale-stools: { name: 大便发白, term: 陶土样便, phrases: ['大便{,呈}{灰白,陶土}色', 白色大便] }
fatty-stools: { name: 大便油腻, term: 脂肪泻, phrases: ['大便{有,带}油'] }
pus-in-stool: { name: 大便带脓, term: 脓便 }
mucus-in-stool: { name: 大便带黏液, term: 黏液便, phrases: [粘液便, '大便{有,带}{粘,黏}液'] }
navel-discharge: { name: 肚脐流水, term: 脐部分泌物 }
swallowed-object:
  { name: 误吞了东西, term: 吞入异物, phrases: [误吞, '吞{了,下}{,一个,一枚}{硬币,电池,纽扣电池,磁铁,枣核}'] }
abdominal-injury: { name: 肚子受伤, term: 腹部外伤 }
groin-pain: { name: 大腿根疼, term: 腹股沟疼痛 }
groin-lump: { name: 大腿根的肿块, term: 腹股沟包块 }
