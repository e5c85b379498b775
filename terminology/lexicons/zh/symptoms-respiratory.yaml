# Simplified Chinese wordings for concepts/symptoms-respiratory.yaml. A hint only suggests its concept.
cough: { name: 咳嗽, phrases: [咳, '咳{漱,嗦,簌}', 呛咳] }
productive-cough:
  { name: 咳痰, phrases: ['咳嗽{有,带}痰', '{有,吐,咯}痰', '痰{,很}多', '{黄,白,浓,脓,绿,粘,黏}痰', 痰] }
dry-cough: { name: 干咳, phrases: ['咳嗽{无,没,没有}痰'] }
hemoptysis:
  { name: 咳血, term: 咯血, phrases: ['痰{,中,里}{带,有}血{,丝}', 血痰, '咳{出,了}{,鲜}血', '咳嗽{带,有,出}血'] }
dyspnea:
  {
    name: 喘不上气,
    term: 呼吸困难,
    phrases:
      [
        '气{短,促,急,紧,喘}',
        '{喘,透,上}不{过,上,来}{,来}气',
        憋气,
        上气不接下气,
        '呼吸{费力,不畅,费劲}',
        气不够用,
        '喘气{困难,费劲}',
        喘憋,
        '{吸不上,接不上}气',
      ],
    hints: [喘],
  }
wheezing: { name: 喘鸣, term: 喘息, phrases: ['哮鸣{,音}', '呼吸{,有}哨{音,声}'], hints: [呼哧呼哧] }
exertional-dyspnea:
  {
    name: 一活动就喘,
    term: 劳力性呼吸困难,
    phrases: ['{活动,运动,上楼,爬楼,爬楼梯,走路}{后,时,就}{喘,气喘,气短,气促}', 一动就喘],
  }
dyspnea-at-rest: { name: 不动也喘, term: 静息呼吸困难, phrases: ['{休息,坐着,安静}{时,也,时也}{喘,气短}'] }
respiratory-distress: { name: 呼吸非常困难, term: 呼吸窘迫, phrases: ['{严重,极度}呼吸困难', 无法呼吸, 三凹征] }
pleuritic-pain: { name: 深呼吸时胸痛, term: 胸膜性胸痛, phrases: ['{深呼吸,吸气,咳嗽}{,时,就}胸{,口}{痛,疼}'] }
painful-breathing: { name: 呼吸时疼, term: 呼吸痛, phrases: ['{呼吸,吸气,喘气}{都,就}{疼,痛}'] }
chronic-cough: { name: 长期咳嗽, term: 慢性咳嗽, phrases: [久咳] }
persistent-cough: { name: 咳个不停, term: 持续咳嗽, phrases: ['咳嗽不{止,停,断}', '一直咳{,嗽}'] }
night-cough: { name: 夜里咳嗽, term: 夜间咳嗽, phrases: ['{晚上,半夜,夜}咳{,嗽}'] }
chest-congestion: { name: 痰咳不出来, term: 胸部痰阻, phrases: ['痰{鸣,咳不出}'] }
rapid-breathing: { name: 呼吸急促, phrases: ['呼吸{,很,加,增}快'] }
hyperventilation: { name: 过度换气, term: 过度通气 }
shallow-breathing: { name: 呼吸浅, term: 呼吸表浅, phrases: [呼吸微弱] }
slow-breathing: { name: 呼吸慢, term: 呼吸过缓, phrases: ['呼吸{很,变,缓}慢'] }
irregular-breathing: { name: 呼吸不规则, phrases: ['呼吸不{规律,均匀}'] }
noisy-breathing: { name: 呼吸声粗, term: 呼吸杂音, phrases: ['呼吸{声重,有杂音}'] }
stridor: { name: 吸气时有尖声, term: 喉鸣, phrases: [喉喘鸣] }
apnea: { name: 呼吸暂停, phrases: ['{呼吸停止,停止呼吸,没有呼吸,没呼吸}'] }
choking: { name: 噎住, term: 气道梗阻, phrases: [窒息, '噎{到,着}了'] }
aspiration: { name: 呛到, term: 误吸, phrases: ['呛{奶,水}', '呛{进,入}气管'] }
