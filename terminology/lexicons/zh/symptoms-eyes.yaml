# Simplified Chinese wordings for concepts/symptoms-eyes.yaml. A hint only suggests its concept.
vision-change: { name: 视力变化, phrases: ['视力{异常,有问题}', '视物{变形,异常}', 看东西变形] }
blurred-vision:
  {
    name: 看东西模糊,
    term: 视物模糊,
    phrases: ['{视力,视线,眼睛,眼前}{,有点,很}模糊', '看不清{,楚,东西}', 视物不清, '眼{,睛}{,发}花'],
  }
double-vision: { name: 看东西重影, term: 复视, phrases: [重影, '{双,叠}影', 视物成双] }
vision-loss: { name: 视力下降, phrases: ['视力{减退,丧失,变差,不好}', 失明, 眼睛看不见, 看不见东西], hints: [看不见] }
red-eye: { name: 眼睛红, term: 眼红, phrases: [红血丝] }
eye-pain: { name: 眼睛疼, term: 眼痛 }
eye-discharge: { name: 眼屎多, term: 眼部分泌物, phrases: [眼屎] }
light-sensitivity: { name: 怕光, term: 畏光 }
dry-eyes: { name: 眼睛干, term: 眼干, phrases: ['干眼{,症}'] }
watery-eyes: { name: 眼睛流泪, term: 溢泪, phrases: [迎风流泪, 眼泪多, 眼泪汪汪], hints: ['流{,眼}泪'] }
burning-eyes: { name: 眼睛火辣辣, term: 眼部烧灼感 }
eye-strain: { name: 眼睛累, term: 视疲劳, phrases: ['眼{,睛}{疲劳,酸,胀}'] }
floaters: { name: 眼前有黑影飘, term: 飞蚊症, phrases: [飞蚊, '眼前{,有}{黑点,漂浮物,小黑点}'] }
flashing-lights: { name: 眼前闪光, term: 闪光感, phrases: [眼前有闪光, 眼冒金星] }
blind-spot: { name: 眼前有暗点, term: 暗点, phrases: [盲点] }
visual-field-loss: { name: 视野缺损, phrases: [偏盲, 视野缺失, '{黑影,幕布}遮挡'] }
peripheral-vision-loss: { name: 余光看不见, term: 周边视野缺损 }
tunnel-vision: { name: 视野变窄, term: 管状视野, phrases: [视野缩小] }
sudden-vision-loss:
  { name: 突然看不见, term: 突发视力丧失, phrases: [突然失明, '{视力突然,突然视力}{下降,丧失}', 视力骤降] }
transient-vision-loss: { name: 一过性看不见, term: 一过性黑蒙, phrases: ['{短暂,一过性}失明', '黑{蒙,矇,朦}'] }
poor-near-vision: { name: 看近处不清楚, term: 近视力下降, phrases: ['老花{,眼}', 看不清近处] }
poor-distance-vision: { name: 看远处不清楚, term: 远视力下降, phrases: ['看不清{远处,黑板}'] }
eyelid-swelling: { name: 眼皮肿, term: 眼睑肿胀 }
puffy-eyes: { name: 眼周浮肿, term: 眶周水肿, phrases: [眼泡肿, 肿眼泡] }
drooping-eyelid: { name: 眼皮下垂, term: 上睑下垂, phrases: [眼睑下垂, '眼皮{耷拉,抬不起来}'] }
eye-twitch: { name: 眼皮跳, term: 眼睑跳动, phrases: ['眼皮{一直,老,总}跳'] }
eyelid-lump: { name: 眼皮上的疙瘩, term: 眼睑肿物 }
bulging-eyes: { name: 眼球突出, phrases: [突眼, '眼{睛,球}{凸出,外凸,外突}'] }
blood-in-eye: { name: 眼白出血, term: 结膜下出血 }
dilated-pupil: { name: 瞳孔放大, term: 瞳孔散大 }
dark-circles: { name: 黑眼圈 }
eye-injury: { name: 眼睛受伤, term: 眼外伤 }
black-eye: { name: 眼眶淤青, term: 眶周瘀斑 }
foreign-body-in-eye:
  { name: 眼睛进了东西, term: 眼内异物, phrases: ['眼{睛,里,睛里}进{,了}{沙子,东西,异物,铁屑}', 迷眼] }
