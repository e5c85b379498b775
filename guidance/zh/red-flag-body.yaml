# The belly, pregnancy, infection and metabolism. docs/red-flags.md has the notation.

belly: 肚 | 腹 | 胃 - 腿肚 | 腹{股沟,泻} | 拉肚子 | 胃口
abdominal-pain: 肚 | 腹 | 胃 + 痛 - 腿肚 | 腹股沟
severe-abdominal-pain: |
  @abdominal-pain & @extreme | 不{敢,能}动 | 蜷 | 走不了 ! @longstanding | 痛经 | 来{月经,例假,大姨妈} | 经期
  @abdominal-pain & 冒{,冷}汗 | 大汗 | 说不出话 | 一碰就 | 跪 | 缩成一团 | 站不{起,直} | 像刀 ! @longstanding | 痛经 | 来{月经,例假,大姨妈} | 经期
sudden-abdominal-pain: '@abdominal-pain + @sudden'
one-sided-pelvic-pain: '{左,右,一侧,一边,单侧}{下腹,小腹,小肚子,肚子} | {小腹,下腹,肚子,小肚子}{左,右,一侧,一边} + 痛'
appendix-pain: |
  右下{腹,方,边,角} | 右{小腹,小肚子} | 肚子右下 & 痛 ! @longstanding | 牙
  {转移,转,移,跑}到{,了}右{,下,边}
rigid-abdomen: |
  板状腹 | 反跳痛
  @belly + 木板 | 板子 | 硬{邦邦,梆梆} | 硬得 | 碰{,都}不{能,得,让} | 不{能,让}碰 && 痛 !! @pregnant
  @belly + 硬 & 石头 | 板 | 铁 && 痛
flank-pain: 肾区 | 肾 | 腰{侧,眼} | 侧腰 | {左,右}{,后}腰 + 痛
severe-flank-pain: |
  @flank-pain & @extreme | 绞痛 ! @longstanding
  腰 + 绞痛 ! @longstanding
vomiting: '@vomit-words'
persistent-vomiting: '{吃,喝}什么吐什么 | 喝{,口}水{都,也,就}吐 | 吐个不停 | {不停,一直,频繁}{,地,的,在}{吐,呕} | 呕吐不止 | 吐了{十几,十多,七八,很多}次'
green-vomit: '@vomit-words + 绿 | 胆汁'
bowel-blocked: |
  {不,没有,停止}{放屁,排气} | {放不出,排不出}{屁,气} | 屁{,都,也}{放不,不放,没有} | 停止排便排气 && 胀 | 鼓 | 吐
  {几天,天} * {没有,不}{大便,排便,拉} && 胀 | 鼓 && 吐 && 屁 | 粪 | 臭
  ! @longstanding
trapped-hernia: |
  疝 | {腹股沟,大腿根} * {包,块} && {推,按,塞,回,收,缩}不{回,进,去} | 卡住 | 嵌顿 | 不能回纳 && 痛 | 吐 | 硬 | 哭
  疝 && 硬 | 发{紫,黑} && 痛 | 吐 | 哭
jelly-stool: 果酱 & 便 | 拉 | 屎
jaundice: 皮肤 | 眼白 | 眼睛 | 巩膜 | 全身 + {发,变}黄 | 黄染 | 黄了 - 分泌物 | 眼屎
no-urine: |
  尿不出 | {排,解,撒,拉,屙}不出{,来}{尿,小便} | {小便,尿}{,都,也}{解,排,撒}不出 & 小时 | {一,整}{天,夜,晚} | 胀 | 憋 | 一滴 | 完全 | 一点{都,也} | 从昨天 ! @longstanding
  {没有,无}{尿,小便,排尿} + {一,两,2,整}天 | {12,24}小时 - 尿{频,急,痛,血,路}
  急性尿潴留
  一滴{,尿}{,都,也}{没有,尿不,解不,排不} | {尿,小便}{,都,也}没有 && 胀 | 憋 | 天 | 小时 ! @longstanding
dehydrated: |
  脱水 | 眼窝 * {凹,陷} | 囟门 * {凹,陷} | {没有,无}{眼泪,泪} | 尿{不湿,布} * 干 | 小时没有{,小便,撒,排}尿 | 尿{很,特别}少 | {一天,半天}没有尿
  尿{布,片,不湿} & 干 | 没有湿 | 没有换
  一次尿{,都,也}没有 | 嘴{,唇} * 干 && 没有{尿,眼泪} | 哭
