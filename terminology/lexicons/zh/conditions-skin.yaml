# Simplified Chinese wordings for concepts/conditions-skin.yaml. A hint only suggests its concept.
abscess: { name: 脓肿 }
acne: { name: 痤疮, phrases: [青春痘] }
actinic-keratosis: { name: 日光性角化病, phrases: [光化性角化病] }
alopecia: { name: 秃发, phrases: [秃顶, 谢顶, '{脂溢性,雄激素性}脱发'] }
alopecia-areata: { name: 斑秃, phrases: [鬼剃头] }
atopic-dermatitis: { name: 特应性皮炎, phrases: [异位性皮炎] }
boil: { name: 疖子, term: 疖, phrases: [疖肿] }
cellulitis: { name: 蜂窝织炎, phrases: [蜂窝组织炎] }
contact-dermatitis: { name: 接触性皮炎 }
cyst: { name: 囊肿 }
dandruff: { name: 头皮屑, phrases: [头屑] }
dermatitis: { name: 皮炎 }
diabetic-foot-ulcer: { name: 糖尿病足溃疡, phrases: [糖尿病足] }
eczema: { name: 湿疹 }
epidermoid-cyst: { name: 粉瘤, term: 表皮样囊肿, phrases: ['{皮脂腺,表皮}囊肿'] }
folliculitis: { name: 毛囊炎 }
head-lice: { name: 头虱 }
herpes-labialis: { name: 唇疱疹, phrases: ['{口唇,嘴唇,口周}疱疹'] }
herpes-zoster: { name: 带状疱疹, phrases: ['{蛇缠腰,缠腰龙,蛇盘疮}', 带状泡疹] }
hidradenitis-suppurativa: { name: 化脓性汗腺炎 }
impetigo: { name: 脓疱疮, phrases: [黄水疮] }
ingrown-toenail: { name: 嵌甲, phrases: ['{指,趾}甲长{到,进}肉里'] }
keloid: { name: 瘢痕疙瘩, phrases: [疤痕疙瘩] }
lichen-planus: { name: 扁平苔藓 }
lichen-sclerosus: { name: 硬化性苔藓 }
molluscum-contagiosum: { name: 传染性软疣, phrases: [水瘊子] }
onychomycosis: { name: 灰指甲, term: 甲真菌病, phrases: [甲癣] }
paronychia: { name: 甲沟炎 }
pityriasis-rosea: { name: 玫瑰糠疹 }
plantar-wart: { name: 跖疣 }
pressure-injury: { name: 褥疮, term: 压力性损伤, phrases: [压疮] }
psoriasis: { name: 银屑病, phrases: [牛皮癣] }
rosacea: { name: 玫瑰痤疮, phrases: ['酒{糟,渣}鼻'] }
scabies: { name: 疥疮 }
seborrheic-dermatitis: { name: 脂溢性皮炎 }
seborrheic-keratosis: { name: 脂溢性角化病, phrases: ['老年{疣,斑}'] }
skin-infection: { name: 皮肤感染 }
skin-tag: { name: 皮赘, phrases: [软纤维瘤] }
stevens-johnson-syndrome: { name: 史蒂文斯约翰逊综合征, phrases: [重症多形红斑] }
sunburn: { name: 晒伤, phrases: [日晒伤] }
tinea: { name: 皮肤癣, term: 癣, phrases: ['{体,手,头}癣'] }
tinea-cruris: { name: 股癣 }
tinea-pedis: { name: 脚气, term: 足癣, phrases: [脚癣, 香港脚] }
vitiligo: { name: 白癜风, phrases: ['白{殿,颠}风'] }
wart: { name: 瘊子, term: 疣, phrases: ['{寻常,扁平,丝状}疣'] }
