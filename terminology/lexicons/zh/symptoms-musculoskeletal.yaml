# Simplified Chinese wordings for concepts/symptoms-musculoskeletal.yaml. A hint only suggests its concept.
joint-pain: { name: 关节疼, term: 关节痛 }
joint-swelling: { name: 关节肿, term: 关节肿胀 }
joint-stiffness: { name: 关节僵硬 }
back-pain: { name: 后背疼, term: 背痛, phrases: ['腰酸背{痛,疼}', 背酸] }
low-back-pain: { name: 腰疼, term: 腰痛, phrases: ['腰{,部,很,有点}酸', 腰膝酸软] }
neck-pain: { name: 脖子疼, term: 颈痛, phrases: [脖子酸] }
neck-stiffness: { name: 脖子僵硬, term: 颈部僵硬, phrases: ['颈{,项}强直', '脖子{,发}硬', 落枕] }
muscle-aches: { name: 肌肉酸痛, term: 肌痛, phrases: ['{全身,浑身,周身}酸{痛,疼}'] }
leg-pain: { name: 腿疼, term: 下肢疼痛, phrases: [腿酸] }
arm-pain: { name: 胳膊疼, term: 上肢疼痛 }
knee-pain: { name: 膝盖疼, term: 膝痛 }
shoulder-pain: { name: 肩膀疼, term: 肩痛, phrases: [肩膀酸] }
hip-pain: { name: 胯部疼, term: 髋痛 }
ankle-pain: { name: 脚踝疼, term: 踝痛 }
wrist-pain: { name: 手腕疼, term: 腕痛 }
elbow-pain: { name: 胳膊肘疼, term: 肘痛 }
hand-pain: { name: 手疼, term: 手部疼痛 }
foot-pain: { name: 脚疼, term: 足痛 }
fall: { name: 摔倒, term: 跌倒, phrases: ['{摔,跌}{跤,了一跤,了一下}', 摔了, '{滑,绊}倒'] }
upper-back-pain: { name: 上背疼, term: 上背痛 }
shoulder-blade-pain: { name: 肩胛骨疼, term: 肩胛区疼痛 }
tailbone-pain: { name: 尾骨疼, term: 尾骨痛 }
sacroiliac-pain: { name: 骶髂关节疼, term: 骶髂关节痛 }
buttock-pain: { name: 屁股疼, term: 臀部疼痛 }
back-spasm: { name: 背部抽筋, term: 背肌痉挛 }
chest-wall-pain: { name: 胸壁疼, term: 胸壁疼痛 }
rib-pain: { name: 肋骨疼, term: 肋骨疼痛 }
breastbone-pain: { name: 胸骨疼, term: 胸骨疼痛 }
armpit-pain: { name: 腋下疼, term: 腋窝疼痛 }
limb-pain: { name: 四肢疼, term: 肢体疼痛 }
forearm-pain: { name: 小臂疼, term: 前臂疼痛 }
finger-pain: { name: 手指疼, term: 手指疼痛 }
thumb-pain: { name: 大拇指疼, term: 拇指疼痛 }
knuckle-pain: { name: 手指关节疼, term: 指关节痛 }
thigh-pain: { name: 大腿疼, term: 大腿疼痛 }
kneecap-pain: { name: 膝盖骨疼, term: 髌骨疼痛 }
heel-pain: { name: 脚后跟疼, term: 足跟痛 }
forefoot-pain: { name: 前脚掌疼, term: 前足痛 }
toe-pain: { name: 脚趾疼, term: 足趾疼痛 }
big-toe-pain: { name: 大脚趾疼, term: 拇趾疼痛 }
bone-pain: { name: 骨头疼, term: 骨痛 }
multiple-joint-pain: { name: 多个关节疼, term: 多关节痛, phrases: ['{全身,多处,浑身}关节{疼,痛,疼痛}'] }
growing-pains: { name: 生长痛 }
knee-swelling: { name: 膝盖肿, term: 膝关节肿胀 }
arm-swelling: { name: 胳膊肿, term: 上肢肿胀 }
hand-swelling: { name: 手肿, term: 手部肿胀 }
finger-swelling: { name: 手指肿, term: 手指肿胀 }
toe-swelling: { name: 脚趾肿, term: 足趾肿胀 }
knee-stiffness: { name: 膝盖僵硬, term: 膝关节僵硬 }
hip-stiffness: { name: 胯部僵硬, term: 髋关节僵硬 }
shoulder-stiffness: { name: 肩膀僵硬, term: 肩关节僵硬 }
hand-stiffness: { name: 手僵硬, term: 手部僵硬 }
morning-stiffness: { name: 早上起来关节发僵, term: 晨僵 }
muscle-stiffness: { name: 肌肉僵硬 }
muscle-tension: { name: 肌肉紧绷, term: 肌紧张, phrases: [肌肉紧张] }
leg-cramps: { name: 腿抽筋, term: 下肢痉挛 }
calf-cramps: { name: 小腿抽筋, term: 腓肠肌痉挛 }
limited-movement:
  { name: 关节活动不开, term: 关节活动受限, phrases: ['{伸不直,弯不了,蹲不下}', 屈伸不利], hints: [抬不起来] }
