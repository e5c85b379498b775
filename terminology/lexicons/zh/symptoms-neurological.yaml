# Simplified Chinese wordings for concepts/symptoms-neurological.yaml. A hint only suggests its concept.
headache: { name: 头疼, term: 头痛, phrases: ['{脑袋,脑壳}{疼,痛}', '头{,发}胀'] }
dizziness:
  {
    name: 头晕,
    phrases: [头昏, '{脑袋,脑壳}{晕,昏}', 发晕, 晕乎乎, 晕晕的, '头{,有点,很,好,也}晕', 头晕眼花],
    hints: [晕],
  }
lightheadedness: { name: 头重脚轻, term: 头昏沉感, phrases: ['{头,脑袋}{发飘,轻飘飘}'] }
near-syncope: { name: 差点晕倒, term: 晕厥前兆, phrases: ['{快要,几乎,险些,要}晕倒', '眼前{发,一}黑'] }
vertigo: { name: 天旋地转, term: 眩晕, phrases: ['{房子,屋子,天花板}{,在,都在}转', 视物旋转] }
seizure: { name: 抽搐, term: 痫性发作, phrases: [抽风, 惊厥, 癫痫发作, 抽畜] }
confusion:
  {
    name: 神志不清,
    term: 意识模糊,
    phrases: ['{意识,神智}不清', '{犯,变}糊涂', '{说胡话,胡言乱语}', 谵妄, '不认{识,得}人'],
    hints: [糊涂],
  }
memory-loss:
  {
    name: 记性差,
    term: 记忆力减退,
    phrases: ['记忆力{下降,差,不好,衰退,变差}', '记性{不好,变差}', 健忘, '{爱,老,容易}忘事', 失忆, 丢三落四],
  }
speech-difficulty: { name: 说话困难, term: 言语障碍, phrases: ['说话{费力,费劲}', 说不出话] }
unsteadiness:
  { name: 走路不稳, term: 步态不稳, phrases: ['{站,走,站立,行走}不稳', '走路{发飘,摇晃,跑偏}', '踩棉花{,感}'] }
head-injury: { name: 头部受伤, term: 头部外伤, phrases: ['{撞,磕,摔,碰}{到,了,到了}头', '{头,颅脑}外伤'] }
frontal-headache: { name: 额头疼, term: 前额痛 }
occipital-headache: { name: 后脑勺疼, term: 枕部头痛 }
thunderclap-headache:
  { name: 突然剧烈头痛, term: 霹雳样头痛, phrases: ['{突发,突然}{剧烈,爆炸样,炸裂样}{,的}头{痛,疼}', 雷击样头痛] }
heavy-head: { name: 头发沉, term: 头部沉重感, phrases: ['头{沉,重,昏沉}', 昏昏沉沉] }
facial-numbness: { name: 脸麻, term: 面部麻木 }
hand-numbness: { name: 手麻, term: 手部麻木, phrases: [手发麻] }
foot-numbness: { name: 脚麻, term: 足部麻木 }
leg-numbness: { name: 腿麻, term: 下肢麻木 }
saddle-numbness: { name: 会阴部麻木, term: 鞍区麻木 }
hand-tingling: { name: 手有针刺感, term: 手部感觉异常 }
foot-tingling: { name: 脚有针刺感, term: 足部感觉异常 }
arm-tingling: { name: 胳膊有针刺感, term: 上肢感觉异常 }
leg-tingling: { name: 腿有针刺感, term: 下肢感觉异常 }
crawling-sensation: { name: 像有蚂蚁爬, term: 蚁走感, phrases: ['{蚂蚁,虫子}{,在}爬', 蚁行感] }
limb-weakness: { name: 四肢无力, term: 肢体无力, phrases: ['{四肢,手脚}{没劲,没力气}'] }
arm-weakness: { name: 胳膊没劲, term: 上肢无力, phrases: ['{胳膊,手臂}没力{,气}'] }
leg-weakness: { name: 腿没劲, term: 下肢无力, phrases: ['腿{软,没力,没力气}'] }
hand-weakness: { name: 手没劲, term: 手部无力, phrases: ['手没力{,气}', '{拿,握}不住东西'] }
one-sided-weakness:
  {
    name: 半边身子没劲,
    term: 偏侧无力,
    phrases:
      [
        偏瘫,
        半身不遂,
        '{一侧,半边,一边,左侧,右侧,左边,右边,左半边,右半边}{身体,身子,肢体,手脚}{无力,没劲,没力气,不能动,动不了,不听使唤}',
      ],
  }
facial-droop: { name: 嘴歪, term: 口角歪斜, phrases: ['{口眼,嘴角,嘴巴}{歪,歪斜}', 脸歪, 嘴歪眼斜, 面瘫] }
foot-drop: { name: 脚尖抬不起来, term: 足下垂 }
slurred-speech: { name: 口齿不清, term: 构音障碍, phrases: ['{说话,言语,吐字,讲话}{不清,不清楚,含糊,不利索}', 大舌头] }
word-finding-difficulty: { name: 说话找不到词, term: 找词困难 }
aphasia: { name: 失语, phrases: [失语症] }
stuttering: { name: 结巴, term: 口吃 }
poor-concentration:
  { name: 注意力不集中, phrases: ['{无法,不能,难以}集中{注意力,精神}', '注意力{差,下降,难以集中}', 走神] }
brain-fog: { name: 脑子不清醒, term: 脑雾, phrases: ['{头脑,脑袋}不清醒', 脑子发懵] }
slow-thinking: { name: 反应迟钝, term: 思维迟缓, phrases: ['反应{,变}慢'] }
short-term-memory-loss: { name: 刚发生的事就忘, term: 近事遗忘, phrases: ['转{头,身}就忘'] }
unresponsiveness:
  { name: 叫不醒, term: 意识丧失, phrases: ['昏迷{,不醒}', 不省人事, '{失去,没有,没}意识', '{喊不醒,叫不应,呼之不应}'] }
personality-change: { name: 性格改变, term: 人格改变, phrases: ['性{情,格}大变'] }
wandering: { name: 走失, term: 游荡, phrases: [走丢, 找不到家] }
clumsiness: { name: 笨手笨脚, term: 动作笨拙 }
poor-coordination: { name: 动作不协调, term: 共济失调 }
shuffling-gait: { name: 小碎步, term: 慌张步态, phrases: [走路拖步] }
slow-movement: { name: 动作变慢, term: 运动迟缓, phrases: ['{动作,行动}{迟缓,缓慢}'] }
resting-tremor: { name: 安静时手抖, term: 静止性震颤 }
muscle-jerks: { name: 肌肉突然抽一下, term: 肌阵挛 }
involuntary-movements: { name: 不由自主地动, term: 不自主运动, phrases: ['不自主{扭动,动作}'] }
tics: { name: 挤眉弄眼, term: 抽动症状, phrases: ['频繁{眨眼,耸肩}'] }
facial-twitching: { name: 脸抽动, term: 面肌抽搐, phrases: [面肌痉挛, '{面部,脸部,脸,嘴角}{抽搐,抽动}'] }
restless-legs: { name: 腿难受得总想动, term: 下肢不宁 }
tonic-clonic-seizure: { name: 全身抽搐, term: 强直阵挛发作, phrases: [四肢抽搐, 癫痫大发作], hints: [口吐白沫] }
staring-spells: { name: 愣神, term: 失神发作, hints: [发呆] }
drop-attacks: { name: 突然腿软跌倒, term: 跌倒发作, phrases: [猝倒] }
developmental-delay: { name: 发育迟缓, phrases: ['发育{落后,慢,迟滞}'] }
