# Simplified Chinese wordings for concepts/symptoms-hematologic.yaml. A hint only suggests its concept.
easy-bruising: { name: 容易淤青, term: 易出现瘀斑, phrases: ['容易{瘀青,乌青}', '一碰就{青,紫}'] }
swollen-glands: { name: 淋巴结肿大, phrases: ['淋巴肿{,大}'] }
neck-lump: { name: 脖子上的肿块, term: 颈部肿块 }
neck-swelling: { name: 脖子肿, term: 颈部肿胀, phrases: ['脖子{,变}粗'] }
armpit-lump: { name: 腋下肿块, term: 腋窝肿块 }
swollen-neck-glands: { name: 脖子淋巴结肿大, term: 颈部淋巴结肿大, phrases: ['{颈,颌下,耳后}淋巴结肿大'] }
swollen-armpit-glands: { name: 腋下淋巴结肿大, term: 腋窝淋巴结肿大 }
swollen-groin-glands: { name: 腹股沟淋巴结肿大 }
petechiae: { name: 皮肤出血点, term: 瘀点, phrases: [出血点, 淤点] }
purpura: { name: 紫癜, phrases: [紫斑] }
non-blanching-rash: { name: 按压不褪色的皮疹, phrases: ['{压,按,按压,压之}不{褪,退}色'] }
multiple-bruises: { name: 多处淤青, term: 多发瘀斑 }
easy-bleeding: { name: 容易出血, term: 出血倾向, phrases: [出血不容易止] }
