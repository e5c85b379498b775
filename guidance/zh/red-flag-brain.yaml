# Consciousness, stroke, fits, headache, the spinal cord and the eyes. docs/red-flags.md has the notation.

unresponsive: |
  昏迷 | 不省人事 | 人事不{省,知} | {叫,喊,推,摇,拍,弄}不{醒,应,答应} | {没有,失去,丧失,无}意识 | 意识{丧失,没有了} | 醒不过来 | 唤不醒
  叫 | 喊 | 推 | 拍 | 掐 | 摇 + 没有{反应,动静,回应} | 不{醒,答应,应} | 无反应 ! 名字 | 听力 | @longstanding
  {人,他}没有反应 | 倒在地上 * 不动
  ! 闹钟 | 赖床 | 无意识{地,的}
hard-to-wake: '{很难,难以,不容易,好不容易}{叫,唤,喊,弄}醒 | 昏睡 | 叫醒 * 又睡 ! @longstanding | 闹钟'
drowsy: |
  嗜睡 | 昏昏欲睡 | 迷迷糊糊 | 迷糊 | 萎靡 | 精神{很,特别,非常,极}{差,不好} | 蔫 | 反应{迟钝,差,很慢} | 一直{,在,想}睡 | 睡不醒
  ! @longstanding | 熬夜 | 感冒药
confused: |
  {意识,神志,神智}{不清,模糊,混乱,恍惚,障碍} | 胡言乱语 | 说胡话 | 语无伦次 | 答非所问 | 谵妄 | {不认识,认不出,不认得,认不得}{人,我,家人,我们} | 不知道自己在哪 | 人{,都}认不
  糊涂 + @fresh | 发烧 | 烧
  ! @longstanding | 痴呆 | 梦话
floppy: |
  {全身,浑身,身体,身子,整个人} * {软绵绵,软塌塌,瘫软,软趴趴,软软的} | 软绵绵 | 软塌塌 | 像面条 && @young-child
fainted: '{晕,昏}{倒,厥,过去,了过去,死} | 失去知觉 | 不省人事 - 差{,一}点 | 快{,要} | 要晕 | 像 | @limb'
near-faint: '{差点,差一点,快,快要,要,几乎,险些}{晕,昏}{倒,过去,厥,了} | 眼前{发,一}黑 | 黑{蒙,朦} | 站不住 | 虚脱'
dizzy: 头{晕,昏} | 眩晕 | 晕乎乎 | 天旋地转
dangerous-faint: |
  @fainted & 跑步 | 运动 | 打球 | 踢球 | 游泳 | 比赛 | 开车 | 躺着 | 坐着 | 没有{,任何}征兆 | 无征兆 | @palpitations | @chest-pain
  ! @longstanding
seizure: |
  抽搐 | 惊厥 | 抽风 | {癫痫,羊癫疯,羊角风}{发作,犯,大发作} | 口吐白沫 | {全身,浑身,四肢,手脚} * 抽 | 抽{起来,过去}
  {眼,两眼,眼睛} * {上翻,往上翻} | 翻白眼 && 抽 | 僵 | 抖
  - 眼皮 | 眼角 | 眼睑 | 嘴角 | 面部 | 脸 | 肌肉 | 小腿 | 手指 | 抽筋 | 抽{痛,血,烟} | 胃
  ! @longstanding | 控制
dangerous-seizure: |
  癫痫持续状态
  @seizure | 抽了 | 在抽 & {5,6,7,8,10,15,20,30,五,六,八,十,十几,二十}分钟 | 半小时 | 停不下来 | 不停 | 还没有{停,醒} | 一直{,在}抽 | 还在抽 | 连续 | 接连 | 又抽 | 第一次 ! 抽{烟,血,筋} | 眼皮
face-droop: |
  嘴 | 口角 | 脸 | 面部 + 歪 | 斜 | 耷拉 | 下垂 | 垮 | 塌 | 偏向
  口眼{歪,㖞}斜 | 口歪
  ! @longstanding | 牙 | 整形 | 松弛 | 咬肌 | 面神经炎
