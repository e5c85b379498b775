# Simplified Chinese wordings for concepts/symptoms-psychiatric.yaml. A hint only suggests its concept.
low-mood:
  {
    name: 情绪低落,
    phrases: ['心情{低落,不好,很差,压抑,抑郁}', 抑郁, '{不开心,高兴不起来,开心不起来}', 闷闷不乐, 沮丧],
    hints: [郁闷],
  }
anxiety:
  { name: 焦虑, phrases: [紧张不安, 提心吊胆, 心神不宁, '{总是,过度}{担心,担忧,紧张}', 焦躁], hints: [紧张, 胡思乱想] }
insomnia:
  {
    name: 失眠,
    phrases: ['睡不{着,好,踏实}{,觉}', '{入睡困难,难以入睡,无法入睡}', '睡眠{不好,差,障碍,质量差,浅}', '{早,易}醒'],
  }
loss-of-interest: { name: 对什么都没兴趣, term: 兴趣减退, phrases: ['{提不起,没有,没,失去}兴趣', '兴趣{下降,丧失}'] }
suicidal-thoughts:
  {
    name: 想自杀,
    term: 自杀意念,
    phrases:
      [
        '不想活{,了}',
        想死,
        轻生,
        '{自杀,寻死}{,的}{念头,想法,倾向}',
        '活着没{,有,什么}意{思,义}',
        '想{,要}结束{,自己的}生命',
        想跳楼,
        一了百了,
        活不下去,
      ],
    hints: [自杀],
  }
panic-attacks: { name: 惊恐发作, phrases: [恐慌], hints: [濒死感] }
stress: { name: 压力大, phrases: ['压力{很,太,特别,比较}大', 精神压力] }
irritability:
  { name: 烦躁, term: 易激惹, phrases: ['心烦{,意乱}', 易怒, '脾气{暴躁,大,差}', '{爱,容易}{发脾气,发火,生气}', 急躁] }
anger: { name: 愤怒, phrases: [暴怒] }
aggression: { name: 攻击别人, term: 攻击行为, phrases: [攻击性, 暴力倾向, 动手打人], hints: [打人] }
agitation: { name: 躁动, term: 激越, phrases: [躁动不安, 狂躁] }
restlessness: { name: 坐立不安, phrases: [坐不住, '坐卧不{安,宁}'] }
mood-swings: { name: 情绪波动, phrases: ['情绪{不稳,不稳定,起伏,失控}', 喜怒无常] }
tearfulness: { name: 总想哭, term: 易哭泣, phrases: ['{想,爱}哭', 以泪洗面] }
hopelessness: { name: 绝望, term: 无望感, phrases: [看不到希望] }
low-self-esteem: { name: 自卑, phrases: [觉得自己没用] }
self-blame: { name: 自责, phrases: [内疚, '{负罪,罪恶}感'] }
loneliness: { name: 孤独感, phrases: ['{很,感到,觉得}孤{独,单}'] }
emotional-numbness: { name: 情感麻木, phrases: [情感淡漠, 内心麻木] }
low-motivation: { name: 什么都不想做, term: 动力缺乏, phrases: ['{没有,没,缺乏}动力', 提不起劲] }
social-withdrawal: { name: 不愿见人, term: 社交退缩, phrases: ['不{想,愿,愿意}{见人,出门,与人交流}', 孤僻] }
difficulty-coping: { name: 撑不住, term: 应对困难, phrases: ['快{,要}崩溃'] }
grief: { name: 悲痛, term: 哀伤, phrases: [丧亲之痛] }
self-harm: { name: 自残, term: 自伤, phrases: [割腕, 伤害自己, 划伤自己] }
self-harm-thoughts: { name: 想伤害自己, term: 自伤意念, phrases: ['想{自残,割腕}'] }
suicide-attempt: { name: 自杀未遂, phrases: ['{试图,企图,尝试,尝试过}自杀', 自杀过] }
thoughts-of-harming-others: { name: 想伤害别人, term: 伤人意念, phrases: ['想{打人,伤人,伤害他人}'] }
homicidal-thoughts: { name: 想杀人, term: 杀人意念 }
hallucinations: { name: 幻觉 }
hearing-voices: { name: 幻听, phrases: ['{总,凭空}听{到,见}有人{说话,骂我}'] }
visual-hallucinations: { name: 幻视, phrases: ['看{到,见}不存在的{东西,人}'] }
delusions: { name: 妄想 }
paranoia: { name: 总觉得有人要害自己, term: 被害观念, phrases: [被害妄想, 多疑, 疑神疑鬼, '有人{要,想}害{我,他,她}'] }
depersonalization: { name: 感觉不真实, term: 人格解体, phrases: [不真实感] }
elevated-mood: { name: 异常兴奋, term: 情绪高涨, phrases: [躁狂, 亢奋] }
racing-thoughts: { name: 脑子停不下来, term: 思维奔逸 }
compulsions: { name: 强迫行为, phrases: [反复洗手] }
hyperactivity: { name: 多动, hints: [好动] }
impulsiveness: { name: 容易冲动, term: 冲动行为 }
tantrums: { name: 大哭大闹, term: 发脾气, phrases: [撒泼打滚] }
nightmares: { name: 做噩梦, term: 梦魇, phrases: ['{噩,恶}梦'] }
vivid-dreams: { name: 多梦, phrases: [梦多] }
oversleeping: { name: 睡得太多, term: 睡眠过多, phrases: ['睡不{够,醒}'] }
sleepwalking: { name: 梦游, term: 睡行症 }
binge-eating: { name: 暴食, phrases: [暴饮暴食] }
overeating: { name: 吃得太多, term: 进食过量 }
food-cravings: { name: 特别馋, term: 食物渴求, phrases: [嘴馋] }
alcohol-craving: { name: 特别想喝酒, term: 饮酒渴求, phrases: [酒瘾犯了] }
drug-craving: { name: 毒瘾发作, term: 药物渴求, phrases: [毒瘾犯了] }
