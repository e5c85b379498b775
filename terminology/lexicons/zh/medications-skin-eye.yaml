# Simplified Chinese wordings for concepts/medications-skin-eye.yaml. A hint only suggests its concept.
artificial-tears: { name: 人工泪液, phrases: [玻璃酸钠滴眼液, 海露] }
ear-drops: { name: 滴耳液, phrases: [耳药水] }
emollient: { name: 润肤剂, phrases: ['{保湿,润肤}{霜,乳}', 凡士林] }
eye-drops: { name: 眼药水, term: 滴眼液 }
topical-corticosteroid: { name: 激素药膏, term: 外用糖皮质激素, phrases: [皮炎平] }
acetazolamide: { name: 乙酰唑胺 }
acitretin: { name: 阿维A }
adapalene: { name: 阿达帕林, phrases: [达芙文] }
aflibercept: { name: 阿柏西普, phrases: [艾力雅] }
azelaic-acid: { name: 壬二酸 }
benzoyl-peroxide: { name: 过氧苯甲酰, phrases: [班赛] }
betamethasone: { name: 倍他米松, phrases: [得宝松] }
bimatoprost: { name: 贝美前列素, phrases: [卢美根] }
brimonidine: { name: 溴莫尼定, phrases: [阿法根] }
brinzolamide: { name: 布林佐胺, phrases: [派立明] }
calcipotriene: { name: 卡泊三醇, phrases: [达力士] }
chlorhexidine: { name: 氯己定, phrases: [洗必泰] }
clobetasol: { name: 氯倍他索 }
clobetasone: { name: 氯倍他松 }
desonide: { name: 地奈德 }
dorzolamide: { name: 多佐胺 }
fluocinonide: { name: 醋酸氟轻松, phrases: ['{氟,肤}轻松'] }
imiquimod: { name: 咪喹莫特 }
isotretinoin: { name: 异维A酸, phrases: [泰尔丝] }
ketotifen: { name: 酮替芬 }
latanoprost: { name: 拉坦前列素, phrases: [适利达] }
minoxidil: { name: 米诺地尔, phrases: [蔓迪] }
olopatadine: { name: 奥洛他定, phrases: [帕坦洛] }
pimecrolimus: { name: 吡美莫司, phrases: [爱宁达] }
povidone-iodine: { name: 碘伏, term: 聚维酮碘 }
salicylic-acid: { name: 水杨酸 }
timolol: { name: 噻吗洛尔 }
travoprost: { name: 曲伏前列素, phrases: [苏为坦] }
tretinoin: { name: 维A酸, phrases: [维甲酸] }
triamcinolone: { name: 曲安奈德 }
