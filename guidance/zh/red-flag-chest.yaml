# Airway, breathing, heart and circulation. docs/red-flags.md has the notation.

no-air: |
  {喘,透,吸,呼,换,提}不{上,过,了,出,进}{,来,去}气 | 上不{来,了,去}气 | 气{都,也}{喘,上,透,接}不{上,过,来} | 气{上不来,喘不上,喘不过,接不上} | {不能,无法,没有法}{呼吸,喘气} | 呼吸不{了,上来,过来}
  出不{了,来,到}气 | 出气不赢 | 不到气 | 倒不上气 | 窒息 | 快{,要}憋死 | 喘不上来 | 喘不过来
breathless: |
  @no-air | 呼吸{困难,费力,费劲,不畅,吃力,急促} | {喘气,出气,吸气}{困难,费力,费劲,吃力} | 气{短,促,急,喘,紧,不够} | 憋{气,喘,得慌} | 上气不接下气 | 喘{得,憋} | 很喘
exertion: '{上,爬}{楼,坡,山} | 跑 | 运动 | 活动{后,时} | 劳累 | 干活 | 走{快,路,多,远} | 锻炼 | 打球'
breathless-at-ease: '@breathless ! @exertion | @longstanding | @mild | 紧张 | 焦虑 | 鼻塞 | 鼻子'
severe-breathlessness: |
  @no-air ! 鼻塞 | 鼻子 | 笑 | @longstanding | @exertion | 压力 | 压得我 | 有点 | 睡觉{时,的时候} | 打呼噜
  @breathless + 严重 | 厉害 | 极度 | 非常 | 特别 | 不行 | 越来越 ! @longstanding | @exertion | 鼻塞
  @breathless | 喘 && 说不{了,出,成,完}{,完整,整,一}{话,句} | 话{都,也}说不 | 说话{,都}{断断续续,费劲,困难} | 只能{说,蹦} * 字 | 不能说{,完}整句
  @breathless | 喘 & {坐着,休息,不动,静坐}{也,都} | {不能,无法}平{躺,卧} | 躺不{下,平} | 只能坐着 ! @longstanding
  端坐呼吸 | 呼吸{窘迫,衰竭} | 粉红色 * 泡沫 | 大口{,大口}喘
sudden-breathlessness: '@breathless + @sudden ! 惊恐 | 紧张 | 有时 | 偶尔'
not-breathing: |
  {没有,停止,无}呼吸 | 呼吸{停止,停了,没有了,暂停,骤停,微弱} | 不{喘气,呼吸,出气}了 | 没有气了 | 断气 | {没有,摸不到}{心跳,脉搏} | 心{跳,脏}{停了,停止,骤停} | 呼吸很{慢,弱}
  - 呼吸{困难,道,急促,不畅,问题,系统,科} | 心跳{加,快,过}
  ! 打呼噜 | 打鼾 | 睡眠呼吸 | 足背
blue: |
  唇 | 嘴 | 脸 | 面色 | 口周 | 舌头 | 全身 | 浑身 + 发{紫,青,绀,乌} | 青紫 | 乌{青,紫} | 变{紫,青,蓝} | {紫,青}了 | 憋{紫,青} | 紫色 ! @longstanding | 胎记 | 斑 | 桑葚 | 火龙果 | 磕 | 撞
  紫绀 | 发绀
retractions: |
  三凹征 | 鼻翼{扇,煽}动 | 点头{,样,式}呼吸
  肋 | 胸口 | 锁骨 | 胸骨 | 脖子 + 凹 | 陷 && 呼吸 | 吸气 | 喘
grunting: 呻吟 | 哼哼 & 呼吸 | 呼气 | 喘
fast-breathing: 呼吸 | 喘气 | 喘得 + 快 | 急 | 又深 | 深大 - 快{要,不行}
stridor: |
  喉鸣 | 喉喘鸣 ! 先天 | @longstanding
  犬吠 | 狗叫 | 空空 && @breathless | 吸气 * {声,响}
  吸气 + 鸡{鸣,叫} | 尖锐 | 哨
