# Simplified Chinese wordings for concepts/symptoms-ent.yaml. A hint only suggests its concept.
sore-throat: { name: 嗓子疼, term: 咽痛, phrases: ['{喉咙,咽喉,嗓子}{痛,疼,肿痛}', 喉痛, 咽疼] }
runny-nose: { name: 流鼻涕, term: 流涕, phrases: [鼻涕, '{清,脓,黄}{,鼻}涕', '流{清,黄,脓}{,鼻}涕', 流鼻水] }
nasal-congestion: { name: 鼻塞, phrases: ['鼻{,子}不通{,气}', '鼻{,子}堵', 鼻子塞] }
sneezing: { name: 打喷嚏, phrases: [喷嚏] }
hoarseness: { name: 声音嘶哑, phrases: ['{嘶,沙}哑', 声嘶, '{嗓子,声音,喉咙}{,都,有点,发}哑', 失声] }
ear-pain: { name: 耳朵疼, term: 耳痛 }
ear-discharge: { name: 耳朵流脓, term: 耳溢液, phrases: ['耳{,朵,道}流{水,脓}'] }
hearing-loss: { name: 听力下降, phrases: ['听力{减退,不好,差,变差,损失,障碍}', '耳{聋,背}', '听不{清,见,到}', 失聪] }
tinnitus: { name: 耳鸣, phrases: ['耳朵{,里,一直,老是}{嗡嗡,嗡嗡响,响,有响声,有蝉鸣声}', 耳呜] }
loss-of-smell:
  {
    name: 闻不到气味,
    term: 嗅觉丧失,
    phrases: ['闻不{到,出,见}{,味,味道}', '嗅觉{减退,下降,失灵,消失}', '{没有,失去}嗅觉'],
  }
loss-of-taste:
  {
    name: 尝不出味道,
    term: 味觉丧失,
    phrases: ['味觉{减退,下降,失灵,消失}', '{没有,失去}味觉', '吃{东西,什么都}没味{,道}'],
  }
toothache: { name: 牙疼, term: 牙痛 }
nosebleed: { name: 流鼻血, term: 鼻出血, phrases: [鼻血, 鼻衄] }
postnasal-drip: { name: 鼻涕倒流, term: 鼻后滴漏 }
sinus-pain: { name: 鼻窦疼, term: 鼻窦疼痛 }
sinus-headache: { name: 鼻窦炎引起的头痛, term: 鼻源性头痛 }
sinus-congestion: { name: 鼻窦堵塞 }
nose-pain: { name: 鼻子疼, term: 鼻痛 }
altered-smell: { name: 嗅觉异常, phrases: [幻嗅, 嗅觉倒错] }
altered-taste: { name: 味觉异常, phrases: [味觉改变] }
metallic-taste: { name: 嘴里有金属味, term: 口中金属味, phrases: ['{金属,铁锈}味'] }
bad-taste: { name: 嘴里发苦, term: 口苦, phrases: ['嘴{,巴,里}苦', 嘴里有怪味] }
bad-breath: { name: 口臭, phrases: ['{嘴里,口腔}{,有}异味', '嘴{,巴}臭', 口气重] }
dry-mouth: { name: 口干, phrases: ['嘴{,巴,里}干', 口干舌燥] }
dry-throat: { name: 嗓子干, term: 咽干, phrases: [喉咙干] }
throat-irritation:
  { name: 嗓子痒, term: 咽痒, phrases: ['{喉咙,咽喉,嗓子}{,发,干}痒', '{嗓子,喉咙,咽部}{不舒服,不适}'] }
throat-clearing: { name: 总清嗓子, term: 清嗓, phrases: ['清{嗓子,喉咙}'] }
throat-mucus: { name: 嗓子里有痰, term: 咽部痰液, phrases: ['{喉咙,嗓子}{,里}{,总}有痰'] }
globus:
  {
    name: 嗓子有异物感,
    term: 咽异物感,
    phrases: ['{咽部,喉咙,咽喉,嗓子}{,里}{,有}异物感', '{喉咙,嗓子}{,里}{,像,好像}有东西', 梅核气],
  }
