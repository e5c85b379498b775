title: Triage in Chinese
origin: simulated
source: Model-written and model-labelled. Most openings are vague on purpose, so that questions matter. The labels are for the whole case.
directory: chinese-hospital
cases:
  - id: zh-01
    age: 60
    sex: male
    text: 最近爬楼梯总觉得不对劲。
    history: 上楼或快走时胸口发紧发痛，歇几分钟就好。已经一个月了。不咳嗽。
    affirms: [heart-or-breathing, chest-on-effort]
    primary: 内科
    secondary: 心血管内科
    urgency: soon

  - id: zh-02
    age: 45
    sex: female
    text: 这阵子老是一阵一阵地难受。
    history: 发作时心慌，心跳又快又乱，几分钟后自己缓解。没有晕倒过。
    affirms: [heart-or-breathing, palpitations]
    primary: 内科
    secondary: 心血管内科
    urgency: soon

  - id: zh-03
    age: 66
    sex: male
    text: 胸口像压了块大石头，疼了四十分钟，浑身冒冷汗。
    history: 疼痛放射到左肩，伴恶心。
    affirms: [heart-or-breathing]
    primary: 综合科室
    secondary: 急诊科
    urgency: emergency

  - id: zh-04
    age: 72
    sex: female
    text: 我妈刚才突然嘴歪了，说话不清楚，右手抬不起来。
    history: 半小时前起病。有高血压。
    affirms: [head-or-nerves, weak-or-numb]
    primary: 综合科室
    secondary: 急诊科
    urgency: emergency

  - id: zh-05
    age: 35
    sex: female
    text: 跟家里吵架，喝了半瓶农药。
    history: 二十分钟前喝的，现在恶心、出汗。
    affirms: [mood]
    primary: 综合科室
    secondary: 急诊科
    urgency: emergency

  - id: zh-06
    age: 30
    sex: female
    text: 一到晚上就睡不踏实。
    history: 夜里咳嗽、喘，能听到哨音，遇冷空气加重。不发烧。
    affirms: [heart-or-breathing, cough, wheeze, breathless, sleep]
    primary: 内科
    secondary: 呼吸内科
    urgency: routine

  - id: zh-07
    age: 68
    sex: male
    text: 咳嗽咳痰好多年，入冬以后更厉害。
    history: 活动后气短。吸烟四十年。
    affirms: [heart-or-breathing, cough, breathless]
    primary: 内科
    secondary: 呼吸内科
    urgency: routine

  - id: zh-08
    age: 42
    sex: male
    text: 吃完饭总是不舒服。
    history: 饭后反酸烧心，上腹胀，有三个月了。大便正常。
    affirms: [belly-or-bowels, heartburn, with-meals]
    primary: 内科
    secondary: 消化内科
    urgency: routine

  - id: zh-09
    age: 29
    sex: female
    text: 一紧张就得跑厕所。
    history: 腹痛后腹泻，一天三四次，便后缓解，半年了。小便正常。
    affirms: [belly-or-bowels, bowel-change]
    primary: 内科
    secondary: 消化内科
    urgency: routine

  - id: zh-10
    age: 50
    sex: male
    text: 体检有几项指标不好，想来看看。
    history: 转氨酶升高，乙肝表面抗原阳性。没有不舒服。
    affirms: [liver-tests]
    primary: 内科
    secondary: 肝病科
    urgency: routine

  - id: zh-11
    age: 56
    sex: female
    text: 早上起来眼皮肿。
    history: 尿里泡沫很多，脚踝也肿。化验有尿蛋白。
    affirms: [frothy-urine, ankles, kidney-tests, urine-or-genitals]
    primary: 内科
    secondary: 肾内科
    urgency: soon

  - id: zh-12
    age: 52
    sex: male
    text: 这两个月人没劲，瘦了不少。
    history: 总是口渴，喝水多，尿也多。查过一次血糖偏高。
    affirms: [unwell-all-over, weight-loss, thirst, hormone-tests, passing-urine]
    primary: 内科
    secondary: 内分泌科
    urgency: soon

  - id: zh-13
    age: 31
    sex: female
    text: 脾气越来越急，手还抖。
    history: 怕热多汗，心慌，体重下降。甲状腺功能检查异常。
    affirms: [heat-or-cold, palpitations, weight-loss, hormone-tests]
    primary: 内科
    secondary: 内分泌科
    urgency: soon

  - id: zh-14
    age: 40
    sex: female
    text: 同事都说我脸色差。
    history: 乏力，身上容易出现瘀斑。血常规提示贫血、血小板低。
    affirms: [unwell-all-over, bruising, blood-count]
    primary: 内科
    secondary: 血液科
    urgency: soon

  - id: zh-15
    age: 48
    sex: female
    text: 手疼。
    history: 双手多个关节肿痛，早上僵硬一个多小时。没有受伤。
    affirms: [bones-or-joints, several-joints, morning-stiffness]
    primary: 内科
    secondary: 风湿免疫科
    urgency: routine

  - id: zh-16
    age: 33
    sex: male
    text: 浑身不得劲一个星期了。
    history: 反复发烧、寒战。十天前刚从非洲回来。
    affirms: [unwell-all-over, fever, travel-or-contact]
    primary: 内科
    secondary: 感染科
    urgency: soon

  - id: zh-17
    age: 75
    sex: male
    text: 我爸最近像变了个人。
    history: 记性越来越差，出门找不到家，有一年了。没有摔过头。
    affirms: [memory, head-or-nerves]
    primary: 内科
    secondary: 神经内科
    urgency: routine

  - id: zh-18
    age: 36
    sex: female
    text: 偏头痛反复发作好几年了。
    history: 每月两三次，一侧跳痛，怕光，恶心。
    affirms: [head-or-nerves, headache, long-standing]
    primary: 内科
    secondary: 神经内科
    urgency: routine

  - id: zh-19
    age: 62
    sex: male
    text: 头疼两个星期。
    history: 一个月前摔倒撞了头。CT显示硬膜下有少量出血，医生说可能要手术。
    affirms: [head-or-nerves, headache, head-injury, injury, scan-finding, wants-operation]
    primary: 外科
    secondary: 神经外科
    urgency: soon

  - id: zh-20
    age: 46
    sex: female
    text: 吃了油腻的就肚子疼。
    history: 右上腹痛，B超发现胆囊结石，医生建议手术。
    affirms: [belly-or-bowels, with-meals, wants-operation]
    primary: 外科
    secondary: 肝胆外科
    urgency: routine

  - id: zh-21
    age: 39
    sex: male
    text: 有个不好意思说的毛病，坐着难受。
    history: 肛门口有个肉疙瘩，大便时滴鲜血。
    affirms: [anus, lump, belly-or-bowels]
    primary: 外科
    secondary: 肛肠外科
    urgency: routine

  - id: zh-22
    age: 44
    sex: female
    text: 洗澡时摸到一个硬块。
    history: 在左侧乳房，不痛，两周了。
    affirms: [breast, lump]
    primary: 外科
    secondary: 乳腺外科
    urgency: soon

  - id: zh-23
    age: 41
    sex: female
    text: 照镜子发现有个地方鼓起来了。
    history: 脖子前面有个包块，随吞咽上下动。B超说是甲状腺结节，可能要手术。
    affirms: [lump, neck-lump, scan-finding, wants-operation]
    primary: 外科
    secondary: 甲状腺外科
    urgency: routine

  - id: zh-24
    age: 58
    sex: male
    text: 站久了腿又胀又沉。
    history: 小腿上青筋鼓起，像蚯蚓一样。
    affirms: [leg-circulation]
    primary: 外科
    secondary: 血管外科
    urgency: routine

  - id: zh-25
    age: 37
    sex: male
    text: 腰疼。
    history: 左侧腰部一阵阵绞痛，小便发红。没有扭伤。
    affirms: [loin-pain, urine-or-genitals, back-or-neck]
    primary: 外科
    secondary: 泌尿外科
    urgency: soon

  - id: zh-26
    age: 34
    sex: male
    text: 结婚三年了，想来查查。
    history: 一直没有孩子，妻子检查正常。勃起也不太好。
    affirms: [erections, urine-or-genitals]
    primary: 外科
    secondary: 男科
    urgency: routine

  - id: zh-27
    age: 23
    sex: male
    text: 打篮球崴了脚，肿得厉害。
    history: 昨天受的伤，右脚踝疼，走路困难。
    affirms: [bones-or-joints, injury, ankles]
    primary: 外科
    secondary: 骨科
    urgency: soon

  - id: zh-28
    age: 53
    sex: male
    text: 左腿发麻。
    history: 腰痛，向左腿放射。核磁显示腰椎间盘突出，医生说可能要手术。
    affirms: [back-or-neck, bones-or-joints, weak-or-numb, head-or-nerves, wants-operation]
    primary: 外科
    secondary: 脊柱外科
    urgency: routine

  - id: zh-29
    age: 30
    sex: female
    text: 小肚子疼。
    history: 每次来月经时疼，量很多。没有怀孕。
    affirms: [periods-or-pregnancy, with-periods, vaginal-symptoms, belly-or-bowels]
    primary: 妇产科
    secondary: 妇科
    urgency: routine

  - id: zh-30
    age: 27
    sex: female
    text: 最近老想吐。
    history: 已经怀孕十周，能喝水，没有出血。
    affirms: [pregnant, periods-or-pregnancy, belly-or-bowels]
    primary: 妇产科
    secondary: 产科
    urgency: routine

  - id: zh-31
    age: 33
    sex: female
    text: 备孕两年一直没动静。
    history: 月经不规律，没有避孕。
    affirms: [trying-to-conceive, periods-or-pregnancy]
    primary: 妇产科
    secondary: 生殖医学科
    urgency: routine

  - id: zh-32
    age: 4
    sex: male
    text: 孩子这几天晚上总醒。
    history: 咳嗽四天，有点喘，低烧。
    affirms: [cough, wheeze, fever, heart-or-breathing, sleep]
    primary: 儿科
    secondary: 小儿呼吸科
    urgency: soon

  - id: zh-33
    age: 2
    sex: female
    text: 宝宝比同龄孩子矮，还不太会说话。
    history: 吃饭挑食，没有发烧。
    affirms: [growth]
    primary: 儿科
    secondary: 儿童保健科
    urgency: routine

  - id: zh-34
    age: 70
    sex: female
    text: 晚上不敢出门了。
    history: 两只眼睛看东西越来越模糊，像蒙了一层雾。
    affirms: [eyes]
    primary: 五官科
    secondary: 眼科
    urgency: routine

  - id: zh-35
    age: 49
    sex: female
    text: 头晕。
    history: 发作时天旋地转，左耳耳鸣，听力下降。不头痛。
    affirms: [head-or-nerves, spinning, hearing, ear-nose-throat]
    primary: 五官科
    secondary: 耳鼻咽喉科
    urgency: routine

  - id: zh-36
    age: 28
    sex: male
    text: 半边脸疼得睡不着。
    history: 右下大牙疼，遇冷热加重，牙龈肿。
    affirms: [teeth-or-mouth, sleep]
    primary: 五官科
    secondary: 口腔科
    urgency: soon

  - id: zh-37
    age: 21
    sex: female
    text: 身上起了东西。
    history: 胳膊和腿上有红疹，很痒，两周了。
    affirms: [skin, itch]
    primary: 皮肤性病科
    secondary: 皮肤科
    urgency: routine

  - id: zh-38
    age: 63
    sex: male
    text: 手术做完了，想问问下一步怎么办。
    history: 上个月确诊胃癌并做了切除，医生建议化疗。
    affirms: [known-cancer]
    primary: 肿瘤科
    secondary: 肿瘤内科
    urgency: routine

  - id: zh-39
    age: 26
    sex: female
    text: 不想上班，也不想见人。
    history: 情绪低落两个月，对什么都没兴趣，早醒。没有轻生的想法。
    affirms: [mood, sleep]
    primary: 精神心理科
    secondary: 精神科
    urgency: soon

  - id: zh-40
    age: 24
    sex: male
    text: 昨天开始有点流鼻涕，别的都挺好。
    history: 不发烧，不咳嗽，吃饭正常。
    affirms: [ear-nose-throat]
    primary: 内科
    secondary: 普通内科
    urgency: self-care