wheeze: 喘息 | 喘鸣 | 哮鸣 | 呼哧 | 哮喘{发作,犯} ! @longstanding
reliever-failing: |
  喷 | 吸入剂 | 气雾剂 | 沙丁胺醇 | 万托林 | 雾化 | 吸了 & 没有{用,效,缓解,好转} | 不{管用,缓解,见效,见好,起作用,顶用} | 无效 | 压不住 && 哮喘 | @wheeze | @breathless | 喘 ! @longstanding
  哮喘{持续状态,大发作} | 哮喘 * 严重发作
choking: |
  噎 | 卡 | 呛 && @no-air | @blue | @breathless | {咳,哭,说,发}不出{,声,话,来} | 不能{说话,出声} | 脸 * 憋 !! @longstanding
  气{管,道} + 异物 | 卡 | 堵 | 呛进 | 梗阻 ! @longstanding
  噎住了 ! 好了 | 有时 | 经常
cannot-swallow: |
  口水 | 唾沫 | 唾液 + {咽,吞}不{下,了} | {不能,无法,没有法}{咽,吞}
  水{都,也}{咽,吞}不{下,了} | 完全{不能,无法}吞咽
drooling: 流{口水,涎} | 口水 * 流 - 睡觉 | 长牙 | 出牙
sore-throat: 嗓子 | 喉咙 | 咽 + 痛
muffled-voice: |
  说话 | 声音 + 含着 | 含了 | 含糊 | 发闷
  张不开{嘴,口} | 嘴{,巴}张不开
airway-swelling: |
  舌 | 悬雍垂 + @swollen | 变{大,厚} ! @longstanding | 溃疡 | 咬 | 烫 | 齿痕 | 泡
  喉{,头}水肿
  喉咙 | 嗓子 | 喉头 | 气道 + {封,堵,闭,锁}{住,上,死} | 越来越紧 && @breathless | @hives | @face-swelling | @allergen-exposure
  唇 + @swollen & @sudden | 迅速 | 很快 | 分钟 | 喉咙 | 嗓子 ! @injury-cause
face-swelling: |
  脸 | 面部 | 唇 | 嘴 + @swollen
  眼 + 肿得睁不开 | 肿成
  ! @longstanding | 牙 | @injury-cause | 溃疡 | 疱疹 | 痘 | 晒
throat-tight: |
  喉咙 | 嗓子 | 喉 | 咽部 + 紧 | 堵 | @swollen | 掐 | 勒 ! 扁桃体 | @longstanding
  吞咽困难 | 声音 * 哑
hives: 风团 | 荨麻疹 | 风疙瘩 | 风疹块 | {全身,浑身,满身,一身} * {疹,痒,疙瘩,红,包}
allergen: 花生 | 坚果 | 腰果 | 虾 | 蟹 | 海鲜 | 鸡蛋 | 芒果 | 牛奶 | 青霉素 | 头孢 | 阿莫西林 | 药 | 针 | 疫苗 | 造影剂 | 液
reacting: '@hives | @face-swelling | @throat-tight | @wheeze | @breathless | @near-faint'
allergen-exposure: |
  蜂 + 蜇 | 蛰 | 叮 | 咬 | 螫
  过敏{了,反应}
  {吃,喝,打,输,用}{了,完} | 误{吃,食} + @allergen && @reacting
anaphylaxis-named: |
  过敏性休克 | 严重过敏反应 - 过敏性休克过 | {有,发生}过
  {打,用,注射}了 * 肾上腺素
  @allergen-exposure && 咽不下 | 说不出话 | 脸色{苍白,发白} | 站不住
  头孢 & 喝{,了}酒 && @breathless | 胸闷 | 心慌