one-side: '{一,半,单}{边,侧} | 半{身,个身} | {左,右}{,半}{身,肢体,手脚,手和脚,胳膊和腿,胳膊腿,上下肢,手和腿,边身}'
one-limb: '{左,右,一只,一条}{手,脚,腿,胳膊,臂,上肢,下肢}'
limb-hurt: 痛 | 扭 | 崴 | 摔 | 骨折 | 压{着,到,麻} | 颈椎 | 腰椎 | 肩周炎 - 头 * 痛
one-sided-weakness: |
  偏瘫 | 半身不遂
  @one-side + @weak ! @limb-hurt
  @one-side + @numb && @fresh ! @limb-hurt | 舌 | 头皮
  @one-limb + @weak && @fresh | @speech-changed | @face-changed ! @limb-hurt | 健身 | 疫苗
  @limb + @weak & @sudden ! @limb-hurt | 双 | 四肢 | 腿软
  ! @longstanding | 牙 | 鼻
speech-disturbed: |
  {说话,讲话,口齿,吐字,言语,话} * {不清,含糊,含混,不利索,不利落} | 大舌头 | 舌头{发硬,打结,发直,不听使唤} | 失语 | 话{,都,也}说不清
  说不出话 | 不{会,能}{说,讲}话 | 讲不出话 | 听不懂 * 话 && @sudden | @weak | @face-droop
  ! @longstanding | 喝{多,醉,酒} | 嗓子 | 喉咙 | 哑 | 发育 | 口吃 | 岁{,了}还 | 舌系带 | 激动 | 紧张
face-changed: 脸 | 嘴 | 面部 + @numb | 僵 | 不对称 | 漏水 ! @longstanding | 痛 | 牙
limb-changed: '@limb + @weak | @numb | 沉 ! @longstanding | @limb-hurt'
speech-changed: '{说,讲}不{出,了}话 | 说话{困难,费劲,费力} | 想说 * 说不出 | 找不到词 ! @longstanding | 嗓子 | 喉咙 | 哑'
sight-or-balance-changed: '@vision-change | {走路,站,走}不稳 | 走路 * {偏,歪,晃} | 重影 ! @longstanding'
sudden-imbalance: |
  @dizzy && 重影 | 复视 | 呛 | @numb && @sudden
  {走路,站,走}不稳 | 往一边{倒,偏,歪} | 不{能,会}走路 + @sudden ! @limb-hurt
stroke-named: |
  中风 | 脑梗 | 脑{出,溢}血 | 卒中 + 是不是 | 怀疑 | 好像 | 可能 | 突发 | 突然 | 急性 | 像是 | 又 | 刚 ! @longstanding | @long-ago | 出院 | 预防
headache: 头 | 脑袋 | 脑壳 | 后脑 | 太阳穴 + 痛 | 炸 | 裂 - {舌,指,乳,龟,骨,喉,趾,肩,膝}头
severe-headache: '@headache + @extreme | 欲裂 | {要,快}{炸,裂,爆} ! @longstanding'
sudden-headache: '@headache + @sudden'
thunderclap-headache: |
  @headache & 雷{击,劈} | 霹雳 | 爆炸{样,般,一样} | 炸裂{样,般} | {这辈子,一生,有生以来} * 最 | 从来没有 * {这么,那么,这样} | 最{严重,厉害,剧烈,痛}的一次 | {打,敲,抡}了一{棍,棒,锤} | 当头一棒
  @headache & 炸{开,了} & @sudden
  ! @longstanding
lasting-headache: '@headache & 不{缓解,见好,退} | 越来越 | 加重 | 持续 | 一直 | 没有用'
stiff-neck: |
  脖子 | 颈 + 僵 | 硬 | 强直 | 低不{下,了} | 不能{低,弯} | 梗
  低不{下,了}头
  ! @longstanding | 落枕 | 硬{块,结} | 颈椎病
light-sensitivity: '{怕,畏}光 | 见不{得,了}光 | {光,灯} * 刺眼'
bulging-fontanelle: 囟 | 卤门 + 鼓 | 凸 | 隆起 | 膨 | 饱满 | 突出
rash-words: 疹 | {红,紫,血}点 | 斑 | 点点
non-blanching-rash: |
  @rash-words & {按,压} & 不{褪,退,消,变}{,色} && @fever | @drowsy | @fresh | 越来越 | 迅速
  ! @longstanding
