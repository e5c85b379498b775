# Simplified Chinese wordings for concepts/symptoms-endocrine.yaml. A hint only suggests its concept.
excessive-thirst: { name: 总是口渴, term: 烦渴, phrases: [口渴, 总想喝水], hints: [多饮] }
heat-intolerance: { name: 怕热, phrases: [畏热] }
cold-intolerance: { name: 怕冷, phrases: [畏冷] }
hot-flashes: { name: 潮热, phrases: [烘热, 一阵阵发热] }
menopausal-flushing: { name: 更年期潮热 }
excess-hair: { name: 体毛多, term: 多毛, phrases: ['{体毛,汗毛}{重,旺盛,增多}'] }
male-breast-growth: { name: 男性乳房变大, term: 男性乳房发育, phrases: [男性乳腺发育] }
thyroid-lump: { name: 甲状腺肿块, phrases: [甲状腺肿物] }
fruity-breath: { name: 呼气有烂苹果味, phrases: [烂苹果味] }
menopausal-symptoms: { name: 更年期症状, phrases: ['更年期综合{征,症}'] }
slow-growth: { name: 长得慢, term: 生长迟缓, phrases: ['不长个{,子}', '个子矮{,小}', 身材矮小, 生长缓慢] }