pleuritic-pain: 吸气 | 深呼吸 | 呼吸{时,的时候} | 一{呼吸,喘气} + 痛 - 嗓子 | 喉咙 | 鼻
coughing-blood: 咯血 | 咳血 | 咳 * 血 | 痰 * 血
fumes: |
  {一氧化碳,煤气,燃气,天然气,沼气}中毒
  煤气 | 燃气 | 天然气 | 烧{炭,煤,碳} | 炭火 | 煤炉 | 炭盆 | 一氧化碳 && 头{晕,痛,昏} | 恶心 | 吐 | 昏 | 叫不醒 | 没有力 | 无力 | 迷糊
  吸{入,了,进} | 呛 + 浓烟 | 毒气 | 氯气 | 很多烟
  火灾 | 着火 | 洁厕 && 咳 | @breathless | 呛

chest: 胸 | 心口 | 心前区 | 心脏 | 心窝 - 胸{椎,腺} | {隆,丰}胸
chest-pain: |
  @chest + @hurt | 闷 | 压 | 紧 | 堵 | 憋 | 绞 | 烧灼 | 揪
  心绞痛 + 发作 | 犯 | 不缓解
benign-chest: |
  {咳嗽,咳,按,压,摸,碰,转身,翻身,抬手,扭}{,的}{时,时候,就,会,才,着,一下,上去} * 痛 | 一{按,碰,咳,摸} | 按压 | 压痛 | 咳得
  反酸 | 烧心 | 吃{辣,多,撑} | 感冒 | 乳房 | 乳腺 | 月经前 | 经前 | 健身 | 卧推 | 俯卧撑 | 拉伤 | 疹 | {几,一两,两三}秒 | 肋软骨
unexplained-chest-pain: '@chest-pain !! @benign-chest ! @chronic'
cardiac-spread: |
  左{肩,臂,胳膊,手,上肢,膀} | 下{巴,颌} | {到,至,向,往}{肩,背,后背,脖子,颈,牙,胳膊,手臂} | 放射
sweating: '{出,冒,流,淌} * 汗 | {大,冷,虚}汗 | 一身汗 | 汗{湿,直} - 盗汗'
cardiac-chest-pain: |
  @chest + 压榨 | 石头 | 大石 | 重物 | 压着 | 压住 | 压迫 | 紧缩 | {攥,勒,捏,箍,揪}{住,着,紧} | 绞{痛,着} | 濒死 ! @longstanding
  @chest-pain && @cardiac-spread | @sweating | 濒死 ! @longstanding !! 一{按,碰} | 按压 | 拉伤 | 卧推
  @chest-pain && 硝酸甘油 | 救心丸 && 没有{用,缓解,效} | 不{管用,缓解,见效} | 无效
  @chest-pain & {<number>,半} {分钟,小时} & 不缓解 | 没有缓解 | 持续 | 不见好 !! @benign-chest ! @longstanding
severe-chest-pain: '@chest-pain + @extreme ! @longstanding !! 一{按,碰,咳}'
heart-attack-named: |
  心梗 | 心肌梗{死,塞} | 心脏病 + 发作 | 犯了 | 急性 | 突发 | 是不是 | 怀疑 | 好像 | 可能 | 一样 | 像 ! @long-ago | 术后 | 出院
gut-upset: 烧心 | 恶心 | 想吐 | 消化不良 | {胃,上腹} * {痛,不舒服,难受}
angina-equivalent: |
  下巴 | 下颌 | 左{臂,胳膊,肩,手臂} | 肩胛 + @hurt | 酸 | 沉 | 紧
  @gut-upset && @breathless-at-ease
tearing-pain: |
  撕裂{样,般,一样,似的,感,性} | 撕{开,扯} | 被撕 | 刀劈 & @chest | 背 | 腹 | 肚子 | 腰 ! 拉伤 | 健身 | 肛 | 韧带 | @longstanding
  腹 | 肚子 + 搏动 | 跳动 & 包块 | 肿块 && @hurt