purple-rash: 紫{癜,斑,点} | {瘀,淤}{点,斑} | 出血点 | 紫{,红}色 * {疹,点,斑}
back-pain: 腰 | 背 + 痛 | 闪 | 扭 | 突出 - {手,脚,足}背
severe-back-pain: 腰 | 背 + 痛 + @extreme
saddle: 会阴 | 鞍区 | 裆 | 肛{门,周} | 屁股 | 私处 | 下体 | 阴部 | 大腿{根,内侧} | 两腿之间 | 下面
saddle-numbness: '@saddle + @numb ! @longstanding | 久坐 | 坐久 | 骑 | 痔 | 打针 | {左,右}{屁股,腿}'
sphincter-trouble: |
  失禁 | {尿,便}{,都,也}{憋,控制,兜}不住 | {憋,控制}不住{,大,小,大小}{尿,便} | 尿裤子 | {尿,小便} * 不出 | 尿不出 | 尿潴留 | {感觉不到,没有}{尿意,便意}
  ! @longstanding | 咳嗽 | 喷嚏
both-legs-weak: '{双,两}{腿,下肢,脚} + @weak | @numb | 站不起 ! @longstanding | 爬山 | 跑'
spreading-paralysis: |
  {双腿,两腿,双下肢,下半身,四肢} + 动不了 | 不能动 | 瘫 | 没有知觉
  @weak | @numb & 往上{,蔓延,发展,走} | 向上{蔓延,发展} && 腿 | 脚
  ! @longstanding
sight-loss: |
  失明 | 瞎了 - 快 | 差点 | 会
  看不{见,到} | 一片{黑,漆黑} | 全黑 + 眼 | @sudden - 黑板 | 远 | 晚上
  视力 | 视野 + 丧失 | 骤降 | 急剧 | 缺{损,了} | 没有了
  视力 + 下降 + @sudden
  窗帘 | 幕布 | 黑幕 | 帘子 | 黑布 | 黑影 & 遮 | 挡 | 盖 | {落,拉}下 && 眼 | 看 | 视
  ! @longstanding | 眼镜 | 站起 | 蹲
vision-change: '{视物,视力,视线,看东西,眼睛,眼前} * {模糊,不清,花,闪光,重影} | 看不清 | 眼花 | 眼冒金星 ! @longstanding'
eye-pain: 眼 + 痛 - {肚脐,屁,腰,鸡,嗓子}眼
severe-eye-pain: '@eye-pain + @severe'
halos: 虹视 | 彩{虹,色}{,的}{圈,光圈,光环} | 光{圈,晕,环} | 眼{球,睛} * 硬
chemical: |
  {硫,盐,硝,强}酸 | {强,烧,火}碱 | 石灰 | 水泥 | 消毒{液,水} | 84 | 漂白 | 洁厕 | 清洁剂 | {管道,下水道}疏通 | 化学{品,药,液,试剂} | 农药 | 氨水 | 油污净 | 502 | 洗衣{液,凝珠} | 洗涤剂 | 汽油 | 煤油 | 防冻液
  - 盐酸 * {片,胶囊} | 硫酸{亚铁,镁,羟,氢,氨}
eye-chemical: '@chemical & 眼 & 溅 | 进 | 入 | 喷 | 滴 | 弄到 | 泼'
eye-penetrated: |
  眼 + {扎,刺,戳,插,崩,射,飞,弹}{进,入,穿,破,伤} && 铁 | 钉 | 玻璃 | 金属 | 刀 | 针 | 笔 | 树枝 | 竹 | 钢 | 筷子 | 碎片
  眼球 + 破 | 穿
  鞭炮 | 烟花 | 爆竹 & 炸 | 崩 & 眼
orbital-swelling: 眼 + @swollen && 眼球 * {突,凸,转不,不能转} | 转{动,眼} * 痛 | 重影 ! @longstanding | 甲亢
temporal-arteritis: 嚼 | 咀嚼 & 痛 | 酸 && 太阳穴 | 头皮 | 颞