thirst: 口渴 | 很渴 | 不停{,地}喝水
testicle: |
  睾丸 | 阴囊 | 蛋蛋 | {左,右}蛋 | 卵蛋
  {下面,下边,下体,一边,一侧,一个}{,的}蛋 | 蛋{痛,肿} | 子孙袋 | 春袋
testicular-pain: '@testicle + 痛'
severe-testicular-pain: |
  @testicular-pain + @severe ! @longstanding
  @testicular-pain & 走不了 | 不能走 | 站不 | 哭 | 吐 | 冒汗 ! @longstanding
sudden-testicular-pain: '@testicular-pain & @sudden | {<number>,<few>} {分钟,小时} ! @longstanding'
priapism: |
  勃起 | 阴茎 & 不{消退,软,退} | {软,消,下}不{下,去,了} | {4,5,6,8,四,五,六,八}小时
  下面 & 硬了 & 小时

pregnant: |
  怀孕 | 孕妇 | 孕 <number> | 妊娠 | 孕{早,中,晚}期 | 预产期 | 怀{着,了} * {宝宝,孩子,胎}
  {大肚子,有喜,有了宝宝} && 周 | 个月
  - @long-ago | {想,准备,打算,能,没有,未,不,可能}怀孕 | 备孕 | 妊娠纹 | 怀孕{期间,的时候,时,前,吗,了吗}
  ! 现在宝宝 | 生完 | 产后
maybe-pregnant: |
  {可能,好像,也许,<queried>}怀孕 | 停经 | 两道杠
  月经 | 例假 | 大姨妈 | 姨妈 + 推迟 | 没有来 | 晚了 | 迟了
postpartum: |
  产后 | 刚生 | 生完 | 月子 | {剖腹,剖宫,顺}产后
  - <number> 年 | 半年 | 流产
  ! @long-ago
preterm: '{20..36}周 | {五,六,七,八,5,6,7,8}个月 | 早产 | 不足月'
vaginal-bleeding: 阴道 | 下面 | 下身 | 下体 | 内裤 + @blood
any-bleeding: |
  {出,流} * 血 | 见红 | 血块 ! 牙 | 鼻 | 痔 | 手指 | 大便
  {有,见,全是,都是,一摊,一滩}血 | 血{,流}{,了}一 ! 牙 | 鼻 | 痔 | 手指 | 大便 | 痰
waters-broken: |
  破水 | 羊水 * {破,流} | {下面,下身,阴道} * 流{水,液} | 一股 * {水,液体}
  {水,液体} * {流,涌,淌}{出,下,个不停} | 裤子 * 湿
contractions: |
  宫缩 | 阵痛 | 肚子 * {发紧,发硬}
  肚子 & 一阵阵 | 规律 | 分钟一次 & 紧 | 痛 | 硬
giving-birth: |
  {,马上,就}要生了 | {孩子,宝宝,胎儿,胎}{,的}头 * 出来 | 看{到,见} * {孩子,宝宝}{,的}头 | 脐带 * {脱,掉}出 | 已经生{出来,在}
  {想,忍不住}{用力,使劲} && @contractions | @waters-broken
fetal-movement-reduced: |
  胎动 + 少 | 消失 | 没有了 | 停 | 弱 | 不明显
  {没有,感觉不到,没有感觉到,没有感到,摸不到,无}胎动
  {宝宝,孩子,胎儿} * {不动,没有动,动得少} && @pregnant | 肚子里
  {宝宝,孩子,胎儿,他} & 不{,怎么}{动,踢} | 没有{,怎么}{动,踢} | 感觉不到 * 动 | 安静 && @pregnant
shoulder-tip-pain: 肩 + 痛
swollen-face-or-hands: 脸 | 面部 | 手 + @swollen

fever: '{发,高,低}{烧,热} | 滚烫 | {浑身,全身,身上,额头,摸着,摸起来} * 烫 | 烧 * 退不 | 烧{到,得,了} - 发烧友 | {膝盖,关节,皮肤,脸,手心,脚心,局部,耳朵} * 发{热,烧} | 发热门诊'
rigors: 寒{战,颤} | 打{摆子,冷战,冷颤} | 冷得 * {抖,哆嗦} | 牙齿 * 打{颤,架}
infection: 感染 | 化脓 | 流脓 | 脓肿 ! @long-ago
mottled: |
  花斑 | 花纹 | 大理石 | 皮肤发花 - 花斑{癣,糠}
  皮肤 | 腿 | 身上 | 膝盖 + 发花 | 花花的 | 一块{青,紫,红}一块 | 青一块紫一块 | 网状 | 斑驳 !! @injury-cause