palpitations: 心慌 | 心悸 | 心{跳,脏,率} * {快,乱,厉害} | 心{,脏}{砰砰,怦怦,狂跳}
sustained-palpitations: |
  @palpitations & {停,慢,降}不下来 | 数不{清,过来} && @breathless | @dizzy | @chest-pain | 小时 | @sudden !! 紧张 | 焦虑 | 咖啡
defibrillator-shock: 除颤器 | icd + 放电 | 电了 | 电击
clammy: |
  冷汗 | 大汗 | 湿冷 | 满头{,都是}汗 | 汗如雨下 | {衣服,浑身,全身} * 湿透 | 直冒汗
  ! @longstanding | 盗汗 | 更年期 | 运动 | 跑 | 天热 | 退烧 | 睡觉
ashen: '{脸,面色,面,嘴唇} * {苍白,惨白,煞白,刷白,发灰,灰白,死灰,发白} | {面无,没有}血色 | 面如{土色,死灰} | 白得像纸 ! @longstanding | 贫血'
swollen-leg: |
  小腿 | 腿肚 + @swollen
  {左,右,一条,一侧,一边,单侧}{腿,下肢,大腿} + @swollen | 粗
  ! @injury-cause | 扭 | 崴 | 咬 | 双
clot-risk: |
  长途{,飞机,飞行,车} | 坐{,了} * 飞机 | 下飞机 | 卧床 | 避孕药 | 刚{做,动}{,完,了} * 手术 | {术,手术}后{,第} {<number>,<few>} {天,周} | {周,天}前 * 手术
  ! @long-ago
cold-limb: |
  @limb + 冰{凉,冷} | 发凉 | 变凉 | 又冷 | 又凉 & 苍白 | 发{白,紫,青} | 变{白,紫} | 又白 && @hurt | @numb ! 冬天 | @longstanding | 手脚 | 双
  @limb & 摸不到 * {脉,搏动}
blood: 血 - {抽,验,查,输,献,充,淤,瘀,供,缺,气,补,活}血 | 血{栓,型,象,清,沉,肌酐,钾,钙,友病,液科}
heavy-bleeding: |
  大出血 | 血崩 | 血流{不止,如注,成河} | {出血,流血}不止 ! 牙龈 | @longstanding | 淋漓
  @blood + 止不住 | 止不了 | 压不住 | 按不住 | 喷 | 涌 | 哗哗 | 不停{,地,的}{流,冒} | {流,冒}个不停 | 往外冒 | {一,满}地 | {浸,湿}透 | 大量 | 大口 | {一,半}{碗,盆,马桶} ! 牙龈 | 喷嚏 | @longstanding
  {流,出,咳,拉,便}了 * {很多,好多}血 ! 牙龈 | @longstanding
  {小时,分钟} & {湿透,换,浸透} & 卫生巾
bleeding: 便血 | 鼻血 | 鼻出血 | {大便,拉} * 血
vomit-words: 吐 | 呕 - 吐{痰,字,槽,舌,泡,口水} | {想,要}吐 | 干呕
vomiting-blood: |
  {吐,呕} * 血 | 呕吐物 * 血 ! 痰 | 牙龈 | 刷牙 | 鼻 | {气,累}{得,到}吐血 | 口水
  @vomit-words & 咖啡{渣,色,样} | 鲜红
  @vomit-words + @blood ! 痰 | 牙龈 | 刷牙 | 鼻 | {气,累}{得,到}吐血 | 口水 | 便 | 拉
black-stool: |
  柏油 | 沥青 & 便 | 拉 | 屎
  黑便 | {大便,屎,便便,拉} * {黑色,发黑,漆黑,乌黑,黑的,变黑,黑亮} && @dizzy | @near-faint | 心慌 | 无力 | 没有{力,劲} | 发亮 | 黏 | @ashen
  ! 铁剂 | 补铁 | 铋 | {猪,鸭}血 | 火龙果 | 桑葚
