# Simplified Chinese wordings for concepts/symptoms-skin.yaml. A hint only suggests its concept.
hives: { name: 风团, term: 荨麻疹, phrases: [风疹块, 风疙瘩, 寻麻疹] }
skin-lesion: { name: 皮肤上长东西, term: 皮损, phrases: ['皮肤{病变,长东西}'] }
breast-lump: { name: 乳房肿块, phrases: ['{乳腺,乳房}结节'] }
blistering-rash: { name: 起水疱的疹子, term: 水疱性皮疹, hints: [疱疹] }
diaper-rash: { name: 红屁股, term: 尿布疹, phrases: [尿布皮炎, 红臀] }
generalized-itching: { name: 全身痒, term: 全身瘙痒 }
itchy-scalp: { name: 头皮痒, term: 头皮瘙痒 }
dry-skin: { name: 皮肤干, term: 皮肤干燥 }
flaky-skin: { name: 起皮屑, term: 脱屑, phrases: ['{鳞,皮}屑', 起皮] }
peeling-skin: { name: 脱皮, phrases: ['{掉,蜕}皮'] }
cracked-skin: { name: 皮肤开裂, term: 皲裂, phrases: [干裂, 裂口子] }
blister: { name: 水疱, phrases: [水泡, 起泡] }
pimples: { name: 痘痘, term: 痤疮样皮疹, phrases: ['{长,起,冒}痘', 粉刺, 闭口粉刺, 黑头] }
pustules: { name: 脓疱, phrases: ['脓{包,泡,点}'] }
skin-lump: { name: 皮下肿块, phrases: ['皮下{结节,硬块,包块}'] }
changing-mole: { name: 痣有变化, term: 色素痣改变, phrases: ['痣{,在,突然}{变大,变黑,变色,出血,长大,破溃}'] }
skin-discoloration: { name: 皮肤变色, phrases: ['皮肤颜色{改变,异常}'], hints: [白斑] }
dark-patches: { name: 色斑, term: 色素沉着, phrases: ['{黑,黄褐,雀,晒}斑', 长斑] }
flushing: { name: 脸发红, term: 面部潮红, phrases: [潮红, 脸红] }
sun-sensitivity: { name: 一晒就起疹, term: 光敏感, phrases: ['{紫外线,阳光,日光}过敏'] }
skin-pain: { name: 皮肤疼, term: 皮肤疼痛 }
sensitive-skin: { name: 皮肤敏感, phrases: [敏感肌] }
hair-loss: { name: 掉头发, term: 脱发, phrases: [掉发, '头发{掉,脱落,稀疏,变少}'] }
hair-texture-change: { name: 发质改变, phrases: ['头发{干枯,变细,枯黄}'] }
nail-change: { name: 指甲变样, term: 甲改变, phrases: ['指甲{变形,变厚,变色,发黑,凹陷,有竖纹}'] }
nail-clubbing: { name: 杵状指 }
nail-injury: { name: 指甲受伤, term: 甲损伤, phrases: ['指甲{掀,劈}了'] }
callus: { name: 老茧, term: 胼胝, phrases: [茧子], hints: [鸡眼] }
scar: { name: 疤痕, term: 瘢痕, phrases: [伤疤, 留疤] }
slow-healing: { name: 伤口不愈合, term: 伤口愈合不良, phrases: ['伤口{,一直,总}{不好,长不好,难愈合,愈合慢}'] }
wound-pain: { name: 伤口疼, term: 伤口疼痛, phrases: ['{刀,切}口{疼,痛}'] }
wound-opening: { name: 伤口裂开, phrases: ['{刀,切}口裂开', '伤口{崩开,开线}'] }
leg-ulcer: { name: 腿上溃烂, term: 下肢溃疡, phrases: [老烂腿] }
foot-ulcer: { name: 脚上溃烂, term: 足部溃疡 }
face-lump: { name: 脸上的肿块, term: 面部肿块 }
head-lump: { name: 头上的包, term: 头部肿块 }
finger-cut: { name: 手指割伤, term: 手指裂伤 }
hand-cut: { name: 手割伤, term: 手部裂伤 }
leg-cut: { name: 腿割伤, term: 下肢裂伤 }
face-cut: { name: 脸划伤, term: 面部裂伤 }
scalp-cut: { name: 头皮划破, term: 头皮裂伤 }
hand-burn: { name: 手烫伤, term: 手部烧伤 }
puncture-wound: { name: 扎伤, term: 刺伤, phrases: ['{被,让}钉子扎', 踩到钉子, 扎破] }
stab-wound: { name: 刀刺伤, phrases: ['被{,刀}捅', 捅伤, 刀伤] }
gunshot-wound: { name: 枪伤, phrases: [中枪] }
needlestick: { name: 针头扎伤, term: 针刺伤, phrases: ['被针{,头}扎'] }
splinter: { name: 扎了刺, term: 木刺刺入, phrases: [木刺] }
animal-bite: { name: 动物咬伤, phrases: ['被{老鼠,仓鼠,兔子,动物,猴子,蝙蝠}咬'] }
dog-bite: { name: 被狗咬, term: 犬咬伤, phrases: ['狗咬{,伤}'] }
cat-bite: { name: 被猫咬, term: 猫咬伤, phrases: [猫咬] }
human-bite: { name: 被人咬, term: 人咬伤 }
snake-bite: { name: 被蛇咬, term: 蛇咬伤, phrases: ['{,毒}蛇咬'] }
insect-bite: { name: 虫咬, term: 昆虫叮咬, phrases: ['{蚊虫,蚊子,虫子}{叮,咬,叮咬}'] }
tick-bite: { name: 蜱虫叮咬, term: 蜱叮咬, phrases: ['蜱虫{咬,叮}'] }
spider-bite: { name: 蜘蛛咬伤, phrases: [蜘蛛咬] }
insect-sting: { name: 蜂蜇伤, phrases: ['{蜜蜂,马蜂,黄蜂,蜂}{蜇,蛰}', '{蜇,蛰}伤'] }
breast-pain: { name: 乳房疼, term: 乳房疼痛, phrases: ['乳房{,发}胀'] }
nipple-pain: { name: 乳头疼, term: 乳头疼痛 }
nipple-discharge: { name: 乳头溢液, phrases: ['乳头{流,出}水', 溢乳] }
bloody-nipple-discharge: { name: 乳头流血, term: 乳头血性溢液, phrases: [乳头溢血] }
nipple-change: { name: 乳头变样, term: 乳头改变, phrases: ['乳头{内陷,凹陷}'] }
breast-dimpling: { name: 乳房皮肤凹陷, term: 酒窝征, phrases: ['橘皮样{,变,改变}'] }
breast-engorgement: { name: 涨奶, term: 乳房充盈, phrases: ['{胀,堵}奶', 乳汁淤积] }
breast-asymmetry: { name: 两侧乳房不一样大, term: 乳房不对称, phrases: [乳房一大一小] }