throat-tightness: { name: 喉咙发紧, term: 咽喉紧缩感 }
throat-swelling: { name: 喉咙肿, term: 咽喉肿胀, phrases: [喉头水肿] }
painful-swallowing: { name: 吞咽疼痛, term: 吞咽痛, phrases: ['{吞咽,咽口水,吞口水,咽东西,咽唾沫}{,时,都,就}{疼,痛}'] }
swollen-tonsils: { name: 扁桃体肿大, phrases: [扁桃体肥大] }
voice-change: { name: 声音改变, phrases: ['声音变{了,粗}'] }
drooling: { name: 流口水, term: 流涎, phrases: [口角流涎] }
snoring: { name: 打呼噜, term: 打鼾, phrases: [呼噜声, 鼾声, 打呼] }
mouth-breathing: { name: 张嘴呼吸, term: 张口呼吸, phrases: [用嘴呼吸] }
mouth-pain: { name: 嘴里疼, term: 口腔疼痛 }
mouth-ulcer: { name: 口腔溃疡, phrases: [口疮, '嘴{里,巴}{溃疡,烂了}'] }
tongue-ulcer: { name: 舌头溃疡, term: 舌溃疡 }
tongue-lump: { name: 舌头上的肿块, term: 舌肿物 }
coated-mouth: { name: 舌苔厚, phrases: ['舌苔{发白,白,厚腻,黄,发黄}'] }
lip-lesion: { name: 嘴唇破溃, term: 唇部皮损, phrases: [烂嘴角] }
cracked-lips: { name: 嘴唇干裂, term: 唇皲裂, phrases: ['嘴唇{起皮,脱皮,开裂}'] }
gum-pain: { name: 牙龈疼, term: 牙龈疼痛, phrases: [牙龈肿痛] }
bleeding-gums: { name: 牙龈出血, phrases: ['刷牙{,时}{出,流}血', '牙{,齿}出血'] }
loose-tooth: { name: 牙齿松动, phrases: ['牙{松,齿松,活动}了', 牙松动] }
discolored-tooth: { name: 牙齿变色, phrases: ['牙{,齿}{发,变}{黄,黑}'] }
teeth-grinding: { name: 夜里磨牙, term: 磨牙症, phrases: ['{睡觉,晚上,夜间}磨牙'], hints: [磨牙] }
jaw-clenching: { name: 紧咬牙, phrases: [咬紧牙关] }
teething: { name: 长牙, term: 出牙 }
jaw-pain: { name: 下颌疼, term: 下颌疼痛 }
jaw-locking: { name: 下巴卡住, term: 下颌绞锁, phrases: ['嘴{,巴}合不上'] }
trismus: { name: 张不开嘴, term: 张口受限, phrases: ['嘴{,巴}张不{开,大}', '张{口,嘴}困难', 牙关紧闭] }
facial-pain: { name: 脸疼, term: 面部疼痛 }
parotid-swelling: { name: 腮腺肿大 }
blocked-ear: { name: 耳朵堵, term: 耳闷, phrases: ['耳朵{,发}闷', 耳堵] }
ear-pressure: { name: 耳朵发胀, term: 耳胀, phrases: [耳朵胀] }
ear-popping: { name: 耳朵里咔咔响, term: 耳内弹响 }
itchy-ear: { name: 耳朵痒, term: 耳痒 }
ear-bleeding: { name: 耳朵出血, term: 耳出血 }
ear-pulling: { name: 抓耳朵, phrases: ['{揪,挠,扯}耳朵'] }
sound-sensitivity: { name: 怕吵, term: 畏声, phrases: ['怕声{,音}', 听觉过敏] }
sudden-hearing-loss: { name: 突然听不见, term: 突发性听力下降, phrases: [突发性耳聋, 突聋, '{听力突然,突然听力}下降'] }
foreign-body-in-ear: { name: 耳朵进了东西, term: 外耳道异物, phrases: ['耳朵{,里}进{,了}{虫,虫子,东西}'] }
foreign-body-in-nose: { name: 鼻子里塞了东西, term: 鼻腔异物, phrases: ['塞{进,到}{,了}鼻{子,孔}'] }
foreign-body-in-throat:
  { name: 东西卡在嗓子里, term: 咽喉异物, phrases: ['{鱼刺,骨头}卡{,喉,住,在喉咙,在嗓子}', '卡{,了}鱼刺'] }
nose-injury: { name: 鼻子受伤, term: 鼻外伤 }
ear-injury: { name: 耳朵受伤, term: 耳外伤 }
mouth-injury: { name: 嘴受伤, term: 口腔外伤 }
tongue-injury: { name: 舌头受伤, term: 舌外伤, phrases: ['咬{到,破}{,了}舌头'] }
tooth-injury: { name: 牙齿受伤, term: 牙外伤, phrases: ['牙{,齿}{磕,摔,撞}{掉,断}'] }
jaw-injury: { name: 下颌受伤, term: 下颌外伤 }
facial-injury: { name: 脸受伤, term: 面部外伤 }
