# Simplified Chinese wordings for concepts/symptoms-constitutional.yaml. A hint only suggests its concept.
fever:
  {
    name: 发烧,
    term: 发热,
    phrases:
      [
        '{高,低}{烧,热}',
        '发{高,低}烧',
        '发{了,着,过}烧',
        烧到,
        高烧不退,
        烧不退,
        '体温{高,升高,偏高}',
        '{浑身,全身,额头,身上}{发烫,滚烫}',
        发绕,
      ],
  }
chills: { name: 发冷, term: 寒战, phrases: [畏寒, 寒颤, '打{冷,寒}{战,颤}', 打摆子, 恶寒, 忽冷忽热] }
night-sweats: { name: 夜里出汗, term: 盗汗, phrases: ['{晚上,夜间,睡觉,半夜}{,时,老,总}出{,虚}汗'] }
fatigue:
  {
    name: 乏力,
    phrases:
      [
        '疲{劳,乏,倦,惫}',
        '{很,好,特别,容易,总觉得,太}累',
        '{没,没有}{精神,力气,劲}',
        '精神{不振,不好,差}',
        无精打采,
        倦怠,
        犯懒,
      ],
    hints: [累],
  }
malaise: { name: 浑身不舒服, term: 全身不适, phrases: ['{浑身,全身}{难受,不得劲}', '{全身,身体}不舒服', 身体不适] }
generalized-weakness:
  { name: 浑身没劲, term: 全身无力, phrases: ['{浑身,全身}{无力,乏力,没力气,没劲,发软}', 虚弱, 体虚] }
weight-loss: { name: 体重下降, phrases: [消瘦, '{变瘦,瘦了}', '体重{减轻,减少,掉了}', 越来越瘦, 暴瘦, 掉秤] }
weight-gain: { name: 体重增加, phrases: ['{发,长,变}胖', 胖了, '体重{上升,增长}'] }
poor-appetite:
  {
    name: 没胃口,
    term: 食欲下降,
    phrases:
      [
        '{食欲,胃口}{不振,不好,差,减退,不佳,很差}',
        '{没,没有,无}食欲',
        没有胃口,
        '不{想,爱}吃{饭,东西}',
        '吃不下{,饭,东西}',
        纳差,
        厌食,
        厌油,
      ],
  }
sweating: { name: 出汗多, term: 多汗, phrases: ['{大汗,大汗淋漓,满头大汗}', '{出,冒}{,虚}汗', 汗多, 自汗] }
cold-sweat: { name: 出冷汗, phrases: [冷汗] }
drowsiness: { name: 犯困, term: 嗜睡, phrases: [昏昏欲睡, '{总,老}想睡{,觉}', 打瞌睡, 困倦] }
flu-like-symptoms: { name: 像得了流感, term: 流感样症状, phrases: [感冒症状] }
increased-appetite: { name: 饭量变大, term: 食欲亢进, phrases: ['{容易,总是,老是}饿', 易饥, 饿得快], hints: [多食] }
unexplained-weight-loss:
  { name: 不明原因变瘦, term: 不明原因体重下降, phrases: ['{无缘无故,莫名}{,变,消}瘦', '不明原因{,的}消瘦'] }
poor-weight-gain: { name: 体重不长, term: 体重增长不良, phrases: ['不长{体重,肉}', 体重不增] }
cannot-lose-weight: { name: 瘦不下来, term: 减重困难, phrases: [减不下来] }
poor-feeding:
  {
    name: 不好好吃奶,
    term: 喂养困难,
    phrases: ['{不,不肯,不爱}{吃,喝}奶', '{拒,厌}奶', '吃奶{少,差}', '奶量{减少,下降}'],
  }
excessive-crying: { name: 哭闹不止, phrases: [哭闹, 哭个不停, '夜{哭,啼}'] }
unsettled-infant: { name: 宝宝烦躁不安, term: 婴儿烦躁, phrases: ['哄不{好,住}', 闹觉] }
floppiness: { name: 身体软绵绵, term: 肌张力低下, phrases: ['{全身,浑身}软{绵绵,塌塌}', 肌张力低] }
low-temperature: { name: 体温偏低, term: 低体温, phrases: ['体温{低,过低,不升}'] }
feeling-cold: { name: 觉得冷, term: 寒冷感, phrases: ['感{觉,到}冷'] }
exercise-intolerance: { name: 体力下降, term: 活动耐量下降, phrases: ['体力{差,不支}', 一动就累] }
reduced-mobility: { name: 行动不便, term: 活动受限, phrases: [下不了床, 卧床不起] }
pallor: { name: 脸色苍白, term: 面色苍白, phrases: [苍白, '{脸色,面色,嘴唇}{发白,煞白,惨白}', '{没有,没,无}血色'] }
generalized-swelling: { name: 全身浮肿, term: 全身水肿 }
fluid-retention: { name: 体内积水, term: 体液潴留, phrases: [水钠潴留] }
body-odor: { name: 体味重, term: 体臭, phrases: [狐臭, 腋臭] }
yawning: { name: 打哈欠, phrases: [哈欠, 打呵欠] }
withdrawal-symptoms: { name: 戒断反应, term: 戒断症状 }
hangover: { name: 宿醉 }
overdose:
  {
    name: 吃药过量,
    term: 药物过量,
    phrases: ['{服药,用药}过量', '过量服{药,用}', 药吃多了, 吃多了药, '{吃,吞}了{一,一整,半,整}瓶{,安眠}药'],
  }
poisoning:
  {
    name: 中毒,
    phrases: ['{喝,喝了,误服,误喝}{农药,百草枯,敌敌畏,消毒液,洁厕灵}', '{吃,吃了,误食}{老鼠药,毒蘑菇}', 服毒],
  }
road-accident: { name: 车祸, term: 交通事故, phrases: ['被{,汽,电动,摩托}车撞', 撞车, 追尾] }
assault: { name: 被人打伤, term: 遭受暴力, phrases: ['被{,人}{打,殴打}', 挨打, 家暴] }
smoke-inhalation: { name: 吸入浓烟, term: 烟雾吸入, phrases: ['被{,浓}烟呛'] }
