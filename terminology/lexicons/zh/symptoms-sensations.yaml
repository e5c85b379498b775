# Simplified Chinese wordings for concepts/symptoms-sensations.yaml. A hint only suggests its concept.
pain:
  {
    name: 疼痛,
    phrases: [疼, 痛, '{酸,胀,刺,隐,钝,剧,跳,抽,坠,压,触,阵}{痛,疼}', 隐隐作痛, 作痛, 痛感, 酸胀],
    hints: [不舒服, 不适, 难受, 不得劲, 发酸],
  }
swelling: { name: 肿胀, phrases: [肿, 浮肿, 水肿, 肿大, 肿起来, 发肿, 红肿] }
stiffness: { name: 僵硬, phrases: [发僵, 僵直], hints: [发硬] }
itching: { name: 痒, term: 瘙痒, phrases: [发痒, '{骚,搔,刺,奇}痒', 痒痒] }
numbness: { name: 麻木, phrases: [发麻, 麻, 麻麻的, 发木, 木木的, '{没,没有,失去}知觉', 感觉减退], hints: [没感觉] }
tingling: { name: 针刺感, term: 感觉异常, phrases: [刺麻, 麻刺感, '{过,触}电{感,一样,似的}', 麻酥酥] }
weakness: { name: 无力, term: 肌力下降, phrases: ['使不上{劲,力}', '用不上{劲,力}', 发软, 酸软] }
redness: { name: 发红, term: 红斑, phrases: [泛红, 通红, 变红, 充血, 红红的] }
bleeding: { name: 出血, phrases: [流血, 渗血, 淌血, 冒血, 血流不止] }
lump:
  {
    name: 肿块,
    phrases: [包块, 硬块, 肿物, 硬结, 鼓包, '{长,起,鼓,有}{了,个,了个,一个,了一个}包', '{硬,肉}疙瘩', 肿包],
    hints: [疙瘩, 结节, 凸起],
  }
rash:
  {
    name: 皮疹,
    phrases: [疹子, '{红,丘,斑丘}疹', 出疹, 起疹, '{,小}红{点,疙瘩}', 红点点, '{起,出,长}{,了}{皮疹,疹子,红疹}'],
    hints: [小疙瘩],
  }
discharge: { name: 分泌物, phrases: ['流脓{,水}', '渗{液,出}', 溢液, 流黄水, 出脓], hints: [流水] }
cramp: { name: 抽筋, term: 痛性痉挛, phrases: [转筋, 绞痛, '绞着{疼,痛}'] }
spasm: { name: 肌肉痉挛, phrases: [痉挛] }
burning: { name: 烧灼感, phrases: ['灼热{,感}', 火辣辣, '灼{痛,烧,烧感}', '火烧{一样,似的}'], hints: [发烫] }
tightness: { name: 发紧, term: 紧缩感, phrases: ['紧绷{,感}', 勒得慌] }
blockage: { name: 堵塞感, phrases: [堵塞, 发堵, 堵得慌, 堵住], hints: [堵] }
dryness: { name: 干燥, phrases: [发干, 干涩] }
bruising: { name: 淤青, term: 瘀斑, phrases: [瘀青, 乌青, 淤斑, 青一块紫一块, 青肿], hints: [淤血, 瘀血, 青紫] }
injury:
  {
    name: 受伤,
    term: 外伤,
    phrases: ['{撞,摔,碰,砸,磕,跌,夹,挫,创}伤', '{撞,磕,砸,夹}{到,了}', 受了伤, 伤到],
    hints: [损伤],
  }
tremor: { name: 发抖, term: 震颤, phrases: [颤抖, 抖动, '{手,腿,头}抖', 手颤, '{,打}哆嗦'] }
sprain: { name: 扭伤, phrases: ['扭{了,到}', '崴{了,到,伤}'] }
strain: { name: 肌肉拉伤, phrases: [拉伤, '抻{了,着}', 劳损] }
wound: { name: 伤口, phrases: [创口, 创面] }
laceration: { name: 割伤, term: 裂伤, phrases: ['{划,切}伤', '{割,划,切}破', '{划,割}了{,个,一道}口子', 切到] }
burn-injury: { name: 烧烫伤, phrases: ['{烧,烫,灼}伤', '烫{到,了,着}'] }
ulcer: { name: 溃烂, term: 皮肤溃疡, phrases: [破溃], hints: [溃疡] }
twitching: { name: 肌肉跳动, term: 肌束颤动, phrases: [肉跳, '肌肉{,乱}跳'], hints: [抽动, 跳动] }
irritation: { name: 刺激感, phrases: [磨得慌] }
foreign-body: { name: 异物, hints: [卡住] }
deformity: { name: 变形, term: 畸形 }
paralysis: { name: 瘫痪, phrases: [瘫了, 麻痹], hints: [动不了, 不能动] }
abrasion: { name: 擦伤, phrases: ['{擦,蹭,磨}破{,皮}', 破皮] }
nerve-pain: { name: 神经痛, phrases: ['神经{疼,性疼痛}'] }