joint-clicking: { name: 关节响, term: 关节弹响, phrases: [弹响, '{关节,膝盖}{咔咔,咯吱,嘎吱}响'] }
hip-clicking: { name: 胯部弹响, term: 髋关节弹响, phrases: [弹响髋] }
joint-locking: { name: 关节卡住, term: 关节交锁, phrases: [关节绞锁, 膝盖卡住] }
knee-giving-way: { name: 膝盖打软, term: 膝关节不稳, phrases: [打软腿] }
ankle-giving-way: { name: 脚踝不稳, term: 踝关节不稳, phrases: [习惯性崴脚] }
shoulder-instability: { name: 肩膀松脱感, term: 肩关节不稳 }
limp: { name: 走路一瘸一拐, term: 跛行, phrases: [一瘸一拐, '走路{瘸,跛}'] }
difficulty-walking:
  { name: 走路困难, term: 行走困难, phrases: ['走不{了,动}路', '{不能,无法}{走路,行走}', '走路费{力,劲}'] }
difficulty-standing: { name: 站立困难, phrases: [站不起来, '{无法,不能}站立'] }
height-loss: { name: 身高变矮, phrases: [个子变矮] }
foot-deformity: { name: 脚变形, term: 足畸形 }
hand-deformity: { name: 手变形, term: 手畸形 }
leg-lump: { name: 腿上的肿块, term: 下肢肿块 }
foot-lump: { name: 脚上的肿块, term: 足部肿块 }
finger-lump: { name: 手指上的肿块, term: 手指肿块 }
shoulder-lump: { name: 肩上的肿块, term: 肩部肿块 }
chest-lump: { name: 胸口的肿块, term: 胸壁肿块 }
recurrent-falls: { name: 经常摔倒, term: 反复跌倒, phrases: ['{容易,老是,总是,反复}摔{倒,跤}'] }
fall-from-height:
  {
    name: 从高处摔下,
    term: 高处坠落,
    phrases: ['坠{楼,床}', '从{楼上,梯子上,高处,楼梯上,树上,房顶}{摔,掉,滚}{下,下来}'],
  }
neck-injury: { name: 脖子受伤, term: 颈部外伤 }
whiplash: { name: 颈部甩伤, term: 挥鞭伤 }
back-injury: { name: 背部受伤, term: 背部外伤 }
chest-injury: { name: 胸部受伤, term: 胸部外伤 }
rib-injury: { name: 肋骨受伤, term: 肋骨损伤 }
arm-injury: { name: 胳膊受伤, term: 上肢外伤 }
shoulder-injury: { name: 肩膀受伤, term: 肩部外伤 }
elbow-injury: { name: 胳膊肘受伤, term: 肘部外伤 }
forearm-injury: { name: 小臂受伤, term: 前臂外伤 }
wrist-injury: { name: 手腕受伤, term: 腕部外伤 }
hand-injury: { name: 手受伤, term: 手外伤 }
finger-injury: { name: 手指受伤, term: 手指外伤 }
thumb-injury: { name: 大拇指受伤, term: 拇指外伤 }
leg-injury: { name: 腿受伤, term: 下肢外伤 }
hip-injury: { name: 胯部受伤, term: 髋部外伤 }
groin-injury: { name: 大腿根受伤, term: 腹股沟损伤 }
knee-injury: { name: 膝盖受伤, term: 膝部外伤 }
lower-leg-injury: { name: 小腿受伤, term: 小腿外伤 }
ankle-injury: { name: 脚踝受伤, term: 踝部外伤 }
foot-injury: { name: 脚受伤, term: 足部外伤 }
toe-injury: { name: 脚趾受伤, term: 足趾外伤 }
ankle-sprain: { name: 崴脚, term: 踝关节扭伤, phrases: ['脚{崴,扭}{了,伤}', '{崴,扭}{了,到}脚'] }
wrist-sprain: { name: 手腕扭伤, term: 腕关节扭伤 }
knee-sprain: { name: 膝盖扭伤, term: 膝关节扭伤 }
thumb-sprain: { name: 大拇指扭伤, term: 拇指扭伤 }
back-strain: { name: 腰背拉伤, term: 腰背肌损伤, phrases: ['闪{,了,到}腰', '腰{闪了,扭伤,扭了}', 腰肌劳损] }
neck-strain: { name: 脖子拉伤, term: 颈肌损伤, phrases: [颈肌劳损] }
hamstring-strain: { name: 大腿后侧拉伤, term: 腘绳肌拉伤 }
crush-injury: { name: 压伤, term: 挤压伤, phrases: ['{碾压,挤}伤'] }
