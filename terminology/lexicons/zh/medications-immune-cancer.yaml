# Simplified Chinese wordings for concepts/medications-immune-cancer.yaml. A hint only suggests its concept.
biologic: { name: 生物制剂 }
corticosteroid: { name: 糖皮质激素, phrases: [皮质类固醇], hints: ['激素{,药}'] }
cytotoxic-drug: { name: 化疗药, term: 细胞毒药物 }
immunosuppressant: { name: 免疫抑制剂, phrases: ['抗排{异,斥}药'] }
abatacept: { name: 阿巴西普, phrases: [恩瑞舒] }
abiraterone: { name: 阿比特龙, phrases: [泽珂] }
adalimumab: { name: 阿达木单抗, phrases: [修美乐] }
anastrozole: { name: 阿那曲唑, phrases: [瑞宁得] }
apremilast: { name: 阿普米司特, phrases: [欧泰乐] }
azathioprine: { name: 硫唑嘌呤, phrases: [依木兰] }
baricitinib: { name: 巴瑞替尼, phrases: [艾乐明] }
bicalutamide: { name: 比卡鲁胺, phrases: [康士得] }
capecitabine: { name: 卡培他滨, phrases: [希罗达] }
carboplatin: { name: 卡铂 }
certolizumab: { name: 培塞利珠单抗, phrases: [希敏佳] }
cisplatin: { name: 顺铂 }
cyclophosphamide: { name: 环磷酰胺 }
cyclosporine: { name: 环孢素, phrases: [新山地明, 环孢霉素] }
dexamethasone: { name: 地塞米松 }
docetaxel: { name: 多西他赛, phrases: [多西紫杉醇, 泰索帝] }
doxorubicin: { name: 多柔比星, phrases: [阿霉素] }
dupilumab: { name: 度普利尤单抗, phrases: [达必妥] }
enzalutamide: { name: 恩扎卢胺, phrases: [安可坦] }
etanercept: { name: 依那西普, phrases: [恩利] }
everolimus: { name: 依维莫司, phrases: [飞尼妥] }
exemestane: { name: 依西美坦, phrases: [阿诺新] }
fludrocortisone: { name: 氟氢可的松 }
fluorouracil: { name: 氟尿嘧啶 }
gemcitabine: { name: 吉西他滨, phrases: [健择] }
golimumab: { name: 戈利木单抗, phrases: [欣普尼] }
goserelin: { name: 戈舍瑞林, phrases: [诺雷得] }
guselkumab: { name: 古塞奇尤单抗, phrases: [特诺雅] }
hydrocortisone: { name: 氢化可的松 }
hydroxychloroquine: { name: 羟氯喹, phrases: [纷乐, 赛能] }
hydroxyurea: { name: 羟基脲 }
ibrutinib: { name: 伊布替尼, phrases: [亿珂] }
imatinib: { name: 伊马替尼, phrases: [格列卫] }
infliximab: { name: 英夫利西单抗, phrases: ['英夫利昔{,单抗}'] }
ixekizumab: { name: 依奇珠单抗, phrases: [拓咨] }
leflunomide: { name: 来氟米特, phrases: [爱若华] }
lenalidomide: { name: 来那度胺, phrases: [瑞复美] }
letrozole: { name: 来曲唑, phrases: [弗隆] }
leuprolide: { name: 亮丙瑞林, phrases: [抑那通] }
mercaptopurine: { name: 巯嘌呤 }
methotrexate: { name: 甲氨蝶呤, phrases: [甲氨喋呤] }
methylprednisolone: { name: 甲泼尼龙, phrases: [美卓乐, 甲强龙] }
mycophenolate: { name: 吗替麦考酚酯, phrases: [骁悉, 霉酚酸酯] }
nivolumab: { name: 纳武利尤单抗, phrases: [欧狄沃] }
oxaliplatin: { name: 奥沙利铂, phrases: [乐沙定] }
paclitaxel: { name: 紫杉醇 }
palbociclib: { name: 哌柏西利, phrases: [爱博新] }
pembrolizumab: { name: 帕博利珠单抗, phrases: [可瑞达] }
penicillamine: { name: 青霉胺 }
prednisolone: { name: 泼尼松龙, phrases: [强的松龙] }
prednisone: { name: 泼尼松, phrases: [强的松] }
risankizumab: { name: 利生奇珠单抗 }
rituximab: { name: 利妥昔单抗, phrases: [美罗华] }
secukinumab: { name: 司库奇尤单抗, phrases: [可善挺] }
sirolimus: { name: 西罗莫司, phrases: [雷帕霉素, 雷帕鸣] }
sulfasalazine: { name: 柳氮磺吡啶 }
tacrolimus: { name: 他克莫司, phrases: [普乐可复, 普特彼] }
tamoxifen: { name: 他莫昔芬, phrases: [三苯氧胺] }
temozolomide: { name: 替莫唑胺 }
tocilizumab: { name: 托珠单抗, phrases: [雅美罗] }
tofacitinib: { name: 托法替布, phrases: [尚杰] }
trastuzumab: { name: 曲妥珠单抗, phrases: [赫赛汀] }
upadacitinib: { name: 乌帕替尼, phrases: [瑞福] }
ustekinumab: { name: 乌司奴单抗, phrases: [喜达诺] }
vedolizumab: { name: 维得利珠单抗, phrases: [安吉优] }