very-ill: |
  {快,要}不行了 | {觉得,感觉} * {快,要}死了 | 从来没有 * 这么难受 | 奄奄一息 | 病危
  {人,他} * {不行了,快不行,很不好,虚得} | 起不{来,了}床 | 站{,都}站不起
sepsis-named: 败血症 | 脓毒{症,血症} | 感染性休克 ! @long-ago | 出院
hot-joint: 关节 | 膝 | 踝 | 肘 | 髋 + 烫 | 热 & @swollen | 红
spreading-infection: |
  红 | 紫 | 黑 + 扩散 | 蔓延 | 扩大 & 迅速 | 很快 | 小时
  红线 & 往上 | 向上 | 蔓延
skin-peeling-off: |
  皮 + 脱落 | 剥脱 | {大片,成片} * {脱,掉} | 水{疱,泡} && 嘴 | 口腔 | 眼 && 烂 | 溃 && 药
  皮 * {掉,脱} | 水{疱,泡} && 嘴 | 口腔 | 眼 && 烂 | 溃 && 全身 | 浑身 | 大片
mastoid-swelling: 耳{,朵}后 + @swollen && 耳{朵,廓} * {往前,向前,外,顶}
not-feeding: |
  {不,不肯,不愿,拒绝}{吃,喝}{奶,水} | 拒{奶,乳,食} | 不吃不喝 | {奶,水}{,都,也}不{吃,喝} | 喂不进
  {吃,喝}{,得}{很,特别}少 | 不{,怎么}吃 && 奶
abnormal-cry: 哭 + 尖 | 微弱 | 无力 | 很弱 | 哄不{住,好}
cold-body: |
  {身上,全身,浑身,身体} * {冰凉,冰冷,发凉} | 体温不升
  摸{着,起来} * {凉,冰} && @young-infant
temperature-under-35: 失温 | 冻僵
immunosuppressed: |
  化疗 | 免疫抑制 | 抗排异 | 粒细胞 * {低,缺乏} | 粒缺 | 白细胞 * {很,极}低 - @long-ago
  {放化疗,靶向药,免疫治疗} | 没有免疫力 | 白血病 - @long-ago
immune-deficient: '{肾,肝,心脏,肺,骨髓,器官,干细胞}移植 | 脾{,脏} * 切 | 切 * 脾'
sickle-cell: 镰{状,刀}
diabetes: 糖尿病 | 胰岛素 | @type-1-diabetes - 胰岛素抵抗
type-1-diabetes: '{1,一,i}型糖尿病 | 胰岛素泵 | {停,断,没有打,漏打}{,了}胰岛素'
anticoagulated: 抗凝
bleeding-disorder: 血友病 | 凝血{,功能}障碍
adrenal-insufficiency: 肾上腺{,皮质}功能{不全,减退}
shunt: 分流{管,术}
epilepsy: 羊{癫疯,角风} | 癫痫 - 没有癫痫
malaria-travel: 非洲 | 尼日利亚 | 加纳 | 刚果 | 肯尼亚 | 安哥拉 | 几内亚 | 疟区 + 回 | 去 | 出差 | 务工
glucose-low: 低血糖 | 血糖 * 低
glucose-high: |
  血糖 * {很,特别,非常,太}高 | 血糖 * {爆表,测不出} | 血糖仪 * hi
  血糖 * {二十多,三十多,20多,30多}
ketones: |
  酮体 * {阳性,高,加号} | 烂苹果
  水果味 | 苹果味 | 甜味 && 嘴 | 呼 | 口气
sugar-emergency-named: 酮症酸中毒 | 低血糖昏迷 | 高渗昏迷 ! @long-ago | 出院
heat-exposure: |
  中暑 | 热射病 | 暴晒 | 高温 | 烈日 | {大,毒}太阳 | 太阳{底,}下 | {锁,闷}在车里
  {晒,热}了{一天,半天,很久} | 不出汗 | 大热天 | 闷热
missed-dialysis: 透析 + 没有{去,做} | 漏 | 错过 | 停了
dangerous-result: 危急值 | 血钾 * {6,7,8,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.5} | 肌钙蛋白 * {高,阳性}
severe-pain: 痛 + @extreme
