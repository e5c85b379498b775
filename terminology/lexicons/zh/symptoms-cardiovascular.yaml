# Simplified Chinese wordings for concepts/symptoms-cardiovascular.yaml. A hint only suggests its concept.
chest-pain: { name: 胸痛, phrases: ['胸{,口}疼', 胸口痛, '心{口,脏}{疼,痛}'], hints: [心痛] }
chest-tightness: { name: 胸闷, phrases: ['胸{口,部}{,发,很,有点,憋}闷', '心口{,发}闷', '胸{,口}憋'], hints: [憋闷] }
palpitations:
  {
    name: 心慌,
    term: 心悸,
    phrases:
      [
        心里发慌,
        '心{,脏}{怦怦,砰砰,扑通扑通,突突,咚咚,乱}跳',
        '心{,脏}跳得{厉害,很厉害}',
        '心跳{不齐,不规律,漏拍}',
        漏跳,
      ],
  }
leg-swelling: { name: 腿肿, term: 下肢水肿 }
ankle-swelling: { name: 脚踝肿, term: 踝部肿胀 }
foot-swelling: { name: 脚肿, term: 足部肿胀 }
calf-pain: { name: 小腿肚疼, term: 腓肠肌疼痛 }
orthopnea:
  {
    name: 躺下就喘,
    term: 端坐呼吸,
    phrases: ['{不能,无法}平{躺,卧}', 躺不平, '{躺下,平躺,躺着}{,就,时}{喘不上气,喘不过气,憋气,呼吸困难}'],
  }
syncope: { name: 晕倒, term: 晕厥, phrases: ['昏{倒,厥}', '{晕,昏}{,了}过去', 短暂意识丧失] }
exertional-chest-pain:
  { name: 活动时胸痛, term: 劳力性胸痛, phrases: ['{活动,运动,劳累,上楼,爬楼,走路}{后,时,就}胸{,口}{痛,疼}'] }
squeezing-chest-pain:
  {
    name: 胸口压榨样疼痛,
    term: 压榨性胸痛,
    phrases:
      ['胸{口,部}{像,好像}{压了,压着}{,块,一块}{,大}石头', '胸{口,部}{,有}压{迫,榨}感', '压榨{样,性}{疼,痛,疼痛}'],
  }
central-chest-pain: { name: 胸口正中疼, term: 胸骨后疼痛 }
chest-burning: { name: 胸口烧灼感, term: 胸部烧灼感 }
slow-pulse: { name: 心跳慢, term: 心动过缓, phrases: ['{心跳,心率,脉搏}{很,太,过,偏,缓}慢', '{心率,脉搏}慢'] }
tachycardia:
  {
    name: 心跳快,
    term: 心动过速,
    phrases: ['{心跳,心率,脉搏}{很,太,过,偏,加,特别}快', '{心率,脉搏}快', '心跳{加,过}速'],
  }
claudication: { name: 走一段路就腿疼, term: 间歇性跛行 }
cold-extremities: { name: 手脚冰凉, term: 四肢发凉, phrases: ['{手脚,手,脚,四肢}{冰凉,冰冷,发凉,发冷}'] }
cyanosis: { name: 嘴唇发紫, term: 发绀, phrases: [紫绀, '{口唇,嘴唇,脸色,面色,指甲,脸}{发紫,青紫,发青,发乌,变紫}'] }
prominent-veins: { name: 青筋凸起, term: 浅静脉显露, phrases: ['青筋{暴起,突出,明显}', '血管{凸起,突出}'] }
heavy-legs: { name: 腿发沉, term: 下肢沉重, phrases: ['腿{沉,沉重,像灌了铅}'] }
lower-leg-swelling: { name: 小腿肿, term: 小腿水肿 }
collapse: { name: 突然倒地, phrases: [倒地不起, 瘫倒], hints: [虚脱] }
nocturnal-dyspnea: { name: 夜里憋醒, term: 夜间阵发性呼吸困难, phrases: [憋醒] }
