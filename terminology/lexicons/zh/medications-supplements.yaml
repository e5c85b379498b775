# Simplified Chinese wordings for concepts/medications-supplements.yaml. A hint only suggests its concept.
dietary-supplement: { name: 保健品, term: 膳食补充剂, phrases: [营养品] }
fiber-supplement: { name: 膳食纤维补充剂, phrases: [膳食纤维粉] }
herbal-remedy: { name: 中药, term: 草药, phrases: ['中{成,草}药', 汤药] }
iron-supplement: { name: 铁剂, phrases: ['补铁{药,剂}'] }
multivitamin: { name: 复合维生素, phrases: [多种维生素, 善存, 金维他] }
prenatal-vitamin: { name: 孕妇维生素, phrases: [爱乐维] }
probiotic: { name: 益生菌, phrases: [妈咪爱, 培菲康, 双歧杆菌] }
vitamin: { name: 维生素, phrases: [维他命] }
vitamin-b-complex: { name: 复合维生素B, phrases: [B族维生素, 维生素B族] }
ashwagandha: { name: 南非醉茄 }
biotin: { name: 生物素 }
black-cohosh: { name: 黑升麻, phrases: [莉芙敏] }
caffeine: { name: 咖啡因 }
calcium-carbonate: { name: 碳酸钙 }
calcium-supplement: { name: 钙片, term: 钙剂 }
chondroitin: { name: 硫酸软骨素, phrases: [软骨素] }
cod-liver-oil: { name: 鱼肝油 }
coenzyme-q10: { name: 辅酶Q10 }
collagen-supplement: { name: 胶原蛋白 }
cranberry-supplement: { name: 蔓越莓补充剂, phrases: ['蔓越莓{胶囊,片}'] }
creatine: { name: 肌酸补充剂, phrases: [肌酸粉] }
echinacea: { name: 紫锥菊 }
evening-primrose-oil: { name: 月见草油 }
ferrous-fumarate: { name: 富马酸亚铁 }
ferrous-gluconate: { name: 葡萄糖酸亚铁 }
ferrous-sulfate: { name: 硫酸亚铁 }
fish-oil: { name: 鱼油, phrases: [深海鱼油] }
folic-acid: { name: 叶酸, phrases: [斯利安] }
ginkgo: { name: 银杏叶, phrases: [银杏叶片, 金纳多] }
ginseng: { name: 人参, phrases: [西洋参] }
glucosamine: { name: 氨基葡萄糖, phrases: [氨糖] }
hydroxocobalamin: { name: 羟钴胺 }
magnesium: { name: 镁补充剂, phrases: ['镁{片,剂}'] }
magnesium-oxide: { name: 氧化镁 }
milk-thistle: { name: 水飞蓟, phrases: [奶蓟草] }
niacin: { name: 烟酸 }
potassium-chloride: { name: 氯化钾, phrases: [补达秀] }
potassium-supplement: { name: 补钾药, phrases: [钾片] }
red-yeast-rice: { name: 红曲, phrases: [血脂康] }
riboflavin: { name: 维生素B2, phrases: [核黄素] }
saw-palmetto: { name: 锯叶棕, phrases: [锯棕榈] }
sodium-bicarbonate: { name: 碳酸氢钠, phrases: [小苏打] }
st-johns-wort: { name: 圣约翰草, phrases: [贯叶连翘, 路优泰] }
thiamine: { name: 维生素B1, phrases: [硫胺素] }
turmeric: { name: 姜黄, phrases: [姜黄素] }
valerian: { name: 缬草 }
vitamin-b12: { name: 维生素B12, phrases: [甲钴胺, 弥可保] }
vitamin-b6: { name: 维生素B6, phrases: [维B6] }
vitamin-c: { name: 维生素C, phrases: [维C] }
vitamin-d: { name: 维生素D, phrases: [维D] }
vitamin-d2: { name: 维生素D2 }
vitamin-d3: { name: 维生素D3 }
vitamin-e: { name: 维生素E, phrases: [维E] }
vitamin-k: { name: 维生素K }
zinc: { name: 锌补充剂, phrases: [葡萄糖酸锌, 锌片] }
