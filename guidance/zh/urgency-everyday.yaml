# What should be seen soon, and what is minor. docs/red-flags.md has the notation.

rash-on-extremities: '@rash & 手腕 | 脚踝 | 手{心,掌} | 脚{心,底}'
blistering-rash: '@rash & 水{疱,泡} ! 水痘'
skin-infection: 伤口 | 皮肤 | 切口 | 乳房 | @limb + 红 && 热 | 烫 | 脓 !! 晒 | 湿疹
foot-wound: 脚 | 足 + 溃 | 破 | 烂 | 伤口 | 发黑
urinary-symptoms: 尿 | 小便 + 痛 | 灼 - 糖尿病 | 尿酸
low-urine: 尿{,量}{少,减少} | 少尿 | 小便 * 少
throat-signs: 扁桃体 * {脓,白点,肿} | 淋巴结 * 肿
chest-signs: 湿{啰,罗}音 | 铁锈色 | 实变
red-eye: 眼 + 红 | 充血
wound: 伤口 * 深 | 口子 | 缝针 | 踩{到,了} * 钉 | {狗,猫} * {咬,抓}
possible-fracture: '{不能,不敢,没有法}{着地,踩地,走路,负重} | 咔嚓 | {可能,好像,<queried>}{骨折,断了} && @injury'
cannot-wait: |
  紧急避孕 | 事后{,避孕}药 | 避孕套 * 破 | 阻断药 | 狂犬
  胰岛素 | 华法林 | 癫痫药 + {用,吃}完 | 没有了 | 断了
cold: 感冒 | 着凉 | 受凉 - 感冒药
stye: 针眼 | 眼皮 * {疙瘩,包}
mouth-ulcer: 口腔溃疡 | 嘴里 * 溃疡
dry-skin: 皮肤 * 干
graze: '{擦,蹭}破 * 皮 | 小{口子,伤口}'
after-effort: '{搬,抬}{,了} * {东西,重物} | 搬家 | 健身 | 锻炼 | 爬山 | 运动{后,完} | 久坐'
only-on-effort: '{休息,坐着,不动} * {没有事,还好,就好}'
trace-of-blood: 血丝 | 纸上 * 血 | {一点,几滴}血
pus-on-tonsils: 扁桃体 * {脓,白点,白膜}
touched-irritant: 新{,换}的{洗衣液,化妆品,护肤品,项链,手表,香皂} | 草丛 | 漆树
recurring: 反复 | 经常 | 时不时 | 老是 | 复发
many-times: '{8..40}次 | {八,九,十,十几,十多,二十}次 | 每{,半,个}小时'
small-burn: 烫 && 小{块,点} | 一{小块,点} | 手指 && 没有{起,}{泡,水泡}
has-stopped: 止住了 | 停了 | 不流了
test-result: 化验 | 检查 | 体检 | 报告 | b超 | 彩超 | ct | 核磁 | 指标 + 高 | 低 | 异常 | 显示 | 提示 | 发现 | 阳性

# Not signs: words that the reader passes over, and that do not stand in the way of self-care.
harmless-remark: |
  正常 | {很,挺,还,都,良}好 | 还{行,可以} | 不错 | 健康 | 好{转,多了,些了,一点} | 轻微 | 不{,太}严重 | 不影响 | 能吃能{睡,喝,玩} | 照常 | 多喝水 | 休息
  {吃,用}{,点}什么药 | 怎么{办,缓解,处理} | 注意什么 | 要紧 | 需要{,去}{医院,看} | 着凉 | 受凉 | 吹{,了}{空调,风}
nothing-found: 没有 | 无 | 否认 | 未见 - 没有{用,效,好转,缓解,力,劲,知觉,反应,尿} | 无{效,力,法}
